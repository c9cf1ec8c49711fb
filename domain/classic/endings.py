"""The end of a match: a shoot-out, the awards, and what a concession does to them and the score."""

from domain.classic.actions import earn
from domain.classic.agility import felt
from domain.classic.events.clock import (
    ConcessionScored,
    MvpNamed,
    PointsForfeited,
    TouchdownAwarded,
    TouchdownClaimed,
)
from domain.classic.events.plays import DiceRolled
from domain.classic.fitness import known, object_to_absence
from domain.classic.missing_dice import DiceMissing, dice_optional_if, object_to_spare
from domain.classic.objections import grounds
from domain.classic.reports.plays import ShootOut
from domain.classic.reports.sideline import Deed, Mvp
from domain.classic.state import ClassicBench, State
from domain.errors import Refusal
from domain.messages import _, words
from domain.play.reports import Concede, Finish
from domain.play.ruleset import OVERTIME
from domain.values import NIL, SIDES, Score, Side, opponent, side_of


def shoot_out(bench: ClassicBench, report: ShootOut) -> None:
    rule, state = "match.shoot_out", bench.state
    if state.half < OVERTIME or not state.half_over or state.score.leader:
        bench.object(rule, grounds("no_shoot_out"))
    called = bench.call("shoot_out", None, report.called)
    judged: Side | None = None
    with dice_optional_if(called):
        best_of = state.edition.shoot_out_kicks
        judged = _kicks(bench, report, best_of) if best_of else _one_roll(bench, report)
    if not (judged or called):
        raise Refusal(rule, _("The totals are level. Roll again, and report those dice."))
    winner = bench.settle(rule, "shoot_out", None, judged=judged, called=called)
    bench.emit(TouchdownAwarded(rule=rule, team=winner, cause="shoot_out"))


def _one_roll(bench: ClassicBench, report: ShootOut) -> Side | None:
    if not (report.home and report.away):
        raise DiceMissing("shoot_out", None, "d6", ("away" if report.home else "home",))
    if report.kicks:
        object_to_spare(bench, "spare_entry", field="kicks", index=0)
    home, away = _shoot(bench, "home", report.home), _shoot(bench, "away", report.away)
    return Score(home=home, away=away).leader


def _kicks(bench: ClassicBench, report: ShootOut, best_of: int) -> Side | None:
    """The coaches may stop once it is settled, or roll them all."""
    rule, won = "match.shoot_out", NIL
    for index, (home, away) in enumerate(report.kicks):
        if won.home + won.away == best_of:
            object_to_spare(bench, "spare_entry", field="kicks", index=index)
            break
        side = Score(home=home, away=away).leader
        reads = side or "tied"
        bench.emit(
            DiceRolled(rule=rule, roll="shoot_out", player=None, dice=(home, away), reads=reads)
        )
        won = won.plus(side) if side else won
    if max(won.home, won.away) <= best_of // 2:
        raise DiceMissing("shoot_out", None, "2d6", ("kicks", len(report.kicks)))
    if report.home or report.away:
        object_to_spare(bench, "spare_dice", roll="single")
    return won.leader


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
    award_mvp(bench, report.player, conceded=report.conceded)


def award_mvp(bench: ClassicBench, player: str, *, conceded: bool) -> None:
    award_of = opponent(side_of(player)) if conceded else side_of(player)
    his, edition = known(bench, player), bench.state.edition
    outsider = his.roster.get("hired") in ("star", "mercenary")
    if his.place == "missing":
        object_to_absence(bench, player)
    if edition.mvp_is_alive_and_unhired and (his.dead or outsider):
        bench.object("spp.mvp", grounds("mvp_barred"))
    if conceded and not edition.conceded_mvp_changes_sides:
        bench.object("match.concession", grounds("mvp_not_passed_on"))
    if holder := bench.state.dugouts[award_of].mvp:
        bench.object("spp.mvp", grounds("mvp_named", side=award_of, player=holder))
    bench.emit(MvpNamed(rule="spp.mvp", player=player, award_of=award_of))
    if not outsider:
        earn(bench, player, "MVP")


def credit_deed(bench: ClassicBench, report: Deed) -> None:
    player, edition = report.player, bench.state.edition
    if known(bench, player).place == "missing":
        object_to_absence(bench, player)
    if report.deed == "awarded_touchdown":
        bench.emit(TouchdownClaimed(rule="spp.awarded_touchdown", player=player))
        earn(bench, player, "touchdown")
    elif report.deed in edition.points:
        earn(bench, player, report.deed)
    else:
        detail = _(
            "The {edition} edition gives no points for a {deed}.",
            edition=edition.name,
            deed=words(report.deed),
        )
        raise Refusal("spp.awards", detail)


def finish(bench: ClassicBench, report: Finish | Concede) -> None:
    """A side keeps its awards unless it concedes while it could still play."""
    rule, state = "match.concession", bench.state
    loser = report.team if isinstance(report, Concede) else None
    score = _conceded_score(state, loser) if loser else state.score
    for side in SIDES:
        forfeits = side == loser and not _cannot_play_on(state, side)
        holder = state.dugouts[side].mvp
        if holder and forfeits == (side_of(holder) == side):
            passed_on = state.edition.conceded_mvp_changes_sides
            why = "mvp_forfeited" if forfeits and not passed_on else "mvp_misplaced"
            bench.object(rule, grounds(why, side=side, player=holder))
        if state.unclaimed.get(side, 0) + max(0, score.of(side) - state.score.of(side)) < 0:
            bench.object("spp.awarded_touchdown", grounds("too_many_claims", side=side))
        if forfeits and state.edition.conceding_loses_points:
            bench.emit(PointsForfeited(rule=rule, team=side))
    if loser and score != state.score:
        bench.emit(ConcessionScored(rule=rule, team=loser, score=score))


def _conceded_score(state: State, loser: Side) -> Score:
    lost, won = state.score.of(loser), state.score.of(opponent(loser))
    match state.edition.conceded_score:
        case "as_played":
            return state.score
        case "all_and_one_more":
            won += lost + 1
        case "at_least_two":
            won = max(won, 2)
    return Score(**{loser: 0, opponent(loser): won})


def _cannot_play_on(state: State, side: Side) -> bool:
    fit = (his.status == "reserves" for p, his in state.players.items() if side_of(p) == side)
    return state.stage != "drive" and sum(fit) <= state.edition.too_few_to_field
