"""The standings: a pure function of the fixtures and the table rules."""

from collections.abc import Iterable, Sequence

from pydantic import Field

from domain.league.fixtures import Fixture
from domain.league.ranking import Place, Ranking
from domain.league.scoring import TableRules, TieBreak
from domain.league.table import Table
from domain.league.tie_breaks import Value, measure
from domain.values import Json, Model


class Figures(Model):
    """The first columns of a line in the table."""

    rank: int
    team: str
    played: int
    won: int
    drawn: int
    lost: int
    points: int
    score_for: int
    score_against: int
    casualties_for: int
    casualties_against: int
    separated_by: TieBreak | None = Field(
        description="The tie-break that gave the team a rank of its own, if it took one."
    )
    provisional: bool = Field(description="One of its matches is disputed or unconfirmed.")
    adjustment: int = Field(description="The part of `points` that no match gave.")
    conceded: int = Field(description="How many of `lost` it conceded.")
    forfeited: int = Field(description="How many of `lost` it forfeited.")
    withdrawn: bool
    tie_breaks: dict[TieBreak, Value] = Field(description="Its value in each, in their order.")


class Row(Figures):
    """A team's line in the table."""

    byes: int


def standings(
    teams: Sequence[str],
    fixtures: Iterable[Fixture],
    rules: TableRules,
    *,
    group: str | None = None,
    up_to_round: int | None = None,
) -> list[Row]:
    """The table, best first. Teams that share a rank are listed by id."""
    table = Table(teams, fixtures, rules, group)
    ranking = table.ranking(up_to_round)
    return [Row(**figures(table, ranking, *placed)) for placed in ranking.placed()]


def figures(table: Table, ranking: Ranking, team: str, place: Place) -> Json:
    """The fields of the team's `Row`."""
    tally, adjustment = ranking.basis.tallies[team], ranking.adjustments.get(team, 0)
    endings = [share.ending for share in tally.shares]
    return {
        "rank": place.rank,
        "team": team,
        "played": len(endings),
        "won": tally.won,
        "drawn": (drawn := endings.count("draw")),
        "lost": len(endings) - tally.won - drawn,
        "points": tally.earned + adjustment,
        "score_for": tally.score_for,
        "score_against": tally.score_against,
        "casualties_for": tally.casualties_for,
        "casualties_against": tally.casualties_against,
        "separated_by": next(reversed(place.values), None) if len(place.teams) == 1 else None,
        "provisional": table.is_provisional(team),
        "adjustment": adjustment,
        "conceded": endings.count("concession"),
        "forfeited": endings.count("forfeit"),
        "withdrawn": team in table.rules.withdrawal_of,
        "tie_breaks": {
            name: place.values[name]
            if name in place.values
            else measure(name, {team}, ranking.basis)[team]
            for name in table.rules.tie_breaks
        },
        "byes": endings.count("bye"),
    }


def ranks_by_round(table: Table) -> dict[int, dict[str, int]]:
    """Every team's rank after each league round that has a result."""
    return {
        league_round: {team: place.rank for team, place in table.ranking(league_round).placed()}
        for league_round in table.rounds
    }
