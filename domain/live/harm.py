"""Harm: the armour test, the stun, the chain of injury tests, and the crowd."""

from collections.abc import Sequence
from typing import get_args

from domain.errors import Refusal
from domain.live.contests import Contestant, Pair, Thrown, points
from domain.live.events.phrases import CROWD, HAZARD, is_player
from domain.live.events.players import (
    CasualtyCounted,
    Cause,
    CrowdEntered,
    InjurySuffered,
    StunBegan,
)
from domain.live.events.plays import ArmourTested
from domain.live.fitness import admit
from domain.live.posture import drop_ball, fell, seen_standing
from domain.live.reports import plays
from domain.live.roster import Harm, Health
from domain.live.state import LiveBench, PlayerState, State
from domain.messages import _
from domain.structs import Struct, replace
from domain.values import side_of

CONTEST = "harm"
HEALTHS: tuple[Health, ...] = get_args(Health)
HARMS: tuple[Harm, ...] = get_args(Harm)


class Tester(Struct):
    """Who makes the tests, with the skills that he had when the play began."""

    party: str
    man: PlayerState

    @property
    def player(self) -> str | None:
        return self.party if is_player(self.party) else None


def tester_of(state: State, by: str | None) -> Tester:
    return Tester(by, state.players[by]) if by else Tester(HAZARD, PlayerState(HAZARD))


def the_crowd(state: State) -> Tester:
    return Tester(CROWD, PlayerState(CROWD, state.settings.crowd_traits))


def armour_test(bench: LiveBench, report: plays.ArmourTest) -> None:
    by = report.by
    admit(bench, testers=[by] if by else [], victims=[report.victim])
    if by == report.victim:
        raise Refusal("armour.when", _("Nobody tests his own armour: give `by` as null."))
    beat(bench, tester_of(bench.state, by), report, "armour_test", named_cause=report.cause)


def crowd(bench: LiveBench, report: plays.Crowd) -> None:
    player = report.player
    admit(bench, targets=[player])
    if not bench.state.is_down(player):
        seen_standing(bench, [player])
    bench.emit(CrowdEntered(rule="crowd.out", player=player))
    drop_ball(bench, player, "crowd.out")

    tester = the_crowd(bench.state)
    called = bench.call(CONTEST, player, _without_stun(report.called))
    injury = _duel(bench, "injury", tester, player, report.injury, called, ())
    man = bench.state.players[player]
    judged = _without_stun(_injury_chain(injury, tester, player, man, called))
    injury.close()
    outcome = bench.settle("crowd.beating", CONTEST, player, judged=judged, called=called)
    _injure(bench, tester, player, outcome, "crowd")


def _without_stun(harm: Harm | None) -> Harm | None:
    return "unhurt" if harm == "stunned" else harm


def beat(
    bench: LiveBench,
    tester: Tester,
    beating: plays.Beating,
    cause: Cause,
    *,
    path: Sequence[str | int] = (),
    named_cause: str | None = None,
) -> None:
    """One armour test, with the injury tests that follow it and all that comes of them."""
    victim = beating.victim
    bench.emit(ArmourTested(rule="armour.when", victim=victim, by=tester.player, cause=named_cause))
    called = bench.call(CONTEST, victim, beating.called)
    judged = _judge_beating(bench, tester, beating, called, path)
    rule = "armour.when" if (called or judged) == "unhurt" else "injury.chain"
    outcome = bench.settle(rule, CONTEST, victim, judged=judged, called=called)
    if outcome == "unhurt":
        return
    half, round_ = stun_ends(bench.state)
    bench.emit(StunBegan(rule="armour.broken", player=victim, until_half=half, until_round=round_))
    drop_ball(bench, victim, "stun.helpless")
    _injure(bench, tester, victim, outcome, cause)
    if outcome != "stunned" and not bench.state.players[victim].prone:
        fell(bench, victim, "injury.no_stacking")


def stun_ends(state: State) -> tuple[int, int]:
    """The half and round at whose end a stun given now wears off."""
    return state.half, state.round + 1


def as_stunned(state: State, victim: str) -> PlayerState:
    """As he takes the injury tests once his armour has broken."""
    return replace(state.players[victim], stunned_until=stun_ends(state))


def _judge_beating(
    bench: LiveBench,
    tester: Tester,
    beating: plays.Beating,
    called: Harm | None,
    path: Sequence[str | int],
) -> Harm | None:
    victim, man = beating.victim, bench.state.players[beating.victim]
    armour = _duel(bench, "armour", tester, victim, beating.armour, called, path)
    injury = _duel(bench, "injury", tester, victim, beating.injury, called, path)
    wins = armour.judge([armour_pair(tester, victim, man)])
    armour.close()
    judged: Harm | None
    if wins is None:  # The armour's hands are missing, so only the call says whether it broke.
        judged, broken = None, called != "unhurt"
    else:
        judged, broken = "unhurt", (tester.party, victim) in wins
    if broken:
        judged = _injury_chain(injury, tester, victim, as_stunned(bench.state, victim), called)
    injury.close()
    return judged


def _duel(
    bench: LiveBench,
    contest: str,
    tester: Tester,
    victim: str,
    hands: plays.Duel,
    called: Harm | None,
    path: Sequence[str | int],
) -> Thrown:
    return Thrown(
        bench,
        contest,
        [{tester.party: his, victim: theirs} for his, theirs in hands],
        called=called is not None,
        path=(*path, contest),
        about={"victim": victim, "by": tester.player},
    )


def armour_pair(tester: Tester, victim: str, man: PlayerState) -> Pair:
    attack = points(tester.man, "crusher", "kicker", "dirty_player", "piling_on")
    return Pair(
        Contestant(tester.party, attack + points(man, "unprotected"), tester.man.has("pro")),
        Contestant(victim, points(man, "armoured", "heavy_armour"), man.has("pro")),
        always=tester.party if tester.man.has("piling_on") else None,
    )


def injury_pairs(tester: Tester, victim: str, man: PlayerState) -> tuple[Pair, Pair, Pair]:
    first = Pair(
        Contestant(
            tester.party, points(tester.man, "dirty_player", "claws"), tester.man.has("pro")
        ),
        Contestant(victim, points(man, "tough"), man.has("pro")),
    )
    later = Pair(Contestant(tester.party, (), False), Contestant(victim, (), False), always=victim)
    return first, later, later


def _injury_chain(
    thrown: Thrown, tester: Tester, victim: str, man: PlayerState, called: Harm | None
) -> Harm | None:
    """What the hands give. Too few of them give nothing, unless they already exceed the call."""
    for test, pair in enumerate(injury_pairs(tester, victim, man), 1):
        so_far, wins = HARMS[test], thrown.judge([pair], test)
        if wins is None:
            worse_than_called = called is not None and HARMS.index(so_far) > HARMS.index(called)
            return so_far if worse_than_called else None
        if (tester.party, victim) not in wins:
            return so_far
    return "dead"


def _injure(bench: LiveBench, tester: Tester, victim: str, harm: Harm, cause: Cause) -> None:
    if harm == "unhurt" or harm == "stunned":
        return
    before, by = bench.state.players[victim].health, tester.player
    worse = HEALTHS.index(harm) > HEALTHS.index(before)
    bench.emit(
        InjurySuffered(
            rule="injury.chain" if worse else "injury.no_stacking",
            player=victim,
            by=by,
            cause=cause,
            injury=harm,
            before=before,
            health=harm if worse else before,
        )
    )
    if worse and harm != "lightly_injured" and by and side_of(by) != side_of(victim):
        bench.emit(
            CasualtyCounted(
                rule="injury.casualty",
                player=by,
                team=side_of(by),
                victim=victim,
                kill=harm == "dead",
            )
        )
