"""Armour, injury and casualty rolls, and what they do to a player."""

from collections.abc import Iterable
from typing import NamedTuple

from domain.classic.actions import drop_ball, earn, turn_over
from domain.classic.agility import Modifiers, felt
from domain.classic.events.players import Benched, CasualtySuffered, KnockedOut, Stunned, WentProne
from domain.classic.events.plays import DiceRolled
from domain.classic.fitness import in_drive, known, playing
from domain.classic.missing_dice import DiceKind, DiceMissing, Path, object_to_spare
from domain.classic.reports.dice import Harm
from domain.classic.reports.plays import Injury
from domain.classic.state import ClassicBench, PlayerState
from domain.classic.wounds import NIGGLING, SEVERITIES, Wound, worst, wound_named, wound_rolled
from domain.errors import Refusal
from domain.values import side_of

_CLAW_BREAKS_AT = 8
_ONLY_IF_ARMOUR_BREAKS = ("stab", "chainsaw")
"""These do not knock a player down by themselves."""
_ENDS_THE_TURN = ("block", "fall", "bomb", *_ONLY_IF_ARMOUR_BREAKS)


class Blow(NamedTuple):
    victim: str
    cause: str
    by: str | None = None
    assists: int = 0
    stakes: bool = False


def injury(bench: ClassicBench, report: Injury) -> None:
    in_drive(bench)
    playing(bench, report.victim)
    if report.by:
        # Both may fall in one block, so the one who caused this may be off the pitch by now.
        known(bench, report.by)
    if report.by == report.victim:
        raise Refusal("armour.roll", f"{report.victim} cannot be his own attacker. Leave `by` out.")
    suffer(bench, Blow(report.victim, report.cause, report.by, stakes=report.stakes), report, ())


def suffer(bench: ClassicBench, blow: Blow, dice: Harm, path: Path) -> bool:
    """Judge the dice against a player, and say whether his armour gave way."""
    rolls = _Rolls(bench, blow, dice, path)
    broken = blow.cause == "crowd" or rolls.break_armour()
    outcome = rolls.injure() if broken else "unhurt"
    wounds = rolls.wound() if outcome == "casualty" else ()
    rolls.object_to_spare_dice()
    if broken or blow.cause not in _ONLY_IF_ARMOUR_BREAKS:
        _fell(bench, blow, outcome, wounds)
    return broken


def _fell(bench: ClassicBench, blow: Blow, outcome: str, wounds: tuple[Wound, ...]) -> None:
    victim, his, in_crowd = blow.victim, bench.state.players[blow.victim], blow.cause == "crowd"
    if wounds:
        credited = blow.cause == "block" and side_of(blow.by or victim) != side_of(victim)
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


def wounds_named(his: PlayerState, had: Iterable[Wound], names: Iterable[str]) -> tuple[Wound, ...]:
    """New wounds on top of those he `had`, each held to the limits on a characteristic's loss."""
    wounds = list(had)
    first_new = len(wounds)
    for name in names:
        now = {
            field: his.roster[field] - sum(wound.loses == field for wound in wounds)
            for field in ("ma", "st", "ag", "av")
        }
        earlier = (*his.old_injuries, *(wound.name for wound in wounds))
        wounds.append(wound_named(name, now, earlier))
    return tuple(wounds[first_new:])


def show_casualty(bench: ClassicBench, player: str, d68: tuple[int, int]) -> str:
    name = wound_rolled(d68)
    rule = "casualty.table"
    bench.emit(DiceRolled(rule=rule, roll="casualty", player=player, dice=d68, reads=name))
    return name


class _Rolls:
    """The three rolls in turn. One call covers them all: `dead` says that the armour broke."""

    def __init__(self, bench: ClassicBench, blow: Blow, dice: Harm, path: Path) -> None:
        self._bench, self._blow, self._dice, self._path = bench, blow, dice, path
        self._victim = bench.state.players[blow.victim]
        self._attacker = bench.state.players[blow.by].skills if blow.by else frozenset()
        self._called = dice.called or (dice.wound and "seriously_injured")
        self._unread = [f for f in ("armour", "injury", "casualty", "decay") if getattr(dice, f)]
        self._badly_hurt_outright = False
        self._spare_point: Modifiers = {}
        if blow.cause == "block" and "mighty_blow" in self._attacker:
            self._spare_point = {"armour.mighty_blow": 1}
        elif blow.cause == "foul" and "dirty_player" in self._attacker:
            self._spare_point = {"foul.dirty_player": 1}

    def _take(self, field: str, kind: DiceKind, called: str | None) -> tuple[int, int] | None:
        faces: tuple[int, int] | None = getattr(self._dice, field)
        if faces:
            self._unread.remove(field)
        elif called is None:
            raise DiceMissing(field, self._blow.victim, kind, (*self._path, field))
        return faces

    def _call(self, contest: str, called: str | None) -> str | None:
        return self._bench.call(contest, self._blow.victim, called)

    def _settle(self, rule: str, contest: str, judged: str | None, called: str | None) -> str:
        return self._bench.settle(rule, contest, self._blow.victim, judged=judged, called=called)

    def break_armour(self) -> bool:
        held = self._called == "unhurt"
        called = self._call("armour", self._called and ("held" if held else "broken"))
        judged, rule = None, "armour.roll"
        if faces := self._take("armour", "2d6", called):
            modifiers, needed = self._armour_modifiers(), self._victim.roster["av"] + 1
            clawed = self._blow.cause == "block" and "claw" in self._attacker
            if clawed and needed > _CLAW_BREAKS_AT:
                needed, rule = _CLAW_BREAKS_AT, "armour.claw"
            # The coach chooses after seeing the dice, and never wastes the point.
            if sum(faces) + sum(modifiers.values()) == needed - 1:
                modifiers, self._spare_point = modifiers | self._spare_point, {}
            needed -= sum(modifiers.values())
            judged = "broken" if sum(faces) >= needed else "held"
            self._show(rule, "armour", faces, modifiers, judged, needed)
        return self._settle("armour.roll", "armour", judged, called) == "broken"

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
            judged, rule = self._read_injury(sum(faces) + sum(modifiers.values()))
            self._show(rule, "injury", faces, modifiers, judged)
        return self._settle("injury.table", "injury", judged, called)

    def _injury_modifiers(self) -> Modifiers:
        his = self._victim
        niggles = sum(name in NIGGLING for name in his.old_injuries)
        niggles += his.roster.get("niggling_injuries", 0)
        return felt({"injury.table": niggles} | self._spare_point)

    def _read_injury(self, total: int) -> tuple[str, str]:
        skills = self._victim.skills
        if "stunty" in skills and self._blow.cause != "stab" and total in (7, 9):
            self._badly_hurt_outright = total == 9
            return "casualty" if total == 9 else "knocked_out", "injury.stunty"
        if "thick_skull" in skills and total == 8:
            return "stunned", "injury.thick_skull"
        outcome = "stunned" if total <= 7 else "knocked_out" if total <= 9 else "casualty"
        return outcome, "injury.table"

    def wound(self) -> tuple[Wound, ...]:
        his, victim = self._victim, self._blow.victim
        called = self._call("casualty", self._called if self._called in SEVERITIES else None)
        names = ["badly_hurt"]
        if not self._badly_hurt_outright:
            fields = ("casualty", "decay") if "decay" in his.skills else ("casualty",)
            rolled = [self._take(field, "d68", called) for field in fields]
            names = [show_casualty(self._bench, victim, d68) for d68 in rolled if d68]
        wounds = wounds_named(his, his.wounds, names)
        outcome = self._settle("casualty.table", "casualty", worst(wounds), called)
        if outcome == worst(wounds):
            return wounds
        name = self._dice.wound if outcome == "seriously_injured" else None
        return wounds_named(his, his.wounds, [name or outcome])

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
