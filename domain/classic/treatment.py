"""What is done for the hurt: apothecaries, Regeneration, raising, and the rolls of a break."""

from itertools import count

from domain.classic.actions import spend
from domain.classic.agility import felt
from domain.classic.events.players import (
    Benched,
    HeatFaced,
    Raised,
    RecoveryTried,
    RegenerationTried,
    Stunned,
    Treated,
)
from domain.classic.fitness import known
from domain.classic.harm import show_casualty, wounds_named
from domain.classic.missing_dice import DiceMissing
from domain.classic.objections import grounds
from domain.classic.reports.dice import Roll
from domain.classic.reports.sideline import Apothecary, BreakRoll, Raise, Regenerate
from domain.classic.rolls import Trial, plain_trial, succeeds
from domain.classic.roster import Player
from domain.classic.sheets import check_room
from domain.classic.state import ClassicBench, PlayerState
from domain.classic.wounds import Wound, gravity, worst
from domain.errors import Refusal
from domain.values import Side, opponent, player_id, side_of

_BABES_MAX = 2
_RAISED_ST_MAX = 4


def apothecary(bench: ClassicBench, report: Apothecary) -> None:
    rule, player, his = "casualty.apothecary", report.player, known(bench, report.player)
    if his.place != "knocked_out" and not his.fresh_wounds:
        return bench.object(rule, grounds("nothing_to_treat", player=player))
    if his.tried:
        bench.object(rule, grounds("too_late_to_treat", player=player))
    if his.roster.get("hired") == "star":
        bench.object(rule, grounds("star_treated"))
    spend(bench, side_of(player), "apothecaries", rule)
    called = bench.call("apothecary", player, report.called)
    if his.fresh_wounds:
        outcome, wounds = _treat_casualty(bench, report, his, called)
    else:
        stays = bench.state.stage == "drive" and not his.hurt_off_pitch
        judged = "stunned" if stays else "reserves"
        if called not in (None, "stunned", "reserves"):
            bench.object(rule, grounds("knock_out_treated_otherwise"))
            called = None
        outcome, wounds = bench.settle(rule, "apothecary", player, judged=judged, called=called), ()
    bench.emit(Treated(rule=rule, player=player, outcome=outcome, wounds=wounds))
    if outcome == "stunned":
        bench.emit(Stunned(rule=rule, player=player, since=bench.state.turn.serial))
    elif outcome == "reserves" and not his.earlier_wounds:
        bench.emit(Benched(rule=rule, player=player))
    return None


def _treat_casualty(
    bench: ClassicBench, report: Apothecary, his: PlayerState, called: str | None
) -> tuple[str, tuple[Wound, ...]]:
    """He rolls the worst wound again. With Decay, the other one stays."""
    *others, kept = sorted(his.fresh_wounds, key=gravity)
    had = (*his.earlier_wounds, *others)
    judged: str | None = None
    if report.casualty:
        [second] = wounds_named(his, had, [show_casualty(bench, report.player, report.casualty)])
        milder = min(kept, second, key=gravity)
        kept = {"first": kept, "second": second, None: milder}[report.keeps]
    if report.casualty or kept.severity == "badly_hurt":
        judged = worst((*others, kept))
        judged = "reserves" if judged == "badly_hurt" else judged
    elif called is None:
        raise DiceMissing("casualty", report.player, "d68", ("casualty",))
    rule = "casualty.apothecary"
    outcome = bench.settle(rule, "apothecary", report.player, judged=judged, called=called)
    if outcome in ("stunned", "reserves"):
        return outcome, ()
    named = report.wound if outcome == "seriously_injured" else None
    if outcome == worst((*others, kept)) and (report.casualty or not named):
        return outcome, (*others, kept)
    return outcome, wounds_named(his, his.earlier_wounds, [named or outcome])


def _makes(bench: ClassicBench, trial: Trial, report: Regenerate | BreakRoll) -> bool:
    return succeeds(bench, trial, Roll(d6=report.d6, called=report.called), ())


def regenerate(bench: ClassicBench, report: Regenerate) -> None:
    rule, player, his = "casualty.regeneration", report.player, known(bench, report.player)
    if not his.fresh_wounds:
        return bench.object(rule, grounds("not_a_casualty", player=player))
    if "regeneration" not in his.skills:
        bench.object(rule, grounds("no_regeneration", player=player))
    if report.igor:
        if (
            "regeneration" not in his.tried
            or "igor" in his.tried
            or his.roster.get("hired") == "star"
        ):
            bench.object(rule, grounds("no_igor_reroll"))
        spend(bench, side_of(player), "igors", rule)
    elif "regeneration" in his.tried:
        bench.object(rule, grounds("regeneration_used", player=player))
    healed = _makes(bench, plain_trial(rule, "regeneration", player, 4), report)
    bench.emit(RegenerationTried(rule=rule, player=player, healed=healed, igor=report.igor))
    if healed and not his.earlier_wounds:
        bench.emit(Benched(rule=rule, player=player))
    return None


def raise_dead(bench: ClassicBench, report: Raise) -> None:
    rule, player, his = "casualty.raise_dead", report.player, known(bench, report.player)
    side = opponent(side_of(player))
    if worst(his.wounds) != "dead" or "raise" in his.tried:
        bench.object(rule, grounds("not_lying_dead", player=player))
    if his.roster["st"] > _RAISED_ST_MAX or his.skills & {"regeneration", "stunty"}:
        bench.object(rule, grounds("cannot_be_raised"))
    spend(bench, side, "necromancers", rule)
    zombie = report.recruit or _zombie(bench, side, his.roster["name"])
    recruit = player_id(side, zombie.number)
    if recruit in bench.state.players:
        raise Refusal(rule, f"{recruit} is taken. The new player needs a free number.")
    check_room(bench, side)
    roster = zombie.model_dump(mode="json")
    bench.emit(Raised(rule=rule, player=player, recruit=recruit, roster=roster))


def _zombie(bench: ClassicBench, side: Side, name: str) -> Player:
    number = next(n for n in count(1) if player_id(side, n) not in bench.state.players)
    return Player(number=number, name=name, ma=4, st=3, ag=2, av=8, skills=("Regeneration",))


def break_roll(bench: ClassicBench, report: BreakRoll) -> None:
    rule = "injury.ko_recovery" if report.type == "recovery" else "weather.table"
    state, player, his = bench.state, report.player, known(bench, report.player)
    if state.stage != "break" or player in state.rolled_in_break:
        bench.object(rule, grounds("break_roll_used", roll=report.type))
    if report.type == "recovery":
        if his.place != "knocked_out":
            return bench.object(rule, grounds("not_knocked_out", player=player))
        babes = felt({rule: min(_BABES_MAX, state.dugouts[side_of(player)].babes)})
        recovered = _makes(bench, plain_trial(rule, "recovery", player, 4, babes), report)
        return bench.emit(RecoveryTried(rule=rule, player=player, recovered=recovered))
    if state.weather != "sweltering_heat":
        bench.object(rule, grounds("not_sweltering"))
    if player not in state.finished_drive:
        bench.object(rule, grounds("not_on_pitch", player=player))
    bears = _makes(bench, plain_trial(rule, "heat", player, 2), report)
    exhausted = not bears and his.place == "reserves"
    return bench.emit(HeatFaced(rule=rule, player=player, exhausted=exhausted))
