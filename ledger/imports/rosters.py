"""Importing a file of players, or of the teams that enter."""

from collections import defaultdict
from collections.abc import Sequence

from domain.errors import Invalid
from domain.league import transfers
from domain.league.team import Team
from domain.league.team_events import RosterImported
from domain.messages import _
from domain.parsing import digest
from domain.rulesets import RulesetName
from domain.stock_phrases import FROM_ROSTER
from domain.values import Actor, Json
from formats.tables import NO_HINTS, Entrant, Hints, RosterRow, read_roster
from formats.tables.names import spelling
from ledger.draft import Draft
from ledger.imports import unnamed
from ledger.imports.answer import Effect, Imported
from ledger.imports.importer import Importer, at_row
from ledger.imports.teams import Teams
from ledger.streams import team_stream


def import_roster(
    draft: Draft,
    league: str,
    data: bytes,
    actor: Actor,
    *,
    team: str | None = None,
    hints: Hints = NO_HINTS,
    ruleset: RulesetName = "live",
    dry_run: bool = False,
) -> Imported:
    """Players are added, or changed by number. `team` is for a file with no team column."""
    importer = Importer(draft, league, ruleset, actor)
    rows, table = read_roster(data, importer.league.player_shape, hints)
    teams = Teams(importer)
    with table.explained():
        for id_, own in _by_team(importer, teams, rows, team).items():
            with at_row(own[0].line):
                effects = _take_team(importer, teams, id_, own)
            for row in own:
                details = row.team._asdict() | {"coach": row.team.coach and row.team.coach.name}
                cells = row.player or details | {"name": None}
                importer.show(row.line, effects[row.line], cells | {"team": teams.names[id_]})
    fields = table.columns() | teams.news()
    return importer.answer(len(rows), table.notes, fields, dry_run=dry_run)


def _by_team(
    importer: Importer, teams: Teams, rows: Sequence[RosterRow], team: str | None
) -> dict[str, list[RosterRow]]:
    if team is None:
        named = (row.team for row in rows if str(row.team))
        for entrant, id_ in unnamed.by_race(importer, teams, named, ()):
            line = next(row.line for row in rows if row.team == entrant)
            importer.note(
                line,
                _(
                    "It is taken for {team}, whose coach was erased. If it is another team, give "
                    "it a name.",
                    team=teams.names[id_],
                ),
            )
    by_team = defaultdict[str, dict[int | None, RosterRow]](dict)
    for row in rows:
        if not (str(row.team) or team):
            raise Invalid(_("The file has no team column, so say which team it is for."))
        with at_row(row.line):
            id_ = teams[row.team._replace(team=row.team.team or team)]
            if team and row.team.team and id_ != teams[Entrant(team)]:
                raise Invalid(
                    _(
                        "The player is of {his}, but the import is for {team}.",
                        his=row.team,
                        team=team,
                    )
                )
            number = row.player["number"] if row.player else None
            if (first := by_team[id_].setdefault(number, row)) is not row:
                what = _("Number {number}", number=number) if row.player else teams.names[id_]
                raise Invalid(_("{what} is on row {row} too.", what=what, row=first.line))
    return {id_: list(own.values()) for id_, own in by_team.items()}


def _take_team(
    importer: Importer, teams: Teams, team_id: str, rows: Sequence[RosterRow]
) -> dict[int, Effect]:
    draft, league = importer.draft, importer.league_id
    living = [(row, row.player) for row in rows if row.player and not row.dead]
    effects: dict[int, Effect] = {row.line: "skipped" if row.dead else "new" for row in rows}
    if teams.enter(team_id, rows[0].team, rows[0].line, [player for _row, player in living]):
        marks = [_mark(player) for _row, player in living]
    else:
        team, news, marks = importer.team(team_id), [], []
        for row, player in living:
            effects[row.line], fields = _change(importer, team, row, player)
            news += [fields] if fields else []
            marks += [_mark(player)] if fields else []
        moves = transfers.transfers(importer.league, team, news)
        importer.amend(team_id, moves, str(FROM_ROSTER))
        changed = {change.career[0] for change in moves.changes}
        hired = {hire.career[0] for hire in moves.hires}
        for row, player in living:
            if effects[row.line] == "changes" and player["number"] not in changed:
                effects[row.line] = "new" if player["number"] in hired else "repeat"
        if not rows[0].player:
            effects[rows[0].line] = "changes" if team_id in importer.amended else "repeat"
    if marks:
        draft.append(team_stream(league, team_id), None, [RosterImported(rows=tuple(marks))])
    return effects


def _change(
    importer: Importer, team: Team, row: RosterRow, player: Json
) -> tuple[Effect, Json | None]:
    """A row that is as it was last time is passed over, so it undoes nothing that came since."""
    number, roster = player["number"], team.roster()
    last_time = number, team.imported_rows().get(number)
    if _mark(player) == last_time:
        return "repeat", None
    career = roster.wearers.get(number)
    wearer = roster.members[career].player["name"] if career else None
    names = {nth: set(map(spelling, his)) for nth, his in team.wearers_names(number).items()}
    is_wearer = career and (
        row.unnamed
        or spelling(player["name"]) in {spelling(wearer or ""), *names.get(career[1], ())}
    )
    unread = {name: value for name, value in player.items() if name in row.unread_in_format_1}
    if _mark({name: player[name] for name in player.keys() - unread}) == last_time:
        return ("changes", {"number": number, **unread}) if is_wearer else ("repeat", None)
    if not is_wearer and any(spelling(player["name"]) in earlier for earlier in names.values()):
        importer.note(
            row.line,
            _(
                "{name} no longer wears number {number}, so the row is left out.",
                name=player["name"],
                number=number,
            ),
        )
        return "skipped", None
    if career and not (is_wearer or roster.members[career].dead):
        importer.note(
            row.line,
            _(
                "Number {number}, {wearer}, is renamed {name} and keeps his career. For a new "
                "player, let him go first.",
                number=number,
                wearer=wearer,
                name=player["name"],
            ),
        )
    return "changes", player | {"name": wearer} if row.unnamed and wearer else player


def _mark(player: Json) -> tuple[int, str]:
    return player["number"], digest(player)[:16]
