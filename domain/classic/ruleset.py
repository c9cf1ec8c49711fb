"""The classic ruleset: tabletop Blood Bowl under the Competition Rules Pack."""

from collections import Counter
from collections.abc import Mapping, Sequence

from domain.errors import Refusal
from domain.events import Event
from domain.play.bench import Bench
from domain.play.reports import Report
from domain.play.ruleset import Position, Remark, Summary, View
from domain.play.sheets import Fate, RosterPlayer, Sheet
from domain.values import NIL, Json, Model, Side

State = Mapping[Side, Sheet]


class Player(RosterPlayer):
    ma: int
    st: int
    ag: int
    av: int
    skills: tuple[str, ...] = ()


class Settings(Model):
    fumbles: bool = True


REPORTS: Sequence[type[Report]] = ()
RULES: Mapping[str, str] = {}


def start(settings: Json, sheets: Mapping[Side, Sheet]) -> State:
    return sheets


def decide(bench: Bench[State], report: Report) -> None:
    return


def evolve(state: State, event: Event) -> State:
    return state


def position(state: State) -> Position:
    return Position("scheduled", 0, 0)


def view(state: State) -> View:
    return View(NIL, NIL, None, {}, {})


def summary(state: State, events: Sequence[Event]) -> Summary:
    lines = ((side, line) for side, sheet in state.items() for line in sheet.lines)
    return Summary({f"{side}:{line.player['number']}": Counter() for side, line in lines}, ())


def audit(event: Event) -> Remark | None:
    return None


def aftermath(state: State, side: Side) -> Sequence[Fate]:
    return ()


def raised_form(settings: Json, player: Json, asked: str | None) -> str:
    raise Refusal("casualty.raise_dead", "Nobody is raised between classic matches.")
