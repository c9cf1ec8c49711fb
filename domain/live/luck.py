"""The chances of fair hands. A contest is one pair, with its rethrow."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from domain.live import brawls, harm, leaps
from domain.live.contests import Pair, settle_tie
from domain.live.events.phrases import is_player
from domain.live.events.players import CrowdEntered, RefereeChallenged
from domain.live.events.plays import ArmourTested, BlowsStruck, TackleAttempted
from domain.live.events.throws import HandsThrown
from domain.live.state import PlayerState, State
from domain.play.events import ContestSettled
from domain.play.luck import Chance, Seen
from domain.play.reports import Report
from domain.values import side_of

_THIRD = Fraction(1, 3)
"""The chance of the better hand, and that of a tie."""


def chances(report: Report, seen: Sequence[Seen[State]]) -> Iterator[Chance]:
    # A throw tells who wins a tie only if there was one, so its pairs are drawn up again.
    pairs: dict[tuple[str, int | None], Sequence[Pair]] = {}
    began: State | None = None
    was_fair = False
    for index, (state, event, is_fair) in enumerate(seen):
        match event:
            case BlowsStruck(blows=blows):
                began, pairs = state, {("brawl", None): brawls.pairs_of(state, blows)}
            case TackleAttempted(leaper=leaper, tacklers=tacklers):
                began, pairs = state, {("tackle", None): leaps.pairs_of(state, leaper, tacklers)}
            case ArmourTested(victim=victim, by=by):
                tester = harm.tester_of(began or state, by)
                pairs = _injury_tests(tester, victim, harm.as_stunned(state, victim))
                pairs["armour", None] = [harm.armour_pair(tester, victim, state.players[victim])]
            case CrowdEntered(player=victim):
                pairs = _injury_tests(harm.the_crowd(state), victim, state.players[victim])
            case HandsThrown(rethrow=False) if is_fair:
                for pair in pairs.get((event.contest, event.test), ()):
                    yield from _of_pair(pair, _winner(pair, event, seen[index + 1 :]))
            case ContestSettled():
                was_fair = is_fair
            case RefereeChallenged(player=player, outcome=outcome) if was_fair:
                yield Chance(side_of(player), outcome == "won", _THIRD)


def _injury_tests(
    tester: harm.Tester, victim: str, man: PlayerState
) -> dict[tuple[str, int | None], Sequence[Pair]]:
    tests = enumerate(harm.injury_pairs(tester, victim, man), 1)
    return {("injury", test): [pair] for test, pair in tests}


def _winner(pair: Pair, throw: HandsThrown, later: Sequence[Seen[State]]) -> str | None:
    judged = list(throw.pairs)
    if isinstance(following := later[0].event, HandsThrown) and following.rethrow:
        judged += following.pairs
    parties = (pair.attacker.party, pair.defender.party)
    return next(
        (p.winner for p in judged if p.winner and (p.attacker, p.defender) == parties), None
    )


def _of_pair(pair: Pair, winner: str | None) -> Iterator[Chance]:
    """The crowd has no luck, and a side has none against itself."""
    players = list(filter(is_player, (pair.attacker.party, pair.defender.party)))
    if len(set(map(side_of, players))) == len(players):
        for player in players:
            yield Chance(side_of(player), winner == player, _chance(pair, player))


def _chance(pair: Pair, party: str, rethrow: bool = False) -> Fraction:
    takes_ties, _ = settle_tie(pair, rethrow)
    if takes_ties is None and not rethrow:
        return _THIRD + _THIRD * _chance(pair, party, rethrow=True)
    return _THIRD + _THIRD * (takes_ties == party)
