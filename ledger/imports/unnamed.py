"""Knowing a team that a file cannot name: its coach was erased, or a NAF report hides him.

Nothing made from a coach is stored, so such a team is known by the games that it has played.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import NamedTuple

from domain.league.fixtures import Outcome
from domain.values import SIDES
from formats.naf.coaches import NON_NAF, is_registered
from formats.tables import Entrant, ResultRow
from ledger.imports.importer import Importer, at_row
from ledger.imports.teams import Teams


class _Game(NamedTuple):
    """A row, or a match of the league seen from either end."""

    teams: tuple[str | None, str | None]
    league_round: int | None
    counts: tuple[int, ...] | None
    match: str = ""
    date: str | None = None


def with_ids(
    importer: Importer,
    teams: Teams,
    rows: Sequence[ResultRow[Entrant]],
    *,
    rounds_guessed: bool,
) -> dict[int, tuple[str, str]]:
    """By line, the teams of each row that is a match of an unnamed team."""
    unknown = {}
    for row in rows:
        with at_row(row.line):
            found = teams.find(row.home), teams.find(row.away)
        if None in found:
            unknown[row.line] = row, _Game(found, row.league_round, _reported(row))
    if not unknown:
        return {}
    hidden = set(teams.erased)
    if any(side.unregistered for row in rows for side in (row.home, row.away)):
        hidden |= {
            team for team in importer.season.teams if not is_registered(teams.coaches.get(team))
        }
    past = _past(importer, hidden)

    def ends(game: _Game) -> Hashable:
        return tuple(None if team in hidden else team for team in game.teams)

    def fits(row: ResultRow[Entrant], game: _Game, match: _Game) -> bool:
        sides = zip((row.home, row.away), game.teams, match.teams, strict=True)
        return row.day.may_be(match.date and match.date[:10]) and all(
            found == team if found else bool(side.unregistered) or team not in teams.coaches
            for side, found, team in sides
        )

    keys: list[Callable[[_Game], Hashable]] = [
        lambda game: (ends(game), game.league_round, game.counts),
        lambda game: (
            game.counts
            and (rounds_guessed or game.league_round is None or bool(game.match))
            and (ends(game), game.counts)
        ),
        lambda game: game.league_round is not None and (ends(game), game.league_round),
    ]
    known: dict[int, tuple[str, str]] = {}
    claimed, votes = set[str](), defaultdict[Entrant, Counter[str]](Counter)
    for key in keys:
        like = defaultdict[Hashable, list[_Game]](list)
        for match in past:
            like[key(match)].append(match)
        for line, (row, game) in unknown.items():
            candidates = like[key(game)] if key(game) and line not in known else ()
            for match in candidates:
                if match.match not in claimed and fits(row, game, match):
                    claimed.add(match.match)
                    known[line] = home, away = str(match.teams[0]), str(match.teams[1])
                    votes[row.home][home] += 1
                    votes[row.away][away] += 1
                    break
    for entrant, counted in votes.items():
        teams.take_for(entrant, counted.most_common(1)[0][0])
    return known


def by_race(
    importer: Importer, teams: Teams, entrants: Iterable[Entrant], taken: Collection[str]
) -> list[tuple[Entrant, str]]:
    """For those with no game to be known by: the unnamed team of their race, if there is one."""
    strangers = [side for side in dict.fromkeys(entrants) if not (side.team or teams.find(side))]
    if not strangers:
        return []
    season, free = importer.season, defaultdict[tuple[bool, str | None], list[str]](list)
    stand_ins = [team for team, coach in teams.coaches.items() if coach == NON_NAF]
    for is_stand_in, candidates in (True, stand_ins), (False, teams.erased):
        for team in candidates:
            if team in season.teams and team not in taken:
                free[is_stand_in, season.profiles[team].race].append(team)
    found = []
    for side in strangers:
        if like := free[bool(side.unregistered), side.race] or free[False, side.race]:
            found.append((side, team := like.pop(0)))
            teams.take_for(side, team)
    return found


def _past(importer: Importer, hidden: set[str]) -> list[_Game]:
    """The matches of these teams, also those that a file brought and that were annulled since."""
    if not hidden:
        return []
    fixtures = {fixture.id: fixture for fixture in importer.season.fixtures}
    imported = (row.match for file in importer.league.imports() for row in file.rows)
    games, turned = [], []
    for match in dict.fromkeys([*imported, *fixtures]):
        fixture = fixtures.get(match)
        if fixture is None or hidden & {fixture.home, fixture.away}:
            billed = importer.match(match).scheduled
            counts = _counted(fixture.outcome) if fixture and fixture.outcome else None
            game = _Game(
                (billed.home, billed.away), billed.league_round, counts, match, billed.date
            )
            games.append(game)
            other_way = counts and (counts[1], counts[0], counts[3], counts[2])
            turned.append(game._replace(teams=(billed.away, billed.home), counts=other_way))
    return games + turned


def _counted(outcome: Outcome) -> tuple[int, ...]:
    return outcome.home_score, outcome.away_score, outcome.home_casualties, outcome.away_casualties


def _reported(row: ResultRow[Entrant]) -> tuple[int, ...] | None:
    if row.report is None:
        return None
    figures = (row.report.get(kind, {}) for kind in ("score", "casualties"))
    return tuple(counts.get(side, 0) for counts in figures for side in SIDES)
