"""Blocks: the dice, the face chosen, and who fell."""

from collections.abc import Iterable
from itertools import dropwhile, takewhile

from domain.values import Json
from formats.fumbbl.field import Box
from formats.fumbbl.harm import harm_of
from formats.fumbbl.log import PILING_ON, Moment
from formats.fumbbl.rerolls import second_try
from formats.fumbbl.scribe import Scribe, given

_FACES = {1: "player_down", 2: "both_down", 3: "push_back", 4: "push_back", 5: "stumble", 6: "pow"}
_KNOCK_DOWNS = ("block", *PILING_ON)
_CROWD = ("crowdpush", "crowdpushForSpp")
_CALLS = ("called", "wound")


def block(scribe: Scribe, choice: Moment) -> None:
    """It is called only where its dice give something else, so that a changed face changes it."""
    blocker, target = choice.before.acting or "", choice.report["defenderId"]
    sequel = list(takewhile(lambda m: m.kind not in ("blockRoll", "foul"), scribe.rest_of_play()))
    injuries = [m for m in sequel if m.kind == "injury" and not m.told]
    surfed = _injury(injuries, target, _CROWD)
    felled = surfed or _injury(injuries, target, _KNOCK_DOWNS, by=blocker)
    fallen = _injury(injuries, blocker, _KNOCK_DOWNS, by=target)
    hurt = {name: m for name, m in (("target_harm", felled), ("blocker_harm", fallen)) if m}
    read = {name: harm_of(scribe, injury) for name, injury in hurt.items()}
    harms = {name: harm.call | harm.dice for name, harm in read.items()}

    faces = _faces(choice.report)
    chosen = faces[choice.report["diceIndex"]]
    uses = [m.report for m in sequel if m.kind == "skillUse" and m.report.get("used")]
    is_down = surfed.before.box(target) == Box.FALLING if surfed else felled is not None
    outcome = _outcome(chosen, uses, blocker_fell=fallen is not None, target_fell=is_down)
    play = {"type": "block", "by": scribe.id(blocker), "target": scribe.id(target)}
    play |= given(crowd=bool(surfed) or None)
    roll = given(
        dice=len(faces),
        uphill=choice.report.get("nrOfDice", 0) < 0 or None,
        faces=faces,
        chosen=chosen,
        wrestle=outcome == "wrestled" if chosen == "both_down" else None,
    )
    call = play | {"called": outcome}
    full = call | roll | _rerolled(scribe, target, faces) | harms
    plain = _uncalled(full)
    agrees = scribe.consequences(plain) == scribe.consequences(full) != []
    harm_calls = {name: harm.call for name, harm in read.items()}
    if scribe.write(plain if agrees else full, call | roll | harms, call | harm_calls):
        for harm in read.values():
            harm.mark_told()


def _injury(
    injuries: Iterable[Moment], victim: str, kinds: tuple[str, ...], by: str | None = None
) -> Moment | None:
    for injury in injuries:
        report = injury.report
        is_his = report.get("defenderId") == victim and report.get("injuryType") in kinds
        if is_his and by in (None, report.get("attackerId")):
            return injury
    return None


def _faces(report: Json) -> list[str]:
    return [_FACES[die] for die in report["blockRoll"]]


def _outcome(chosen: str, skill_uses: list[Json], *, blocker_fell: bool, target_fell: bool) -> str:
    """What FUMBBL made of the face."""
    if any(use.get("skill") == "Wrestle" for use in skill_uses) and chosen == "both_down":
        return "wrestled"
    if blocker_fell:
        return "both_down" if target_fell else "blocker_down"
    if target_fell:
        return "target_down"
    barges = any(use.get("skillUse") == "pushBackOpponent" for use in skill_uses)
    return "nobody_down" if chosen in ("player_down", "both_down") and not barges else "pushed"


def _rerolled(scribe: Scribe, target: str, faces: list[str]) -> Json:
    """The first faces and the re-roll, if there was one. A Multiple Block shows only the last."""
    since = reversed(list(takewhile(lambda m: m.kind != "blockChoice", scribe.play_so_far())))
    rolling = list(dropwhile(lambda m: m.kind != "blockRoll", since))
    if not rolling or rolling[0].report.get("defenderId") not in (None, target):
        return {}
    first, *later = rolling
    rerolls = [m.report for m in later if m.kind in ("reRoll", "blockReRoll")]
    reroll = second_try(rerolls, {"faces": faces}) if rerolls else None
    return {"faces": _faces(first.report), "reroll": reroll} if reroll else {}


def _uncalled(report: Json) -> Json:
    return {
        name: _uncalled(value) if isinstance(value, dict) else value
        for name, value in report.items()
        if name not in _CALLS
    }
