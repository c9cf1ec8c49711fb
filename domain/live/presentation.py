"""How the pages show the live game."""

from domain.live.events import clock, players, plays, throws
from domain.live.roster import TRAITS
from domain.messages import _
from domain.play import events
from domain.play.presentation import COMMON_HEADLINES, COMMON_STATS, Presentation, type_names

SCOREBOARD = {clock.RoundBegan, clock.BreakBegan, events.GoalScored}

PRESENTATION = Presentation(
    title=_("Live action"),
    round_name="round",
    round_end=clock.RoundEnded.type_name,
    stats={"scores": _("Goals"), **COMMON_STATS, "appearances": _("Matches")},
    abilities=sorted(TRAITS),
    scoring=type_names(events.GoalScored),
    headlines=type_names(
        *COMMON_HEADLINES,
        clock.DriveKickedOff,
        clock.BreakBegan,
        clock.OvertimeCalled,
        players.InjurySuffered,
        players.CardShown,
        players.RefereeChallenged,
        players.DeadRaised,
        players.FacetsDecreed,
    ),
    workings=type_names(
        throws.HandsThrown, events.ContestSettled, plays.ArmourTested, clock.PitchCleared
    ),
)
