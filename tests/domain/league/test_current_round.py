"""Which round is being played."""

import pytest

from domain.league.current_round import RoundProgress, current_round


def progress(matches):
    """A letter for each: finished, under way, or `.` for not begun."""
    return RoundProgress(
        matches=len(matches),
        unfinished=len(matches) - matches.count("f"),
        begun=len(matches) - matches.count("."),
    )


SEASONS = {
    "one round": "[....]",
    "drawn in advance": "[....] .... ....",
    "between rounds drawn in advance": "ffff [....] ....",
    "all over": "ffff ffff [ffff]",
    "reopened, and a later round under way": "fff. ffff [uuuu]",
    "reopened in play": "fffu ffff [uu..]",
    "reopened, and a later round over": "fff. ffff [ffff]",
    "reopened, and a later round just drawn": "fff. ffff [....]",
    "reopened, and the very next round just drawn": "ffff fff. [....]",
    "postponed in every round": "fff. fff. [uu..] ....",
    "a whole round postponed": "ffff .... [uuuu] ....",
    "a far later match played early": "[....] .... .... f...",
    "a far later match played early, at the last table": "[fffu] .... .... f...",
    "a match of the next round played early": "[..] f. ..",
    "a far later round of one match played early": "[.] . f",
    "the last table, and nothing more drawn": "ffff [fffu]",
    "the last table, and the next round just drawn": "ffff fffu [....]",
    "the last table, and the rest drawn in advance": "[fffu] .... ....",
    "half of the last round but one": "ffff [ff..] ....",
    "a semi-final to go": "ffff [fu]",
    "a semi-final drawn before the other's teams are known": "[ffuu] .",
    "a semi-final reopened during the final": "ffff f. [u]",
    "more postponed than the play-offs have": "f... ff [.]",
}


@pytest.mark.parametrize("season", SEASONS.values(), ids=list(SEASONS))
def test_the_round_in_brackets_is_being_played(season):
    rounds = season.split()
    assert rounds[current_round([progress(each.strip("[]")) for each in rounds])].startswith("[")
