"""The chances of fair dice. A contest is one roll, and a re-roll is another."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product

from domain.classic.casualties import read_d16
from domain.classic.events.plays import BlockRolled, DiceRolled, RerollUsed
from domain.classic.harm import Blow, breaks_armour, read_injury
from domain.classic.reports.blocks import Block
from domain.classic.reports.dice import FACES
from domain.classic.reports.plays import Foul, Injury
from domain.classic.state import State
from domain.play.luck import Chance, Seen, share
from domain.play.reports import Report
from domain.values import Side, opponent, side_of

_BLOCK_DIE = ("player_down", "both_down", "push_back", "push_back", "stumble", "pow")
_WAYS = Counter(map(sum, product(FACES, repeat=2)))
"""To roll each total of two dice."""
_D16 = range(1, 17)
_HALF = Fraction(1, 2)


def chances(report: Report, seen: Sequence[Seen[State]]) -> Iterator[Chance]:
    fair = [each for each in seen if each.is_fair]
    lying: list[str] = []
    kept: list[str] = []
    shots: list[DiceRolled] = []
    for state, event, _ in fair:
        match event:
            case BlockRolled():
                yield from _of_block(event, kept)
                lying = list(event.faces)
            case RerollUsed(source="brawler") if "both_down" in lying:
                lying.remove("both_down")
                kept = lying
            case DiceRolled(roll="armour" | "injury" | "casualty", player=str(victim)):
                yield from _of_harm(state, _blow(state, report, victim), event)
            case DiceRolled(roll="shoot_out", dice=(_,)):
                shots.append(event)
            case DiceRolled(roll="shoot_out") if event.reads != "tied":
                yield from _between("home", event.reads == "home", _HALF)
            case DiceRolled(player=str(player), dice=(d6,), needed=int(needed)):
                yield Chance(side_of(player), d6 >= needed, share(f >= needed for f in FACES))
    if shots:
        yield from _of_shoot_out(*shots)


def _between(side: Side, won: bool, chance: Fraction) -> tuple[Chance, Chance]:
    """A contest that one of the two sides must win."""
    return Chance(side, won, chance), Chance(opponent(side), not won, 1 - chance)


def _of_block(roll: BlockRolled, kept: Sequence[str]) -> Iterator[Chance]:
    """The blocker wins if only his target falls, and the target if the blocker falls.

    What a coach then picks is no luck, so each is taken to pick his best face.
    """
    rolls = [(*kept, *faces) for faces in product(_BLOCK_DIE, repeat=len(roll.faces) - len(kept))]
    aims = {roll.player: ("target_down",), roll.target: ("blocker_down", "both_down")}

    def wins(player: str, faces: Sequence[str]) -> bool:
        enough = any if player == roll.picker else all
        return enough(roll.outcomes[face] in aims[player] for face in faces)

    for player in aims:
        chance = share(wins(player, faces) for faces in rolls)
        yield Chance(side_of(player), wins(player, roll.faces), chance)


def _blow(state: State, report: Report, victim: str) -> Blow:
    """No roll names the attacker, whose skills bear on the totals that were not rolled."""
    match report:
        case Injury():
            return Blow(victim, report.cause, report.by, stakes=report.stakes)
        case Foul():
            return Blow(victim, "foul", report.by, report.assists - report.defending_assists)
        case Block() if victim == report.target:
            return Blow(victim, "block", report.by)
        case Block():
            return Blow(victim, "block", report.target, skilled=state.edition.blocked_strike_back)
    return Blow(victim, "fall")


def _of_harm(state: State, blow: Blow, roll: DiceRolled) -> tuple[Chance, Chance]:
    """The victim's side wins by the mildest result, and the other by any worse one."""
    side, modifier = side_of(blow.victim), sum(roll.modifiers.values())
    if roll.roll == "armour":
        dice = [(total // 2, total - total // 2) for total in sorted(_WAYS)]
        holding = bisect_left(dice, True, key=lambda faces: breaks_armour(state, blow, faces))
        return _between(side, roll.reads == "held", _of_totals(list(map(sum, dice[:holding]))))
    if roll.roll == "injury":
        mild = [t for t in _WAYS if read_injury(state, blow, t + modifier) == "stunned"]
        return _between(side, roll.reads == "stunned", _of_totals(mild))
    chance = _HALF  # Of a D68's tens, 1 to 3.
    if state.edition.d16:
        chance = share(read_d16(state.edition, d16 + modifier) == "badly_hurt" for d16 in _D16)
    return _between(side, roll.reads == "badly_hurt", chance)


def _of_totals(totals: Sequence[int]) -> Fraction:
    return Fraction(sum(_WAYS[total] for total in totals), _WAYS.total())


def _of_shoot_out(home: DiceRolled, away: DiceRolled) -> tuple[Chance, Chance]:
    """Level totals are rolled again and never reported."""
    lead = sum(home.modifiers.values()) - sum(away.modifiers.values())
    margins = [his - theirs + lead for his, theirs in product(FACES, repeat=2)]
    chance = share(margin > 0 for margin in margins if margin)
    return _between("home", home.dice[0] + lead > away.dice[0], chance)
