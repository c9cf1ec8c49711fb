"""Importing a file of players."""

from collections import defaultdict

from domain.errors import Invalid
from domain.league import transfers
from domain.league.team_events import RosterImported
from domain.parsing import digest
from domain.rulesets import RulesetName
from domain.values import Actor, Json
from formats.tables import RosterRow, read_roster
from ledger.commands.league import SeasonOf
from ledger.draft import Draft
from ledger.imports.importer import Imported, Importer, at_row
from ledger.imports.team_ids import TeamIds
from ledger.streams import team_stream


def import_roster(
    draft: Draft,
    league: str,
    season_of: SeasonOf,
    data: bytes,
    actor: Actor,
    *,
    team: str | None = None,
    ruleset: RulesetName = "live",
) -> Imported:
    """Players are added, or changed by number. `team` is for a file with no team column."""
    importer = Importer(draft, league, ruleset, actor)
    ids = TeamIds(season_of(league).teams, importer.names_of)
    rows = read_roster(data, importer.league.player_shape)
    by_team = defaultdict[str, dict[int, RosterRow]](dict)
    for row in rows:
        if (name := row.team or team) is None:
            raise Invalid("The file has no team column, so say which team it is for.")
        with at_row(row.line):
            if team and ids[name] != ids[team]:
                raise Invalid(f"The player is of {name}, but the import is for {team}.")
            number = row.player["number"]
            if (first := by_team[ids[name]].setdefault(number, row)) is not row:
                raise Invalid(f"Number {number} is on row {first.line} too.")
    for id_, own in by_team.items():
        with at_row(min(row.line for row in own.values())):
            players = [row.player for row in own.values() if not row.dead]
            _take_players(importer, id_, ids.names[id_], players)
    return Imported(rows=len(rows), **importer.counts)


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
