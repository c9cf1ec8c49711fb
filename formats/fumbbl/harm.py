"""Injuries, fouls and sendings-off."""

import re
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from domain.classic.edition import NIGGLING, Edition
from domain.values import Json
from formats.fumbbl.ball import counted, success_of
from formats.fumbbl.field import CASUALTIES, Box
from formats.fumbbl.log import PILING_ON, Moment
from formats.fumbbl.scribe import Scribe, given
from formats.fumbbl.unpack import MALFORMED

HARM: dict[int, str] = {
    Box.STUNNED: "stunned",
    Box.KNOCKED_OUT: "knocked_out",
    Box.BADLY_HURT: "badly_hurt",
    Box.SERIOUSLY_INJURED: "seriously_injured",
    Box.DEAD: "dead",
}
_CAUSES = {
    **dict.fromkeys(("block", *PILING_ON), "block"),
    **dict.fromkeys(("dropDodge", "dropGfi", "dropLeap"), "fall"),
    **{cause: cause for cause in ("stab", "chainsaw", "bomb")},
    "crowdpush": "crowd",
    "ttmLanding": "landing",
    "throwARock": "kickoff",
}
_FOULS = ("foul", "foulWithChainsaw")
_EARNS = "ForSpp"
"""In the name of a kind of injury that a skill or a prayer makes worth points: `stabForSpp`."""
_EFFECTS = {"MNG": None, "NI": NIGGLING}


class Harm(NamedTuple):
    """An injury as the fields of a report, and the moments that they cover."""

    call: Json
    dice: Json
    moments: list[Moment]

    def mark_told(self) -> None:
        for moment in self.moments:
            moment.told = True


def harm_of(scribe: Scribe, injury: Moment) -> Harm:
    report, edition = injury.report, scribe.edition
    call = given(
        called=_harm(report),
        wound=wound_of(edition, report.get("seriousInjury")) if edition.d16 else None,
        credited=_EARNS in str(report.get("injuryType")) or None,
    )
    dice = given(armour=report.get("armorRoll"), injury=report.get("injuryRoll"))
    rolls = _regenerations(scribe, injury) if edition.regenerates_first else []
    if rolls:
        first, last = rolls[0].report, rolls[-1].report
        reroll = {"source": "other", "d6": last.get("roll")} if last is not first else None
        call["regeneration"] = {"called": success_of(rolls[-1])}
        dice["regeneration"] = given(d6=first.get("roll"), reroll=reroll) | call["regeneration"]
    if not (rolls and rolls[-1].report.get("successful")):
        dice |= casualty_dice(edition, report)
    return Harm(call, dice, [injury, *rolls])


def _regenerations(scribe: Scribe, injury: Moment) -> list[Moment]:
    """His Regeneration rolls, as far as they came before any apothecary."""
    victim = injury.report["defenderId"]
    his = (m for m in scribe.rest_of_play() if m.report.get("playerId") == victim)
    untreated = takewhile(lambda m: not m.kind.startswith("apothecary"), his)
    rolls = [m for m in untreated if m.kind == "regenerationRoll"]
    return rolls if injury.report.get("injury") in CASUALTIES else []


def casualty_dice(edition: Edition, report: Json) -> Json:
    roll = report.get("casualtyRoll")
    if not (roll and edition.d16):
        return given(casualty=roll, decay=report.get("casualtyRollDecay"))
    # The D6 is always written, and counts only for a lasting injury.
    rolled = wound_of(edition, report.get("seriousInjuryOld") or report.get("seriousInjury"))
    return given(d16=roll[0], lasting=roll[1:] if rolled in edition.lasting_injuries else None)


def wound_of(edition: Edition, written: object) -> str | None:
    """The edition's name for `Smashed Knee (-MA)`: the same one, or else that of its effect."""
    parts = re.fullmatch(r"(.*) \(-?(\w+)\)", str(written))
    if parts is None:
        return None
    name, effect = parts[1].lower().replace(" ", "_"), _EFFECTS.get(parts[2], parts[2].lower())
    alike = (wound for wound, its in edition.wounds.items() if its == effect and edition.d16)
    return name if name in edition.wounds else next(alike, None)


def injury(scribe: Scribe, moment: Moment) -> None:
    report, harm = moment.report, harm_of(scribe, moment)
    victim, kind = (
        scribe.id(report["defenderId"]),
        str(report.get("injuryType")).replace(_EARNS, ""),
    )
    attacker = scribe.entrants.get(report.get("attackerId") or "")
    by = attacker.id if attacker and attacker.id != victim else None
    cause = _CAUSES.get(kind, "other")
    # Animal Savagery fells a team-mate as a block does, but with no turnover.
    if attacker and attacker.side == scribe.entrants[report["defenderId"]].side:
        savaged = any(earlier.kind == "animalSavagery" for earlier in scribe.play_so_far())
        cause = "other" if savaged else cause
    call = given(type="injury", victim=victim, by=by, cause=cause) | harm.call
    stakes = given(stakes="Stakes" in str(report.get("armorModifiers")) or None)
    versions = [call | stakes | harm.dice, call]
    if kind in _FOULS and by:
        with suppress(*MALFORMED):  # The harm stands even if the foul cannot be read.
            versions.insert(0, _foul(scribe, report, by, victim) | harm.call | harm.dice)
    scribe.write(*versions)
    harm.mark_told()


def _harm(report: Json) -> str:
    boxes = (report.get("injury"), report.get("injuryDecay"))
    if casualties := [box for box in boxes if box in CASUALTIES]:
        return HARM[max(filter(None, casualties))]
    if report.get("armorRoll") and not report.get("armorBroken"):
        return "unhurt"
    return "stunned" if boxes[0] == Box.RESERVES else HARM.get(boxes[0] or 0, "unhurt")


def _foul(scribe: Scribe, report: Json, by: str, victim: str) -> Json:
    modifiers = report.get("armorModifiers")
    fouler, (*_, next_play) = report["attackerId"], scribe.rest_of_play()
    banned = Box.SENT_OFF in (next_play.before.box(fouler), next_play.after.box(fouler))
    pleas, verdict = _pleas(scribe, fouler, banned=banned)
    return given(
        type="foul",
        by=by,
        victim=victim,
        assists=counted(modifiers, "Offensive"),
        defending_assists=counted(modifiers, "Defensive"),
        **pleas,
        verdict=verdict,
    )


def _pleas(scribe: Scribe, key: str, *, banned: bool) -> tuple[Json, str]:
    """The bribes and the argument for a player, and what came of the referee's call."""
    his = [moment for moment in scribe.rest_of_play() if moment.report.get("playerId") == key]
    bribes = [moment.report for moment in his if moment.kind == "bribesRoll"]
    argument = next((m.report for m in reversed(his) if m.kind == "argueTheCall"), {})
    pleas = given(bribes=[bribe.get("roll") for bribe in bribes], argue=argument.get("roll"))
    if argument.get("successful"):
        return pleas, "reprieved" if scribe.edition.argues_first else "reserves"
    bribed = any(bribe.get("successful") for bribe in bribes)
    return pleas, "sent_off" if banned and not bribed else "stays"


def secret_weapons(scribe: Scribe, moment: Moment) -> None:
    for key, banned in zip(moment.report["playerIds"], moment.report["banArray"], strict=True):
        if moment.before.box(key) != Box.SENT_OFF:
            pleas, verdict = _pleas(scribe, key, banned=banned)
            call = {"type": "send_off", "player": scribe.id(key), "called": verdict}
            scribe.write(call | pleas, call)
