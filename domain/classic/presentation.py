"""How the pages show the classic game."""

from domain.classic.editions import EDITIONS
from domain.classic.events import clock, players, plays
from domain.messages import _
from domain.play import events
from domain.play.presentation import (
    COMMON_HEADLINES,
    COMMON_STATS,
    PassDiagram,
    Presentation,
    type_names,
)

SCOREBOARD = {
    clock.KickedOff,
    clock.TurnStarted,
    clock.DriveEnded,
    clock.DriveSkipped,
    clock.TouchdownAwarded,
    clock.ConcessionScored,
    events.GoalScored,
}

PRESENTATION = Presentation(
    title=_("Tabletop"),
    round_name="turn",
    stats={
        "scores": _("Touchdowns"),
        **COMMON_STATS,
        "mvps": _("MVPs"),
        "star_player_points": _("Star points"),
        "appearances": _("Matches"),
    },
    abilities=sorted({name for edition in EDITIONS.values() for name in edition.skills.names}),
    scoring=type_names(events.GoalScored, clock.TouchdownAwarded),
    headlines=type_names(
        *COMMON_HEADLINES,
        clock.KickedOff,
        clock.DriveEnded,
        clock.DriveSkipped,
        clock.TouchdownAwarded,
        clock.ConcessionScored,
        players.CasualtySuffered,
        players.SentOff,
        players.Treated,
        players.RegenerationTried,
        players.Raised,
        players.Decreed,
    ),
    workings=type_names(plays.DiceRolled, plays.BlockRolled, events.ContestSettled),
    pass_diagram=PassDiagram(
        aimed=plays.PassAimed.type_name,
        player_moved=plays.PlayerMoved.type_name,
        ball_moved=plays.BallMoved.type_name,
        ball_held=plays.BallHeld.type_name,
    ),
)
