"""What a league's coin tosses, taken together, say of some level teams."""

from collections import defaultdict
from collections.abc import Iterable, Sequence


class Tosses:
    """Kept by team, so that level teams find their own tosses without reading the others."""

    def __init__(self, tosses: Iterable[Sequence[str]]) -> None:
        self._places: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
        for nth, toss in enumerate(tosses):
            for place, team in enumerate(dict.fromkeys(toss)):
                self._places[team].append((nth, place))

    def among(self, teams: Iterable[str]) -> tuple[tuple[str, ...], ...]:
        """The tosses that name any of these teams, oldest first, without the other teams."""
        tosses = defaultdict[int, list[str]](list)
        for (nth, _), team in sorted((at, each) for each in teams for at in self._places[each]):
            tosses[nth].append(team)
        return tuple(map(tuple, tosses.values()))

    def left_behind(self, level: set[str]) -> dict[str, int]:
        """How many level teams the tosses leave behind each.

        A line is drawn only where every team above it won a toss against every team below, so
        no team gains or loses a place through a toss that it had no part in.
        """
        order = _Order(level)
        for toss in reversed(self.among(level)):
            order.add(toss)
        values: dict[str, int] = {}
        rest = behind_all = order.bits(level)
        together: list[str] = []
        for team in sorted(level, key=lambda team: -order.behind(team).bit_count()):
            rest &= ~order.bits([team])
            behind_all &= order.behind(team)
            together.append(team)
            if behind_all == rest:
                values |= dict.fromkeys(together, rest.bit_count())
                together = []
        return values


class _Order:
    """Who is ahead of whom, also through others. A set of teams is an int, with a bit for each."""

    def __init__(self, teams: Iterable[str]) -> None:
        self._bit = {team: 1 << nth for nth, team in enumerate(teams)}
        self._beaten: dict[str, list[str]] = {team: [] for team in self._bit}
        self._behind: dict[str, int] = {}

    def bits(self, teams: Iterable[str]) -> int:
        return sum(self._bit[team] for team in teams)

    def behind(self, team: str) -> int:
        # No recursion, since one toss may name a thousand teams.
        known, asked = self._behind, [team]
        while team not in known:
            if unknown := [loser for loser in self._beaten[asked[-1]] if loser not in known]:
                asked += unknown
                continue
            winner, behind = asked.pop(), 0
            for loser in self._beaten[winner]:
                behind |= self._bit[loser] | known[loser]
            known[winner] = behind
        return known[team]

    def add(self, toss: Sequence[str]) -> None:
        """It yields to the tosses that are here already."""
        named = self.bits(toss)
        # Neighbours come first, since they imply the other pairs unless another toss intervenes.
        for gap in range(1, len(toss)):
            for winner, loser in zip(toss, toss[gap:], strict=False):
                if not (self._is_ahead(winner, loser) or self._is_ahead(loser, winner)):
                    self._beaten[winner].append(loser)
                    self._behind.clear()
            if len({(self.behind(team) & named).bit_count() for team in toss}) == len(toss):
                return  # They are all in one line.

    def _is_ahead(self, team: str, other: str) -> bool:
        return bool(self.behind(team) & self._bit[other])
