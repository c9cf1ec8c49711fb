"""Importing rosters and results: a whole file in one transaction, and harmless to repeat."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from domain.errors import Invalid, Problem, TooLarge, Unavailable
from domain.events import filed_by
from domain.league import league as leagues
from domain.league import transfers
from domain.league.competition import Season
from domain.league.fixtures import Fixture
from domain.league.team_events import TeamAmended
from domain.parsing import digest
from domain.play.game import GameView
from domain.rulesets import RULESETS, RulesetName
from domain.values import Actor, Json, Model
from formats.tables import ResultRow, read_results, read_roster, team_id
from ledger import match_writes
from ledger.application import Journal
from ledger.draft import Draft
from ledger.streams import match_stream, team_stream

T = TypeVar("T")


class Imported(Model):
    """What a file added. Everything else in it was there already."""

    rows: int
    teams_entered: int = 0
    teams_amended: int = 0
    matches_scheduled: int = 0
    results_entered: int = 0


class Importer:
    """One import into one league, which it founds if need be."""

    def __init__(self, draft: Draft, league: str, ruleset: RulesetName, actor: Actor) -> None:
        if not draft.exists(league):
            raw = {"id": league, "name": league, "ruleset": ruleset}
            draft.append(league, None, [leagues.found(raw, actor)])
        self.draft, self.league_id, self.actor = draft, league, actor
        self.league = draft.league(league)
        self.counts = Counter[str]()

    def enter(self, raw: Json) -> bool:
        """Enter the team, unless the league has it."""
        if self.draft.has_team(self.league_id, raw["id"]):
            return False
        entered = transfers.enter(self.league, raw, self.actor)
        self.draft.append(team_stream(self.league_id, raw["id"]), None, [entered])
        self.counts["teams_entered"] += 1
        return True

    def amend(self, team: str, moves: transfers.Transfers, reason: str) -> None:
        if any(moves):
            stream, name = (
                team_stream(self.league_id, team),
                self.draft.team(self.league_id, team).name,
            )
            fields = filed_by(self.actor, None) | moves._asdict()
            self.draft.append(stream, None, [TeamAmended(**fields, reason=reason, name=name)])
            self.counts["teams_amended"] += 1


def in_one_write(ledger: Journal, stream: str, work: Callable[[Draft], T]) -> T:
    results: list[T] = []
    ledger.write(stream, lambda draft: results.append(work(draft)))
    return results[-1]


def import_roster(
    ledger: Journal,
    league: str,
    data: bytes,
    actor: Actor,
    season: Season,
    *,
    team: str | None = None,
    ruleset: RulesetName = "live",
) -> Imported:
    """Players are added, or changed by number. `team` is for a file with no team column."""

    def work(draft: Draft) -> Imported:
        importer, ids = Importer(draft, league, ruleset, actor), _TeamIds(season.teams)
        rows = read_roster(data, RULESETS[importer.league.ruleset].Player)
        by_team = defaultdict(list)
        for row in rows:
            if (name := row.team or team) is None:
                raise Invalid("The file has no team column, so say which team it is for.")
            with _at_row(row.line):
                if team and ids[name] != ids[team]:
                    raise Invalid(f"The player is of {name}, but the import is for {team}.")
                by_team[ids[name]].append(row)
        for id_, own in by_team.items():
            players = [row.player for row in own]
            with _at_row(own[0].line):
                if not importer.enter({"id": id_, "name": ids.names[id_], "players": players}):
                    moves = transfers.transfers(importer.league, draft.team(league, id_), players)
                    importer.amend(id_, moves, "Imported from a roster file.")
        return Imported(rows=len(rows), **importer.counts)

    return in_one_write(ledger, league, work)


def import_results(
    ledger: Journal,
    league: str,
    data: bytes,
    actor: Actor,
    season: Season,
    *,
    ruleset: RulesetName = "live",
) -> Imported:
    """A row fills the league's fixture of that pair and round, or else becomes a new match."""
    rows = read_results(data)

    def work(draft: Draft) -> Imported:
        importer, ids = Importer(draft, league, ruleset, actor), _TeamIds(season.teams)
        fixtures = _Fixtures(season.fixtures, named={row.id for row in rows if row.id})
        for row in rows:
            with _at_row(row.line):
                row = row._replace(home=ids[row.home], away=ids[row.away])
                for team in (row.home, row.away):
                    importer.enter({"id": team, "name": ids.names[team]})
                _take_result(importer, row.id or fixtures.claim(row), row)
        return Imported(rows=len(rows), **importer.counts)

    return in_one_write(ledger, league, work)


def _take_result(importer: Importer, match_id: str, row: ResultRow) -> None:
    draft, stream = importer.draft, match_stream(importer.league_id, match_id)
    if not draft.exists(stream):
        billing = {name: getattr(row, name) for name in _BILLING}
        match_writes.schedule(
            draft, importer.league_id, {"id": match_id, **billing}, importer.actor
        )
        importer.counts["matches_scheduled"] += 1
    match = draft.match(stream)
    if (match.scheduled.home, match.scheduled.away) != (row.home, row.away):
        raise Invalid(f"The match {match_id} is between other teams.")
    report_id = f"import-{digest(row.report)[:16]}"
    if row.report is None or draft.is_used(stream, report_id):
        return
    if not match.game.finished:
        match_writes.report(draft, stream, {"id": report_id, **row.report}, importer.actor, None)
        importer.counts["results_entered"] += 1
    elif not _agrees(match.game.view(), row.report):
        raise Invalid(
            f"The match {match_id} of these teams has another result, {match.game.view().score}. "
            "To change it, make a correction. If this is another match, give it a round or an id."
        )


def _agrees(view: GameView, report: Json) -> bool:
    if report["type"] == "forfeit":
        return report["team"] == ("both" if len(view.gave_up) == 2 else "".join(view.gave_up))
    return bool(report["score"] == view.score.model_dump())


_BILLING = ("home", "away", "league_round", "group", "playoff")


class _TeamIds:
    """Finds a team by its id or its name in any letter case, and makes an id for a new one."""

    def __init__(self, teams: Mapping[str, str]) -> None:
        self.names = dict(teams)
        self._known = defaultdict[str, set[str]](set)
        for id_, name in teams.items():
            self._known[id_.casefold()].add(id_)
            self._known[name.casefold()].add(id_)

    def __getitem__(self, written: str) -> str:
        if written in self.names:
            return written
        found = self._known[written.casefold()]
        if len(found) > 1:
            raise Invalid(f"{written!r} may be {' or '.join(sorted(found))}. Write the team's id.")
        if not found:
            id_ = team_id(written)
            found |= self._known[id_.casefold()] or {id_}
            self._known[id_.casefold()] |= found
            self.names.setdefault(min(found), written)
        return min(found)


class _Fixtures:
    """Gives the nth row of a pair the pair's nth fixture, so a file reads the same every time."""

    def __init__(self, fixtures: Sequence[Fixture], named: set[str]) -> None:
        self._claimed = set(named)
        self._by_pair = defaultdict[tuple[str, str], list[Fixture]](list)
        for fixture in fixtures:
            self._by_pair[fixture.home, fixture.away].append(fixture)
        self._seen = Counter[str]()

    def claim(self, row: ResultRow) -> str:
        key = digest([getattr(row, name) for name in _BILLING])[:12]
        self._seen[key] += 1
        own = f"m-{key}-{self._seen[key]}"
        fitting = [
            fixture.id
            for fixture in self._by_pair[row.home, row.away]
            if fixture.id not in self._claimed
            and fixture.playoff == row.playoff
            and row.league_round in (None, fixture.league_round)
            and row.group in (None, fixture.group)
        ]
        chosen = own if own in fitting or not fitting else fitting[0]
        self._claimed.add(chosen)
        return chosen


@contextmanager
def _at_row(line: int) -> Iterator[None]:
    try:
        yield
    except (Unavailable, TooLarge):
        raise
    except Problem as problem:
        raise Invalid(f"Row {line}: {problem.detail}", row=line) from None
