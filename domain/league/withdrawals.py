"""A team leaves the competition: which stage that touches, and which matches it forfeits."""

from collections.abc import Sequence

from domain.events import filed_by
from domain.league.fixtures import Fixture
from domain.league.league import League
from domain.league.league_events import TeamWithdrew
from domain.league.requests import NewWithdrawal
from domain.parsing import invalid, parse
from domain.values import SIDES, Actor, Side

RULES = {"team.withdrawn": "A match that a withdrawal forfeits takes no result until it is undone."}


def withdraw(
    league: League, fixtures: Sequence[Fixture], raw: object, actor: Actor
) -> TeamWithdrew:
    new = parse(NewWithdrawal, raw)
    earlier = next((gone for gone in league.table_rules.withdrawals if gone.team == new.team), None)
    if new.matches == "reinstate" and not earlier:
        raise invalid((["team"], f"{new.team} has not withdrawn"))
    after_table = earlier.after_table if earlier else _table_is_over(fixtures, new.team)
    fields = new.model_dump(exclude={"id"})
    return TeamWithdrew(**filed_by(actor, raw), **fields, after_table=after_table)


def _table_is_over(fixtures: Sequence[Fixture], team: str) -> bool:
    """The league has gone on to its play-offs, and the team owes the table no match."""
    owed = (fixture for fixture in fixtures if not (fixture.playoff or fixture.outcome))
    is_owing = any(team in (fixture.home, fixture.away) for fixture in owed)
    return bool(fixtures) and fixtures[-1].playoff and not is_owing


def forfeiting(league: League, home: str, away: str, *, playoff: bool) -> tuple[Side, ...]:
    """The sides that forfeit a match yet to be played. An expunged one just leaves the table."""
    if playoff:
        first = next((team for team in league.withdrawn if team in (home, away)), None)
        return tuple(side for side, team in zip(SIDES, (home, away), strict=True) if team == first)
    rules = [league.table_rules.left_table.get(team) for team in (home, away)]
    if "expunge" in rules:
        return ()
    return tuple(side for side, rule in zip(SIDES, rules, strict=True) if rule)
