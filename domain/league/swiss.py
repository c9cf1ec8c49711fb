"""A Swiss round: who may meet whom, who rests, and what makes one pairing better than another."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from domain.errors import Refusal
from domain.league.draws import Pairing
from domain.league.fixtures import Fixture
from domain.league.matching import Pair, cheapest, every_pairing
from domain.league.standings import Row
from domain.messages import _
from domain.parsing import digest

_LOOK_AHEAD_TEAMS_MAX = 10
_BYE_CANDIDATES = 8
_GAP_MAX = 10**6
# The weights of a pair's faults. Each outweighs all the lesser ones of a round together.
_POINTS, _KINSHIP, _RESTED_BEFORE = 2**36, 2**88, 2**102


class Wishes(NamedTuple):
    """What the organiser asks of a round."""

    seed: int | None = None
    kin: Mapping[str, frozenset[str]] = {}
    """Each team's club, race or both: those that share one are kept apart."""
    pairs: Sequence[tuple[str, str]] = ()


class _Past:
    """What the rounds so far mean for the next."""

    def __init__(self, fixtures: Iterable[Fixture], byes: Iterable[str]) -> None:
        self.met = defaultdict[str, set[str]](set)
        self.rounds = defaultdict[str, set[int | None]](set)
        self.home_excess, self.walkovers = Counter[str](), Counter[str]()
        self.byes = Counter(byes)
        for fixture in fixtures:
            if fixture.playoff:
                continue
            forfeited = fixture.outcome.forfeited if fixture.outcome else ()
            for team, other, at_home, his_side in (
                (fixture.home, fixture.away, 1, "away"),
                (fixture.away, fixture.home, -1, "home"),
            ):
                self.met[team].add(other)
                self.rounds[team].add(fixture.league_round)
                self.home_excess[team] += at_home
                self.walkovers[team] += forfeited == (his_side,)

    def rested(self, team: str) -> tuple[int, int]:
        """Lower for one who has gone without a game less: by a walkover, or by missing a round."""
        return self.walkovers[team], -len(self.rounds[team] - {None})


class _Field:
    """The teams to pair, by their places in the table. The bye is a place below the last."""

    def __init__(self, rows: Sequence[Row], past: _Past, wishes: Wishes) -> None:
        self.teams, self.past = [row.team for row in rows], past
        self.bye = len(rows)
        self._points = [*(row.points for row in rows), min(row.points for row in rows)]
        self._kin = [wishes.kin.get(team, frozenset()) for team in self.teams]
        place_of = {team: place for place, team in enumerate(self.teams)}
        self.fixed = [(place_of[home], place_of[away]) for home, away in wishes.pairs]
        self._free = sorted(set(range(self.bye)).difference(*self.fixed), reverse=True)
        self._rested = self._may_rest() if len(rows) % 2 else {}

    def pair_off(self) -> list[Pair] | None:
        # From the bottom up, so that the bye is settled first, with those likeliest to get it.
        likeliest = sorted(self._rested, key=self._rested.__getitem__)[:_BYE_CANDIDATES]
        places = list(dict.fromkeys([*[self.bye] * (self.bye % 2), *likeliest, *self._free]))
        if len(self.teams) > _LOOK_AHEAD_TEAMS_MAX:
            return cheapest(places, self._cost)
        return min(every_pairing(places, self._cost), key=self._with_foresight, default=None)

    def _may_rest(self) -> dict[int, int]:
        """Those with the fewest byes, each with a grade: 0 for those who have rested least."""
        fewest = min(self.past.byes[self.teams[place]] for place in self._free)
        rested = {
            place: self.past.rested(self.teams[place])
            for place in self._free
            if self.past.byes[self.teams[place]] == fewest
        }
        grades = sorted(set(rested.values()))
        return {place: grades.index(how) for place, how in rested.items()}

    def _cost(self, one: int, other: int) -> int | None:
        upper, lower = (one, other) if one < other else (other, one)
        if lower == self.bye:
            if upper not in self._rested:
                return None
            fault = self._rested[upper] * _RESTED_BEFORE
        elif self.teams[lower] in self.past.met[self.teams[upper]]:
            return None
        else:
            fault = len(self._kin[upper] & self._kin[lower]) * _KINSHIP
        gap = min(abs(self._points[upper] - self._points[lower]), _GAP_MAX)
        return fault + gap**2 * _POINTS + (lower - upper) ** 2

    def _with_foresight(self, pairs: Sequence[Pair]) -> tuple[int, bool, int]:
        """A next round that can be paired outweighs everything but a fair bye."""
        cost = sum(self._cost(*pair) or 0 for pair in pairs)
        meeting = {frozenset(pair) for pair in (*pairs, *self.fixed)}
        byes = [
            self.past.byes[team] + ({place, self.bye} in meeting)
            for place, team in enumerate(self.teams)
        ]
        places = range(self.bye + self.bye % 2)
        following = every_pairing(places, partial(self._open_next, meeting, byes))
        return cost // _RESTED_BEFORE, next(following, None) is None, cost

    def _open_next(
        self, meeting: set[frozenset[int]], byes: Sequence[int], upper: int, lower: int
    ) -> int | None:
        if lower == self.bye:
            return 0 if byes[upper] == min(byes) else None
        have_met = self.teams[lower] in self.past.met[self.teams[upper]]
        return None if have_met or {upper, lower} in meeting else 0


def swiss(
    table: Sequence[Row],
    fixtures: Sequence[Fixture],
    league_round: int,
    byes: Iterable[str] = (),
    wishes: Wishes = Wishes(),  # noqa: B008
) -> tuple[list[Pairing], str | None]:
    """The round's matches, the leaders' first, and the team with the bye. `byes` are the earlier.

    Teams that withdrew, or already have a match in that round, are left out.
    """
    past = _Past(fixtures, byes)
    rows = [row for row in table if not row.withdrawn and league_round not in past.rounds[row.team]]
    if len(rows) < 2:
        raise Refusal(
            "draw.swiss", _("Fewer than two teams are free in round {round}.", round=league_round)
        )
    for home, away in wishes.pairs:
        if away in past.met[home]:
            raise Refusal(
                "draw.swiss", _("{home} and {away} have met already.", home=home, away=away)
            )
    if wishes.seed is not None:
        # A digest, since `random` does not promise the same shuffle in every Python.
        rows.sort(key=lambda row: (row.rank, digest([wishes.seed, row.team])))

    field = _Field(rows, past, wishes)
    if (pairs := field.pair_off()) is None:
        detail = (
            _("Round {round} cannot be paired without a rematch or a second bye.")
            if len(rows) % 2
            else _("Round {round} cannot be paired without a rematch.")
        )
        raise Refusal("draw.swiss", detail.filled(round=league_round))
    teams = field.teams
    bye = next((teams[min(pair)] for pair in pairs if field.bye in pair), None)
    drawn = [
        sorted(pair, key=lambda place: (past.home_excess[teams[place]], place))
        for pair in pairs
        if field.bye not in pair
    ]
    tables = sorted([*field.fixed, *drawn], key=min)
    return [Pairing(league_round, teams[home], teams[away]) for home, away in tables], bye
