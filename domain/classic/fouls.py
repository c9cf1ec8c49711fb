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
from domain.values import side_of


def foul(bench: ClassicBench, report: Foul) -> None:
    in_drive(bench)
    fouler, victim = on_his_feet(bench, report.by), playing(bench, report.victim)
    if side_of(report.by) == side_of(report.victim):
        raise Refusal("foul.action", "Only an opponent is fouled.")
    declare(bench, report.by, "foul")
    if not victim.prone:
        bench.object("foul.action", grounds("victim_standing", player=report.victim))
    blow = Blow(report.victim, "foul", report.by, report.assists - report.defending_assists)
    broken = suffer(bench, blow, report, ())

    counted = (report.armour, report.injury) if broken else (report.armour,)
    double = any(dice and dice[0] == dice[1] for dice in counted)
    seen = double and (broken or "sneaky_git" not in fouler.skills)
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
    side = side_of(player)
    bribe = plain_trial("foul.bribe", "bribe", player, 2)
    for spent, d6 in enumerate(pleas.bribes, 1):
        spend(bench, side, "bribes", bribe.rule)
        if show(bench, bribe, d6) == "success":
            if pleas.bribes[spent:] or pleas.argue:
                object_to_spare(bench, "spare_after_bribe")
            return "stays"
    if pleas.argue is None:
        return "sent_off"
    argument = plain_trial("foul.argue_the_call", "argument", player, 6)
    if not bench.state.settings.argue_the_call:
        bench.object(argument.rule, grounds("no_arguing"))
    elif bench.state.dugouts[side].coach_banned:
        bench.object(argument.rule, grounds("coach_banned"))
    won = show(bench, argument, pleas.argue) == "success"
    if pleas.argue == 1:
        bench.emit(CoachBanned(rule=argument.rule, team=side))
    return "reserves" if won else "sent_off"


def _carry_out(bench: ClassicBench, rule: str, player: str, cause: str, verdict: str) -> None:
    if verdict == "sent_off":
        bench.emit(SentOff(rule=rule, player=player, cause=cause))
    else:
        bench.emit(LetOff(rule=rule, player=player, cause=cause))
    if verdict == "reserves" and bench.state.players[player].place == "playing":
        bench.emit(Benched(rule="foul.argue_the_call", player=player))
    if verdict != "stays":
        drop_ball(bench, player)
