"""What FUMBBL recorded of a game's result. It checks an import, and gives it no figure."""

from collections.abc import Iterator
from contextlib import suppress

from domain.play.ruleset import Stat
from domain.values import SIDES, Json, Side
from formats.fumbbl.clock import LAST_TURN
from formats.fumbbl.log import Field
from formats.fumbbl.scribe import Scribe
from formats.fumbbl.unpack import MALFORMED

_FIGURES: dict[str, Stat] = {
    "touchdowns": "scores",
    "completions": "completions",
    "interceptions": "interceptions",
    "casualties": "casualties",
}


def conceder(game: Json, last: Field) -> Side | None:
    """As the log has it. The result is asked only why a game stopped short without a word."""
    conceded = last.conceded
    stopped_short = last.half < 2 or min(last.turns.values()) < LAST_TURN
    if stopped_short and not any(conceded.values()):
        with suppress(*MALFORMED):
            conceded = {side: _result(game, side)["conceded"] for side in SIDES}
    return next((side for side in SIDES if conceded.get(side)), None)


def doubts(game: Json, scribe: Scribe, *, conceded: bool) -> tuple[str, ...]:
    """Each figure on which the reports and the recorded result disagree."""
    try:
        return tuple(
            f"The log gives {ours} for {what}, and FUMBBL's result {theirs!a:.20}."
            for what, ours, theirs in _figures(game, scribe, conceded)
            if ours != theirs
        )
    except MALFORMED:
        return ()


def _figures(game: Json, scribe: Scribe, conceded: bool) -> Iterator[tuple[str, int, object]]:
    counts = scribe.game.ruleset.summary(scribe.game.state, scribe.events).counts
    for side in SIDES:
        result = _result(game, side)
        if not conceded:
            yield f"the {side} score", scribe.game.view().score.of(side), result["score"]
        for his in result["playerResults"]:
            if (entrant := scribe.entrants.get(his["playerId"])) and entrant.id in counts:
                for figure, stat in _FIGURES.items():
                    yield f"the {figure} of {entrant.id}", counts[entrant.id][stat], his[figure]


def _result(game: Json, side: Side) -> Json:
    result: Json = game["gameResult"][f"teamResult{side.title()}"]
    return result
