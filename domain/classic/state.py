"""The state of a classic match."""

from collections.abc import Mapping
from typing import Literal

from domain.classic.edition import Edition
from domain.classic.editions import EDITIONS
from domain.classic.roster import Settings, edition_of
from domain.classic.wounds import Wound, worst
from domain.play.bench import Bench
from domain.play.ruleset import Stage
from domain.play.sheets import Sheet, SheetLine
from domain.structs import Struct, replace
from domain.values import NIL, Json, Score, Side, player_id

Place = Literal["playing", "reserves", "knocked_out", "exhausted", "casualty", "missing"]


class PlayerState(Struct):
    roster: Json
    skills: frozenset[str]
    place: Place = "reserves"
    joined: Literal["roster", "late", "raised"] = "roster"
    form: str = "living"
    came_dead: bool = False
    came_missing: bool = False
    banned: bool = False
    old_injuries: tuple[str, ...] = ()
    prone: bool = False
    stunned_since: int | None = None
    sent_off: bool = False
    hurt_off_pitch: bool = False
    earlier_wounds: tuple[Wound, ...] = ()
    fresh_wounds: tuple[Wound, ...] = ()
    """Those of his latest casualty, which an apothecary or Regeneration may still undo."""
    tried: frozenset[str] = frozenset()
    """What has been tried for him since he was last hurt."""
    revived: bool = False

    @property
    def wounds(self) -> tuple[Wound, ...]:
        return self.earlier_wounds + self.fresh_wounds

    @property
    def dead(self) -> bool:
        return (self.came_dead and not self.revived) or worst(self.wounds) == "dead"

    @property
    def stunned(self) -> bool:
        return self.stunned_since is not None

    @property
    def status(self) -> str:
        if self.dead:
            return "dead"
        if self.banned:
            return "banned"
        return "sent_off" if self.sent_off and self.place != "casualty" else self.place


class DugoutState(Struct):
    """What a side has left. None is a stock that nobody reported, and is not counted."""

    rerolls: int | None = None
    rerolls_left: int | None = None
    bribes: int | None = None
    apothecaries: int = 1
    igors: int = 1
    necromancers: int = 1
    babes: int = 0
    coach_banned: bool = False
    mvp: str | None = None
    """Who took this side's award."""


class Turn(Struct):
    side: Side | None = None
    serial: int = 0
    """How many team turns the match has begun."""
    used: frozenset[tuple[str, str]] = frozenset()
    """Who has had what is allowed once a turn: ("home", "pass"), ("home:7", "dodge")."""
    turnover: str | None = None


class State(Struct):
    settings: Settings
    players: Mapping[str, PlayerState]
    dugouts: Mapping[Side, DugoutState]
    stage: Stage = "scheduled"
    half: int = 0
    half_over: bool = True
    round: int = 0
    turns: Score = NIL
    turn: Turn = Turn()
    first_kicker: Side | None = None
    kicks_next: Side | None = None
    weather: str = "nice"
    score: Score = NIL
    casualties: Score = NIL
    ball: str | None = None
    secret_weapons: tuple[str, ...] = ()
    """Those set up in this drive or the last, whom the referee has yet to deal with."""
    finished_drive: tuple[str, ...] = ()
    """Who was on the pitch when the last drive ended."""
    rolled_in_break: frozenset[str] = frozenset()
    unclaimed: Mapping[Side, int] = {}
    """The awarded touchdowns whose points no player has yet. A claim may come first."""
    conceded_score: Score | None = None

    @property
    def edition(self) -> Edition:
        return EDITIONS[self.settings.edition]

    def rating(self, player: str, skill: str, usual: int) -> int:
        written = self.players[player].roster.get("skills", ())
        return self.edition.skills.rating(written, skill, usual)


ClassicBench = Bench[State]


def entrant(edition: Edition, roster: Json) -> PlayerState:
    return PlayerState(roster, edition.skills.among(roster.get("skills", ())))


def _arriving(edition: Edition, line: SheetLine) -> PlayerState:
    return replace(
        entrant(edition, line.player),
        place="missing" if line.dead or line.missing or line.banned else "reserves",
        form=line.player.get("form", "living"),
        came_dead=line.dead,
        came_missing=line.missing,
        banned=line.banned,
        old_injuries=line.injuries,
    )


def start(settings: Json, sheets: Mapping[Side, Sheet]) -> State:
    players = {
        player_id(side, line.number): _arriving(edition_of(settings), line)
        for side, sheet in sheets.items()
        for line in sheet.lines
    }
    dugouts: dict[Side, DugoutState] = {"home": DugoutState(), "away": DugoutState()}
    return State(Settings(**settings), players, dugouts)
