"""The end of a match: a shoot-out, the MVP awards, and what a concession does to them."""

from domain.classic.actions import earn
from domain.classic.agility import felt
from domain.classic.events.clock import MvpNamed, TouchdownAwarded
from domain.classic.events.plays import DiceRolled
from domain.classic.fitness import known, object_to_absence
from domain.classic.missing_dice import DiceMissing
from domain.classic.objections import grounds
from domain.classic.reports.plays import OVERTIME, ShootOut
from domain.classic.reports.sideline import Mvp
from domain.classic.state import ClassicBench, State
from domain.errors import Refusal
from domain.play.reports import Concede, Finish
from domain.values import SIDES, Side, opponent, side_of

_TOO_FEW_TO_FIELD = 2


def shoot_out(bench: ClassicBench, report: ShootOut) -> None:
    rule, state = "match.shoot_out", bench.state
    if state.half < OVERTIME or not state.half_over or state.score.leader:
        bench.object(rule, grounds("no_shoot_out"))
    called = bench.call("shoot_out", None, report.called)
    judged: Side | None = None
    if report.home and report.away:
        lead = _shoot(bench, "home", report.home) - _shoot(bench, "away", report.away)
        judged = "home" if lead > 0 else "away" if lead < 0 else None
        if not (judged or called):
            raise Refusal(rule, "The totals are level. Roll again, and report those dice.")
    elif called is None:
        raise DiceMissing("shoot_out", None, "d6", ("away" if report.home else "home",))
    winner = bench.settle(rule, "shoot_out", None, judged=judged, called=called)
    bench.emit(TouchdownAwarded(rule=rule, team=winner, cause="shoot_out"))


def _shoot(bench: ClassicBench, side: Side, d6: int) -> int:
    rerolls = bench.state.dugouts[side].rerolls_left or 0
    bench.emit(
        DiceRolled(
            rule="match.shoot_out",
            roll="shoot_out",
            player=None,
            dice=(d6,),
            modifiers=felt({"reroll.team": rerolls}),
            reads=f"{d6 + rerolls} for {side}",
        )
    )
    return d6 + rerolls


def name_mvp(bench: ClassicBench, report: Mvp) -> None:
    player, side = report.player, side_of(report.player)
    award_of = opponent(side) if report.conceded else side
    if known(bench, player).place == "missing":
        object_to_absence(bench, player)
    if holder := bench.state.dugouts[award_of].mvp:
        bench.object("spp.mvp", grounds("mvp_named", side=award_of, player=holder))
    bench.emit(MvpNamed(rule="spp.mvp", player=player, award_of=award_of))
    if not bench.state.players[player].roster.get("hired"):
        earn(bench, player, "MVP")


def finish(bench: ClassicBench, report: Finish | Concede) -> None:
    """A side keeps its MVP award unless it concedes while it could still play."""
    for side in SIDES:
        concedes = isinstance(report, Concede) and report.team == side
        forfeits = concedes and not _cannot_play_on(bench.state, side)
        holder = bench.state.dugouts[side].mvp
        if holder and forfeits == (side_of(holder) == side):
            bench.object("match.concession", grounds("mvp_misplaced", side=side, player=holder))


def _cannot_play_on(state: State, side: Side) -> bool:
    fit = (his.status == "reserves" for p, his in state.players.items() if side_of(p) == side)
    return state.stage != "drive" and sum(fit) <= _TOO_FEW_TO_FIELD
