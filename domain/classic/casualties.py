"""The casualty roll: a D68, or a D16 with a D6 for a lasting injury."""

from collections.abc import Iterable

from domain.classic.agility import felt
from domain.classic.edition import LASTING, NIGGLING, Edition
from domain.classic.events.plays import DiceRolled
from domain.classic.missing_dice import DiceMissing, Path, object_to_spare
from domain.classic.reports.dice import CasualtyDice
from domain.classic.state import ClassicBench, PlayerState
from domain.classic.wounds import Wound, wound_named

_D68_SERIOUS = (4, 5)
_D8 = 8


def wounds_named(
    edition: Edition, his: PlayerState, had: Iterable[Wound], names: Iterable[str]
) -> tuple[Wound, ...]:
    """New wounds on top of those he `had`, each held to the limits on a characteristic's loss."""
    wounds = list(had)
    first_new = len(wounds)
    for name in names:
        earlier = (*his.old_injuries, *(wound.name for wound in wounds))
        wounds.append(wound_named(edition, name, _characteristics(edition, his, wounds), earlier))
    return tuple(wounds[first_new:])


def _characteristics(
    edition: Edition, his: PlayerState, wounds: Iterable[Wound]
) -> dict[str, int | None]:
    lost = [wound.loses for wound in wounds]
    return {
        name: (value := his.roster[name]) and edition.worsened(name, value, lost.count(name))
        for name in edition.limits
    }


def niggles(edition: Edition, his: PlayerState) -> int:
    known: int = his.roster.get("niggling_injuries", 0)
    return known + sum(edition.wounds.get(name) == NIGGLING for name in his.old_injuries)


def show_d68(bench: ClassicBench, player: str, d68: tuple[int, int]) -> str:
    tens, units = d68
    name = "dead" if tens == 6 else "badly_hurt"
    if tens in _D68_SERIOUS:
        name = list(bench.state.edition.wounds)[_D68_SERIOUS.index(tens) * _D8 + units - 1]
    rule = "casualty.table"
    bench.emit(DiceRolled(rule=rule, roll="casualty", player=player, dice=d68, reads=name))
    return name


def read_d16(edition: Edition, total: int) -> str:
    assert edition.d16, "this edition rolls a D16"
    return next(name for least, name in reversed(edition.d16) if total >= least)


def show_d16(
    bench: ClassicBench, player: str, dice: CasualtyDice, path: Path, *, called: bool
) -> str:
    """The wound's name. Where the casualty is `called`, the D6 of a lasting one may be left out."""
    edition, his, rule = bench.state.edition, bench.state.players[player], "casualty.table"
    assert dice.d16, "it was rolled"
    modifiers = felt({rule: niggles(edition, his), "skill.decay": int("decay" in his.skills)})
    total = dice.d16 + sum(modifiers.values())
    name = read_d16(edition, total)
    bench.emit(
        DiceRolled(
            rule=rule,
            roll="casualty",
            player=player,
            dice=(dice.d16,),
            modifiers=modifiers,
            reads=name,
        )
    )
    if name != LASTING:
        if dice.lasting:
            object_to_spare(bench, "spare_lasting")
        return name
    if lasting := _lasting_injury(bench, player, dice.lasting):
        return lasting
    if called:
        return dice.wound or "seriously_injured"
    raise DiceMissing(LASTING, player, "d6", (*path, "lasting", len(dice.lasting)))


def _lasting_injury(bench: ClassicBench, player: str, faces: tuple[int, ...]) -> str | None:
    """None if it takes another die."""
    edition, his = bench.state.edition, bench.state.players[player]
    costly = [
        name
        for name in edition.lasting_injuries
        if wounds_named(edition, his, his.earlier_wounds, [name])[0].loses
    ]
    for rolled, d6 in enumerate(faces, 1):
        name = edition.lasting_injuries[d6 - 1]
        bench.emit(
            DiceRolled(rule="casualty.lasting", roll=LASTING, player=player, dice=(d6,), reads=name)
        )
        if name in costly or not (costly and edition.rolls_again_at_worst):
            if faces[rolled:]:
                object_to_spare(bench, "spare_lasting")
            return name if name in costly else "seriously_hurt"
    return None
