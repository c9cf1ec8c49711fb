"""A roll of one D6: its die, its re-roll, and the referee's call on it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from domain.classic.actions import is_active, spend
from domain.classic.agility import Modifiers, Reading, read_agility
from domain.classic.events.plays import DiceRolled, RerollUsed
from domain.classic.missing_dice import DiceMissing, Path, object_to_spare
from domain.classic.objections import grounds
from domain.classic.reports.dice import FACES, Die, Reroll, Roll
from domain.classic.state import ClassicBench
from domain.values import side_of

_GOOD = ("success", "accurate")
_ONCE_A_TURN_SKILLS = ("dodge", "sure_feet")


class Trial(NamedTuple):
    """What a die is rolled for."""

    rule: str
    contest: str
    player: str
    read: Callable[[int], Reading]
    modifiers: Modifiers
    skill: str | None = None
    """The skill that re-rolls it."""


def agility_trial(
    bench: ClassicBench,
    rule: str,
    contest: str,
    player: str,
    modifiers: Modifiers,
    skill: str | None,
) -> Trial:
    ag = bench.state.players[player].roster["ag"]
    read = partial(read_agility, ag, sum(modifiers.values()))
    return Trial(rule, contest, player, read, modifiers, skill)


def plain_trial(
    rule: str,
    contest: str,
    player: str,
    least: int,
    modifiers: Modifiers | None = None,
    skill: str | None = None,
) -> Trial:
    """A roll that succeeds on a total of `least` or more."""
    modifier = sum((modifiers or {}).values())

    def read(d6: int) -> Reading:
        return Reading("success" if d6 + modifier >= least else "failure", rule)

    return Trial(rule, contest, player, read, modifiers or {}, skill)


def show(bench: ClassicBench, trial: Trial, d6: int) -> str:
    """Record a die, and say how it reads."""
    outcome, rule = trial.read(d6)
    bench.emit(
        DiceRolled(
            rule=rule,
            roll=trial.contest,
            player=trial.player,
            dice=(d6,),
            modifiers=trial.modifiers,
            needed=next((face for face in FACES if trial.read(face).outcome in _GOOD), None),
            reads=outcome,
        )
    )
    return outcome


def attempt(bench: ClassicBench, trial: Trial, die: Die, called: str | None, path: Path) -> str:
    """Settle a contest from its dice and its call. `path` leads to `die` in the report."""
    called = bench.call(trial.contest, trial.player, called)
    judged = None
    try:
        judged = _roll(bench, trial, die, path)
    except DiceMissing:
        if called is None:
            raise
    return bench.settle(trial.rule, trial.contest, trial.player, judged=judged, called=called)


def succeeds(bench: ClassicBench, trial: Trial, roll: Roll | None, path: Path) -> bool:
    roll = roll or Roll()
    return attempt(bench, trial, roll, roll.called, path) == "success"


def _roll(bench: ClassicBench, trial: Trial, die: Die, path: Path) -> str:
    if die.d6 is None:
        raise DiceMissing(trial.contest, trial.player, "d6", (*path, "d6"))
    first = show(bench, trial, die.d6)
    if die.reroll is None or not _is_granted(bench, trial, first, die.reroll, (*path, "reroll")):
        return first
    if die.reroll.d6 is None:
        raise DiceMissing(trial.contest, trial.player, "d6", (*path, "reroll", "d6"))
    return show(bench, trial, die.reroll.d6)


def _is_granted(bench: ClassicBench, trial: Trial, first: str, reroll: Reroll, path: Path) -> bool:
    loner = reroll.source == "team" and "loner" in bench.state.players[trial.player].skills
    if reroll.loner is not None and not loner:
        object_to_spare(bench, "spare_loner")
    if reroll.source == "team":
        use_team_reroll(bench, trial.player)
    elif reroll.source == "skill":
        _use_skill(bench, trial, first)
    else:
        bench.emit(RerollUsed(rule="reroll.once", player=trial.player, source="other"))
    if not loner:
        return True
    if reroll.loner is None:
        raise DiceMissing("loner", trial.player, "d6", (*path, "loner"))
    if show(bench, plain_trial("reroll.team", "loner", trial.player, 4), reroll.loner) == "success":
        return True
    if reroll.d6 is not None:
        object_to_spare(bench, "spare_after_loner")
    return False


def use_team_reroll(bench: ClassicBench, player: str) -> None:
    side = side_of(player)
    if not is_active(bench, player):
        bench.object("reroll.team", grounds("reroll_out_of_turn"))
    if (side, "team") in bench.state.turn.used:
        bench.object("reroll.team", grounds("reroll_used"))
    bench.emit(RerollUsed(rule="reroll.team", player=player, source="team"))
    if bench.state.dugouts[side].rerolls_left is not None:
        spend(bench, side, "rerolls_left", "reroll.team")


def _use_skill(bench: ClassicBench, trial: Trial, first: str) -> None:
    player, skill = trial.player, trial.skill
    if skill is None or skill not in bench.state.players[player].skills:
        bench.object(
            "reroll.skill", grounds("no_reroll_skill", player=player, contest=trial.contest)
        )
    elif first in _GOOD:
        bench.object("reroll.skill", grounds("reroll_of_success"))
    elif skill in _ONCE_A_TURN_SKILLS and (player, skill) in bench.state.turn.used:
        bench.object("reroll.skill", grounds("skill_used", player=player, skill=skill))
    bench.emit(RerollUsed(rule="reroll.skill", player=player, source=skill or "other"))
