"""A knockout in its season: who is seeded where, and how far each tie has come."""

from collections.abc import Collection, Mapping, Sequence

from domain.errors import Refusal
from domain.league import draws
from domain.league.fixtures import Fixture
from domain.league.league import Bracket
from domain.league.scoring import TableRules
from domain.league.table import standings


def seeds(
    teams: Sequence[str], fixtures: Sequence[Fixture], rules: TableRules, size: int
) -> tuple[str, ...]:
    """The group winners, then the runners-up and so on, each lot in the whole table's order."""
    overall = {row.team: row.rank for row in standings(teams, fixtures, rules)}
    group_of = {
        team: fixture.group
        for fixture in fixtures
        if fixture.group is not None and not fixture.playoff
        for team in (fixture.home, fixture.away)
    }
    place = {
        row.team: row.rank
        for group in set(group_of.values())
        for row in standings(teams, fixtures, rules, group=group)
        if group_of[row.team] == group
    }
    merit = {team: (place.get(team, overall[team]), overall[team]) for team in teams}
    ranked = sorted(teams, key=lambda team: (merit[team], team))
    if size < len(ranked) and merit[ranked[size - 1]] == merit[ranked[size]]:
        raise Refusal(
            "draw.level",
            f"{ranked[size - 1]} and {ranked[size]} are level for the last place. "
            "Separate them with a tie-break, such as a coin toss, or name the `teams`.",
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
    winners: dict[tuple[int, int], str] = {}
    stages = []
    for index in range(len(draws.bracket(bracket.seeds, {}))):
        played: dict[int, Fixture] = {}
        for tie in draws.bracket(bracket.seeds, winners)[index]:
            fixture = by_id.get(bracket.matches.get((tie.stage, tie.slot), ""))
            if fixture and (fixture.home, fixture.away) == (tie.home, tie.away):
                played[tie.slot] = fixture
            if winner := _winner(tie, played.get(tie.slot), withdrawn):
                winners[tie.stage, tie.slot] = winner
        ties = draws.bracket(bracket.seeds, winners)[index]
        stages.append([(tie, played.get(tie.slot)) for tie in ties])
    return stages


def _winner(tie: draws.Tie, fixture: Fixture | None, withdrawn: Collection[str]) -> str | None:
    """Until its match has a winner, a tie against a team that withdrew is a walkover."""
    if fixture and fixture.outcome and fixture.outcome.winner:
        return tie.home if fixture.outcome.winner == "home" else tie.away
    if tie.away in withdrawn:
        return tie.home
    return tie.away if tie.home in withdrawn else None
