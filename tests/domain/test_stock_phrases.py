"""What our own imports write is known again when it is read, and a user's words are left alone."""

import pytest

from domain.stock_phrases import DIFFERS, NOT_MADE, UNKNOWN_KIND, UNREADABLE, recognised

DOUBTS = [
    UNKNOWN_KIND.filled(kind="'meteor'"),
    UNREADABLE.filled(kind="'blockChoice'"),
    NOT_MADE.filled(type="hand_off", why="He has no ball."),
    *(phrase.filled(player="away:3", ours=0, theirs=1) for phrase in DIFFERS.values()),
    DIFFERS["injury"].filled(player="home:1", ours="broken_jaw and none", theirs="'head_injury'"),
]


@pytest.mark.parametrize("doubt", DOUBTS)
def test_a_doubt_is_known_by_its_stored_text(doubt):
    known = recognised(str(doubt))
    assert (known.source, known) == (doubt.source, doubt)


def test_a_reason_that_only_begins_as_a_doubt_does_stays_its_writers_own():
    reason = "The log gives 2 for the home score, and FUMBBL's result 3. We go by the log."
    assert list(recognised(reason).values.values()) == [reason]
