"""The protocol that a ruleset fulfils. Nothing else in Tuomari knows which one it has."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from itertools import product
from typing import Any, Literal, NamedTuple, Protocol

from pydantic import ConfigDict, Field

from domain.events import Event
from domain.messages import Message
from domain.play.bench import Bench, State
from domain.play.luck import Chance, Seen
from domain.play.phases import Phase
from domain.play.presentation import Presentation
from domain.play.reports import Report
from domain.play.sheets import Fate, RosterPlayer, Sheet
from domain.values import Json, Model, Score, Side

Stage = Literal["scheduled", "drive", "break", "finished"]
Stat = Literal[
    "appearances",
    "scores",
    "casualties",
    "kills",
    "completions",
    "interceptions",
    "yellow_cards",
    "red_cards",
    "mvps",
    "star_player_points",
    "deaths",
    "rock",
    "paper",
    "scissors",
]

OVERTIME = 3
"""The half that it counts as."""


class Position(NamedTuple):
    """Where the match stands. A break goes by the round just played."""

    stage: Stage
    half: int
    round: int
    turn: Side | None = None


class CommonSettings(Model):
    """Those that every ruleset has."""

    resurrection: bool = Field(False, description="Nothing carries from one match to the next.")


class PlayerView(Model):
    """A player in a match. A ruleset may add facets."""

    model_config = ConfigDict(extra="allow")

    side: Side
    number: int
    name: str
    status: str
    health: str
    form: str
    card: str | None
    stunned: bool
    prone: bool
    available: bool


class Glance(NamedTuple):
    score: Score
    players: Mapping[str, tuple[str, str, str | None]]
    """Each one's `health`, `form` and `card`."""


class View(NamedTuple):
    """A ruleset's state as readers see it. `extra` holds top-level fields of its own."""

    score: Score
    casualties: Score
    ball: str | None
    players: dict[str, PlayerView]
    extra: Json
    conceded_score: Score | None = None
    """What its rules make of the score after a concession, if they change it."""


class Death(Model):
    """A death, and what came of it within the match."""

    player: str
    by: str | None
    cause: str
    half: int
    round: int
    afterwards: str | None = None
    """Such as `regenerated` or `raised_as_zombie`; None if he stayed dead."""


class Summary(NamedTuple):
    """What a match gives to the statistics. Every player on a sheet has a count."""

    counts: Mapping[str, Counter[Stat]]
    deaths: Sequence[Death]


class Remark(NamedTuple):
    """What an event puts on the audit trail."""

    kind: str
    player: str | None = None
    reason: str | None = None
    outcome: str | None = None


Remarks = Mapping[type[Event], Callable[[Any], Remark]]


class Ruleset(Protocol[State]):
    """One way to play. A module fulfils it; its `State` is immutable and its own business."""

    def __hash__(self) -> int: ...

    @property
    def Settings(self) -> type[Model]:  # noqa: N802
        """The league settings, each with a default."""

    @property
    def OwnFields(self) -> type[Model]:  # noqa: N802
        """What it adds to a match's state, as its view's `extra`."""

    @property
    def ROSTER_SETTINGS(self) -> Mapping[str, Sequence[str]]:  # noqa: N802
        """The settings that shape a roster, with their values. A league's first team fixes them."""

    @property
    def REPORTS(self) -> Sequence[type[Report]]:  # noqa: N802
        """Its plays, and its own `sheet` and `decree`."""

    @property
    def RULES(self) -> Mapping[str, Message]:  # noqa: N802
        """Each rule id that it cites, with the rule in one sentence."""

    @property
    def REMARKS(self) -> Remarks:  # noqa: N802
        """Those of its own events that go on the audit trail, each with its entry."""

    @property
    def PRESENTATION(self) -> Presentation:  # noqa: N802
        """Its words and statistics, for the pages."""

    @property
    def SCOREBOARD(self) -> Set[type[Event]]:  # noqa: N802
        """The events that can change the stage, half, round or score of a match under way."""

    def player_shape(self, settings: Json) -> type[RosterPlayer]:
        """The model of a roster's line in a league with these settings."""

    def reworded_rules(self, settings: Json) -> Mapping[str, Message]:
        """Those of `RULES` that read otherwise under these settings."""

    def edition_outline(self, settings: Json) -> Json:
        """What its pages must know of the edition that these settings choose, if it has any."""

    def wound_names(self, settings: Json) -> Sequence[str]:
        """The serious injuries that a result's player may be given."""

    def start(self, settings: Json, sheets: Mapping[Side, Sheet]) -> State:
        """The state before any report. Until the sheets are fixed they have no lines."""

    def decide(self, bench: Bench[State], report: Report) -> None:
        """Emit the report's events, or refuse it.

        It also sees `finish` and `concede`, to object to them or add consequences, and
        `result`, to enter its players.
        """

    def evolve(self, state: State, event: Event) -> State:
        """Apply an event, knowing no rules. One that it does not know changes nothing."""

    def position(self, state: State) -> Position: ...

    def phase_reached(self, state: State) -> Phase | None:
        """The latest phase of the round under way, where rounds have phases."""

    def phase_missed(self, state: State, report: Report) -> Phase | None:
        """The earlier phase of this round to which the report goes back, if there is one."""

    def view(self, state: State) -> View: ...

    def glance(self, state: State) -> Glance:
        """The part of the view that a timeline follows, at a fraction of its cost."""

    def summary(self, state: State, events: Sequence[Event]) -> Summary:
        """The statistics of `state`, given the events that count, in playing order."""

    def chances(self, report: Report, seen: Sequence[Seen[State]]) -> Iterable[Chance]:
        """Each side's part in each of the report's contests that fair hands or dice settled."""

    def aftermath(self, state: State, side: Side) -> Sequence[Fate]:
        """What carries into the side's next match, were this one to end now."""

    def raised_form(self, settings: Json, player: Json, asked: str | None) -> str:
        """The form in which a dead player returns when raised between matches, or a refusal."""


def player_shapes(ruleset: Ruleset[Any]) -> list[type[RosterPlayer]]:
    """Every shape that a roster's line may have."""
    choices = ruleset.ROSTER_SETTINGS
    settings = (dict(zip(choices, values, strict=True)) for values in product(*choices.values()))
    return list(map(ruleset.player_shape, settings))
