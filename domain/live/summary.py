"""What a live match gives to the statistics and to the audit trail."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from domain.events import Event
from domain.live.events.clock import RoundBegan
from domain.live.events.players import (
    CardShown,
    CasualtyCounted,
    DeadRaised,
    FacetsDecreed,
    HealthRestored,
    InjurySuffered,
    RefereeChallenged,
    SheetLineSet,
)
from domain.live.events.plays import PassMade
from domain.live.events.throws import HandsThrown
from domain.live.state import PlayerState, State
from domain.play.events import FiguresEntered, GoalScored
from domain.play.figures import has_sheet
from domain.play.ruleset import Death, Remark, Remarks, Stat, Summary

Credit = tuple[str, Stat]

_COMINGS_AND_GOINGS = {RoundBegan, InjurySuffered, FacetsDecreed, DeadRaised, HealthRestored}
"""All that deaths and appearances depend on."""


def summary(state: State, events: Sequence[Event]) -> Summary:
    comings_and_goings = [event for event in events if type(event) in _COMINGS_AND_GOINGS]
    deaths = _deaths(state, comings_and_goings)
    credits: list[Credit] = [(death.player, "deaths") for death in deaths]
    if state.stage != "scheduled" or has_sheet(events):
        credits += [(player, "appearances") for player in _appearing(state, comings_and_goings)]
    for event in events:
        if type(event) in _CREDITS:
            credits += _CREDITS[type(event)](event)
    counts: dict[str, Counter[Stat]] = {player: Counter() for player in state.players}
    for (party, stat), count in Counter(credits).items():
        if party in counts:
            counts[party][stat] = count
    return Summary(counts, deaths)


def _for_casualty(casualty: CasualtyCounted) -> Iterator[Credit]:
    yield casualty.player, "casualties"
    if casualty.kill:
        yield casualty.player, "kills"


def _for_injury(injury: InjurySuffered) -> Iterator[Credit]:
    """A play's kill comes with its casualty. A sheet has those apart, among the figures."""
    if injury.cause == "unrecorded" and injury.by and injury.health == "dead":
        yield injury.by, "kills"


def _for_pass(made: PassMade) -> Iterator[Credit]:
    if made.catcher and made.intercepted:
        yield made.catcher, "interceptions"
    elif made.catcher and made.catcher != made.thrower:
        yield made.thrower, "completions"


def _for_card(card: CardShown) -> Iterator[Credit]:
    yield card.player, "red_cards" if card.colour == "red" else "yellow_cards"


_CREDITS: dict[type[Event], Callable[[Any], Iterable[Credit]]] = {
    HandsThrown: lambda throw: throw.hands.items(),
    GoalScored: lambda goal: [(goal.player, "scores")],
    CasualtyCounted: _for_casualty,
    InjurySuffered: _for_injury,
    FiguresEntered: lambda line: ((line.player, stat) for stat in Counter(line.counts).elements()),
    PassMade: _for_pass,
    CardShown: _for_card,
}


def _appearing(state: State, events: Sequence[Event]) -> set[str]:
    """All who came fit to a match that was played, and the absent who were back for a round."""
    appearing = {player for player, man in state.players.items() if man.came == "healthy"}
    back: set[str] = set()
    for event in events:
        match event:
            case DeadRaised() | HealthRestored(health="healthy") | FacetsDecreed(health="healthy"):
                back.add(event.player)
            case RoundBegan():
                appearing |= back
    return appearing - {player for player, man in state.players.items() if _stays_out(man)}


def _stays_out(man: PlayerState) -> bool:
    return man.banned or (man.came == "dead" and not man.crossed_over)


def _deaths(state: State, events: Sequence[Event]) -> list[Death]:
    deaths: list[Death] = []
    # Each player who is dead now, with his place in `deaths` if he died in this match.
    dead: dict[str, int | None] = {
        p: None for p, man in state.players.items() if man.came == "dead"
    }
    now = {"half": 0, "round": 0}

    def die(player: str, by: str | None, cause: str) -> None:
        if player not in dead:
            dead[player] = len(deaths)
            deaths.append(Death(player=player, by=by, cause=cause, **now))

    def revive(player: str, how: str) -> None:
        if (index := dead.pop(player, None)) is not None:
            deaths[index] = deaths[index].model_copy(update={"afterwards": how})

    for event in events:
        match event:
            case RoundBegan():
                now = {"half": event.half, "round": event.round}
            case InjurySuffered(health="dead"):
                die(event.player, event.by, event.cause)
            case FacetsDecreed(health="dead"):
                die(event.player, None, "decree")
            case FacetsDecreed(health=str()):
                revive(event.player, "revived_by_decree")
            case DeadRaised():
                revive(event.player, f"raised_as_{event.form}")
            case HealthRestored():
                revive(event.player, "treated" if event.rule == "treat.outcome" else "regenerated")
    return deaths


REMARKS: Remarks = {
    CardShown: lambda card: Remark("card", card.player, card.reason, card.colour),
    RefereeChallenged: lambda tried: Remark(tried.challenge, tried.player, outcome=tried.outcome),
    FacetsDecreed: lambda decree: Remark("decree", decree.player, decree.reason, decree.facets),
    SheetLineSet: lambda line: Remark(
        "sheet", line.player, outcome="added" if line.added else "changed"
    ),
}
