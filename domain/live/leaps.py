"""The leap phase: leaps, mutations and tackles."""

from collections.abc import Iterable, Sequence
from typing import Literal

from domain.live.ball import doubted_holder
from domain.live.contests import Contestant, Pair, Thrown, Wins, larger_side, points
from domain.live.events.plays import LeapTaken, MutationUsed, TackleAttempted, TackleEvaded
from domain.live.fallen import Due, as_played, beat_the_fallen, is_kept, named_in
from domain.live.fitness import admit, require_trait
from domain.live.objections import grounds
from domain.live.posture import fell, seen_standing
from domain.live.reports import plays
from domain.live.state import LiveBench, State


def leap(bench: LiveBench, report: plays.Leap) -> None:
    player = report.player
    admit(bench, actors=[player])
    _require_leaps(bench, player)
    state = bench.state
    if state.deeds_of(player).leaps >= state.players[player].leaps:
        bench.object("leap.count", grounds("leaps_used", player=player))
    _require_free_to_leap(bench, player)
    seen_standing(bench, [player])
    bench.emit(LeapTaken(rule="leap.count", player=player))


def mutation(bench: LiveBench, report: plays.Mutation) -> None:
    rule, player, target = "mutation.before_tackle", report.player, report.target
    admit(bench, actors=[player], targets=[target])
    require_trait(bench, rule, player, report.mutation)
    if bench.state.settings.strict and bench.state.deeds_of(player).tackled:
        bench.object(rule, grounds("mutation_after_tackle", player=player))
    seen_standing(bench, [player])
    bench.emit(MutationUsed(rule=rule, player=player, target=target, mutation=report.mutation))


def tackle(bench: LiveBench, report: plays.Tackle) -> None:
    leaper, tacklers = report.leaper, report.tacklers
    _admit_tackle(bench, report)
    seen_standing(bench, (leaper, *tacklers))
    bench.emit(
        TackleAttempted(
            rule="tackle.who",
            leaper=leaper,
            tacklers=tacklers,
            repeat=report.repeat,
            landing=report.landing,
        )
    )
    began, kept = bench.state, is_kept(bench, "tackle", leaper)
    called = bench.call("tackle", leaper, report.called)
    thrown = Thrown(bench, "tackle", report.throws, called=called is not None, path=["throws"])
    wins = thrown.judge(pairs_of(began, leaper, tacklers))
    thrown.close()
    judged = _outcome(leaper, wins)
    due = {}
    if bench.settle("tackle.outcome", "tackle", leaper, judged=judged, called=called) == "evaded":
        bench.emit(TackleEvaded(rule="tackle.outcome", player=leaper))
    else:
        fell(bench, leaper, "tackle.outcome")
        if kept:
            due = as_played(bench, report, {leaper: tacklers}, wins)
        else:
            due = _tests_due(began, report, wins)
    beat_the_fallen(bench, report, due, began)


def require_leap_action(bench: LiveBench, players: Iterable[str], repeat: int) -> None:
    """Each of them may still tackle or kick in this repeat of the leap phase."""
    state = bench.state
    if repeat > 1 and all(man.leaps < repeat for man in state.players.values()):
        bench.object("leap.one_action", grounds("no_such_repeat", repeat=repeat))
    for player in players:
        if repeat in state.deeds_of(player).repeats:
            bench.object(
                "leap.one_action",
                grounds("repeat_used", player=player, repeat=repeat),
            )


def _require_leaps(bench: LiveBench, player: str) -> None:
    if bench.state.players[player].leaps < 1:
        bench.object("leap.needs_trait", grounds("no_leaps", player=player))


def _require_free_to_leap(bench: LiveBench, player: str) -> None:
    done = bench.state.deeds_of(player)
    if bench.state.settings.strict and (done.tackled or done.repeats):
        bench.object("leap.who", grounds("leaper_acted", player=player))


def _admit_tackle(bench: LiveBench, report: plays.Tackle) -> None:
    admit(
        bench,
        actors=(report.leaper, *report.tacklers),
        named=named_in(report),
        pairs=[(tackler, report.leaper) for tackler in report.tacklers],
    )
    _require_leaps(bench, report.leaper)
    _require_leaps_for_repeat(bench, report.leaper, report.repeat)
    require_leap_action(bench, () if report.landing else report.tacklers, report.repeat)
    state = bench.state
    for tackler in report.tacklers:
        if state.deeds_of(tackler).leapt:
            bench.object("tackle.who", grounds("tackler_leapt", player=tackler))
        if state.bound_holder == tackler:
            why = grounds("tackler_has_ball", player=tackler)
            bench.object("tackle.who", why, **doubted_holder(state))
    _require_free_to_leap(bench, report.leaper)
    if state.settings.strict and report.landing:
        _require_landing(bench, report)


def _require_leaps_for_repeat(bench: LiveBench, leaper: str, repeat: int) -> None:
    if bench.state.settings.strict and repeat > max(1, bench.state.players[leaper].leaps):
        bench.object("tackle.repeat", grounds("too_few_leaps", player=leaper, repeat=repeat))


def _require_landing(bench: LiveBench, report: plays.Tackle) -> None:
    state, leaper = bench.state, report.leaper
    done = state.deeds_of(leaper)
    # A tackle that is reported after its leap looks like one more than he has.
    landings = min(done.flight.landings, max(done.leaps, state.players[leaper].leaps))
    if not landings:
        bench.object("tackle.landing", grounds("no_landing", player=leaper))
    for tackler in report.tacklers:
        if state.deeds_of(tackler).landing_tackles.count(leaper) >= landings:
            bench.object("tackle.landing", grounds("landing_used", player=tackler, leaper=leaper))


def pairs_of(state: State, leaper: str, tacklers: Sequence[str]) -> list[Pair]:
    man = state.players[leaper]
    defender = Contestant(leaper, points(man, "dodger", "agile"), man.has("pro"))
    larger = larger_side((leaper, *tacklers))
    return [
        Pair(
            Contestant(by, points(state.players[by], "tackler"), state.players[by].has("pro")),
            defender,
            always=by if man.has("clumsy") else None,
            larger_side=larger,
        )
        for by in tacklers
    ]


def _outcome(leaper: str, wins: Wins | None) -> Literal["tackled", "evaded"] | None:
    if wins is None:
        return None
    return "tackled" if any(loser == leaper for _, loser in wins) else "evaded"


def _tests_due(state: State, report: plays.Tackle, wins: Wins | None) -> dict[str, Due]:
    leaper = report.leaper
    dirty = [by for by in report.tacklers if state.players[by].has("dirty_tackler")]
    if report.called:
        test = Due(dirty, optional=len(dirty) < len(report.tacklers))
    else:
        test = Due([by for by in dirty if (by, leaper) in (wins or ())])
    return {leaper: test} if test.testers else {}
