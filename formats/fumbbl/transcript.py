"""Walks through a game's moments, and has each one written down."""

from collections.abc import Callable
from contextlib import suppress

from domain import stock_phrases
from domain.play.ruleset import PlayerView
from domain.values import Json
from formats.fumbbl import awards, ball, blocks, clock, harm, treatment
from formats.fumbbl.field import Box, Field
from formats.fumbbl.log import Moment
from formats.fumbbl.passed_over import PASSED_OVER
from formats.fumbbl.scribe import Scribe
from formats.fumbbl.unpack import MALFORMED

_BETWEEN_PLAYS = ("playerAction", "turnEnd", "foul")
_KICKOFF_MISHAPS = ("kickoffPitchInvasion", "officiousRefRoll")


def _add_player(scribe: Scribe, moment: Moment) -> None:
    player = moment.report["player"]
    if player.get("playerType") != "RaisedFromDead":
        scribe.write(scribe.entrants[player["playerId"]].joining())


def _play_card(scribe: Scribe, moment: Moment) -> None:
    target = scribe.entrants.get(moment.report.get("playerId") or "")
    phrase = stock_phrases.CARD_ON_PLAYER if target else stock_phrases.CARD
    scribe.note(phrase.filled(player=target and target.id, card=moment.report["card"]))


def _use_wizard(scribe: Scribe, moment: Moment) -> None:
    scribe.note(stock_phrases.SPELL.filled(spell=moment.report["wizardSpell"]))


def _poison(scribe: Scribe, moment: Moment) -> None:
    if moment.report.get("successful"):
        wielder = scribe.id(moment.report["playerId"])
        scribe.note(stock_phrases.POISONED.filled(player=wielder))


def _time_out(scribe: Scribe, moment: Moment) -> None:
    scribe.note(stock_phrases.TIMED_OUT)


def _defect(scribe: Scribe, moment: Moment) -> None:
    rolled = zip(moment.report["playerIds"], moment.report["defectingArray"], strict=False)
    for player in (scribe.id(key) for key, defects in rolled if defects):
        scribe.note(stock_phrases.DEFECTED.filled(player=player))


_WRITERS: dict[str, Callable[[Scribe, Moment], None]] = {
    "addPlayer": _add_player,
    "weather": clock.weather,
    "weatherMageResult": clock.weather,
    "kickoffScatter": clock.kick_off,
    "kickoffResult": clock.kick_off_result,
    "turnEnd": clock.turn_end,
    "mostValuablePlayers": awards.most_valuable_players,
    "rightStuffRoll": awards.landing,
    "playerEvent": awards.player_event,
    "noPlayersToField": clock.no_players,
    "penaltyShootout": clock.shoot_out,
    "interceptionRoll": ball.throw,
    "passRoll": ball.throw,
    "handOver": ball.hand_off,
    "pickUpRoll": ball.loose_ball_roll,
    "catchRoll": ball.loose_ball_roll,
    "blockChoice": blocks.block,
    "injury": harm.injury,
    "secretWeaponBan": harm.secret_weapons,
    "apothecaryRoll": treatment.apothecary,
    "apothecaryChoice": treatment.apothecary,
    "regenerationRoll": treatment.regeneration,
    "raiseDead": treatment.raise_dead,
    "playCard": _play_card,
    "wizardUse": _use_wizard,
    "weepingDaggerRoll": _poison,
    "timeoutEnforced": _time_out,
    "defectingPlayers": _defect,
}


def transcribe(scribe: Scribe) -> None:
    known, onlooker = {*_WRITERS, *PASSED_OVER}, _Onlooker(scribe)
    for cursor, moment in enumerate(scribe.moments):
        scribe.cursor = cursor
        if moment.kind not in known:
            known.add(moment.kind)
            scribe.doubt(stock_phrases.UNKNOWN_KIND.filled(kind=repr(moment.kind)))
        with suppress(*MALFORMED):  # No figure hangs on what the onlooker sees.
            if moment.kind in _BETWEEN_PLAYS:
                onlooker.catch_up(moment.before, "other")
            elif moment.kind in _KICKOFF_MISHAPS:
                onlooker.catch_up(moment.after, "kickoff")
        if moment.kind in _WRITERS and not moment.told:
            try:
                _WRITERS[moment.kind](scribe, moment)
            except MALFORMED:
                scribe.doubt(stock_phrases.UNREADABLE.filled(kind=repr(moment.kind)))


class _Onlooker:
    """Reports what shows only on the field: who stood up, fell, was hurt or has the ball."""

    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe
        self._boxes: dict[str, int] = {}
        self._holder: str | None = None

    def catch_up(self, field: Field, cause: str) -> None:
        scribe = self._scribe
        if scribe.game.position.stage != "drive":
            return
        boxes = {entrant.id: field.box(key) for key, entrant in scribe.entrants.items()}
        carrier = scribe.entrants.get(field.holder or "")
        holder = carrier.id if carrier else None
        if (boxes, holder) == (self._boxes, self._holder):
            return
        self._boxes, self._holder = boxes, holder
        seen = scribe.game.ruleset.view(scribe.game.state)
        if seen.ball != holder:
            scribe.write({"type": "ball", "player": holder})
        for player, his in seen.players.items():
            if his.available and (report := _news(player, boxes[player], his, cause)):
                scribe.write(report)


def _news(player: str, box: int, his: PlayerView, cause: str) -> Json | None:
    if box == Box.STANDING and his.prone:
        return {"type": "stand_up", "player": player}
    if box == Box.PRONE and not his.prone:
        return {"type": "fall", "player": player}
    if box == Box.SENT_OFF:
        return {"type": "send_off", "player": player, "cause": "other"}
    if box in harm.HARM and not (box == Box.STUNNED and his.stunned):
        return {"type": "injury", "victim": player, "cause": cause, "called": harm.HARM[box]}
    return None
