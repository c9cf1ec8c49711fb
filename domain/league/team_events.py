"""The events of a team's stream."""

from typing import Literal

from domain.events import Event, Filed
from domain.play.sheets import Fate
from domain.values import Json, Model

Career = tuple[int, int]
"""A shirt number, and which of its wearers is meant."""


class Posting(Model):
    """Roster fields for one career: all of them for a hire, else those that change."""

    career: Career
    player: Json


class TeamEntered(Filed, name="team_entered"):
    """A team and its first roster."""

    name: str
    hires: tuple[Posting, ...]


class TeamAmended(Filed, name="team_amended"):
    """A team's name from now on, and its departures, hires and changed players."""

    reason: str
    name: str
    departures: tuple[Career, ...] = ()
    hires: tuple[Posting, ...] = ()
    changes: tuple[Posting, ...] = ()


class RaisedBetweenMatches(Filed, name="raised_between_matches"):
    """A dead player is brought back. It lapses if a correction finds that he never died."""

    career: Career
    form: str


class TeamLinedUp(Event, name="team_lined_up"):
    """The team's sheet went into a match, which takes its place in the playing order."""

    of_match: str
    fielded: tuple[Career, ...]
    dead: tuple[Career, ...]


class CareerFate(Model):
    career: Career
    fate: Fate


class AftermathRecorded(Event, name="aftermath_recorded"):
    """What a match leaves on the team, replacing any earlier word; null if it counts no more."""

    of_match: str
    fates: tuple[CareerFate, ...] | None


class ContradictionFound(Filed, name="contradiction_found"):
    """By the aftermath of `because_of`, a player should not have been fielded in `of_match`."""

    of_match: str
    because_of: str
    career: Career
    was: Literal["dead", "injured"]
