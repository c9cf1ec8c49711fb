"""How the match of a row ended: its counts, who gave up, and who won."""

from collections.abc import Mapping

from domain.messages import _
from domain.values import SIDES, Json
from formats.tables.cells import NO_WORDS, FileRow
from formats.tables.names import keyword, spelling
from formats.tables.scores import read_counts
from formats.tables.synonyms import SIDE_WORDS

_SIDES: dict[str, str | None] = {
    **{word: side for side, words in SIDE_WORDS.items() for word in words},
    **dict.fromkeys(NO_WORDS),
}
_FORFEITS = _SIDES | dict.fromkeys(("both", "molemmat"), "both")
_WINNERS = _SIDES | dict.fromkeys(("draw", "tie", "tasapeli"))


def read_outcome(row: FileRow, names: Mapping[str, str], walkover_score: int) -> Json:
    """The fields of a `ResultRow`. `names` gives the side of each name that its teams go by."""
    counts = read_counts(row)
    score = {"home": counts.home_score, "away": counts.away_score}
    casualties = {"home": counts.home_casualties, "away": counts.away_casualties}
    completions = {"home": counts.home_completions, "away": counts.away_completions}
    empty = [side for side in SIDES if score[side] is None]
    conceded = _side(row, "conceded", names, _SIDES)
    awarded = score if row.flag("awarded") and not empty else None
    report: Json | None
    if team := _side(row, "forfeit", names, _FORFEITS):
        walkover = {side: 0 if team in (side, "both") else walkover_score for side in SIDES}
        if any(casualties.values()) or (any(score.values()) and score not in (awarded, walkover)):
            raise row.fault(
                "forfeit",
                _(
                    "A forfeit is 0–0, or the league's walkover score. Empty either it or the "
                    "counts."
                ),
            )
        report, conceded = {"type": "forfeit", "team": team}, None
    elif not empty:
        report = {"type": "result", "score": score}
        report |= {"casualties": casualties} if any(casualties.values()) else {}
    elif len(empty) == len(SIDES) and not any(casualties.values()):
        report = {"type": "concede", "team": conceded} if conceded else None
    else:
        raise row.fault(
            f"{empty[0]}_score", _("The cell is empty, yet the match has other counts.")
        )
    return {
        "report": report,
        "conceded": conceded,
        "awarded": awarded,
        "completions": completions if any(completions.values()) else None,
        "winner": _winner(row, names),
    }


def _side(
    row: FileRow, column: str, names: Mapping[str, str], words: Mapping[str, str | None]
) -> str | None:
    """The side that the cell names, by a keyword or by its team's name."""
    written = row.value(column) or ""
    if spelling(written) in names and keyword(written) not in words:
        return names[spelling(written)]
    return row.choice(column, words)


def _winner(row: FileRow, names: Mapping[str, str]) -> str | None:
    if row.is_empty("winner"):
        return None
    written = row.cells["winner"][:1000].strip()
    return _WINNERS.get(keyword(written), names.get(spelling(written), written))
