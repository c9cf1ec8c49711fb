"""Who plays whom: round robins, groups, Swiss rounds and knockout brackets."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from math import comb
from string import ascii_uppercase
from typing import NamedTuple

from domain.errors import Refusal, TooLarge
from domain.league.fixtures import Fixture
from domain.league.table import Row
from domain.limits import DRAW_MATCHES_MAX

# Matching takes cubic time, so a team is first offered only this many opponents below it.
_SWISS_REACH = 16


class Pairing(NamedTuple):
    """A match to be played."""

    league_round: int
    home: str
    away: str
    group: str | None = None


class Tie(NamedTuple):
    """A place in a bracket. A side is None until it is known; a bye has no `away`."""

    stage: int
    slot: int
    home: str | None
    away: str | None
    winner: str | None
    bye: bool


def round_robin(
    teams: Sequence[str], *, double: bool = False, first_round: int = 1, group: str | None = None
) -> list[Pairing]:
    """Everyone meets everyone, by the circle method. Of an odd number, one rests each round."""
    check_entrants(teams)
    check_size([teams], double=double)
    rounds = len(teams) if len(teams) % 2 else len(teams) - 1
    circle, centre = teams[:rounds], teams[rounds:]
    leg = []
    for turn in range(rounds):
        pairs = [(turn, circle[turn], team) for team in centre] + [
            (step, circle[(turn + step) % rounds], circle[turn - step])
            for step in range(1, rounds // 2 + 1)
        ]
        for parity, one, other in pairs:
            home, away = (other, one) if parity % 2 else (one, other)
            leg.append(Pairing(first_round + turn, home, away, group))
    if double:
        leg += [Pairing(number + rounds, away, home, group) for number, home, away, _ in leg]
    return leg


def split_into_groups(teams: Sequence[str], count: int) -> dict[str, list[str]]:
    """Deal the teams, best first, to groups A, B, C, C, B, A and so on."""
    check_entrants(teams)
    if not 1 <= count <= len(teams) // 2:
        raise Refusal(
            "draw.groups",
            f"{len(teams)} teams make 1 to {len(teams) // 2} groups of two or more, not {count}.",
        )
    groups: list[list[str]] = [[] for _ in range(count)]
    snake = groups + groups[::-1]
    for seed, team in enumerate(teams):
        snake[seed % len(snake)].append(team)
    return {_letters(index): members for index, members in enumerate(groups)}


def swiss(
    table: Sequence[Row], fixtures: Sequence[Fixture], league_round: int
) -> tuple[list[Pairing], str | None]:
    """Pair the teams closest on points that have not met. Also gives the team with the bye.

    Teams that withdrew, or already have a match in that round, are left out.
    """
    met: defaultdict[str, set[str]] = defaultdict(set)
    rounds: defaultdict[str, set[int | None]] = defaultdict(set)
    home_excess: Counter[str] = Counter()
    for fixture in fixtures:
        if not fixture.playoff:
            for team, other, at_home in (
                (fixture.home, fixture.away, 1),
                (fixture.away, fixture.home, -1),
            ):
                met[team].add(other)
                rounds[team].add(fixture.league_round)
                home_excess[team] += at_home
    rows = [row for row in table if not row.withdrawn and league_round not in rounds[row.team]]
    if len(rows) < 2:
        raise Refusal("draw.swiss", f"Fewer than two teams are free in round {league_round}.")

    # A bye leaves no fixture, so those who played in the most rounds have had the fewest.
    played = [len(rounds[row.team] - {None}) for row in rows]
    most = max(played)
    may_rest = [place for place, count in enumerate(played) if count == most and len(rows) % 2]
    pairs = _closest_pairs(rows, met, may_rest)
    if pairs is None:
        faults = "a rematch or a second bye" if may_rest else "a rematch"
        raise Refusal("draw.swiss", f"Round {league_round} cannot be paired without {faults}.")

    pairings, bye = [], None
    for upper, lower in pairs:
        if lower == len(rows):
            bye = rows[upper].team
        else:
            home, away = sorted((rows[upper].team, rows[lower].team), key=home_excess.__getitem__)
            pairings.append(Pairing(league_round, home, away))
    return pairings, bye


def _closest_pairs(
    rows: Sequence[Row], met: Mapping[str, set[str]], may_rest: Sequence[int]
) -> list[list[int]] | None:
    """Pairs of places in `rows` that cover them all. The bye is a place below the last."""
    import networkx  # Slow to import, and nothing else needs it.

    bye = len(rows)
    points = [*(row.points for row in rows), min(row.points for row in rows)]

    def cost(upper: int, lower: int) -> int:
        """Points come first: all the gaps in places together weigh less than one point."""
        return (points[upper] - points[lower]) ** 2 * bye**3 + (lower - upper) ** 2

    reach = _SWISS_REACH
    while True:
        graph: networkx.Graph[int] = networkx.Graph()
        for upper, row in enumerate(rows):
            unmet = (at for at in range(upper + 1, bye) if rows[at].team not in met[row.team])
            graph.add_weighted_edges_from(
                (upper, lower, cost(upper, lower)) for lower in islice(unmet, reach)
            )
        graph.add_weighted_edges_from((at, bye, cost(at, bye)) for at in may_rest[-reach:])
        pairs = networkx.min_weight_matching(graph)
        if 2 * len(pairs) >= len(rows):
            return sorted(sorted(pair) for pair in pairs)
        if reach >= len(rows):
            return None
        reach *= 4


def bracket(seeds: Sequence[str], winners: Mapping[tuple[int, int], str]) -> list[list[Tie]]:
    """A knockout, stage by stage. The best seeds get the byes, and the top two meet last.

    `winners` is keyed by (stage, slot). One who is not in his tie, as after a correction of an
    earlier stage, is ignored.
    """
    check_entrants(seeds)
    order = [0]
    while len(order) < len(seeds):
        order = [seed for best in order for seed in (best, 2 * len(order) - 1 - best)]
    entrants = [seeds[seed] if seed < len(seeds) else None for seed in order]

    stages: list[list[Tie]] = []
    while len(entrants) > 1:
        stage, ties = len(stages) + 1, []
        for slot, (home, away) in enumerate(zip(entrants[::2], entrants[1::2], strict=True), 1):
            bye = stage == 1 and away is None
            winner = winners.get((stage, slot))
            if home is None or away is None or winner not in (home, away):
                winner = home if bye else None
            ties.append(Tie(stage, slot, home, away, winner, bye))
        stages.append(ties)
        entrants = [tie.winner for tie in ties]
    return stages


def check_entrants(teams: Sequence[str]) -> None:
    if len(teams) < 2:
        raise Refusal("draw.teams", "A draw needs at least two teams.")
    [(team, count)] = Counter(teams).most_common(1)
    if count > 1:
        raise Refusal("draw.teams", f"{team!r} is in the draw more than once.")


def check_size(groups: Iterable[Sequence[str]], *, double: bool) -> None:
    """Refuse round robins that together make too many matches."""
    matches = sum(comb(len(teams), 2) for teams in groups) * (2 if double else 1)
    if matches > DRAW_MATCHES_MAX:
        raise TooLarge(
            f"That is {matches:,} matches, and a draw makes {DRAW_MATCHES_MAX:,} at most. "
            "Split the teams into smaller groups."
        )


def _letters(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    lap, letter = divmod(index, len(ascii_uppercase))
    return (_letters(lap - 1) if lap else "") + ascii_uppercase[letter]
