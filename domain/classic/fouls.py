"""Fouls, secret weapons, and what a coach can do about a sending-off."""

from domain.classic.actions import declare, drop_ball, spend, turn_over
from domain.classic.events.clock import CoachBanned
from domain.classic.events.players import Benched, LetOff, SentOff
from domain.classic.fitness import in_drive, known, object_to_absence, on_his_feet, playing
from domain.classic.harm import Blow, suffer
from domain.classic.missing_dice import object_to_spare
from domain.classic.objections import grounds
from domain.classic.reports.dice import Pleas
from domain.classic.reports.plays import Foul
from domain.classic.reports.sideline import SendOff
from domain.classic.rolls import plain_trial, show
from domain.classic.state import ClassicBench
from domain.errors import Refusal
from domain.messages import _
from domain.values import side_of


def foul(bench: ClassicBench, report: Foul) -> None:
    in_drive(bench)
    fouler, victim = on_his_feet(bench, report.by), playing(bench, report.victim)
    if side_of(report.by) == side_of(report.victim):
        raise Refusal("foul.action", _("Only an opponent is fouled."))
    declare(bench, report.by, "foul")
    if not victim.prone:
        bench.object("foul.action", grounds("victim_standing", player=report.victim))
    blow = Blow(report.victim, "foul", report.by, report.assists - report.defending_assists)
    broken = suffer(bench, blow, report, ())

    counted = (report.armour, report.injury) if broken else (report.armour,)
    double = any(dice and dice[0] == dice[1] for dice in counted)
    seen = double and (broken or "sneaky_git" not in fouler.skills)
    if "sneaky_git" in fouler.skills and bench.state.edition.sneaky_git_hides_every_armour_double:
        seen = broken and report.injury is not None and len(set(report.injury)) == 1
    called = bench.call("sending_off", report.by, report.verdict)
    judged = None
    if seen or (called and (report.bribes or report.argue)):
        judged = _plead(bench, report.by, report)
    elif report.bribes or report.argue:
        object_to_spare(bench, "spare_plea")
    if not seen and (all(counted) or called is None):
        judged = "stays"
    verdict = bench.settle("foul.sent_off", "sending_off", report.by, judged=judged, called=called)
    if seen or verdict != "stays":
        _carry_out(bench, "foul.sent_off", report.by, "foul", verdict)
    if verdict != "stays":
        turn_over(bench, side_of(report.by), "sent_off")


def send_off(bench: ClassicBench, report: SendOff) -> None:
    player, his = report.player, known(bench, report.player)
    rule = "foul.secret_weapon" if report.cause == "secret_weapon" else "foul.sent_off"
    if his.sent_off or his.place == "missing":
        object_to_absence(bench, player)
    if report.cause == "secret_weapon" and "secret_weapon" not in his.skills:
        bench.object(rule, grounds("no_secret_weapon", player=player))
    if report.cause == "secret_weapon" and bench.state.stage != "break":
        bench.object(rule, grounds("secret_weapon_in_drive"))
    called = bench.call("sending_off", player, report.called)
    judged = _plead(bench, player, report)
    verdict = bench.settle(rule, "sending_off", player, judged=judged, called=called)
    _carry_out(bench, rule, player, report.cause, verdict)


def _plead(bench: ClassicBench, player: str, pleas: Pleas) -> str:
    """What comes of a sending-off after the bribes and the argument."""
    edition = bench.state.edition
    if not edition.argues_first:
        if _bribes(bench, player, pleas.bribes):
            if pleas.argue:
                object_to_spare(bench, "spare_after_bribe")
            return "stays"
        return "reserves" if _argues(bench, player, pleas.argue) else "sent_off"
    if _argues(bench, player, pleas.argue):
        if pleas.bribes:
            object_to_spare(bench, "spare_after_argument")
        return "reprieved"
    if pleas.argue == 1 and pleas.bribes and not edition.ejected_coach_bribes:
        bench.object("foul.bribe", grounds("ejected_coach_bribes"))
    return "stays" if _bribes(bench, player, pleas.bribes) else "sent_off"


def _bribes(bench: ClassicBench, player: str, dice: tuple[int, ...]) -> bool:
    bribe = plain_trial("foul.bribe", "bribe", player, 2)
    for spent, d6 in enumerate(dice, 1):
        spend(bench, side_of(player), "bribes", bribe.rule)
        if show(bench, bribe, d6) == "success":
            if dice[spent:]:
                object_to_spare(bench, "spare_after_bribe")
            return True
    return False


def _argues(bench: ClassicBench, player: str, d6: int | None) -> bool:
    if d6 is None:
        return False
    state, side = bench.state, side_of(player)
    argument = plain_trial("foul.argue_the_call", "argument", player, 6)
    if not (state.settings.argue_the_call or state.edition.argues_first):
        bench.object(argument.rule, grounds("no_arguing"))
    elif state.dugouts[side].coach_banned:
        bench.object(argument.rule, grounds("coach_banned"))
    won = show(bench, argument, d6) == "success"
    if d6 == 1:
        bench.emit(CoachBanned(rule=argument.rule, team=side))
    return won


def _carry_out(bench: ClassicBench, rule: str, player: str, cause: str, verdict: str) -> None:
    if verdict == "sent_off":
        bench.emit(SentOff(rule=rule, player=player, cause=cause))
    else:
        bench.emit(LetOff(rule=rule, player=player, cause=cause))
    if verdict == "reserves" and bench.state.players[player].place == "playing":
        bench.emit(Benched(rule="foul.argue_the_call", player=player))
    if verdict in ("reserves", "sent_off"):
        drop_ball(bench, player)
