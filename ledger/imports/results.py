"""Importing results and fixtures: from a table, or from a NAF report."""

from collections import Counter
from collections.abc import Sequence

from domain.errors import Invalid, quoted
from domain.league.league_events import ImportedRow, ResultsImported
from domain.messages import _, pgettext, words
from domain.parsing import digest
from domain.rulesets import RulesetName
from domain.values import Actor
from formats.naf import read_report
from formats.tables import NO_HINTS, ByeRow, Entrant, Hints, ResultRow, read_results
from formats.tables.names import spelling
from formats.tables.result_rows import Row, own_day, row_digest
from formats.tables.results import BYE, Known
from ledger.commands.league import give_bye
from ledger.draft import Draft
from ledger.imports import unnamed
from ledger.imports.answer import Effect, Imported
from ledger.imports.importer import Importer, at_row
from ledger.imports.placing import Placing
from ledger.imports.result_entry import ResultEntry
from ledger.imports.teams import Teams
from ledger.imports.withdrawals import Mark, withdraw_marked


def import_results(
    draft: Draft,
    league: str,
    data: bytes,
    actor: Actor,
    *,
    hints: Hints = NO_HINTS,
    ruleset: RulesetName = "live",
    dry_run: bool = False,
) -> Imported:
    """A row fills the league's fixture of that pair and round, or else becomes a new match."""
    importer = Importer(draft, league, ruleset, actor)
    names = {spelling(name) for team in importer.season.teams.items() for name in team}
    known = Known(names, importer.league.table_rules.scoring.walkover_score)
    rows, table = read_results(data, hints, known)
    teams = Teams(importer)
    with table.explained():
        matches = [row for row in rows if isinstance(row, ResultRow)]
        met = unnamed.with_ids(importer, teams, matches, rounds_guessed=False)
        marks = _take_matches(importer, teams, matches, met, rounds_guessed=False)
        marks += _take_byes(importer, teams, [row for row in rows if isinstance(row, ByeRow)])
        withdraw_marked(importer, marks)
    fields = table.columns() | teams.news()
    return importer.answer(len(rows), table.notes, fields, dry_run=dry_run)


def import_naf(
    draft: Draft,
    league: str,
    data: bytes,
    actor: Actor,
    *,
    hints: Hints = NO_HINTS,
    dry_run: bool = False,
) -> Imported:
    """Each coach gets a team with a neutral name, unless he has one in the league."""
    report = read_report(data, hints)
    importer = Importer(draft, league, "classic", actor)
    teams = Teams(importer)
    met = unnamed.with_ids(importer, teams, report.games, rounds_guessed=True)
    playing = {side: None for game in report.games for side in (game.home, game.away)}
    stand_ins = [side for side in playing if side.unregistered]
    idle = [side for side in report.entrants if side not in playing]
    known = {team for pair in met.values() for team in pair}
    unnamed.by_race(importer, teams, stand_ins, known | set(teams.erased))
    busy = {team for fixture in importer.season.fixtures for team in (fixture.home, fixture.away)}
    unnamed.by_race(importer, teams, idle, known | busy)
    for entrant in report.entrants:
        teams.enter(teams[entrant], entrant, None)
    _take_matches(importer, teams, report.games, met, rounds_guessed=True)
    return importer.answer(len(report.games), report.notes, teams.news(), dry_run=dry_run)


def _take_matches(
    importer: Importer,
    teams: Teams,
    written: Sequence[ResultRow[Entrant]],
    met: dict[int, tuple[str, str]],
    *,
    rounds_guessed: bool,
) -> list[Mark]:
    rows = [_with_ids(teams, row, met.get(row.line)) for row in written]
    placing = Placing(
        rows,
        importer.season.fixtures,
        importer.league.imports(),
        lambda match: importer.match(match).scheduled.date,
        rounds_guessed=rounds_guessed,
    )
    entry, taken, marks = ResultEntry(importer), [], []
    for as_written, row in zip(written, rows, strict=True):
        repeated = placing.repeats.get(row.line)
        with at_row(row.line):
            for team, entrant in (row.home, as_written.home), (row.away, as_written.away):
                # A repeat brings back no team that was removed since.
                if team in importer.season.teams or not repeated:
                    teams.enter(team, entrant, row.line)
            match = repeated or placing.fills.get(row.line) or row.id or entry.new_id(row)
            effect = entry.repeat(match, row) if repeated else entry.take(match, row)
            if repeated and placing.is_undated(match) and entry.add_date(match, row):
                effect = "changes"
        if effect != "repeat":
            day = own_day(row)
            taken.append(ImportedRow(digest=row_digest(row, day), match=match, day=day))
        importer.show(row.line, effect, _cells(teams, row))
        sides = zip((row.home, row.away), row.withdrawals, strict=True)
        marks += [Mark(row.line, team, match, says) for team, says in sides if says]
    if taken:
        importer.draft.append(importer.league_id, None, [ResultsImported(rows=tuple(taken))])
    return marks


def _with_ids(teams: Teams, row: ResultRow[Entrant], met: tuple[str, str] | None) -> Row:
    with at_row(row.line):
        home, away = met or (teams[row.home], teams[row.away])
        if home == away:
            raise Invalid(_("{team} cannot play itself.", team=quoted(teams.names[home])))
        named = row.winner and teams.find(Entrant(row.winner))
    winner = {home: "home", away: "away"}.get(named or "", row.winner)
    if row.winner in ("home", "away"):
        winner = row.winner
    return Row(row.line, home, away, *row[3:])._replace(winner=winner)


def _cells(teams: Teams, row: Row) -> dict[str, object]:
    sides = {"home": teams.names[row.home], "away": teams.names[row.away]}
    report = row.report or {}
    return {
        "league_round": row.league_round,
        "group": row.group,
        "playoff": pgettext("word", "yes") if row.playoff else None,
        "date": row.day.date,
        "table": row.table,
        **sides,
        **{
            f"{side}_coach": teams.coaches[team].name
            for side, team in zip(sides, (row.home, row.away), strict=True)
            if team in teams.coaches
        },
        **{
            kind: "{home}–{away}".format(**report[kind])
            for kind in ("score", "casualties")
            if kind in report
        },
        "forfeit": sides.get(report["team"], words("both"))
        if report.get("type") == "forfeit"
        else None,
        "conceded": sides.get(row.conceded or ""),
        "winner": sides.get(row.winner or ""),
    }


def _take_byes(importer: Importer, teams: Teams, rows: Sequence[ByeRow]) -> list[Mark]:
    """A bye's id is made from the row, so that one that was cancelled is not given again."""
    draft, league = importer.draft, importer.league_id
    standing = Counter(
        (bye.team, bye.league_round) for bye in importer.league.byes(importer.season.fixtures)
    )
    in_any_round = Counter(team for team, _round in standing.elements())
    seen, marks = Counter[tuple[str, int | None]](), []
    for row in rows:
        effect: Effect = "repeat"
        with at_row(row.line):
            team, league_round = key = teams[row.team], row.league_round
            seen[key] = 1 if league_round is not None else seen[key] + 1
            had = in_any_round[team] if league_round is None else standing[key]
            id_ = f"bye-{digest(key)[:12]}-{seen[key]}"
            if seen[key] > had and not draft.is_used(league, id_):
                teams.enter(team, row.team, row.line)
                raw = {"id": id_, "team": team, "league_round": league_round, "points": row.points}
                give_bye(draft, league, raw, importer.actor)
                importer.counts["byes_given"] += 1
                effect = "new"
        cells = {"league_round": league_round, "home": teams.names[team], "away": BYE}
        importer.show(row.line, effect, cells)
        marks += [Mark(row.line, team, id_, row.withdrawal)] if row.withdrawal else []
    return marks
