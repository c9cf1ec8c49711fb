"""The bench on which one report is judged."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar, cast

from domain.errors import Refusal
from domain.events import Event
from domain.messages import Message
from domain.play.events import ContestSettled, DiscrepancyNoted, Outcome, RuleSetAside
from domain.values import Json
from domain.wording import Wording

State = TypeVar("State")
Called = TypeVar("Called", bound=Outcome)

ContestKey = tuple[str, str | None, int]
"""A contest, its player, and how many like it came earlier in the report."""


class Objection(NamedTuple):
    """A rule that stands against a report, and on what grounds."""

    rule: str
    wording: Wording


class Keep(NamedTuple):
    """A correction's decision that a report stands as it was played."""

    actor: str
    reason: str
    outcomes: Mapping[ContestKey, Outcome]


def outcomes_of(events: Iterable[Event]) -> dict[ContestKey, Outcome]:
    outcomes: dict[ContestKey, Outcome] = {}
    for event in events:
        if isinstance(event, ContestSettled):
            outcomes[_next_key(outcomes, event.contest, event.player)] = event.outcome
    return outcomes


def _next_key(seen: Mapping[ContestKey, Outcome], contest: str, player: str | None) -> ContestKey:
    earlier = 0
    while (contest, player, earlier) in seen:
        earlier += 1
    return contest, player, earlier


class Bench(Generic[State]):
    """Collects a report's events, and keeps `state` folded up to the latest of them.

    A rule that always holds raises `Refusal`. One that may be set aside calls `object`.
    """

    def __init__(
        self,
        state: State,
        evolve: Callable[[State, Event], State],
        name: Callable[[State, str], str],
        override: str | None = None,
        keep: Keep | None = None,
    ) -> None:
        self.state = state
        self.events: list[Event] = []
        self._evolve = evolve
        self._name = name
        self._override = override
        self._keep = keep
        self._set_aside: set[str] = set()
        self._outcomes: dict[ContestKey, Outcome] = {}

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = self._evolve(self.state, event)

    def object(self, rule: str, wording: Wording, **facts: object) -> None:
        """Refuse the report, unless it is overridden or kept: then note the rule, once."""
        if self._override is not None:
            reason, kept_by = self._override, None
        elif self._keep is not None:
            reason, kept_by = self._keep.reason, self._keep.actor
        else:
            raise Refusal(rule, self._told(wording), overridable=True, **facts)
        if rule not in self._set_aside:
            self._set_aside.add(rule)
            objection = str(self._told(wording))
            self.emit(
                RuleSetAside(
                    rule=rule, objection=objection, reason=reason, kept_by=kept_by, wording=wording
                )
            )

    def _told(self, wording: Wording) -> Message:
        return wording.tell(lambda player: self._name(self.state, player))

    def call(self, contest: str, player: str | None, called: Called | None) -> Called | None:
        """The call on the coming contest: the report's own, or what was recorded if it is kept."""
        if called is not None or self._keep is None:
            return called
        key = _next_key(self._outcomes, contest, player)
        return cast("Called | None", self._keep.outcomes.get(key))

    def settle(
        self,
        rule: str,
        contest: str,
        player: str | None,
        *,
        judged: Called | None,
        called: Called | None,
    ) -> Called:
        """Record a contest's outcome. A call stands even against the hands or dice.

        `judged` is None when these were left out, and `called` is what `call` gave.
        """
        outcome = judged if called is None else called
        assert outcome is not None, "a contest needs its throws or a call"
        self._outcomes[_next_key(self._outcomes, contest, player)] = outcome
        about: Json = {"rule": rule, "contest": contest, "player": player}
        self.emit(ContestSettled(**about, outcome=outcome, called=called is not None))
        if judged is not None and judged != outcome:
            kept_by = self._keep.actor if self._keep else None
            self.emit(DiscrepancyNoted(**about, called=outcome, judged=judged, kept_by=kept_by))
        return outcome
