"""The frame of a match: kick-offs, turns, touchdowns, halves and weather."""

from domain.classic.actions import before_turnover, drop_ball, earn, is_active, turn_over
from domain.classic.agility import Weather
from domain.classic.events.clock import (
    DriveEnded,
    DriveSkipped,
    DugoutStocked,
    KickedOff,
    TouchdownAwarded,
    TurnStarted,
    WeatherChanged,
)
from domain.classic.events.players import SentOff, StoodUp, WentProne
from domain.classic.events.plays import BallHeld, DiceRolled
from domain.classic.fitness import awake, in_drive, known, object_to_absence, on_his_feet, playing
from domain.classic.missing_dice import DiceMissing
from domain.classic.objections import grounds
from domain.classic.reports.plays import (
    TURNS_PER_HALF,
    EndTurn,
    Kickoff,
    NoPlayers,
    Posture,
    SetTurn,
    TeamReroll,
    Touchdown,
    WeatherRoll,
)
from domain.classic.rolls import use_team_reroll
from domain.classic.state import ClassicBench
from domain.errors import Refusal
from domain.messages import _, words
from domain.play.events import GoalScored
from domain.play.ruleset import OVERTIME
from domain.values import NIL, SIDES, Score, Side, opponent, side_of

_TURNS_SKIPPED = 2
_WEATHER: dict[int, Weather] = {
    2: "sweltering_heat",
    3: "very_sunny",
    11: "pouring_rain",
    12: "blizzard",
}


def kick_off(bench: ClassicBench, report: Kickoff) -> None:
    if bench.state.stage == "drive":
        bench.object("match.turns", grounds("kickoff_in_drive"))
        _end_drive(bench, bench.state.turns, report.team)
    state, half = bench.state, _coming_half(bench)
    if state.kicks_next not in (None, report.team):
        bench.object("match.turns", grounds("other_side_kicks", side=state.kicks_next))
    for player in state.secret_weapons:
        if not state.players[player].dead:
            bench.emit(SentOff(rule="foul.secret_weapon", player=player, cause="secret_weapon"))
    lineup = _lineup(bench, report)
    # Without a line-up, nobody knows whether a secret weapon was set up.
    armed = (player for player in lineup if "secret_weapon" in state.players[player].skills)
    weapons = tuple(armed) if report.lineup else ()
    bench.emit(
        KickedOff(
            rule="match.turns", team=report.team, half=half, lineup=lineup, secret_weapons=weapons
        )
    )
    if (state.half, half) == (1, 2):
        _refill_rerolls(bench)
    _start_turn(bench, opponent(report.team))
    if report.ball_to:
        playing(bench, report.ball_to)
        bench.emit(BallHeld(rule="pitch.ball", player=report.ball_to))


def no_players(bench: ClassicBench, report: NoPlayers) -> None:
    rule, state = "match.no_players", bench.state
    empty = SIDES if report.team == "both" else (report.team,)
    if state.stage == "drive":
        bench.object(rule, grounds("no_players_in_drive"))
    for player, his in state.players.items():
        if side_of(player) in empty and his.status == "reserves":
            bench.object(rule, grounds("can_be_set_up", player=player))
    half, before = _coming_half(bench), NIL if state.half_over else state.turns
    turns = Score(**{side: min(before.of(side) + _TURNS_SKIPPED, TURNS_PER_HALF) for side in SIDES})
    bench.emit(DriveSkipped(rule=rule, empty=empty, half=half, turns=turns))
    if (state.half, half) == (1, 2):
        _refill_rerolls(bench)
    if report.team == "both":
        _end_drive(bench, turns, state.kicks_next or "home")
    else:
        scorers = opponent(report.team)
        bench.emit(TouchdownAwarded(rule=rule, team=scorers, cause="no_players"))
        _end_drive(bench, turns, _kicks_after_scoring(bench, scorers))


def _kicks_after_scoring(bench: ClassicBench, scorers: Side) -> Side | None:
    return None if bench.state.half >= OVERTIME and bench.state.edition.sudden_death else scorers


def _coming_half(bench: ClassicBench) -> int:
    """The half of the next drive."""
    state = bench.state
    half = state.half + state.half_over
    if state.half_over and half >= OVERTIME:
        if half > OVERTIME or state.score.leader:
            bench.object("match.overtime", grounds("played_out"))
        elif not state.settings.overtime:
            bench.object("match.overtime", grounds("no_overtime"))
    return half


def _lineup(bench: ClassicBench, report: Kickoff) -> tuple[str, ...]:
    if report.lineup is None:
        return tuple(p for p, his in bench.state.players.items() if his.status == "reserves")
    for player in report.lineup:
        if known(bench, player).status != "reserves":
            object_to_absence(bench, player)
    return tuple(dict.fromkeys(report.lineup))


def _refill_rerolls(bench: ClassicBench) -> None:
    for side in SIDES:
        if (stock := bench.state.dugouts[side].rerolls) is not None:
            supplies = {"rerolls_left": stock}
            bench.emit(DugoutStocked(rule="reroll.team", team=side, supplies=supplies))


def _start_turn(bench: ClassicBench, side: Side) -> None:
    bench.emit(TurnStarted(rule="match.turns", team=side, turns=bench.state.turns.plus(side)))


def _active_side(bench: ClassicBench) -> Side:
    if (side := bench.state.turn.side) is None:
        raise Refusal("match.turns", _("No turn is being played. It takes a kick-off first."))
    return side


def end_turn(bench: ClassicBench, report: EndTurn) -> None:
    state, side = bench.state, _active_side(bench)
    if report.turn not in (None, side):
        detail = _("It is the {side} side's turn, not the {other} side's.")
        raise Refusal("match.turns", detail.filled(side=words(side), other=words(opponent(side))))
    if report.out_of_time:
        turn_over(bench, side, "out_of_time")
    for player, his in state.players.items():
        since = his.stunned_since
        if since is not None and since < state.turn.serial and side_of(player) == side:
            bench.emit(WentProne(rule="injury.table", player=player))
    if state.turns.of(opponent(side)) < TURNS_PER_HALF:
        _start_turn(bench, opponent(side))
    else:
        _end_drive(bench, state.turns, None)


def set_turn(bench: ClassicBench, report: SetTurn) -> None:
    _active_side(bench)
    turns = Score(home=report.turns.home, away=report.turns.away)
    bench.emit(TurnStarted(rule="match.turns", team=report.team, turns=turns, reason=report.reason))


def _end_drive(bench: ClassicBench, turns: Score, kicks_next: Side | None) -> None:
    """The half goes on only if somebody is to kick, and the receivers have a turn left."""
    state = bench.state
    half_over = kicks_next is None or turns.of(opponent(kicks_next)) >= TURNS_PER_HALF
    if half_over:
        first = state.first_kicker
        kicks_next = opponent(first) if first and state.half == 1 else None
    bench.emit(
        DriveEnded(rule="match.turns", turns=turns, half_over=half_over, kicks_next=kicks_next)
    )


def touchdown(bench: ClassicBench, report: Touchdown) -> None:
    in_drive(bench)
    player, side, state = report.player, side_of(report.player), bench.state
    if "no_hands" in on_his_feet(bench, player).skills:
        bench.object("skill.no_hands", grounds("no_hands", player=player))
    # The ball may still have come to him in the very action that ended the turn.
    if is_active(bench, player) and state.ball != player:
        before_turnover(bench)
    bench.emit(GoalScored(rule="match.touchdown", player=player, team=side))
    earn(bench, player, "touchdown")
    if state.stage == "drive":
        skips = not is_active(bench, player) and state.turns.of(side) < TURNS_PER_HALF
        turns = state.turns.plus(side) if skips else state.turns
        _end_drive(bench, turns, _kicks_after_scoring(bench, side))


def weather(bench: ClassicBench, report: WeatherRoll) -> None:
    rule, judged = "weather.table", None
    called = bench.call("weather", None, report.called)
    if dice := report.dice:
        judged = _WEATHER.get(sum(dice), "nice")
        bench.emit(DiceRolled(rule=rule, roll="weather", player=None, dice=dice, reads=judged))
    elif called is None:
        raise DiceMissing("weather", None, "2d6", ("dice",))
    outcome = bench.settle(rule, "weather", None, judged=judged, called=called)
    bench.emit(WeatherChanged(rule=rule, weather=outcome))


def posture(bench: ClassicBench, report: Posture) -> None:
    in_drive(bench)
    player = report.player
    if report.type == "stand_up":
        awake(bench, player)
        bench.emit(StoodUp(rule="move.stand_up", player=player))
    elif not playing(bench, player).stunned:
        bench.emit(WentProne(rule="pitch.tackle_zone", player=player))
        if drop_ball(bench, player):
            turn_over(bench, side_of(player), "carrier_down")


def team_reroll(bench: ClassicBench, report: TeamReroll) -> None:
    in_drive(bench)
    playing(bench, report.player)
    use_team_reroll(bench, report.player)
