"""The Pass and Hand-off actions, from the declaration to the completion."""

from functools import partial
from typing import cast

from domain.classic.actions import declare, earn, is_active, turn_over
from domain.classic.agility import Athlete, Throw, bar_on_aim, bar_on_throw
from domain.classic.board import Board
from domain.classic.edition import Arrival
from domain.classic.events.plays import (
    BallHeld,
    BallMoved,
    PassAimed,
    PassCompleted,
)
from domain.classic.fitness import awake, in_drive
from domain.classic.flight import Flight
from domain.classic.interception import Interference
from domain.classic.missing_dice import object_to_spare
from domain.classic.movement import Move
from domain.classic.objections import grounds
from domain.classic.pitch import Range, Square, distance, measure, on_pitch
from domain.classic.reports.ball import BallAction, HandOff, Pass
from domain.classic.reports.dice import Deviation
from domain.classic.rolls import Trial, attempt
from domain.classic.state import ClassicBench
from domain.errors import Refusal
from domain.messages import _
from domain.values import side_of


def pass_action(bench: ClassicBench, report: Pass) -> None:
    in_drive(bench)
    thrower = awake(bench, report.thrower)
    if not report.dump_off:
        declare(bench, report.thrower, "pass")
    elif "dump_off" not in thrower.skills or is_active(bench, report.thrower) or report.steps:
        bench.object("skill.dump_off", grounds("no_dump_off"))
    _require_ball(bench, report.thrower)
    board = Board(bench, report)
    flight = Flight(bench, board, report)
    called = bench.call("pass", report.thrower, report.called)
    throws = any(
        (report.to, report.range, report.hail_mary, report.d6, report.interception, called)
    )
    if not _moves(bench, board, flight, report, called=called is not None, throws=throws):
        return
    if throws:
        _throw(bench, board, flight, report)
    elif bench.state.edition.must_throw:
        bench.object("pass.must_throw", grounds("no_throw"))


def hand_off(bench: ClassicBench, report: HandOff) -> None:
    in_drive(bench)
    awake(bench, report.thrower)
    declare(bench, report.thrower, "hand_off")
    _require_ball(bench, report.thrower)
    board = Board(bench, report)
    flight = Flight(bench, board, report)
    if report.receiver == report.thrower or (report.to and not on_pitch(report.to)):
        raise Refusal("catch.hand_off", _("The ball is handed to another player on the pitch."))
    if not _moves(bench, board, flight, report, called=False, throws=True):
        return
    origin, target = board.squares.get(report.thrower), board.squares.get(report.receiver)
    if origin and target and distance(origin, target) != 1:
        bench.object(
            "catch.hand_off",
            grounds("receiver_too_far", receiver=report.receiver, player=report.thrower),
        )
    bench.emit(BallMoved(rule="catch.hand_off", how="hand_off", origin=origin, to=target))
    holder = flight.settle(partial(flight.delivered, target, "hand_off"))
    _turn_over_unless_kept(bench, report, holder)


def _require_ball(bench: ClassicBench, thrower: str) -> None:
    holder = bench.state.ball
    if bench.state.settings.strict and holder and holder != thrower:
        why = grounds("thrower_without_ball", holder=holder, player=thrower)
        bench.object("pass.has_ball", why, holder=holder)


def _moves(
    bench: ClassicBench,
    board: Board,
    flight: Flight,
    report: BallAction,
    *,
    called: bool,
    throws: bool,
) -> bool:
    """Judge the move, and say whether the action goes on."""
    player = report.thrower
    move = Move(bench, board, report, called or flight.called is not None)
    ending = move.run()
    if ending == "failed_pick_up" or (
        ending == "fell" and (move.has_ball or board.squares[player] == report.ball)
    ):
        square = board.squares[player]
        if bench.state.players[player].status != "playing":
            del board.squares[player]
        flight.settle(partial(flight.dropped, square))
    elif ending == "in_end_zone":
        bench.emit(BallHeld(rule="match.touchdown", player=player, square=board.squares[player]))
        if throws:
            bench.object("pass.must_throw", grounds("scores_first", player=player))
            return True
    elif ending == "ready" and board.has(player, "no_hands"):
        bench.object("skill.no_hands", grounds("no_hands", player=player))
    elif ending == "ready" and not move.has_ball:
        bench.object(
            "pass.pick_up_en_route", grounds("ball_not_reached", player=player, square=report.ball)
        )
    return ending == "ready"


def _throw(bench: ClassicBench, board: Board, flight: Flight, report: Pass) -> None:
    player = report.thrower
    origin = board.squares.get(player)
    target = report.to or board.squares.get(report.receiver or "")
    receiver = report.receiver or (board.at(target) if target else None)
    thrower = board.athlete(player, report)
    band = _aim(bench, report, thrower, origin, target)
    bench.emit(
        PassAimed(
            rule="pass.declare_target",
            player=player,
            receiver=receiver,
            origin=origin,
            to=target,
            range="hail_mary" if report.hail_mary else band,
            squares=dict(board.squares),
            down=tuple(other for other in board.squares if other in board.down),
        )
    )
    edition = bench.state.edition
    rival = report.interception and Interference(bench, board, flight, report, report.interception)
    if rival and edition.intercepts_first:
        if rival.before_the_roll(target):
            return
        rival = None

    outcome = _roll(bench, report, thrower, band)
    if report.scatter and not (outcome == "inaccurate" and target):
        object_to_spare(bench, "spare_scatter")
    if report.deviation and not (outcome == "wildly_inaccurate" and origin):
        object_to_spare(bench, "spare_deviation")
    if rival and outcome in ("kept", "fumble"):
        object_to_spare(bench, "spare_interception")
    if outcome == "kept":
        holder = flight.settle(lambda: player)
    elif outcome == "fumble":
        holder = flight.settle(partial(flight.dropped, origin))
        turn_over(bench, side_of(player), "fumble", "pass.fumble")
    else:
        arrival = cast("Arrival", outcome)
        course = partial(_course, bench, flight, report, arrival, origin, target)
        if rival:
            holder = rival.in_flight(course, arrival)
        else:
            holder = flight.settle(lambda: flight.delivered(course(), arrival))
    _turn_over_unless_kept(bench, report, holder)
    aimed_at = receiver if receiver or holder in board.squares else _presumed_target(report, holder)
    if edition.completes_without_a_bounce:
        aimed_at = None if flight.spilled else flight.first_try or aimed_at
    arrived = holder not in (None, player) and holder == aimed_at and not (rival and rival.touched)
    _complete(bench, report, outcome == "accurate" and arrived and _is_mate(report, holder))


def _course(
    bench: ClassicBench,
    flight: Flight,
    report: Pass,
    arrival: Arrival,
    origin: Square | None,
    target: Square | None,
) -> Square | None:
    """Where the pass comes down, if nobody gets in its way."""
    if arrival == "wildly_inaccurate":
        return flight.deviate(origin, report.deviation or Deviation())
    bench.emit(BallMoved(rule=f"pass.{arrival}", how="pass", origin=origin, to=target))
    return target if arrival == "accurate" else flight.scatter(target, report.scatter, ("scatter",))


def _presumed_target(report: Pass, holder: str | None) -> str | None:
    """With neither square nor receiver reported: the first to try for the ball, unless he dived."""
    if not report.catches:
        return holder
    first = report.catches[0]
    return None if first.diving else first.player or holder


def _aim(
    bench: ClassicBench,
    report: Pass,
    thrower: Athlete,
    origin: Square | None,
    target: Square | None,
) -> Range | None:
    band = report.range
    if report.receiver == report.thrower:
        raise Refusal("pass.any_target", _("The thrower is not his own receiver."))
    if target and (bar := bar_on_aim(thrower.edition, origin, target, report.hail_mary)):
        if bar.rule != "pass.range":
            raise Refusal(bar.rule, bar.wording.tell())
        bench.object(*bar)
    if origin and target:
        band = measure(thrower.edition.ruler, origin, target) or "long_bomb"
        if report.range not in (None, band):
            bench.object("pass.range", grounds("other_range", measured=band, reported=report.range))
            band = report.range
    if bar := bar_on_throw(thrower, band, report.hail_mary):
        bench.object(*bar)
    return None if report.hail_mary else band


def _roll(bench: ClassicBench, report: Pass, thrower: Athlete, band: Range | None) -> str:
    rule, player, edition = "pass.agility_roll", report.thrower, thrower.edition
    if report.called == "wildly_inaccurate" and edition.lowest_pass != report.called:
        detail = _("No pass is wildly inaccurate in the {edition} edition.", edition=edition.name)
        raise Refusal(rule, detail)
    throw = Throw(thrower, band, bench.state.settings.fumbles)
    if thrower.passing is None:
        if report.d6:
            object_to_spare(bench, "spare_pass_roll", player=player)
        called, judged = bench.call("pass", player, report.called), throw.read(1).outcome
        return bench.settle("pass.ability", "pass", player, judged=judged, called=called)
    if band is None and not report.hail_mary:
        called = bench.call("pass", player, report.called)
        if called is None or report.d6:
            detail = _("The pass roll needs a range. Give `from` and `to`, or `range`.")
            raise Refusal("pass.declare_target", detail)
        return bench.settle(rule, "pass", player, judged=None, called=called)
    trial = Trial(rule, "pass", player, throw.read, throw.modifiers, "pass")
    return attempt(bench, trial, report, report.called, ())


def _is_mate(report: BallAction, player: str | None) -> bool:
    return player is not None and side_of(player) == side_of(report.thrower)


def _turn_over_unless_kept(bench: ClassicBench, report: BallAction, holder: str | None) -> None:
    if not _is_mate(report, holder):
        turn_over(bench, side_of(report.thrower), "ball_lost", "turnover.ball_at_rest")


def _complete(bench: ClassicBench, report: Pass, complete: bool) -> None:
    rule, player = "pass.completion", report.thrower
    word = {True: "complete", False: "incomplete", None: None}
    called = bench.call("completion", player, word[report.completion])
    outcome = bench.settle(rule, "completion", player, judged=word[complete], called=called)
    if outcome == "complete":
        bench.emit(PassCompleted(rule=rule, player=player))
        earn(bench, player, "completion")
