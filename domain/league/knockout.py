"""A knockout in its season: who is seeded where, and how far each tie has come."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from domain.errors import Refusal
from domain.league import draws
from domain.league.fixtures import Fixture
from domain.league.league import Bracket
from domain.league.scoring import TableRules
from domain.league.table import Table
from domain.messages import _


def seeds(
    teams: Sequence[str], fixtures: Sequence[Fixture], rules: TableRules, size: int
) -> tuple[str, ...]:
    """The group winners, then the runners-up and so on, each lot in the whole table's order."""
    table = Table(teams, fixtures, rules)
    overall = {team: place.rank for team, place in table.ranking().placed()}
    grouped = {team: its for team in teams if (its := table.group_rank(team))}
    group_of = {team: group for team, (group, _rank) in grouped.items()}
    place = {team: rank for team, (_group, rank) in grouped.items()}
    merit = {team: (place.get(team, overall[team]), overall[team]) for team in teams}
    ranked = sorted(teams, key=lambda team: (merit[team], team))
    if size < len(ranked) and merit[ranked[size - 1]] == merit[ranked[size]]:
        raise Refusal(
            "draw.level",
            _(
                "{one} and {other} are level for the last place. Toss a coin between them, or "
                "name the `teams`.",
                one=ranked[size - 1],
                other=ranked[size],
            ),
        )
    return _groups_apart(ranked[:size], group_of, place)


def _groups_apart(
    ranked: list[str], group_of: Mapping[str, str], place: Mapping[str, int]
) -> tuple[str, ...]:
    """Where two of a group would meet first, the lower changes seeds with one who placed as he."""
    opening = draws.bracket(ranked, {})[0]
    rival = {tie.home: tie.away for tie in opening if tie.home and tie.away}
    for upper in rival:
        if (group := group_of.get(upper)) is None or group != group_of.get(rival[upper]):
            continue
        for other in rival:
            strangers = group not in (group_of.get(other), group_of.get(rival[other]))
            if strangers and place.get(rival[other]) == place[rival[upper]]:
                one, two = ranked.index(rival[upper]), ranked.index(rival[other])
                ranked[one], ranked[two] = ranked[two], ranked[one]
                rival[upper], rival[other] = rival[other], rival[upper]
                break
    return tuple(ranked)


def ties_of(
    bracket: Bracket, fixtures: Sequence[Fixture], withdrawn: Collection[str]
) -> list[list[tuple[draws.Tie, Fixture | None]]]:
    """Each stage's ties, with the match that settles each, if it is between the right teams."""
    by_id = {fixture.id: fixture for fixture in fixtures}
    left_at = {team: nth for nth, team in enumerate(withdrawn)}
    winners: dict[tuple[int, int], str | None] = {}
    stages = []
    for index in range(len(draws.bracket(bracket.seeds, {}))):
        stage: list[tuple[draws.Tie, Fixture | None]] = []
        for tie in draws.bracket(bracket.seeds, winners)[index]:
            drawn = filter(None, map(by_id.get, bracket.matches.get((tie.stage, tie.slot), ())))
            fixture = next((f for f in drawn if (f.home, f.away) == (tie.home, tie.away)), None)
            settled = _settled(tie, fixture, left_at) if tie.home and tie.away else tie
            if settled.winner or settled.walkover:
                winners[tie.stage, tie.slot] = settled.winner
            stage.append((settled, fixture))
        stages.append(stage)
    return stages


def _settled(tie: draws.Tie, fixture: Fixture | None, left_at: Mapping[str, int]) -> draws.Tie:
    """Failing a winner, the first to withdraw loses: the other was through before he left."""
    if fixture and (outcome := fixture.outcome) and (outcome.winner or outcome.forfeited):
        winner = outcome.winner and (tie.home if outcome.winner == "home" else tie.away)
        return tie._replace(winner=winner, walkover=bool(outcome.forfeited))
    if left := [team for team in (tie.home, tie.away) if team and team in left_at]:
        gone = min(left, key=left_at.__getitem__)
        return tie._replace(winner=tie.away if gone == tie.home else tie.home, walkover=True)
    return tie


Need = Literal["teams", "match", "result", "winner"]


def need_of(tie: draws.Tie, fixture: Fixture | None) -> Need | None:
    """What a tie waits for. One that ended level needs its `winner` named."""
    if tie.winner or tie.walkover:
        return None
    if not (tie.home and tie.away):
        return "teams"
    return "match" if fixture is None else "winner" if fixture.outcome else "result"


def stage_name(ties: int) -> str:
    return {1: "final", 2: "semi_final", 4: "quarter_final"}.get(ties, f"round_of_{2 * ties}")
