"""The sheet after the match: what holds for its lines under any ruleset."""

from collections import Counter
from collections.abc import Sequence

from domain.errors import Refusal
from domain.events import Event
from domain.messages import _
from domain.play.events import ResultEntered
from domain.play.reports import Result
from domain.values import SIDES, side_of
from domain.wording import sentences

RULE = "result.players"

_say = sentences(
    "figures",
    {
        "twice": _("{player} is on the sheet twice."),
        "scores": _("The {side} players score {listed:d} between them, and their side {total:d}."),
        "casualties": _(
            "The {side} players cause {listed:d} casualties between them, and their side {total:d}."
        ),
        "completions": _(
            "The {side} players complete {listed:d} passes between them, and their side {total:d}."
        ),
    },
)


def check_sums(result: Result) -> None:
    for player, lines in Counter(line.player for line in result.players).items():
        if lines > 1:
            raise Refusal(RULE, _say("twice", player=player).tell(), player=player)
    stated = {"scores": result.score, "casualties": result.casualties}
    stated |= {"completions": result.completions} if result.completions else {}
    for side in SIDES:
        own = [line for line in result.players if side_of(line.player) == side]
        for stat, totals in stated.items():
            listed, total = sum(getattr(line, stat) for line in own), totals.of(side)
            if listed > total:
                raise Refusal(RULE, _say(stat, side=side, listed=listed, total=total).tell())


def has_sheet(events: Sequence[Event]) -> bool:
    return any(type(event) is ResultEntered and event.with_players for event in events)
