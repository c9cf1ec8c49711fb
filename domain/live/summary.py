"""What a live match gives to the statistics and to the audit trail."""

from collections import Counter
from collections.abc import Iterator, Sequence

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
from domain.live.state import State
from domain.play.events import GoalScored
from domain.play.ruleset import Death, Remark, Stat, Summary


def summary(state: State, events: Sequence[Event]) -> Summary:
    counts: dict[str, Counter[Stat]] = {player: Counter() for player in state.players}
    deaths = _deaths(state, events)
    credits = [credit for event in events for credit in _credits(event)]
    credits += [(death.player, "deaths") for death in deaths]
    credits += [(player, "appearances") for player in _appearing(state, events)]
    for party, stat in credits:
        if party in counts:
            counts[party][stat] += 1
    return Summary(counts, deaths)


def _credits(event: Event) -> Iterator[tuple[str, Stat]]:
    match event:
        case HandsThrown():
            yield from event.hands.items()
        case GoalScored():
            yield event.player, "scores"
        case CasualtyCounted():
            yield event.player, "casualties"
            if event.kill:
                yield event.player, "kills"
        case PassMade(catcher=str(catcher)) if event.intercepted:
            yield catcher, "interceptions"
        case PassMade(catcher=str(catcher)) if catcher != event.thrower:
            yield event.thrower, "completions"
        case CardShown():
            yield event.player, "red_cards" if event.colour == "red" else "yellow_cards"


def _appearing(state: State, events: Sequence[Event]) -> set[str]:
    """All who came fit to a match that was played, and the absent who were back for a round."""
    if state.stage == "scheduled":
        return set()
    appearing = {player for player, man in state.players.items() if man.came == "healthy"}
    back: set[str] = set()
    for event in events:
        match event:
            case DeadRaised() | HealthRestored(health="healthy") | FacetsDecreed(health="healthy"):
                back.add(event.player)
            case RoundBegan():
                appearing |= back
    return appearing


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


def audit(event: Event) -> Remark | None:
    match event:
        case CardShown():
            return Remark("card", event.player, event.reason, event.colour)
        case RefereeChallenged():
            return Remark(event.challenge, event.player, outcome=event.outcome)
        case FacetsDecreed():
            return Remark("decree", event.player, event.reason, event.facets)
        case SheetLineSet():
            return Remark("sheet", event.player, outcome="added" if event.added else "changed")
    return None
