"""The withdrawals that a results file marks beside each match and bye of the teams that left."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from domain.events import filed_by
from domain.league.league_events import TeamWithdrew
from domain.messages import _
from domain.values import Json
from formats.tables.faults import bad_row
from formats.tables.results import LATER
from ledger.imports.importer import Importer
from ledger.imports.result_entry import REASON


class Mark(NamedTuple):
    line: int
    team: str
    game: str
    """The id of the match or the bye."""
    says: str


def withdraw_marked(importer: Importer, marks: Iterable[Mark]) -> None:
    """Only teams that have never withdrawn, so that an old file undoes no reinstatement."""
    draft, league = importer.draft, importer.league_id
    events = (record.event for record in importer.league.log)
    settled = {event.team for event in events if isinstance(event, TeamWithdrew)}
    by_team = defaultdict[str, list[Mark]](list)
    for mark in marks:
        by_team[mark.team].append(mark)
    for team, own in by_team.items():
        if team not in settled and draft.has_team(league, team):
            filed = filed_by(importer.actor, None) | _terms(own)
            draft.append(league, None, [TeamWithdrew(**filed, team=team, reason=REASON)])
            importer.note(own[0].line, _("{team} are withdrawn.", team=importer.team(team).name))


def _terms(marks: Sequence[Mark]) -> Json:
    touched = [mark for mark in marks if mark.says != LATER]
    if not touched:
        return {"matches": "forfeit", "after_table": True}
    first = touched[0]
    for mark in touched:
        if mark.says != first.says:
            raise bad_row(
                mark.line, _("Row {row} withdraws the team under another rule.", row=first.line)
            )
    return {"matches": first.says, "spared": tuple(m.game for m in marks if m.says == LATER)}
