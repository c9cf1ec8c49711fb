"""The sheet after the match: what holds for its lines under any ruleset."""

from collections import Counter
from collections.abc import Sequence

from domain.errors import Refusal
from domain.events import Event
from domain.messages import _, words
from domain.play.events import ResultEntered
from domain.play.reports import Result
from domain.values import SIDES, side_of

RULE = "result.players"

_TOO_MANY = {
    "scores": _("The {side} players score {listed} between them, and their side {total}."),
    "casualties": _(
        "The {side} players cause {listed} casualties between them, and their side {total}."
    ),
    "completions": _(
        "The {side} players complete {listed} passes between them, and their side {total}."
    ),
}


def check_sums(result: Result) -> None:
    for player, lines in Counter(line.player for line in result.players).items():
        if lines > 1:
            raise Refusal(RULE, _("{player} is on the sheet twice.", player=player), player=player)
    stated = {"scores": result.score, "casualties": result.casualties}
    stated |= {"completions": result.completions} if result.completions else {}
    for side in SIDES:
        own = [line for line in result.players if side_of(line.player) == side]
        for stat, totals in stated.items():
            summed, total = sum(getattr(line, stat) for line in own), totals.of(side)
            if summed > total:
                detail = _TOO_MANY[stat].filled(side=words(side), listed=summed, total=total)
                raise Refusal(RULE, detail)


def has_sheet(events: Sequence[Event]) -> bool:
    return any(type(event) is ResultEntered and event.with_players for event in events)
