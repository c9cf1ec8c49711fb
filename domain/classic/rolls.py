"""A roll of one D6: its die, its re-roll, and the referee's call on it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from domain.classic.actions import is_active, spend
from domain.classic.agility import Modifiers, Reading, read_agility
from domain.classic.events.plays import DiceRolled, RerollUsed
from domain.classic.missing_dice import DiceMissing, Path, dice_optional_if, object_to_spare
from domain.classic.objections import grounds
from domain.classic.reports.dice import FACES, Die, Roll, SecondTry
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
    read = partial(read_agility, bench.state.edition, ag, sum(modifiers.values()))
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
    with dice_optional_if(called):
        judged = _roll(bench, trial, die, path)
    return bench.settle(trial.rule, trial.contest, trial.player, judged=judged, called=called)


def succeeds(bench: ClassicBench, trial: Trial, roll: Roll | None, path: Path) -> bool:
    roll = roll or Roll()
    return attempt(bench, trial, roll, roll.called, path) == "success"


def _roll(bench: ClassicBench, trial: Trial, die: Die, path: Path) -> str:
    if die.d6 is None:
        raise DiceMissing(trial.contest, trial.player, "d6", (*path, "d6"))
    first = show(bench, trial, die.d6)
    if (reroll := die.reroll) is None:
        return first
    chance = SecondChance(trial.contest, trial.player, trial.skill, failed=first not in _GOOD)
    if not is_granted(bench, chance, reroll, (*path, "reroll"), rolled=reroll.d6 is not None):
        return first
    if reroll.d6 is None:
        raise DiceMissing(trial.contest, trial.player, "d6", (*path, "reroll", "d6"))
    return show(bench, trial, reroll.d6)


class SecondChance(NamedTuple):
    """A roll that a coach would have again, and the skill that lets him if it `failed`."""

    contest: str
    player: str
    skill: str | None
    failed: bool


def is_granted(
    bench: ClassicBench, chance: SecondChance, reroll: SecondTry, path: Path, *, rolled: bool
) -> bool:
    player = chance.player
    loner = reroll.source == "team" and "loner" in bench.state.players[player].skills
    if reroll.loner is not None and not loner:
        object_to_spare(bench, "spare_loner")
    if reroll.source == "team":
        use_team_reroll(bench, player)
    elif reroll.source == "skill":
        _use_skill(bench, chance)
    else:
        bench.emit(RerollUsed(rule="reroll.once", player=player, source="other"))
    if not loner:
        return True
    if reroll.loner is None:
        raise DiceMissing("loner", player, "d6", (*path, "loner"))
    trial = plain_trial("reroll.team", "loner", player, bench.state.rating(player, "loner", 4))
    if show(bench, trial, reroll.loner) == "success":
        return True
    if rolled:
        object_to_spare(bench, "spare_after_loner")
    return False


def use_team_reroll(bench: ClassicBench, player: str) -> None:
    side = side_of(player)
    if not is_active(bench, player):
        bench.object("reroll.team", grounds("reroll_out_of_turn"))
    if bench.state.edition.one_team_reroll_a_turn and (side, "team") in bench.state.turn.used:
        bench.object("reroll.team", grounds("reroll_used"))
    bench.emit(RerollUsed(rule="reroll.team", player=player, source="team"))
    if bench.state.dugouts[side].rerolls_left is not None:
        spend(bench, side, "rerolls_left", "reroll.team")


def _use_skill(bench: ClassicBench, chance: SecondChance) -> None:
    contest, player, skill, failed = chance
    if skill is None or skill not in bench.state.players[player].skills:
        bench.object("reroll.skill", grounds("no_reroll_skill", player=player, contest=contest))
    elif not failed:
        bench.object("reroll.skill", grounds("reroll_of_success"))
    elif skill in _ONCE_A_TURN_SKILLS and (player, skill) in bench.state.turn.used:
        bench.object("reroll.skill", grounds("skill_used", player=player, skill=skill))
    bench.emit(RerollUsed(rule="reroll.skill", player=player, source=skill or "other"))
