"""Armour, injury and casualty rolls, and what they do to a player."""

from typing import Any, NamedTuple

from domain.classic.actions import drop_ball, earn, turn_over
from domain.classic.agility import Modifiers, felt
from domain.classic.casualties import niggles, show_d16, show_d68, wounds_named
from domain.classic.events.players import (
    Benched,
    CasualtySuffered,
    KnockedOut,
    RegenerationTried,
    Stunned,
    WentProne,
)
from domain.classic.events.plays import DiceRolled
from domain.classic.fitness import in_drive, known, playing
from domain.classic.missing_dice import DiceKind, DiceMissing, Path, object_to_spare
from domain.classic.reports.dice import Harm
from domain.classic.reports.plays import Injury
from domain.classic.rolls import plain_trial, succeeds
from domain.classic.state import ClassicBench, State
from domain.classic.wounds import SEVERITIES, Wound, worst
from domain.errors import Refusal
from domain.messages import _
from domain.values import side_of

_CLAW_BREAKS_AT = 8
_DICE = ("armour", "injury", "regeneration", "casualty", "decay", "d16", "lasting")
_ONLY_IF_ARMOUR_BREAKS = ("stab", "chainsaw")
"""These do not knock a player down by themselves."""
_ENDS_THE_TURN = ("block", "fall", "bomb", *_ONLY_IF_ARMOUR_BREAKS)


class Blow(NamedTuple):
    victim: str
    cause: str
    by: str | None = None
    assists: int = 0
    stakes: bool = False
    skilled: bool = True
    """Whether the skills of `by` count."""


def injury(bench: ClassicBench, report: Injury) -> None:
    in_drive(bench)
    playing(bench, report.victim)
    if report.by:
        # Both may fall in one block, so the one who caused this may be off the pitch by now.
        known(bench, report.by)
    if report.by == report.victim:
        detail = _("{player} cannot be his own attacker. Leave `by` out.", player=report.victim)
        raise Refusal("armour.roll", detail)
    suffer(bench, Blow(report.victim, report.cause, report.by, stakes=report.stakes), report, ())


def suffer(bench: ClassicBench, blow: Blow, dice: Harm, path: Path) -> bool:
    """Judge the dice against a player, and say whether his armour gave way."""
    rolls = _Rolls(bench, blow, dice, path)
    broken = blow.cause == "crowd" or rolls.break_armour()
    outcome = rolls.injure() if broken else "unhurt"
    healed = rolls.regenerate() if outcome == "casualty" else None
    wounds = rolls.wound() if outcome == "casualty" and not healed else ()
    rolls.object_to_spare_dice()
    if broken or blow.cause not in _ONLY_IF_ARMOUR_BREAKS:
        _fell(bench, blow, outcome, wounds, earns=blow.cause == "block" or dice.credited)
    if healed is not None:
        record_regeneration(bench, blow.victim, healed=healed, igor=False)
    return broken


def breaks_armour(state: State, blow: Blow, dice: tuple[int, int]) -> bool:
    """Whether these dice would."""
    return _Rolls(_spare_bench(state), blow, Harm(armour=dice), ()).break_armour()


def read_injury(state: State, blow: Blow, total: int) -> str:
    """What this total, with its modifiers, would do."""
    return _Rolls(_spare_bench(state), blow, Harm(), ()).read_injury(total)[0]


def _spare_bench(state: State) -> ClassicBench:
    return ClassicBench(state, lambda state, _event: state, lambda _state, player: player)


def record_regeneration(bench: ClassicBench, player: str, *, healed: bool, igor: bool) -> None:
    rule = "casualty.regeneration"
    bench.emit(RegenerationTried(rule=rule, player=player, healed=healed, igor=igor))
    if healed and not bench.state.players[player].earlier_wounds:
        bench.emit(Benched(rule=rule, player=player))


def _fell(
    bench: ClassicBench, blow: Blow, outcome: str, wounds: tuple[Wound, ...], *, earns: bool
) -> None:
    victim, his, in_crowd = blow.victim, bench.state.players[blow.victim], blow.cause == "crowd"
    if outcome == "casualty":
        credited = earns and side_of(blow.by or victim) != side_of(victim)
        rule = "casualty.lasting" if any(wound.lasting for wound in wounds) else "casualty.table"
        bench.emit(
            CasualtySuffered(
                rule=rule,
                player=victim,
                by=blow.by,
                cause=blow.cause,
                credited=credited,
                wounds=wounds,
            )
        )
        if credited and blow.by:
            earn(bench, blow.by, "casualty", "spp.casualty")
    elif his.wounds or his.place == "missing":
        pass  # Only an override gets here, and a lesser harm heals nobody.
    elif outcome == "knocked_out":
        bench.emit(KnockedOut(rule="injury.table", player=victim, off_pitch=in_crowd))
    elif in_crowd:
        bench.emit(Benched(rule="injury.crowd_push", player=victim))
    elif outcome == "stunned":
        # The kick-off comes before the turn that its report began.
        since = bench.state.turn.serial - (blow.cause == "kickoff")
        bench.emit(Stunned(rule="injury.table", player=victim, since=since))
    elif not his.prone:
        bench.emit(WentProne(rule="armour.roll", player=victim))
    carried = drop_ball(bench, victim)
    if blow.cause in _ENDS_THE_TURN:
        turn_over(bench, side_of(victim), "knocked_down")
    elif carried and blow.cause != "kickoff":
        turn_over(bench, side_of(victim), "carrier_down")
    elif in_crowd and bench.state.edition.crowd_always_turns_over:
        turn_over(bench, side_of(victim), "knocked_down", "injury.crowd_push")


class _Rolls:
    """The three rolls in turn. One call covers them all: `dead` says that the armour broke."""

    def __init__(self, bench: ClassicBench, blow: Blow, dice: Harm, path: Path) -> None:
        self._bench, self._blow, self._dice, self._path = bench, blow, dice, path
        self._edition, self._victim = bench.state.edition, bench.state.players[blow.victim]
        by = blow.by if blow.skilled else None
        self._attacker = bench.state.players[by].skills if by else frozenset()
        self._called = dice.called or (dice.wound and "seriously_injured")
        self._unread = [field for field in _DICE if getattr(dice, field)]
        self._badly_hurt_outright = False
        self._spare_point: Modifiers = {}
        if blow.cause == "block" and "mighty_blow" in self._attacker:
            self._spare_point = {"armour.mighty_blow": self._rating("mighty_blow")}
        elif blow.cause == "foul" and "dirty_player" in self._attacker:
            self._spare_point = {"foul.dirty_player": self._rating("dirty_player")}

    def _rating(self, skill: str) -> int:
        by = self._blow.by
        return self._bench.state.rating(by, skill, 1) if by and self._edition.rated_blows else 1

    def _take(self, field: str, kind: DiceKind, called: str | None) -> Any:
        faces = getattr(self._dice, field)
        if faces:
            self._unread.remove(field)
        elif called is None:
            contest = "casualty" if field == "d16" else field
            raise DiceMissing(contest, self._blow.victim, kind, (*self._path, field))
        return faces

    def _call(self, contest: str, called: str | None) -> str | None:
        return self._bench.call(contest, self._blow.victim, called)

    def _settle(self, rule: str, contest: str, judged: str | None, called: str | None) -> str:
        return self._bench.settle(rule, contest, self._blow.victim, judged=judged, called=called)

    def break_armour(self) -> bool:
        held = self._called == "unhurt"
        called = self._call("armour", self._called and ("held" if held else "broken"))
        judged = None
        if faces := self._take("armour", "2d6", called):
            modifiers = self._armour_modifiers()
            helped = modifiers | self._spare_point
            # The coach chooses after seeing the dice, and never wastes the point.
            if self._to_break(helped)[0] <= sum(faces) < self._to_break(modifiers)[0]:
                modifiers, self._spare_point = helped, {}
            needed, rule = self._to_break(modifiers)
            judged = "broken" if sum(faces) >= needed else "held"
            self._show(rule, "armour", faces, modifiers, judged, needed)
        return self._settle("armour.roll", "armour", judged, called) == "broken"

    def _to_break(self, modifiers: Modifiers) -> tuple[int, str]:
        """What the dice alone must show, and by which rule."""
        edition, bonus = self._edition, sum(modifiers.values())
        needed = self._victim.roster["av"] + (not edition.target_numbers) - bonus
        clawed = _CLAW_BREAKS_AT - (0 if edition.claws_need_a_natural_roll else bonus)
        if self._blow.cause == "block" and "claw" in self._attacker and clawed < needed:
            return clawed, "armour.claw"
        return needed, "armour.roll"

    def _armour_modifiers(self) -> Modifiers:
        cause = self._blow.cause
        if cause == "stab":
            return felt({"armour.weapons": int(self._blow.stakes)})
        wielder = self._attacker if cause == "foul" else self._victim.skills
        sawn = cause == "chainsaw" or "chainsaw" in wielder
        return felt({"foul.action": self._blow.assists, "armour.weapons": 3 * sawn})

    def injure(self) -> str:
        # The crowd rolls no armour, so the least that it does is stun.
        mild = "stunned" if self._called == "unhurt" else self._called
        called = self._call("injury", "casualty" if self._called in SEVERITIES else mild)
        judged = None
        if faces := self._take("injury", "2d6", called):
            modifiers = {} if self._blow.cause == "stab" else self._injury_modifiers()
            judged, rule = self.read_injury(sum(faces) + sum(modifiers.values()))
            self._show(rule, "injury", faces, modifiers, judged)
        return self._settle("injury.table", "injury", judged, called)

    def _injury_modifiers(self) -> Modifiers:
        # Where there is a D16, old injuries weigh on that roll instead.
        old = 0 if self._edition.d16 else niggles(self._edition, self._victim)
        return felt({"injury.table": old} | self._spare_point)

    def read_injury(self, total: int) -> tuple[str, str]:
        skills = self._victim.skills
        stunty = "stunty" in skills and self._blow.cause != "stab"
        shifted = stunty and self._edition.thick_skull_shifts_with_stunty
        if "thick_skull" in skills and total == (7 if shifted else 8):
            return "stunned", "injury.thick_skull"
        if stunty and total in (7, 9):
            self._badly_hurt_outright = total == 9
            return "casualty" if total == 9 else "knocked_out", "injury.stunty"
        outcome = "stunned" if total <= 7 else "knocked_out" if total <= 9 else "casualty"
        return outcome, "injury.table"

    def regenerate(self) -> bool | None:
        """Whether he heals before the casualty is rolled. None if he makes no such roll."""
        victim, roll = self._blow.victim, self._dice.regeneration
        if not (self._edition.regenerates_first and "regeneration" in self._victim.skills):
            return None
        # A kept report makes the roll only if it did as it was played.
        passed_over = self._call("casualty", None) or (
            not roll and (self._dice.d16 or self._called)
        )
        if passed_over and not self._call("regeneration", None):
            return None
        if roll:
            self._unread.remove("regeneration")
        trial = plain_trial("casualty.regeneration", "regeneration", victim, 4)
        return succeeds(self._bench, trial, roll, (*self._path, "regeneration"))

    def wound(self) -> tuple[Wound, ...]:
        edition, his = self._edition, self._victim
        called = self._call("casualty", self._called if self._called in SEVERITIES else None)
        names = ["badly_hurt"] if self._badly_hurt_outright else self._roll_casualty(called)
        wounds = wounds_named(edition, his, his.wounds, names)
        outcome = self._settle("casualty.table", "casualty", worst(wounds), called)
        if outcome == worst(wounds):
            return wounds
        name = self._dice.wound if outcome == "seriously_injured" else None
        return wounds_named(edition, his, his.wounds, [name or outcome])

    def _roll_casualty(self, called: str | None) -> list[str]:
        bench, victim = self._bench, self._blow.victim
        if self._edition.d16 is None:
            fields = ("casualty", "decay") if "decay" in self._victim.skills else ("casualty",)
            rolled = [self._take(field, "d68", called) for field in fields]
            return [show_d68(bench, victim, d68) for d68 in rolled if d68]
        if not self._take("d16", "d16", called):
            return []
        self._unread = [field for field in self._unread if field != "lasting"]
        return [show_d16(bench, victim, self._dice, self._path, called=called is not None)]

    def object_to_spare_dice(self) -> None:
        if self._unread and not self._called:
            object_to_spare(self._bench, "spare_dice", roll=self._unread[0])

    def _show(
        self,
        rule: str,
        roll: str,
        dice: tuple[int, int],
        modifiers: Modifiers,
        reads: str,
        needed: int | None = None,
    ) -> None:
        self._bench.emit(
            DiceRolled(
                rule=rule,
                roll=roll,
                player=self._blow.victim,
                dice=dice,
                modifiers=modifiers,
                needed=needed,
                reads=reads,
            )
        )
