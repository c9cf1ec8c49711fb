"""The movement phase's SEIS: a touch and a shout that stop another player."""

from domain.errors import Refusal
from domain.live.events.plays import PlayerStopped
from domain.live.fitness import admit
from domain.live.objections import grounds
from domain.live.posture import seen_standing
from domain.live.reports import plays
from domain.live.state import LiveBench


def stop(bench: LiveBench, report: plays.Stop) -> None:
    by, target = report.by, report.target
    admit(bench, actors=[by], targets=[target])
    state = bench.state
    if state.players[by].prone:
        bench.object("stop.who", grounds("stopper_prone", player=by))
    if state.deeds_of(by).rose:
        bench.object("stop.who", grounds("stopper_rose", player=by))
    if by == target:
        raise Refusal("stop.one", grounds("stops_himself", player=by).tell(state.label))
    if state.deeds_of(by).stopped:
        bench.object("stop.one", grounds("stop_used", player=by))
    seen_standing(bench, [by])
    bench.emit(PlayerStopped(rule="stop.who", by=by, target=target))
