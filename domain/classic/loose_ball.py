"""The ball outside a Pass or Hand-off action: pick-ups, catches, and who has it."""

from domain.classic.actions import before_turnover, is_active, turn_over
from domain.classic.agility import Athlete, catch_modifiers
from domain.classic.events.plays import BallHeld
from domain.classic.fitness import in_drive, on_his_feet
from domain.classic.movement import pick_up_trial
from domain.classic.objections import grounds
from domain.classic.reports.ball import Ball, LooseBallRoll
from domain.classic.rolls import agility_trial, attempt
from domain.classic.state import ClassicBench
from domain.values import side_of


def loose_ball_roll(bench: ClassicBench, report: LooseBallRoll) -> None:
    in_drive(bench)
    player, his = report.player, on_his_feet(bench, report.player)
    counts = report.tackle_zones or 0, report.disturbing_presences or 0
    athlete = Athlete(his.roster["ag"], his.skills, bench.state.weather, *counts)
    if report.type == "pick_up":
        if is_active(bench, player):
            before_turnover(bench)
        trial = pick_up_trial(bench, player, athlete)
    else:
        modifiers = catch_modifiers(athlete, well_delivered=False, aimed_at_him=False)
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


def give_ball(bench: ClassicBench, report: Ball) -> None:
    in_drive(bench)
    if report.player and "no_hands" in on_his_feet(bench, report.player).skills:
        bench.object("skill.no_hands", grounds("no_hands", player=report.player))
    bench.emit(BallHeld(rule="pitch.ball", player=report.player))
