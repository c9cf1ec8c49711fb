"""Time and goals: kick-offs, the ends of rounds, overtime and the finish."""

from domain.errors import Refusal
from domain.live.ball import doubted_holder, hand_to, require_ball_on_pitch, require_live_ball
from domain.live.breaks import mend_at_break
from domain.live.events.clock import (
    BreakBegan,
    DriveKickedOff,
    OvertimeCalled,
    RoundBegan,
    RoundEnded,
)
from domain.live.events.players import StunEnded
from domain.live.fitness import (
    require_drive,
    require_fit,
    require_hands,
    require_on_sheet,
    why_unavailable,
)
from domain.live.objections import grounds
from domain.live.posture import seen_standing
from domain.live.reports import plays
from domain.live.state import LiveBench, State
from domain.messages import _
from domain.play.events import GoalScored
from domain.play.ruleset import OVERTIME
from domain.values import side_of
from domain.wording import Wording

OVERTIME_ROUNDS = 8


def kickoff(bench: LiveBench, report: plays.Kickoff) -> None:
    receivers = [report.ball_to] if report.ball_to else []
    if bench.state.closing:
        bench.object("time.finish", grounds("only_finish_left"))
    require_on_sheet(bench.state, receivers)
    require_fit(bench, actors=receivers)
    if bench.state.stage == "drive":
        raise Refusal("kickoff.starts_drive", _("A drive is already under way."))
    for receiver in receivers:
        if report.result == "good":
            raise Refusal("kickoff.bad", _("The ball is handed over only after a bad kick."))
        if side_of(receiver) == report.team:
            raise Refusal("kickoff.bad", _("After a bad kick the ball goes to the receiving team."))
        require_hands(bench, receiver)
    bench.emit(DriveKickedOff(rule="kickoff.starts_drive", team=report.team, result=report.result))
    _begin_round(bench)
    for receiver in receivers:
        hand_to(bench, receiver, "kickoff.bad")


def end_round(bench: LiveBench, report: plays.EndRound) -> None:
    if report.goal and report.stoppage:
        raise Refusal(
            "time.break", _("A stoppage ends a drive without a goal: report one of them.")
        )
    require_drive(bench)
    if bench.state.stage != "drive":
        # Overridden: play went on with no kick-off, so the round that ends is the next one.
        _begin_round(bench)
    require_ball_on_pitch(bench)
    if report.goal:
        _score(bench, report.goal)
    state = bench.state
    bench.emit(RoundEnded(rule="time.halves", half=state.half, round=state.round))
    if report.goal or report.stoppage or _half_is_over(state):
        _begin_break(bench, report)
        return
    for player, man in state.players.items():
        if man.stunned_until and man.stunned_until <= (state.half, state.round):
            bench.emit(StunEnded(rule="stun.duration", player=player))
    _begin_round(bench)


def finish(bench: LiveBench) -> None:
    state = bench.state
    if state.closing:
        return
    if state.half == OVERTIME or (state.half == 2 and state.half_over):
        bench.object("time.overtime", grounds("overtime_unplayed"))
    else:
        bench.object("time.finish", grounds("rounds_unplayed"))


def _begin_round(bench: LiveBench) -> None:
    state = bench.state
    if state.stage == "scheduled" or (state.half_over and state.half < OVERTIME):
        half, round_ = state.half + 1, 1
    else:
        half, round_ = state.half, state.round + 1
    rule = "time.overtime" if half == OVERTIME else "time.halves"
    bench.emit(RoundBegan(rule=rule, half=half, round=round_))


def _score(bench: LiveBench, scorer: str) -> None:
    state = bench.state
    require_on_sheet(state, [scorer])
    if why := _why_unfit_to_score(state, scorer):
        bench.object("goal.end_of_round", why)
    if state.bound_holder and state.bound_holder != scorer:
        why = grounds("scorer_without_ball", holder=state.bound_holder, player=scorer)
        bench.object("goal.end_of_round", why, **doubted_holder(state))
    require_hands(bench, scorer)
    require_live_ball(bench)
    seen_standing(bench, [scorer])
    bench.emit(GoalScored(rule="goal.end_of_round", player=scorer, team=side_of(scorer)))


def _why_unfit_to_score(state: State, scorer: str) -> Wording | None:
    if why := why_unavailable(state, scorer):
        return why
    if state.players[scorer].stunned:
        return grounds("scorer_stunned", player=scorer)
    if state.is_felled(scorer):
        return grounds("scorer_fell", player=scorer)
    if state.is_kept_down(scorer):
        return grounds("kicked_prone", player=scorer)
    return None


def _half_is_over(state: State) -> bool:
    if state.half < OVERTIME:
        return state.round >= state.settings.rounds_per_half
    return state.round >= OVERTIME_ROUNDS and state.settings.overtime != "until_goal"


def _begin_break(bench: LiveBench, report: plays.EndRound) -> None:
    state = bench.state
    half_over = _half_is_over(state)
    full_time = half_over and state.half == 2
    overtime = full_time and state.score.leader is None and state.settings.overtime != "none"
    if state.half == OVERTIME:
        closing = half_over or report.goal is not None
    else:
        closing = full_time and not overtime
    bench.emit(
        BreakBegan(
            rule="time.break",
            cause="goal" if report.goal else "end_of_half" if half_over else "stoppage",
            half_over=half_over,
            closing=closing,
        )
    )
    if overtime:
        bench.emit(OvertimeCalled(rule="time.overtime"))
    mend_at_break(bench)
