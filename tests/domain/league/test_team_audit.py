"""A team's entries in the audit trail, as a reader of another language gets them."""

import pytest

from domain.events import filed_by, numbered
from domain.league import team, team_audit
from domain.league.team_events import TeamAmended, TeamEntered, TeamRemoved
from domain.values import Actor
from tests.languages import untranslated

FILED = filed_by(Actor("desk", "commissioner"), None)


@pytest.mark.parametrize(
    ("event", "english"),
    [
        (
            TeamAmended(**FILED, name="Orcs", reason="New details."),
            "Orcs are amended: New details.",
        ),
        (
            TeamRemoved(**FILED, reason="Entered by mistake."),
            "Orcs are removed: Entered by mistake.",
        ),
    ],
)
def test_the_desks_usual_reason_is_told_with_its_sentence(event, english):
    entered = TeamEntered(**FILED, name="Orcs", hires=())
    [note] = team_audit.audit("orcs", team.fold(None, numbered(0, None, [entered, event])))
    assert note.sentence == english
    assert untranslated(note.sentence, "Orcs") == []
