"""Injuries, fouls, sendings-off, and what was done for the hurt."""

from contextlib import suppress

from domain.values import Json, opponent, side_of
from formats.fumbbl.ball import counted
from formats.fumbbl.log import CASUALTIES, Box, Moment
from formats.fumbbl.scribe import Scribe, given
from formats.fumbbl.unpack import MALFORMED

HARM: dict[int, str] = {
    Box.STUNNED: "stunned",
    Box.KNOCKED_OUT: "knocked_out",
    Box.BADLY_HURT: "badly_hurt",
    Box.SERIOUSLY_INJURED: "seriously_injured",
    Box.DEAD: "dead",
}
_PILING_ON = ("pilingOnArmor", "pilingOnInjury")
_CAUSES = {
    **dict.fromkeys(("block", *_PILING_ON), "block"),
    **dict.fromkeys(("dropDodge", "dropGfi", "dropLeap"), "fall"),
    **{cause: cause for cause in ("stab", "chainsaw", "bomb")},
    "crowdpush": "crowd",
    "ttmLanding": "landing",
    "throwARock": "kickoff",
}
_DICE = {
    "armour": "armorRoll",
    "injury": "injuryRoll",
    "casualty": "casualtyRoll",
    "decay": "casualtyRollDecay",
}


def injury(scribe: Scribe, moment: Moment) -> None:
    report = _after_piling_on(scribe, moment.report)
    victim = scribe.id(report["defenderId"])
    attacker = scribe.entrants.get(report.get("attackerId") or "")
    by = attacker.id if attacker and attacker.id != victim else None
    cause = _CAUSES.get(report.get("injuryType", ""), "other")
    dice = given(**{ours: report.get(its) for ours, its in _DICE.items()})
    call = given(type="injury", victim=victim, by=by, cause=cause, called=_harm(report))
    stakes = given(stakes="Stakes" in str(report.get("armorModifiers")) or None)
    versions = [call | stakes | dice, call]
    if report.get("injuryType") == "foul" and by:
        with suppress(*MALFORMED):  # The harm stands even if the foul cannot be read.
            versions.insert(0, _foul(scribe, report, by, victim) | dice)
    scribe.write(*versions)


def _after_piling_on(scribe: Scribe, report: Json) -> Json:
    """Piling On rolls again and writes a second injury, which replaces the first."""
    for later in scribe.rest_of_play():
        if later.kind == "injury" and later.report.get("defenderId") == report["defenderId"]:
            if later.report.get("injuryType") not in _PILING_ON:
                break
            later.told = True
            armour = later.report.get("armorRoll") or report.get("armorRoll")
            report = {**later.report, "armorRoll": armour}
    return report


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
        called=_harm(report),
        **pleas,
        verdict=verdict,
    )


def _pleas(scribe: Scribe, key: str, *, banned: bool) -> tuple[Json, str]:
    """The bribes and the argument for a player, and what came of the referee's call."""
    his = [moment for moment in scribe.rest_of_play() if moment.report.get("playerId") == key]
    bribes = [moment.report for moment in his if moment.kind == "bribesRoll"]
    argument = next((moment.report for moment in his if moment.kind == "argueTheCall"), {})
    pleas = given(bribes=[bribe.get("roll") for bribe in bribes], argue=argument.get("roll"))
    if argument.get("successful"):
        return pleas, "reserves"
    bribed = any(bribe.get("successful") for bribe in bribes)
    return pleas, "sent_off" if banned and not bribed else "stays"


def secret_weapons(scribe: Scribe, moment: Moment) -> None:
    for key, banned in zip(moment.report["playerIds"], moment.report["banArray"], strict=True):
        if moment.before.box(key) != Box.SENT_OFF:
            pleas, verdict = _pleas(scribe, key, banned=banned)
            call = {"type": "send_off", "player": scribe.id(key), "called": verdict}
            scribe.write(call | pleas, call)


def apothecary(scribe: Scribe, moment: Moment) -> None:
    """Either a second casualty roll and the choice after it, or a patching-up with no roll."""
    report, key = moment.report, moment.report["playerId"]
    dice = given(casualty=report.get("casualtyRoll"))
    if moment.kind == "apothecaryRoll" and not dice:
        return
    choices = (
        later
        for later in (moment, *scribe.rest_of_play())
        if later.kind in ("apothecaryChoice", "boxed") and later.report.get("playerId") == key
    )
    choice = next(choices, moment)
    choice.told = True
    box = choice.report.get("playerState") or choice.report["box"]
    call = {"type": "apothecary", "player": scribe.id(key), "called": HARM.get(box, "reserves")}
    if dice and box in CASUALTIES:
        # Two serious results differ only by name, and Regeneration may have wiped that.
        wound = choice.after.wounds.get(key)
        alike = box == Box.DEAD or wound in (None, report.get("seriousInjury"))
        dice["keeps"] = "second" if box == report.get("playerState") and alike else "first"
    scribe.write(call | dice, call)


def regeneration(scribe: Scribe, moment: Moment) -> None:
    report, previous = moment.report, scribe.moments[scribe.cursor - 1].report
    call = given(
        type="regenerate",
        player=scribe.id(report["playerId"]),
        igor=previous.get("inducementType") == "igor" or None,
        called="success" if report.get("successful") else "failure",
    )
    scribe.write(call | given(d6=report.get("roll")), call)


def raise_dead(scribe: Scribe, moment: Moment) -> None:
    recruit = scribe.entrants[moment.report["playerId"]]
    if moment.report.get("nurglesRot"):
        scribe.note(f"Nurgle's Rot gives the {recruit.side} side a player after the match.")
        return
    players = scribe.game.view().players
    victims = (report.get("victim") for report in reversed(scribe.reports))
    theirs = (victim for victim in victims if victim and side_of(victim) == opponent(recruit.side))
    dead = next((victim for victim in theirs if players[victim].health == "dead"), None)
    scribe.write({"type": "raise", "player": dead, "as": recruit.roster}, recruit.joining())
