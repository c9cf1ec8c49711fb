"""Who may take part in a play: is he on the sheet, on the pitch and on his feet?"""

from domain.classic.events.players import StoodUp
from domain.classic.objections import grounds
from domain.classic.state import ClassicBench, PlayerState
from domain.errors import Refusal
from domain.messages import _, joined
from domain.values import number_of, side_of


def known(bench: ClassicBench, player: str) -> PlayerState:
    if his := bench.state.players.get(player):
        return his
    mates = [mate for mate in bench.state.players if side_of(mate) == side_of(player)]
    nearest = sorted(mates, key=lambda mate: abs(number_of(mate) - number_of(player)))[:3]
    hint = [_("The nearest numbers are {players}.", players=", ".join(nearest))] if nearest else []
    raise Refusal(
        "sheet.player", joined([_("{player} is not on the sheet.", player=player), *hint])
    )


def object_to_absence(bench: ClassicBench, player: str) -> None:
    bench.object("sheet.available", grounds(bench.state.players[player].status, player=player))


def playing(bench: ClassicBench, player: str) -> PlayerState:
    his = known(bench, player)
    if his.status != "playing":
        object_to_absence(bench, player)
    return his


def awake(bench: ClassicBench, player: str) -> PlayerState:
    his = playing(bench, player)
    if his.stunned:
        bench.object("injury.table", grounds("stunned", player=player))
    return his


def on_his_feet(bench: ClassicBench, player: str) -> PlayerState:
    """He did something that takes standing, so he stood up, whether or not that was reported."""
    his = awake(bench, player)
    if his.prone:
        bench.emit(StoodUp(rule="move.stand_up", player=player))
    return his


def in_drive(bench: ClassicBench) -> None:
    if bench.state.stage != "drive":
        bench.object("match.turns", grounds("no_drive"))
