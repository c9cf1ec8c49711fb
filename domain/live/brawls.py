"""The brawl phase: blows, and kicks at the fallen."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from domain.errors import Refusal
from domain.live import harm
from domain.live.contests import Contestant, Pair, Thrown, larger_side, points
from domain.live.events.plays import BlowsStruck, Struck, VictimKicked
from domain.live.events.throws import TiePoint
from domain.live.fallen import Due, as_played, beat_the_fallen, is_kept, named_in
from domain.live.fitness import admit
from domain.live.leaps import require_leap_action
from domain.live.objections import grounds
from domain.live.posture import fell, seen_standing
from domain.live.reports import plays
from domain.live.state import LiveBench, State
from domain.messages import _

Links = Mapping[str, Sequence[str]]


def brawl(bench: LiveBench, report: plays.Brawl) -> None:
    targets = _links((blow.by, blow.target) for blow in report.blows)
    strikers = _links((blow.target, blow.by) for blow in report.blows)
    _admit_brawl(bench, report, targets, strikers)
    seen_standing(bench, (*targets, *strikers))
    blows = tuple(Struck(blow.by, blow.target) for blow in report.blows)
    bench.emit(BlowsStruck(rule="brawl.one_melee", blows=blows))

    began, kept = bench.state, is_kept(bench, "brawl", None)
    call = None if report.called is None else tuple(sorted(report.called))
    called = bench.call("brawl", None, call)
    thrown = Thrown(bench, "brawl", report.throws, called=called is not None, path=["throws"])
    wins = thrown.judge(pairs_of(began, blows))
    thrown.close()
    fellers = _links((b.target, b.by) for b in blows if (b.by, b.target) in (wins or ()))
    judged = None if wins is None else tuple(sorted(fellers))
    fallen = bench.settle("brawl.outcome", "brawl", None, judged=judged, called=called)
    for player in fallen:
        fell(bench, player, "brawl.outcome")

    testers = {player: (fellers if called is None else strikers)[player] for player in fallen}
    if kept:
        due = as_played(bench, report, testers, wins)
    else:
        due = {player: Due(testers[player]) for player in fallen}
    beat_the_fallen(bench, report, due, began)


def kick(bench: LiveBench, report: plays.Kick) -> None:
    by, victim = report.by, report.victim
    admit(bench, actors=[by], victims=[victim], pairs=[(by, victim)])
    repeat = report.repeat if report.phase == "leap" else None
    if repeat:
        require_leap_action(bench, [by], repeat)
    _require_not_leapt(bench, by)
    if not repeat:
        _require_blow_left(bench, by)
    if not bench.state.players[victim].prone:
        bench.object("kick.prone_target", grounds("victim_standing", player=victim))
    seen_standing(bench, [by])
    bench.emit(VictimKicked(rule="kick.prone_target", by=by, victim=victim, repeat=repeat))
    harm.beat(bench, harm.Tester(by, bench.state.players[by]), report, "kick")


def _links(pairs: Iterable[tuple[str, str]]) -> Links:
    links = defaultdict(list)
    for one, other in pairs:
        links[one].append(other)
    return dict(links)


def _admit_brawl(bench: LiveBench, report: plays.Brawl, targets: Links, strikers: Links) -> None:
    admit(
        bench,
        actors=list(targets),
        targets=list(strikers),
        named=(*named_in(report), *(report.called or ())),
        pairs=[(blow.by, blow.target) for blow in report.blows],
    )
    state = bench.state
    for striker in targets:
        _require_not_leapt(bench, striker)
    for striker, struck in targets.items():
        _require_blow_left(bench, striker)
        if len(struck) > 1 and not state.players[striker].has("mass_feller"):
            bench.object("brawl.one_blow", grounds("strikes_several", player=striker))
    for target in strikers:
        if state.is_down(target):
            bench.object("brawl.prone_target", grounds("target_down", player=target))
    if not _is_one_melee(targets, strikers):
        raise Refusal(
            "brawl.one_melee", _("These blows are separate brawls: report each by itself.")
        )
    for player in report.called or ():
        if player not in strikers:
            detail = _(
                "Nobody struck {player}, so he cannot fall in this brawl.",
                player=state.label(player),
            )
            raise Refusal("brawl.outcome", detail)
    for player in (*targets, *strikers):
        if state.settings.strict and state.deeds_of(player).brawled:
            bench.object("brawl.once", grounds("brawled", player=player))


def _require_not_leapt(bench: LiveBench, player: str) -> None:
    if bench.state.deeds_of(player).leapt:
        bench.object("brawl.who", grounds("striker_leapt", player=player))


def _require_blow_left(bench: LiveBench, player: str) -> None:
    if bench.state.deeds_of(player).struck:
        bench.object("brawl.one_blow", grounds("blow_used", player=player))


def _is_one_melee(targets: Links, strikers: Links) -> bool:
    unreached = {*targets, *strikers}
    frontier = [unreached.pop()]
    while frontier:
        player = frontier.pop()
        linked = unreached.intersection((*targets.get(player, ()), *strikers.get(player, ())))
        unreached -= linked
        frontier.extend(linked)
    return not unreached


def pairs_of(state: State, blows: Sequence[Struck]) -> list[Pair]:
    """A pair for each blow, except that two who strike each other make one."""
    targets = _links((blow.by, blow.target) for blow in blows)
    larger = larger_side({player for blow in blows for player in (blow.by, blow.target)})
    first_blows: dict[frozenset[str], Struck] = {}
    for blow in blows:
        first_blows.setdefault(frozenset((blow.by, blow.target)), blow)
    return [
        Pair(
            _brawler(state, blow.by, blow.target, targets),
            _brawler(state, blow.target, blow.by, targets),
            larger_side=larger,
        )
        for blow in first_blows.values()
    ]


def _brawler(state: State, player: str, opponent: str, targets: Links) -> Contestant:
    man, struck = state.players[player], targets.get(player, ())
    tie = points(man, "brawler")
    if man.strength:
        tie = (TiePoint(source="strength", points=man.strength), *tie)
    if opponent in struck:
        tie += points(man, "horns")
    if struck and man.has("tiny"):
        tie += (TiePoint(source="tiny", points=-1),)
    if not struck and not state.players[opponent].has("tackler"):
        tie += points(man, "dodger")
    return Contestant(player, tie, man.has("pro"))
