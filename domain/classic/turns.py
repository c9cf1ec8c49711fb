"""The frame of a match: kick-offs, turns, touchdowns, halves, weather and the final awards."""

from domain.classic.agility import Weather
from domain.classic.ball_events import BallHeld, DiceRolled
from domain.classic.match_events import (
    DriveEnded,
    DugoutStocked,
    KickedOff,
    MvpNamed,
    TurnStarted,
    WeatherChanged,
)
from domain.classic.player_events import SentOff, StoodUp, WentProne
from domain.classic.reports import (
    TURNS_PER_HALF,
    EndTurn,
    Kickoff,
    Mvp,
    Posture,
    SetTurn,
    TeamReroll,
    Touchdown,
    WeatherRoll,
)
from domain.classic.rolls import use_team_reroll
from domain.classic.table import (
    DiceMissing,
    Table,
    awake,
    before_turnover,
    drop_ball,
    earn,
    in_drive,
    is_active,
    known,
    object_to_absence,
    on_his_feet,
    playing,
    turn_over,
)
from domain.errors import Refusal
from domain.play.events import GoalScored
from domain.play.reports import Concede, Finish
from domain.values import SIDES, Score, Side, opponent, side_of

_OVERTIME = 3
_WEATHER: dict[int, Weather] = {
    2: "sweltering_heat",
    3: "very_sunny",
    11: "pouring_rain",
    12: "blizzard",
}


def kick_off(table: Table, report: Kickoff) -> None:
    if table.state.stage == "drive":
        table.object("match.turns", "A drive is being played. It ends at a touchdown or a half.")
        _end_drive(table, table.state.turns, report.team)
    state = table.state
    half = state.half + state.half_over
    if state.half_over and half >= _OVERTIME:
        _object_to_overtime(table, half)
    if state.kicks_next not in (None, report.team):
        table.object("match.turns", f"It is the {state.kicks_next} side that kicks off now.")
    for player in state.secret_weapons:
        if not state.players[player].dead:
            table.emit(SentOff(rule="foul.secret_weapon", player=player, cause="secret_weapon"))
    lineup = _lineup(table, report)
    # Without a line-up, nobody knows whether a secret weapon was set up.
    armed = (player for player in lineup if "secret_weapon" in state.players[player].skills)
    weapons = tuple(armed) if report.lineup else ()
    table.emit(
        KickedOff(
            rule="match.turns", team=report.team, half=half, lineup=lineup, secret_weapons=weapons
        )
    )
    if state.half_over and half == 2:
        _refill_rerolls(table)
    _start_turn(table, opponent(report.team))
    if report.ball_to:
        playing(table, report.ball_to)
        table.emit(BallHeld(rule="pitch.ball", player=report.ball_to))


def _object_to_overtime(table: Table, half: int) -> None:
    if half > _OVERTIME or table.state.score.leader:
        table.object("match.overtime", "The match has been played out. Finish it.")
    elif not table.state.settings.overtime:
        table.object("match.overtime", "Overtime was not agreed for this match.")


def _lineup(table: Table, report: Kickoff) -> tuple[str, ...]:
    if report.lineup is None:
        return tuple(p for p, his in table.state.players.items() if his.status == "reserves")
    for player in report.lineup:
        if known(table, player).status != "reserves":
            object_to_absence(table, player)
    return tuple(dict.fromkeys(report.lineup))


def _refill_rerolls(table: Table) -> None:
    for side in SIDES:
        if (stock := table.state.dugouts[side].rerolls) is not None:
            supplies = {"rerolls_left": stock}
            table.emit(DugoutStocked(rule="reroll.team", team=side, supplies=supplies))


def _start_turn(table: Table, side: Side) -> None:
    table.emit(TurnStarted(rule="match.turns", team=side, turns=table.state.turns.plus(side)))


def _active_side(table: Table) -> Side:
    if (side := table.state.turn.side) is None:
        raise Refusal("match.turns", "No turn is being played. It takes a kick-off first.")
    return side


def end_turn(table: Table, report: EndTurn) -> None:
    state, side = table.state, _active_side(table)
    if report.turn not in (None, side):
        raise Refusal("match.turns", f"It is the {side} side's turn, not the {report.turn} side's.")
    if report.out_of_time:
        turn_over(table, side, "out_of_time")
    for player, his in state.players.items():
        since = his.stunned_since
        if since is not None and since < state.turn.serial and side_of(player) == side:
            table.emit(WentProne(rule="injury.table", player=player))
    if state.turns.of(opponent(side)) < TURNS_PER_HALF:
        _start_turn(table, opponent(side))
    else:
        _end_drive(table, state.turns, None)


def set_turn(table: Table, report: SetTurn) -> None:
    _active_side(table)
    turns = Score(home=report.turns.home, away=report.turns.away)
    table.emit(TurnStarted(rule="match.turns", team=report.team, turns=turns, reason=report.reason))


def _end_drive(table: Table, turns: Score, kicks_next: Side | None) -> None:
    """The half goes on only if somebody is to kick, and the receivers have a turn left."""
    state = table.state
    half_over = kicks_next is None or turns.of(opponent(kicks_next)) >= TURNS_PER_HALF
    if half_over:
        first = state.first_kicker
        kicks_next = opponent(first) if first and state.half == 1 else None
    table.emit(
        DriveEnded(rule="match.turns", turns=turns, half_over=half_over, kicks_next=kicks_next)
    )


def touchdown(table: Table, report: Touchdown) -> None:
    in_drive(table)
    player, side, state = report.player, side_of(report.player), table.state
    if "no_hands" in on_his_feet(table, player).skills:
        table.object("skill.no_hands", f"{player} has No Hands, and cannot carry the ball.")
    # The ball may still have come to him in the very action that ended the turn.
    if is_active(table, player) and state.ball != player:
        before_turnover(table)
    table.emit(GoalScored(rule="match.touchdown", player=player, team=side))
    earn(table, player, "touchdown")
    if state.stage == "drive":
        skips = not is_active(table, player) and state.turns.of(side) < TURNS_PER_HALF
        turns = state.turns.plus(side) if skips else state.turns
        _end_drive(table, turns, side if state.half < _OVERTIME else None)


def weather(table: Table, report: WeatherRoll) -> None:
    rule, judged = "weather.table", None
    called = table.call("weather", None, report.called)
    if dice := report.dice:
        judged = _WEATHER.get(sum(dice), "nice")
        table.emit(DiceRolled(rule=rule, roll="weather", player=None, dice=dice, reads=judged))
    elif called is None:
        raise DiceMissing("weather", None, "2d6", ("dice",))
    outcome = table.settle(rule, "weather", None, judged=judged, called=called)
    table.emit(WeatherChanged(rule=rule, weather=outcome))


def posture(table: Table, report: Posture) -> None:
    in_drive(table)
    player = report.player
    if report.type == "stand_up":
        awake(table, player)
        table.emit(StoodUp(rule="move.stand_up", player=player))
    elif not playing(table, player).stunned:
        table.emit(WentProne(rule="pitch.tackle_zone", player=player))
        if drop_ball(table, player):
            turn_over(table, side_of(player), "carrier_down")


def team_reroll(table: Table, report: TeamReroll) -> None:
    in_drive(table)
    playing(table, report.player)
    use_team_reroll(table, report.player)


def name_mvp(table: Table, report: Mvp) -> None:
    player, side = report.player, side_of(report.player)
    award_of = opponent(side) if report.conceded else side
    if known(table, player).place == "missing":
        object_to_absence(table, player)
    if holder := table.state.dugouts[award_of].mvp:
        table.object("spp.mvp", f"The {award_of} side's award has gone to {holder}.")
    table.emit(MvpNamed(rule="spp.mvp", player=player, award_of=award_of))
    if not table.state.players[player].roster.get("hired"):
        earn(table, player, "MVP")


def finish(table: Table, report: Finish | Concede) -> None:
    """A side keeps its MVP award unless it concedes."""
    for side in SIDES:
        concedes = isinstance(report, Concede) and report.team == side
        holder = table.state.dugouts[side].mvp
        if holder and concedes == (side_of(holder) == side):
            detail = f"The {side} side's MVP award goes to its opponents only if it concedes."
            table.object("match.concession", f"{detail} It has gone to {holder}.")
