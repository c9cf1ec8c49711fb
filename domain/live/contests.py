"""Contests: rock, paper, scissors, judged pair by pair, and the ladder that settles a tie."""

from collections.abc import Iterable, Mapping, Sequence

from domain.errors import Refusal
from domain.live.events.phrases import ASSISTANT, REFEREE, is_player
from domain.live.events.players import RefereeChallenged
from domain.live.events.throws import HandsThrown, JudgedPair, TiePoint, total
from domain.live.reports import sideline
from domain.live.roster import Hand, Verdict
from domain.live.state import LiveBench, PlayerState
from domain.messages import _, listed, words
from domain.structs import Struct
from domain.values import Json, Side, side_of

BEATS: Mapping[Hand, Hand] = {"rock": "scissors", "paper": "rock", "scissors": "paper"}

_OUTRIGHT = {
    "tackle": "tackle.outcome",
    "brawl": "brawl.outcome",
    "armour": "armour.when",
    "injury": "injury.chain",
}

Throw = Mapping[str, Hand]
Wins = set[tuple[str, str]]
"""Each (winner, loser) of a contest."""


class Contestant(Struct):
    party: str
    points: tuple[TiePoint, ...]
    pro: bool


class Pair(Struct):
    attacker: Contestant
    defender: Contestant
    always: str | None = None
    """The party whom the contest's own rule gives every tie."""
    larger_side: Side | None = None


def points(man: PlayerState, *traits: str) -> tuple[TiePoint, ...]:
    """A point for each of these traits that counts for him now."""
    return tuple(TiePoint(source=trait, points=1) for trait in traits if man.has(trait))


def larger_side(players: Iterable[str]) -> Side | None:
    sides = list(map(side_of, players))
    lead = sides.count("home") - sides.count("away")
    return None if lead == 0 else "home" if lead > 0 else "away"


def settle_tie(pair: Pair, rethrow: bool) -> tuple[str | None, str]:
    """Who wins a tie, if anyone, and by which rule."""
    attacker, defender = pair.attacker, pair.defender
    if pair.always:
        return pair.always, "contest.special"
    if lead := total(attacker.points) - total(defender.points):
        return (attacker if lead > 0 else defender).party, "contest.traits"
    if pair.larger_side:
        outnumbers = side_of(attacker.party) == pair.larger_side
        return (attacker if outnumbers else defender).party, "contest.larger_side"
    if not rethrow:
        return None, "contest.rethrow"
    if attacker.pro != defender.pro:
        return (attacker if attacker.pro else defender).party, "contest.pro"
    return None, "contest.no_effect"


def _better_hand(throw: Throw, one: str, other: str) -> str | None:
    if throw[one] == throw[other]:
        return None
    return one if BEATS[throw[one]] == throw[other] else other


class Thrown:
    """The throws that a report holds for one contest, taken in order as the rules call for them.

    Beside a call they may be too few or too many. Otherwise either is refused, and the refusal
    for a missing throw says at which `path` of the report it goes.
    """

    def __init__(
        self,
        bench: LiveBench,
        contest: str,
        throws: Sequence[Throw],
        *,
        called: bool,
        path: Sequence[str | int],
        about: Json | None = None,
    ) -> None:
        self._bench = bench
        self._contest = contest
        self._throws = throws
        self._called = called
        self._path = path
        self._about = about
        self._taken = 0

    def judge(self, pairs: Sequence[Pair], test: int | None = None) -> Wins | None:
        """Who beat whom, or None if the hands beside a call run out first."""
        wins: Wins = set()
        for rethrow in (False, True):
            parties = [side.party for pair in pairs for side in (pair.attacker, pair.defender)]
            throw = self._take(parties, rethrow, test)
            if throw is None:
                return None
            judged, tied = [], []
            for pair in pairs:
                judged.append(one := self._judge_pair(pair, throw, rethrow))
                if one.winner == one.attacker:
                    wins.add((one.attacker, one.defender))
                elif one.winner == one.defender:
                    wins.add((one.defender, one.attacker))
                else:
                    tied.append(pair)
            self._record(throw, parties, judged, test, rethrow)
            if not tied:
                break
            pairs = tied
        return wins

    def close(self) -> None:
        """The rules call for no more throws."""
        left = list(filter(None, self._throws[self._taken :]))
        if left and not self._called:
            raise Refusal(
                "contest.throws",
                _(
                    "The {contest} contest has too many throws: the rules call for {wanted}, and "
                    "the report has {given}.",
                    contest=words(self._contest),
                    wanted=self._taken,
                    given=len(self._throws),
                ),
            )
        for throw in left:
            self._record(throw)

    def _take(self, parties: list[str], rethrow: bool, test: int | None) -> Throw | None:
        throw = self._throws[self._taken] if self._taken < len(self._throws) else {}
        wanted = set(parties)
        if not self._called and throw.keys() != wanted:
            raise self._misfit(throw, parties, rethrow, test)
        if not throw.keys() >= wanted:
            return None
        self._taken += 1
        return throw

    def _misfit(self, throw: Throw, parties: list[str], rethrow: bool, test: int | None) -> Refusal:
        label = self._bench.state.label
        kind = _("{contest} rethrow") if rethrow else _("{contest} throw")
        what = kind.filled(contest=words(self._contest))
        if missing := [party for party in dict.fromkeys(parties) if party not in throw]:
            players = list(filter(is_player, missing))
            awaiting: Json = {"contest": self._contest, "players": players}
            awaiting |= {"path": list(self._path), **(self._about or {})}
            awaiting |= {"index": self._taken, "rethrow": rethrow}
            awaiting |= {"test": test} if test else {}
            detail = _(
                "The {throw} of {players} is missing.",
                throw=what,
                players=listed(map(label, players)),
            )
            return Refusal("contest.throws", detail, awaiting=awaiting)
        extra = listed(map(label, sorted(throw.keys() - parties)))
        detail = _("The {throw} calls for no hand from {players}.", throw=what, players=extra)
        return Refusal("contest.throws", detail)

    def _judge_pair(self, pair: Pair, throw: Throw, rethrow: bool) -> JudgedPair:
        better = _better_hand(throw, pair.attacker.party, pair.defender.party)
        winner, rule = (better, _OUTRIGHT[self._contest]) if better else settle_tie(pair, rethrow)
        return JudgedPair(
            attacker=pair.attacker.party,
            defender=pair.defender.party,
            tied=better is None,
            winner=winner,
            rule=rule,
            attacker_points=pair.attacker.points,
            defender_points=pair.defender.points,
        )

    def _record(
        self,
        throw: Throw,
        parties: Sequence[str] = (),
        pairs: Sequence[JudgedPair] = (),
        test: int | None = None,
        rethrow: bool = False,
    ) -> None:
        # The throw cites the pair that was hardest to settle: an open tie, then a settled one.
        hardest = max(pairs, key=lambda pair: (pair.winner is None, pair.tied), default=None)
        self._bench.emit(
            HandsThrown(
                rule=hardest.rule if hardest else "contest.throws",
                contest=self._contest,
                test=test,
                rethrow=rethrow,
                hands={party: throw[party] for party in (*parties, *sorted(throw))},
                pairs=tuple(pairs),
            )
        )


def challenge_referee(
    bench: LiveBench, report: sideline.Protest | sideline.Attempt, rule: str
) -> Verdict:
    """One throw and no rethrow. The referee wins a tie, except over a treatment."""
    tie: Verdict = "tied" if report.type == "treat" else "lost"
    call = tie if report.called == "tied" else report.called
    called = bench.call(report.type, report.player, call)
    judged = None
    if len(report.hands) == 2:
        judged = _throw_against_referee(bench, report.type, report.hands, tie)
    elif called is None:
        raise Refusal(
            "contest.throws",
            _("The challenger's hand and the referee's are needed, or a call."),
            awaiting={"contest": report.type, "players": [report.player], "path": ["hands"]},
        )
    outcome = bench.settle(rule, report.type, report.player, judged=judged, called=called)
    bench.emit(
        RefereeChallenged(rule=rule, challenge=report.type, player=report.player, outcome=outcome)
    )
    return outcome


def _throw_against_referee(
    bench: LiveBench, contest: str, hands: Sequence[Hand], tie: Verdict
) -> Verdict:
    throw = {ASSISTANT: hands[0], REFEREE: hands[1]}
    better = _better_hand(throw, ASSISTANT, REFEREE)
    winner = better or (REFEREE if tie == "lost" else None)
    pair = JudgedPair(
        attacker=ASSISTANT,
        defender=REFEREE,
        tied=better is None,
        winner=winner,
        rule="contest.direct" if winner else "treat.outcome",
    )
    bench.emit(HandsThrown(rule="contest.direct", contest=contest, hands=throw, pairs=(pair,)))
    if better is None:
        return tie
    return "won" if better == ASSISTANT else "lost"
