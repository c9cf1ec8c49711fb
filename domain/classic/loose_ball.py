"""The ball outside a Pass or Hand-off action: pick-ups, catches, and who has it."""

from domain.classic.agility import Athlete, catch_modifiers
from domain.classic.ball_events import BallHeld
from domain.classic.ball_reports import Ball, LooseBallRoll
from domain.classic.movement import pick_up_trial
from domain.classic.rolls import agility_trial, attempt
from domain.classic.table import Table, before_turnover, in_drive, is_active, on_his_feet, turn_over
from domain.values import side_of


def loose_ball_roll(table: Table, report: LooseBallRoll) -> None:
    in_drive(table)
    player, his = report.player, on_his_feet(table, report.player)
    counts = report.tackle_zones or 0, report.disturbing_presences or 0
    athlete = Athlete(his.roster["ag"], his.skills, table.state.weather, *counts)
    if report.type == "pick_up":
        if is_active(table, player):
            before_turnover(table)
        trial = pick_up_trial(table, player, athlete)
    else:
        modifiers = catch_modifiers(athlete, well_delivered=False, aimed_at_him=False)
        trial = agility_trial(table, "catch.roll", "catch", player, modifiers, "catch")
    held: str
    if "no_hands" in his.skills:
        called = table.call(trial.contest, player, report.called)
        held = table.settle(
            "skill.no_hands", trial.contest, player, judged="failure", called=called
        )
    else:
        held = attempt(table, trial, report, report.called, ())
    table.emit(BallHeld(rule=trial.rule, player=player if held == "success" else None))
    if report.type == "pick_up" and held != "success":
        turn_over(table, side_of(player), "failed_pick_up", "pickup.roll")


def give_ball(table: Table, report: Ball) -> None:
    in_drive(table)
    if report.player and "no_hands" in on_his_feet(table, report.player).skills:
        table.object("skill.no_hands", f"{report.player} has No Hands, and cannot carry the ball.")
    table.emit(BallHeld(rule="pitch.ball", player=report.player))
