"""Luck: the contests that each side won, against those that fair hands or dice would give it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pydantic import Field

from domain.events import Event
from domain.match.aggregate import Match
from domain.match.history import walk
from domain.play.events import ContestSettled
from domain.play.game import Game, parse_report
from domain.play.luck import Chance, Seen
from domain.values import SIDES, Json, Model, Side


class SideLuck(Model):
    contests: int = Field(description="Those of the side that hands or dice settled.")
    won: int
    expected: float = Field(description="The sum of its chances to win them.")


class Luck(Model):
    home: SideLuck
    away: SideLuck


class Weighed(NamedTuple):
    """The chances in one report."""

    half: int
    chances: list[Chance]


def weigh(match: Match) -> Iterator[Weighed]:
    """Each report that counts and has any luck in it, in playing order."""
    for entry, game in walk(match):
        if entry.counts and (chances := chances_in(game, entry.body, entry.events)):
            yield Weighed(game.position.half, chances)


def chances_in(game: Game, report: Json, events: Sequence[Event]) -> list[Chance]:
    """`game` is as the report found it."""
    fair = _fairness(events)
    if not any(fair):
        return []
    seen, state = [], game.state
    for event, is_fair in zip(events, fair, strict=True):
        seen.append(Seen(state, event, is_fair))
        state = game.ruleset.evolve(state, event)
    return list(game.ruleset.chances(parse_report(game.ruleset, report), seen))


def _fairness(events: Sequence[Event]) -> list[bool]:
    """Hands and dice belong to the contest that is settled next."""
    fair, is_fair = [], False
    for event in reversed(events):
        if isinstance(event, ContestSettled):
            is_fair = not event.called
        fair.append(is_fair)
    return fair[::-1]


def luck_of(reports: Sequence[Weighed]) -> Luck:
    def of(side: Side) -> SideLuck:
        its = [chance for report in reports for chance in report.chances if chance.side == side]
        won, expected = sum(c.won for c in its), sum(c.chance for c in its)
        return SideLuck(contests=len(its), won=won, expected=float(expected))

    return Luck(**{side: of(side) for side in SIDES})
