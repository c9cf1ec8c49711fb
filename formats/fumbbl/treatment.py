"""What was done for the hurt: apothecaries, Regeneration and raising the dead."""

from domain import stock_phrases
from domain.values import Json, opponent, side_of
from formats.fumbbl.ball import success_of
from formats.fumbbl.field import CASUALTIES, Box
from formats.fumbbl.harm import HARM, casualty_dice, wound_of
from formats.fumbbl.log import Moment
from formats.fumbbl.scribe import Scribe, given

_IGORS = ("igor", "mortuaryAssistant", "plagueDoctor")


def apothecary(scribe: Scribe, moment: Moment) -> None:
    """Either a second casualty roll and the choice after it, or a patching-up with no roll."""
    report, key = moment.report, moment.report["playerId"]
    dice = casualty_dice(scribe.edition, report)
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
    called = "reserves" if box == Box.BADLY_HURT else HARM.get(box, "reserves")
    call: Json = {"type": "apothecary", "player": scribe.id(key), "called": called}
    if scribe.entrants[key].roster.get("hired") in scribe.edition.wandering_apothecary_for:
        call["wandering"] = True
    if dice and box in CASUALTIES:
        # Two serious results differ only by name, and Regeneration may have wiped that.
        wound = choice.after.wounds.get(key)
        alike = box == Box.DEAD or wound in (None, report.get("seriousInjury"))
        dice["keeps"] = "second" if box == report.get("playerState") and alike else "first"
        call |= given(wound=wound_of(scribe.edition, wound))
    scribe.write(call | dice, call)


def regeneration(scribe: Scribe, moment: Moment) -> None:
    report, previous = moment.report, scribe.moments[scribe.cursor - 1].report
    call = given(
        type="regenerate",
        player=scribe.id(report["playerId"]),
        igor=previous.get("inducementType") in _IGORS or None,
        called=success_of(moment),
    )
    scribe.write(call | given(d6=report.get("roll")), call)


def raise_dead(scribe: Scribe, moment: Moment) -> None:
    recruit = scribe.entrants[moment.report["playerId"]]
    if moment.report.get("nurglesRot"):
        scribe.note(stock_phrases.ROT[recruit.side])
        return
    players = scribe.game.view().players
    victims = (report.get("victim") for report in reversed(scribe.reports))
    theirs = (victim for victim in victims if victim and side_of(victim) == opponent(recruit.side))
    dead = next((victim for victim in theirs if players[victim].health == "dead"), None)
    scribe.write({"type": "raise", "player": dead, "as": recruit.roster}, recruit.joining())
