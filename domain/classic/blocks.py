"""A block: how many dice, which face, who falls, and the harm that follows."""

from typing import get_args

from domain.classic.actions import before_turnover, drop_ball, is_active, turn_over
from domain.classic.events.players import WentProne
from domain.classic.events.plays import BlockDeclared, BlockFaceChosen, BlockRolled
from domain.classic.fitness import in_drive, on_his_feet
from domain.classic.harm import Blow, suffer
from domain.classic.missing_dice import DiceMissing, dice_optional_if, object_to_spare
from domain.classic.objections import grounds
from domain.classic.reports.blocks import Block, BlockOutcome, Face
from domain.classic.reports.dice import Harm
from domain.classic.rolls import SecondChance, is_granted
from domain.classic.state import ClassicBench
from domain.errors import Refusal
from domain.messages import _
from domain.values import side_of

_FALLS: dict[tuple[bool, bool], BlockOutcome] = {
    (True, True): "both_down",
    (True, False): "blocker_down",
    (False, True): "target_down",
    (False, False): "nobody_down",
}
"""By whether the blocker falls, and whether his target does."""


def block(bench: ClassicBench, report: Block) -> None:
    _declare(bench, report)
    called = bench.call("block", report.by, report.called)
    face = None
    with dice_optional_if(called):
        face = _roll(bench, report)
    judged = face and _read(bench, report, face)
    outcome = bench.settle("block.faces", "block", report.by, judged=judged, called=called)
    _carry_out(bench, report, outcome)


def _declare(bench: ClassicBench, report: Block) -> None:
    rule = "block.action"
    in_drive(bench)
    skills = on_his_feet(bench, report.by).skills | on_his_feet(bench, report.target).skills
    if side_of(report.by) == side_of(report.target):
        raise Refusal(rule, _("Only an opponent is blocked."))
    if not is_active(bench, report.by):
        bench.object("match.turns", grounds("not_his_turn", player=report.by))
    before_turnover(bench)
    if (report.by, "action") in bench.state.turn.used:
        bench.object("match.turns", grounds("has_acted", player=report.by))
    if report.wrestle and "wrestle" not in skills:
        bench.object("skill.wrestle", grounds("no_wrestle"))
    bench.emit(BlockDeclared(rule=rule, player=report.by, target=report.target))


def _dice(bench: ClassicBench, report: Block) -> tuple[int, str]:
    """How many are rolled, and whose coach picks."""
    if report.dice:
        return report.dice, report.target if report.uphill else report.by
    players = bench.state.players
    his = (report.strength or players[report.by].roster["st"]) + report.assists
    theirs = report.target_strength or players[report.target].roster["st"]
    theirs += report.defending_assists
    weaker, stronger = sorted((his, theirs))
    count = 1 + (stronger > weaker) + (stronger > 2 * weaker)
    return count, report.target if theirs > his else report.by


def _roll(bench: ClassicBench, report: Block) -> Face:
    count, picker = _dice(bench, report)

    def show(faces: tuple[Face, ...], *path: str) -> tuple[Face, ...]:
        if not faces:
            raise DiceMissing("block", report.by, "block", (*path, "faces"), count=count)
        if len(faces) != count:
            bench.object("block.dice", grounds("other_dice", due=count, rolled=len(faces)))
        bench.emit(
            BlockRolled(
                rule="block.dice",
                player=report.by,
                target=report.target,
                faces=faces,
                picker=picker,
                outcomes={face: _read(bench, report, face) for face in get_args(Face)},
            )
        )
        return faces

    faces = show(report.faces)
    if reroll := report.reroll:
        chance = SecondChance("block", report.by, "brawler", failed="both_down" in faces)
        if is_granted(bench, chance, reroll, ("reroll",), rolled=bool(reroll.faces)):
            faces = show(reroll.faces, "reroll")
    options = list(dict.fromkeys(faces))
    # With nothing to choose from, a choice that a correction has outdated does no harm.
    face = options[0] if len(options) == 1 else report.chosen
    if face is None or face not in options:
        raise DiceMissing("block", picker, "block_choice", ("chosen",), options=options)
    bench.emit(BlockFaceChosen(rule=_rule_of(bench, report, face), player=picker, face=face))
    return face


def _skills(bench: ClassicBench, report: Block) -> tuple[frozenset[str], frozenset[str]]:
    return bench.state.players[report.by].skills, bench.state.players[report.target].skills


def _read(bench: ClassicBench, report: Block, face: Face) -> BlockOutcome:
    blocker, target = _skills(bench, report)
    match face:
        case "player_down":
            return "blocker_down"
        case "both_down":
            would_fall = (his for his in (blocker, target) if "block" not in his)
            usual = any("wrestle" in his for his in would_fall)
            if usual if report.wrestle is None else report.wrestle:
                return "wrestled"
            return _FALLS["block" not in blocker, "block" not in target]
        case "push_back":
            return "pushed"
        case "stumble" if "dodge" in target and "tackle" not in blocker:
            return "pushed"
        case _:
            return "target_down"


def _rule_of(bench: ClassicBench, report: Block, face: Face) -> str:
    """The skill that changed what the face does, if one did."""
    outcome = _read(bench, report, face)
    if face == "both_down" and outcome != "both_down":
        return "skill.wrestle" if outcome == "wrestled" else "skill.block"
    if face == "stumble" and "dodge" in _skills(bench, report)[1]:
        return "skill.dodge" if outcome == "pushed" else "skill.tackle"
    return "block.faces"


def _carry_out(bench: ClassicBench, report: Block, outcome: BlockOutcome) -> None:
    blocker, target = report.by, report.target
    in_crowd = report.crowd and outcome in ("pushed", "target_down")
    if report.crowd and not in_crowd:
        object_to_spare(bench, "spare_crowd")
    strikes_back = bench.state.edition.blocked_strike_back
    blows = {
        "target_harm": Blow(target, "crowd" if in_crowd else "block", blocker),
        "blocker_harm": Blow(blocker, "block", target, skilled=strikes_back),
    }
    falls = {
        "target_harm": in_crowd or outcome in ("target_down", "both_down"),
        "blocker_harm": outcome in ("blocker_down", "both_down"),
    }
    for field, blow in blows.items():
        dice = getattr(report, field)
        if falls[field]:
            suffer(bench, blow, dice or Harm(), (field,))
        elif dice:
            object_to_spare(bench, "spare_harm", player=blow.victim)
    if outcome == "wrestled":
        for player in (target, blocker):
            bench.emit(WentProne(rule="skill.wrestle", player=player))
            if drop_ball(bench, player):
                turn_over(bench, side_of(player), "carrier_down")
