"""Importing the sheets after matches that have their results."""

from collections import defaultdict
from collections.abc import Sequence

from domain.errors import Invalid, TooLarge, quoted, suggestion
from domain.league.fixtures import Fixture
from domain.match import amendments
from domain.messages import _, pgettext
from domain.parsing import digest
from domain.rulesets import RULESETS
from domain.stock_phrases import FROM_SHEETS
from domain.values import Actor, Json, Side, opponent, side_of
from formats.limits import SHEET_MATCHES_MAX
from formats.tables import NO_HINTS, Entrant, Hints
from formats.tables.sheets import SheetRow, line_of, read_sheets
from ledger.commands import panel
from ledger.commands.team import line_up
from ledger.draft import Draft
from ledger.imports.answer import Effect, Imported
from ledger.imports.importer import Importer, at_row
from ledger.imports.teams import Teams


def import_sheets(
    draft: Draft,
    league: str,
    data: bytes,
    actor: Actor,
    *,
    team: str | None = None,
    hints: Hints = NO_HINTS,
    dry_run: bool = False,
) -> Imported:
    """A team's rows take the place of its lines in that match. The opponent's lines stay."""
    rules = draft.league(league)
    importer = Importer(draft, league, rules.ruleset, actor)
    rows, table = read_sheets(data, RULESETS[rules.ruleset].wound_names(rules.settings), hints)
    teams, fixtures = Teams(importer), importer.season.fixtures
    with table.explained():
        by_match = _by_match(teams, fixtures, rows, team)
        if len(by_match) > SHEET_MATCHES_MAX:
            raise TooLarge(
                _("A file may have the players of {most} matches at most.", most=SHEET_MATCHES_MAX)
            )
        # In playing order, so that each sheet knows of the injuries before it.
        for fixture in sorted(fixtures, key=lambda f: (f.playoff, f.league_round or 0)):
            if fixture.id in by_match:
                _take(importer, fixture, by_match[fixture.id])
    return importer.answer(len(rows), table.notes, table.columns(), dry_run=dry_run)


def _by_match(
    teams: Teams, fixtures: Sequence[Fixture], rows: Sequence[SheetRow], default: str | None
) -> dict[str, list[tuple[Side, SheetRow]]]:
    played = defaultdict[str, list[tuple[Side, Fixture]]](list)
    for fixture in fixtures:
        if fixture.outcome and not fixture.outcome.forfeited:
            played[fixture.home].append(("home", fixture))
            played[fixture.away].append(("away", fixture))
    by_match = defaultdict[str, list[tuple[Side, SheetRow]]](list)
    for row in rows:
        with at_row(row.line):
            team = _team(teams, row.team if str(row.team) else Entrant(default))
            against = _team(teams, Entrant(row.opponent)) if row.opponent else None
            found = [
                (side, fixture)
                for side, fixture in played[team]
                if row.billing.id in (None, fixture.id)
                and row.billing.league_round in (None, fixture.league_round)
                and (fixture.playoff or not row.billing.playoff)
                and against in (None, getattr(fixture, opponent(side)))
            ]
            if not found:
                raise Invalid(
                    _("{team} have no such result. Enter the result first.", team=teams.names[team])
                )
            if len(found) > 1:
                raise Invalid(
                    _(
                        "It fits {matches} matches of {team}. Say which by its round, its "
                        "opponent or its id.",
                        matches=len(found),
                        team=teams.names[team],
                    )
                )
        by_match[found[0][1].id].append((found[0][0], row))
    return by_match


def _team(teams: Teams, entrant: Entrant) -> str:
    if not str(entrant):
        raise Invalid(_("It names no team. Name one on every row, or say which the file is for."))
    if (team := teams.find(entrant)) is None:
        hint = suggestion(str(entrant), teams.names.values())
        raise Invalid(
            _("The league has no team {team}.{hint}", team=quoted(str(entrant)), hint=hint)
        )
    return team


def _take(importer: Importer, fixture: Fixture, rows: Sequence[tuple[Side, SheetRow]]) -> None:
    draft, stream = importer.draft, importer.stream_of(fixture.id)
    match, first = draft.match(stream), rows[0][1].line
    fixed = match.fixed or line_up(draft, stream)
    lines: dict[str, tuple[SheetRow, Json]] = {}
    for side, row in rows:
        with at_row(row.line):
            line = line_of(row, side, fixed.sheets)
            if (earlier := lines.setdefault(line["player"], (row, line))[0]) is not row:
                raise Invalid(
                    _("The player is on row {row} too. Give him one row.", row=earlier.line)
                )
    with at_row(first):
        effect = _enter(importer, stream, [line for _row, line in lines.values()], first)
    names = match.with_sheets(fixed).names(with_ids=False)
    for player, (row, line) in lines.items():
        side, by = side_of(player), line.get("by")
        where = {"league_round": fixture.league_round, "team": names(side)}
        who = {"opponent": names(opponent(side)), "name": names(player), "by": by and names(by)}
        mvp = {"mvp": pgettext("word", "yes")} if "mvp" in line else {}
        importer.show(row.line, effect, where | who | row.figures | mvp)


def _enter(importer: Importer, stream: str, lines: list[Json], row: int) -> Effect:
    draft = importer.draft
    result = amendments.bare_result(draft.match(stream))
    sides = {side_of(line["player"]) for line in lines}
    before = result.body.get("players", [])
    kept = [line for line in before if side_of(line["player"]) not in sides]
    after = sorted(kept + lines, key=_player)
    if after == sorted(before, key=_player):
        return "repeat"
    if draft.is_used(stream, request := f"import-{digest(sorted(lines, key=_player))[:16]}"):
        importer.note(
            row, _("This sheet was imported before and has been mended since, so it is left.")
        )
        return "skipped"
    new = result.body | {"id": f"{request}-result", "players": after}
    change = {"op": "replace", "report": result.id, "with": new}
    panel.correct(
        draft,
        stream,
        {"id": request, "reason": str(FROM_SHEETS), "changes": [change]},
        importer.actor,
    )
    importer.counts["sheets_entered"] += 1
    return "new" if kept == before else "changes"


def _player(line: Json) -> str:
    return str(line["player"])
