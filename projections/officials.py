"""A season as the desk and the referees see it: whole while it is short, and else by round."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal

from pydantic import Field

from domain.league.current_round import RoundProgress, current_round
from domain.league.fixtures import Fixture
from domain.league.league import League
from domain.league.league_events import FixturesDrawn
from domain.values import Json, Model
from projections.fixtures import MATCHES, Fixtures, ListedMatch, SeasonReader
from projections.follower import Follower
from projections.moves import Depth
from projections.programme import Programme
from projections.revisions import Revisions
from projections.under_way import UNDER_WAY

_WHOLE_SEASON_MATCHES_MAX = 300
_SHOWN_MAX = 100_000
_MOVED_BY_ANY_PLAY = {"version", "casualties", "completions"}
_IN_ROUND = "(league_round = ? OR league_round IS NULL)"


class Round(Model):
    number: int
    open: int
    unsettled: int = Field(description="Results that are unconfirmed or disputed.")


class RoundView(Model):
    rounds: list[Round] = Field(description="Empty for a season that is shown whole.")
    shown: int | Literal["all"]
    matches: list[Json] = Field(description="Those of no round come with every round.")
    to_play: int = Field(description="In the whole season.")
    begun: list[str] = Field(description="The draws that it is too late to cancel.")


class OfficialsRounds(SeasonReader):
    def __init__(
        self, follower: Follower, fixtures: Fixtures, revisions: Revisions, programme: Programme
    ) -> None:
        super().__init__(follower, fixtures, revisions)
        self._programme = programme

    def of(self, league: str, wanted: str) -> RoundView:
        """`wanted` is a round's number or `all`. Anything else is the one being played."""
        state, every = self._league(league), self._season(league).fixtures
        lapsed = {fixture.id for fixture in every if _has_lapsed(fixture, state)}
        fixtures = [fixture for fixture in every if fixture.id not in lapsed]
        rounds = _by_round(fixtures) if len(fixtures) > _WHOLE_SEASON_MATCHES_MAX else {}
        shown = _shown(rounds, wanted)
        only = {} if shown == "all" else {_IN_ROUND: [shown]}
        projected, _ = self._page(
            ListedMatch, MATCHES, 0, _SHOWN_MAX, league, conditions=only, depth=Depth.RESULTS
        )
        matches = self._programme.up_to_date(league, projected)
        return RoundView(
            rounds=[_round(number, games) for number, games in rounds.items()],
            shown=shown,
            matches=[_scoreboard(it) for it in matches if not (it.annulled or it.id in lapsed)],
            to_play=sum(not fixture.begun for fixture in fixtures),
            begun=_begun_draws(state, fixtures),
        )


def _scoreboard(match: ListedMatch) -> Json:
    """Of a match under way, only what is up to date at `Depth.SCORES`."""
    return match.model_dump(exclude=_MOVED_BY_ANY_PLAY if match.stage in UNDER_WAY else None)


def _has_lapsed(fixture: Fixture, league: League) -> bool:
    """An expunged team will never play it."""
    rules = map(league.withdrawn.get, (fixture.home, fixture.away))
    return not (fixture.begun or fixture.playoff) and "expunge" in rules


def _by_round(fixtures: Sequence[Fixture]) -> dict[int, list[Fixture]]:
    by_round = defaultdict(list)
    for fixture in fixtures:
        if fixture.league_round is not None:
            by_round[fixture.league_round].append(fixture)
    return dict(sorted(by_round.items()))


def _round(number: int, games: Sequence[Fixture]) -> Round:
    unsettled = sum(own.provisional for own in games if own.outcome)
    return Round(number=number, open=_progress(games).unfinished, unsettled=unsettled)


def _progress(games: Sequence[Fixture]) -> RoundProgress:
    unfinished = sum(own.outcome is None for own in games)
    return RoundProgress(len(games), unfinished, begun=sum(own.begun for own in games))


def _shown(rounds: Mapping[int, Sequence[Fixture]], wanted: str) -> int | Literal["all"]:
    if wanted == "all" or not rounds:
        return "all"
    named = [number for number in rounds if str(number) == wanted]
    return named[0] if named else [*rounds][current_round([*map(_progress, rounds.values())])]


def _begun_draws(league: League, fixtures: Sequence[Fixture]) -> list[str]:
    """A withdrawal's forfeit does not hold a draw, so the ledger is left to judge every forfeit."""
    begun = {
        own.id for own in fixtures if own.begun and not (own.outcome and own.outcome.forfeited)
    }
    return [
        str(record.report)
        for record in league.log
        if isinstance(draw := record.event, FixturesDrawn)
        and any(drawn.id in begun for drawn in draw.matches)
    ]
