"""A team leaves the competition: which stage that touches, and which matches it forfeits."""

from collections.abc import Iterator, Mapping, Sequence

from domain.events import filed_by
from domain.league.fixtures import Fixture
from domain.league.league import League
from domain.league.league_events import FixturesDrawn, TeamWithdrew
from domain.league.requests import NewWithdrawal
from domain.league.scoring import Withdrawal
from domain.messages import _
from domain.parsing import invalid, parse
from domain.values import SIDES, Actor, Side

RULES = {
    "team.withdrawn": _("A match that a withdrawal forfeits takes no result until it is undone.")
}


def withdraw(
    league: League, fixtures: Sequence[Fixture], raw: object, actor: Actor
) -> TeamWithdrew:
    new = parse(NewWithdrawal, raw)
    earlier = league.table_rules.withdrawal_of.get(new.team)
    if new.matches == "reinstate" and not earlier:
        raise invalid((["team"], _("{team} has not withdrawn", team=new.team)))
    reach = earlier or _reach(league, fixtures, new.team)
    return TeamWithdrew(
        **filed_by(actor, raw),
        **new.model_dump(exclude={"id"}),
        after_table=reach.after_table,
        spared=tuple(sorted(reach.spared)),
    )


def forfeiting(league: League, match: str, *teams: str, playoff: bool) -> tuple[Side, ...]:
    """The sides that forfeit a match yet to be played. An expunged one just leaves the table."""
    if playoff:
        first = next((team for team in league.withdrawn if team in teams), None)
        return tuple(side for side, team in zip(SIDES, teams, strict=True) if team == first)
    rules = [league.table_rules.withdrawal_rule(team, match) for team in teams]
    if "expunge" in rules:
        return ()
    return tuple(side for side, rule in zip(SIDES, rules, strict=True) if rule)


def _reach(league: League, fixtures: Sequence[Fixture], team: str) -> Withdrawal:
    """How far back a withdrawal would reach now: over no stage that the league has left behind."""
    table, left = [each for each in fixtures if not each.playoff], league.table_rules.left_table
    to_play = {each.id for each in table if not (each.outcome or left & {each.home, each.away})}
    playing = [each for each in fixtures if team in (each.home, each.away)]
    own = {each.id for each in playing if not each.playoff}
    own |= {str(bye.request) for bye in league.byes(fixtures) if bye.team == team}
    spared = own.intersection(_left_behind(league.standing_draws(fixtures), to_play))
    in_playoffs = any(each.playoff and not each.outcome for each in playing)
    has_playoffs = in_playoffs or (bool(fixtures) and fixtures[-1].playoff)
    if (has_playoffs and own.isdisjoint(to_play)) or (own and own == spared):
        return Withdrawal(team, after_table=True)
    return Withdrawal(team, spared=frozenset(spared))


def _left_behind(draws: Mapping[str, FixturesDrawn], to_play: set[str]) -> Iterator[str]:
    """The draws that are played out and followed by another stage, and their matches."""
    tabled = [(name, draw) for name, draw in draws.items() if draw.bracket is None]
    for index, (name, draw) in enumerate(tabled, 1):
        matches = [drawn.id for drawn in draw.matches]
        if to_play.isdisjoint(matches) and any(
            _follows(later, draw) for _name, later in tabled[index:]
        ):
            yield from (name, *matches)


def _follows(later: FixturesDrawn, draw: FixturesDrawn) -> bool:
    """Another Swiss round, a second leg and another division are no new stage."""
    if later.draw == draw.draw == "swiss":
        return False
    old, new = _field(draw), _field(later)
    return not old.keys().isdisjoint(new) and (later.draw, new) != (draw.draw, old)


def _field(draw: FixturesDrawn) -> dict[str, str | None]:
    """Each team's group."""
    return {team: drawn.group for drawn in draw.matches for team in (drawn.home, drawn.away)}
