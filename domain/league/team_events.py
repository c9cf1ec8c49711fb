"""The events of a team's stream."""

from typing import Literal

from domain.events import Event, Filed
from domain.play.sheets import Fate
from domain.structs import Struct
from domain.values import Json

Career = tuple[int, int]
"""A shirt number, and which of its wearers is meant."""

Upset = Literal["dead", "injured", "banned", "replaced"]
"""He was fielded while dead, injured or banned, or a newcomer took his number while he lived."""


class Posting(Struct):
    """Roster fields for one career: all of them for a hire, else those that change."""

    career: Career
    player: Json


class Profile(Struct):
    """What a tournament knows of a team, besides its name and its coach."""

    race: str | None = None
    club: str | None = None
    rating: int | None = None


class TeamEntered(Filed, name="team_entered"):
    """A team and its first roster. A coach that it names is kept beside the events."""

    name: str
    hires: tuple[Posting, ...]
    profile: Profile | None = None
    names_coach: bool = False


class TeamAmended(Filed, name="team_amended"):
    """A team's name from now on, and its departures, hires and changed players."""

    reason: str
    name: str
    departures: tuple[Career, ...] = ()
    hires: tuple[Posting, ...] = ()
    changes: tuple[Posting, ...] = ()
    profile: Profile | None = None
    """From now on; null leaves it as it was."""
    names_coach: bool = False


class CoachErased(Filed, name="coach_erased"):
    """The team's coach is erased from beside the events."""


class TeamRemoved(Filed, name="team_removed"):
    """A team that never played is taken off the lists. Its id can be entered afresh."""

    reason: str


class RaisedBetweenMatches(Filed, name="raised_between_matches"):
    """A dead player is brought back. It lapses if a correction finds that he never died."""

    career: Career
    form: str


class TeamLinedUp(Event, name="team_lined_up"):
    """The team's sheet went into a match, which takes its place in the playing order."""

    of_match: str
    fielded: tuple[Career, ...]
    dead: tuple[Career, ...]


class CareerFate(Struct):
    career: Career
    fate: Fate


class AftermathRecorded(Event, name="aftermath_recorded"):
    """What a match leaves on the team, replacing any earlier word; null if it does not count."""

    of_match: str
    fates: tuple[CareerFate, ...] | None
    annulled: bool = False
    played: bool = True
    """False for a forfeit, which carries its decrees but serves no ban and heals no injury."""
    resumes: bool = False
    """A reversal gives the match back its old place in the playing order."""


class PlayerBanned(Filed, name="player_banned"):
    """A ruling bans a player from the team's `matches` that follow `of_match`."""

    of_match: str
    ruling: str
    career: Career
    matches: int
    reason: str


class BansLifted(Event, name="bans_lifted"):
    """A ruling is reversed, so its bans in this team never were."""

    of_match: str
    ruling: str


class PlayerRejoined(Filed, name="player_rejoined"):
    """A player who lost his number while he was thought dead goes on under `new_career`."""

    career: Career
    new_career: Career


class ContradictionFound(Filed, name="contradiction_found"):
    """The aftermath of `because_of` upsets a later match, `of_match`, or else a later hire."""

    of_match: str | None
    because_of: str
    career: Career
    was: Upset


class RosterImported(Event, name="roster_imported"):
    """A digest of each number's row in a roster file, by which a row is known if it comes again."""

    rows: tuple[tuple[int, str], ...]
