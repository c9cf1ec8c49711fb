"""Importing rosters and results: a whole file in one transaction, and harmless to repeat."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from domain.errors import Invalid, Problem, TooLarge, Unavailable
from domain.events import filed_by
from domain.league import league as leagues
from domain.league import transfers
from domain.league.competition import Season
from domain.league.fixtures import Outcome
from domain.league.league import ImportedRow, ResultsImported
from domain.league.team_events import RosterImported, TeamAmended
from domain.parsing import digest
from domain.rulesets import RULESETS, RulesetName
from domain.values import Actor, Json, Model
from formats.tables import ResultRow, RosterRow, read_results, read_roster
from formats.tables.faults import bad_row
from ledger import match_writes
from ledger.application import Journal
from ledger.draft import Draft
from ledger.result_rows import NEW_MATCH_PREFIX, Placing, agrees, another_result, row_digest, turned
from ledger.streams import match_stream, team_stream
from ledger.team_ids import TeamIds

T = TypeVar("T")

_BILLING = ("home", "away", "league_round", "group", "playoff")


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

    def names_of(self, team: str) -> set[str]:
        known = self.draft.has_team(self.league_id, team)
        return self.draft.team(self.league_id, team).names() if known else set()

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
        importer = Importer(draft, league, ruleset, actor)
        ids = TeamIds(season.teams, importer.names_of)
        rows = read_roster(data, RULESETS[importer.league.ruleset].Player)
        by_team = defaultdict[str, dict[int, RosterRow]](dict)
        for row in rows:
            if (name := row.team or team) is None:
                raise Invalid("The file has no team column, so say which team it is for.")
            with _at_row(row.line):
                if team and ids[name] != ids[team]:
                    raise Invalid(f"The player is of {name}, but the import is for {team}.")
                number = row.player["number"]
                if (first := by_team[ids[name]].setdefault(number, row)) is not row:
                    raise Invalid(f"Number {number} is on row {first.line} too.")
        for id_, own in by_team.items():
            with _at_row(min(row.line for row in own.values())):
                players = [row.player for row in own.values() if not row.dead]
                _take_players(importer, id_, ids.names[id_], players)
        return Imported(rows=len(rows), **importer.counts)

    return in_one_write(ledger, league, work)


def _take_players(importer: Importer, team_id: str, name: str, players: list[Json]) -> None:
    """A row that is as it was last time is passed over, so it undoes nothing that came since."""
    draft, league = importer.draft, importer.league_id
    if not importer.enter({"id": team_id, "name": name, "players": players}):
        team = draft.team(league, team_id)
        known = set(team.imported_rows().items())
        players = [player for player in players if _mark(player) not in known]
        moves = transfers.transfers(importer.league, team, players)
        importer.amend(team_id, moves, "Imported from a roster file.")
    if players:
        imported = RosterImported(rows=tuple(map(_mark, players)))
        draft.append(team_stream(league, team_id), None, [imported])


def _mark(player: Json) -> tuple[int, str]:
    return player["number"], digest(player)[:16]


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
    written = read_results(data)
    outcomes = {fixture.id: fixture.outcome for fixture in season.fixtures}

    def work(draft: Draft) -> Imported:
        importer = Importer(draft, league, ruleset, actor)
        ids = TeamIds(season.teams, importer.names_of)
        rows = [_with_teams(importer, ids, row) for row in written]
        placing = Placing(rows, season.fixtures, importer.league.imports())
        new_matches, taken = Counter[str](), []
        for row in rows:
            if row.line in placing.repeats:
                continue
            match = row.id or placing.fills.get(row.line) or _new_id(importer, row, new_matches)
            before = importer.counts.total()
            with _at_row(row.line):
                _take_result(importer, match, row, outcomes.get(match))
            if importer.counts.total() > before:
                taken.append(ImportedRow(digest=row_digest(row), match=match, day=row.day))
        if taken:
            draft.append(league, None, [ResultsImported(rows=tuple(taken))])
        return Imported(rows=len(rows), **importer.counts)

    return in_one_write(ledger, league, work)


def _with_teams(importer: Importer, ids: TeamIds, row: ResultRow) -> ResultRow:
    with _at_row(row.line):
        row = row._replace(home=ids[row.home], away=ids[row.away])
        for team in (row.home, row.away):
            importer.enter({"id": team, "name": ids.names[team]})
    return row


def _billing(row: ResultRow) -> Json:
    return {name: getattr(row, name) for name in _BILLING}


def _new_id(importer: Importer, row: ResultRow, numbered: Counter[str]) -> str:
    stem = NEW_MATCH_PREFIX + digest(_billing(row))[:12]
    while True:
        numbered[stem] += 1
        if not importer.draft.has_match(importer.league_id, id_ := f"{stem}-{numbered[stem]}"):
            return id_


def _take_result(
    importer: Importer, match_id: str, row: ResultRow, outcome: Outcome | None
) -> None:
    draft, stream = importer.draft, match_stream(importer.league_id, match_id)
    if not draft.exists(stream):
        new = {"id": match_id, **_billing(row)}
        match_writes.schedule(draft, importer.league_id, new, importer.actor)
        importer.counts["matches_scheduled"] += 1
    match = draft.match(stream)
    if match.scheduled.home != row.home:
        row = turned(row)
    if (match.scheduled.home, match.scheduled.away) != (row.home, row.away):
        raise Invalid(f"The match {match_id} is between other teams.")
    report_id = f"import-{digest(row.report)[:16]}"
    if row.report is None or draft.is_used(stream, report_id) or agrees(outcome, row):
        return
    if match.game.finished:
        raise Invalid(another_result(match_id))
    if row.conceded:
        raise Invalid(
            "A file cannot enter a concession. Remove the row and report the match with `concede`, "
            "or empty the cell to let the score decide."
        )
    match_writes.report(draft, stream, {"id": report_id, **row.report}, importer.actor, None)
    importer.counts["results_entered"] += 1


@contextmanager
def _at_row(line: int) -> Iterator[None]:
    try:
        yield
    except (Unavailable, TooLarge):
        raise
    except Problem as problem:
        raise bad_row(line, problem.detail) from None
