"""The ball outside a Pass or Hand-off action: pick-ups, catches, and who has it."""

from domain.classic.actions import before_turnover, declare, is_active, turn_over
from domain.classic.agility import Athlete, catch_modifiers
from domain.classic.board import athlete_of
from domain.classic.edition import Arrival
from domain.classic.events.plays import BallHeld
from domain.classic.fitness import in_drive, on_his_feet
from domain.classic.movement import pick_up_trial
from domain.classic.objections import grounds
from domain.classic.reports.ball import Ball, LooseBallRoll
from domain.classic.rolls import Trial, agility_trial, attempt, plain_trial
from domain.classic.state import ClassicBench
from domain.errors import Refusal
from domain.messages import _
from domain.values import side_of


def loose_ball_roll(bench: ClassicBench, report: LooseBallRoll) -> None:
    in_drive(bench)
    player, his = report.player, on_his_feet(bench, report.player)
    counts = report.tackle_zones or 0, report.disturbing_presences or 0
    athlete = athlete_of(bench.state, player, *counts)
    if report.secure:
        trial = _securing(bench, report, athlete)
    elif report.type == "pick_up":
        if is_active(bench, player):
            before_turnover(bench)
        trial = pick_up_trial(bench, player, athlete)
    else:
        arrival: Arrival = "inaccurate" if report.after == "scatter" else report.after
        modifiers = catch_modifiers(athlete, arrival)
        trial = agility_trial(bench, "catch.roll", "catch", player, modifiers, "catch")
    held: str
    if "no_hands" in his.skills:
        called = bench.call(trial.contest, player, report.called)
        held = bench.settle(
            "skill.no_hands", trial.contest, player, judged="failure", called=called
        )
    else:
        held = attempt(bench, trial, report, report.called, ())
    bench.emit(BallHeld(rule=trial.rule, player=player if held == "success" else None))
    if report.type == "pick_up" and held != "success":
        turn_over(bench, side_of(player), "failed_pick_up", "pickup.roll")


def _securing(bench: ClassicBench, report: LooseBallRoll, athlete: Athlete) -> Trial:
    rule, player, edition = "pickup.secure", report.player, athlete.edition
    if not edition.secures_the_ball:
        detail = _("The {edition} edition has no Secure the Ball action.", edition=edition.name)
        raise Refusal(rule, detail)
    if report.type != "pick_up":
        raise Refusal(rule, _("Only a pick-up secures the ball."))
    declare(bench, player, "secure_ball")
    if "big_guy" in athlete.skills or athlete.tackle_zones:
        bench.object(rule, grounds("cannot_secure"))
    return plain_trial(rule, "pick_up", player, 2, athlete.in_weather("pouring_rain"))


def give_ball(bench: ClassicBench, report: Ball) -> None:
    in_drive(bench)
    if report.player and "no_hands" in on_his_feet(bench, report.player).skills:
        bench.object("skill.no_hands", grounds("no_hands", player=report.player))
    bench.emit(BallHeld(rule="pitch.ball", player=report.player))
