"""What is done for the hurt: apothecaries, Regeneration, raising, and the rolls of a break."""

from itertools import count

from domain.classic.actions import spend
from domain.classic.agility import felt
from domain.classic.casualties import show_d16, show_d68, wounds_named
from domain.classic.edition import Edition
from domain.classic.events.players import (
    Benched,
    HeatFaced,
    Raised,
    RecoveryTried,
    Stunned,
    Treated,
)
from domain.classic.fitness import known
from domain.classic.harm import record_regeneration
from domain.classic.missing_dice import DiceMissing, object_to_spare
from domain.classic.objections import grounds
from domain.classic.reports.dice import Roll
from domain.classic.reports.sideline import Apothecary, BreakRoll, Raise, Regenerate
from domain.classic.rolls import Trial, plain_trial, succeeds
from domain.classic.roster import as_rostered
from domain.classic.sheets import check_room
from domain.classic.state import ClassicBench, PlayerState, State
from domain.classic.wounds import Wound, gravity, worst
from domain.errors import Refusal
from domain.messages import _
from domain.values import Json, Side, opponent, player_id, side_of

_BABES_MAX = 2
_RAISED_ST_MAX = 4


def apothecary(bench: ClassicBench, report: Apothecary) -> None:
    rule, player, his = "casualty.apothecary", report.player, known(bench, report.player)
    if his.place != "knocked_out" and not his.fresh_wounds:
        return bench.object(rule, grounds("nothing_to_treat", player=player))
    edition, hired = bench.state.edition, his.roster.get("hired")
    if is_past_treating(edition, his):
        bench.object(rule, grounds("too_late_to_treat", player=player))
    if hired in edition.apothecary_refuses:
        bench.object(rule, grounds("star_treated"))
    if hired in edition.wandering_apothecary_for and not report.wandering:
        bench.object(rule, grounds("needs_wandering_apothecary", player=player))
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


def is_past_treating(edition: Edition, his: PlayerState) -> bool:
    return bool(his.tried - {"regeneration", "igor"} if edition.regenerates_first else his.tried)


def _roll_again(bench: ClassicBench, report: Apothecary, *, called: bool) -> str | None:
    """The apothecary's own casualty roll, if the report has one."""
    if bench.state.edition.d16:
        if report.casualty and (report.d16 or called):
            object_to_spare(bench, "spare_dice", roll="casualty")
        return show_d16(bench, report.player, report, (), called=called) if report.d16 else None
    if report.d16 or report.lasting:
        object_to_spare(bench, "spare_dice", roll="d16")
    return show_d68(bench, report.player, report.casualty) if report.casualty else None


def _treat_casualty(
    bench: ClassicBench, report: Apothecary, his: PlayerState, called: str | None
) -> tuple[str, tuple[Wound, ...]]:
    """He rolls the worst wound again. With Decay, the other one stays."""
    *others, kept = sorted(his.fresh_wounds, key=gravity)
    had = (*his.earlier_wounds, *others)
    judged: str | None = None
    edition = bench.state.edition
    if rolled := _roll_again(bench, report, called=called is not None):
        [second] = wounds_named(edition, his, had, [rolled])
        milder = min(kept, second, key=gravity)
        kept = {"first": kept, "second": second, None: milder}[report.keeps]
    if rolled or (kept.severity == "badly_hurt" and not report.casualty):
        judged = worst((*others, kept))
        judged = "reserves" if judged == "badly_hurt" else judged
    elif called is None and edition.d16:
        raise DiceMissing("casualty", report.player, "d16", ("d16",))
    elif called is None:
        raise DiceMissing("casualty", report.player, "d68", ("casualty",))
    rule = "casualty.apothecary"
    outcome = bench.settle(rule, "apothecary", report.player, judged=judged, called=called)
    if outcome in ("stunned", "reserves"):
        return outcome, ()
    named = report.wound if outcome == "seriously_injured" else None
    if outcome == worst((*others, kept)) and (rolled or not named):
        return outcome, (*others, kept)
    return outcome, wounds_named(edition, his, his.earlier_wounds, [named or outcome])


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
    return record_regeneration(bench, player, healed=healed, igor=report.igor)


def raise_dead(bench: ClassicBench, report: Raise) -> None:
    rule, player, his = "casualty.raise_dead", report.player, known(bench, report.player)
    side = opponent(side_of(player))
    if worst(his.wounds) != "dead" or "raise" in his.tried:
        bench.object(rule, grounds("not_lying_dead", player=player))
    if his.roster["st"] > _RAISED_ST_MAX or his.skills & {"regeneration", "stunty"}:
        bench.object(rule, grounds("cannot_be_raised"))
    spend(bench, side, "necromancers", rule)
    written = report.recruit and report.recruit.model_dump(mode="json", exclude_unset=True)
    roster = as_rostered(bench.state.edition, written or _zombie(bench, side, his), ["as"])
    recruit = player_id(side, roster["number"])
    if recruit in bench.state.players:
        detail = _("{player} is taken. The new player needs a free number.", player=recruit)
        raise Refusal(rule, detail)
    check_room(bench, side)
    bench.emit(Raised(rule=rule, player=player, recruit=recruit, roster=roster))


def _zombie(bench: ClassicBench, side: Side, once: PlayerState) -> Json:
    number = next(n for n in count(1) if player_id(side, n) not in bench.state.players)
    line = {"number": number, "name": once.roster["name"], "skills": ["Regeneration"]}
    return line | bench.state.edition.zombie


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
    bears = _bears_the_heat(bench, report)
    exhausted = not bears and his.place == "reserves"
    return bench.emit(HeatFaced(rule=rule, player=player, exhausted=exhausted))


def _bears_the_heat(bench: ClassicBench, report: BreakRoll) -> bool:
    rule, player, state = "weather.table", report.player, bench.state
    if state.edition.heat_takes_max is None:
        return _makes(bench, plain_trial(rule, "heat", player, 2), report)
    if report.d6:
        object_to_spare(bench, "spare_dice", roll="heat")
    if not heat_takes_more(state, side_of(player)):
        bench.object(rule, grounds("heat_has_taken_enough", most=state.edition.heat_takes_max))
    called = bench.call("heat", player, report.called)
    return bench.settle(rule, "heat", player, judged=None, called=called or "failure") == "success"


def heat_takes_more(state: State, side: Side) -> bool:
    taken = sum(his.place == "exhausted" for p, his in state.players.items() if side_of(p) == side)
    return state.edition.heat_takes_max is None or taken < state.edition.heat_takes_max
