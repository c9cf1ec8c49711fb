"""Kick-offs, turns, touchdowns and the end of the game."""

from domain import stock_phrases
from domain.classic.events.clock import TouchdownClaimed
from domain.classic.reports.plays import TURNS_PER_HALF
from domain.play.events import GoalScored
from domain.values import SIDES, Json, Side, opponent
from formats.fumbbl.field import Field
from formats.fumbbl.log import Moment
from formats.fumbbl.scribe import Scribe, given

_WEATHER = {
    "Sweltering Heat": "sweltering_heat",
    "Very Sunny": "very_sunny",
    "Nice Weather": "nice",
    "Pouring Rain": "pouring_rain",
    "Blizzard": "blizzard",
}
_BETWEEN_DRIVES = ("setup", "endGame")
_FREE_TURNS = ("Blitz", "Charge")


def weather(scribe: Scribe, moment: Moment) -> None:
    call = {"type": "weather", "called": _WEATHER[moment.report["weather"]]}
    scribe.write(call | given(dice=moment.report.get("weatherRoll")), call)


def kick_off(scribe: Scribe, moment: Moment) -> None:
    field = moment.before
    seen = scribe.game.ruleset.view(scribe.game.state)
    on_pitch = field.on_pitch()
    set_up = [entrant for key, entrant in scribe.entrants.items() if key in on_pitch]
    for entrant in set_up:
        if entrant.id not in seen.players:
            scribe.write(entrant.joining())
    # FUMBBL has let these secret weapons be, and the kick-off would send them off.
    for owed in seen.extra["open"]:
        if owed["type"] == "send_off":
            scribe.write(owed | {"called": "stays"})
    call = {"type": "kickoff", "team": field.side}
    lineup = [entrant.id for entrant in set_up]
    scribe.write(call | {"lineup": lineup}, call)
    if scribe.game.position.half < field.half:
        _end_half(scribe)
        scribe.write(call | {"lineup": lineup}, call)


def kick_off_result(scribe: Scribe, moment: Moment) -> None:
    receivers = scribe.game.position.turn
    if (result := moment.report.get("kickoffResult")) in _FREE_TURNS and receivers:
        reason = stock_phrases.FREE_TURN.filled(event=result)
        _set_turn(scribe, opponent(receivers), moment.before.turns, reason)


def turn_end(scribe: Scribe, moment: Moment) -> None:
    report = moment.report
    if scorer := report.get("playerIdTouchdown") or _unnamed_scorer(scribe, moment.after):
        scribe.write({"type": "touchdown", "player": scribe.id(scorer)})
    elif moment.after.mode in _BETWEEN_DRIVES:
        _end_half(scribe)
    elif moment.after.turns != moment.before.turns:
        _begin_turn(scribe, moment.after)
    for entry in report.get("knockoutRecoveryArray") or ():
        _break_roll(scribe, "recovery", entry, entry["recovering"])
    for entry in report.get("heatExhaustionArray") or ():
        _break_roll(scribe, "heat", entry, not entry["exhausted"])


def _unnamed_scorer(scribe: Scribe, field: Field) -> str | None:
    """FUMBBL forgets to name him if a secret weapon is argued over first. Its tally has him."""
    if field.mode not in _BETWEEN_DRIVES:
        return None
    scorers = [
        event.player for event in scribe.events if isinstance(event, GoalScored | TouchdownClaimed)
    ]
    tallies = field.touchdowns.items()
    return next((key for key, tally in tallies if tally > scorers.count(scribe.id(key))), None)


def _break_roll(scribe: Scribe, kind: str, entry: Json, success: bool) -> None:
    called = "success" if success else "failure"
    call = {"type": kind, "player": scribe.id(entry["playerId"]), "called": called}
    scribe.write(call | given(d6=entry.get("roll") or None), call)


def _begin_turn(scribe: Scribe, field: Field) -> None:
    kicked = scribe.game.position.turn == field.side
    if not kicked:
        scribe.write({"type": "end_turn"})
    now = scribe.game.position
    if (now.turn, now.round) != (field.side, field.turns[field.side]):
        reason = stock_phrases.MOVED_BY_KICKOFF if kicked else stock_phrases.AS_ON_MARKERS
        _set_turn(scribe, field.side, field.turns, reason)


def _end_half(scribe: Scribe) -> None:
    if scribe.game.position.stage == "drive":
        scribe.write({"type": "end_turn"})
    if side := scribe.game.position.turn:
        _set_turn(scribe, side, dict.fromkeys(SIDES, TURNS_PER_HALF), stock_phrases.HALF_ENDED)
        scribe.write({"type": "end_turn"})


def _set_turn(scribe: Scribe, side: str, turns: dict[str, int], reason: str) -> None:
    markers = {team: min(max(turns[team], 0), TURNS_PER_HALF) for team in SIDES}
    scribe.write({"type": "set_turn", "team": side, "turns": markers, "reason": str(reason)})


def no_players(scribe: Scribe, moment: Moment) -> None:
    team_id = moment.report.get("teamId")
    scribe.write({"type": "no_players", "team": scribe.sides[str(team_id)] if team_id else "both"})


def shoot_out(scribe: Scribe, moment: Moment) -> None:
    if scribe.edition.shoot_out_kicks:
        _roll_offs(scribe, moment)
    else:
        _one_roll(scribe, moment)


def _roll_offs(scribe: Scribe, first: Moment) -> None:
    kicks = [m for m in (first, *scribe.rest_of_play()) if m.kind == first.kind]
    for kick in kicks:
        kick.told = True
    call = {"type": "shoot_out", "called": scribe.sides[str(kicks[-1].report["teamId"])]}
    dice = [[kick.report.get(f"roll{side.title()}") for side in SIDES] for kick in kicks]
    scribe.write(call | {"kicks": dice}, call)


def _one_roll(scribe: Scribe, moment: Moment) -> None:
    dice = {side: moment.report[f"roll{side.title()}"] for side in SIDES}
    rerolls = {side: moment.report.get(f"reRollsLeft{side.title()}") or 0 for side in SIDES}
    for side in SIDES:
        scribe.write({"type": "dugout", "team": side, "rerolls_left": rerolls[side]})
    call = {"type": "shoot_out", "called": max(SIDES, key=lambda side: dice[side] + rerolls[side])}
    scribe.write(call | dice, call)


def end(scribe: Scribe, conceder: Side | None) -> None:
    scribe.write({"type": "concede", "team": conceder} if conceder else {"type": "finish"})
