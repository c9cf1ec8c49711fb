"""The armour tests after a tackle or a brawl: who must take one, and who makes it."""

from collections.abc import Iterator, Mapping, Sequence

from domain.errors import Refusal
from domain.live import harm
from domain.live.contests import BEATS, Wins
from domain.live.reports import plays
from domain.live.state import LiveBench, State
from domain.messages import _, either, listed
from domain.structs import Struct


class Due(Struct):
    """An armour test that one of `testers` makes, or may make if it is `optional`."""

    testers: Sequence[str]
    optional: bool = False


def named_in(report: plays.Tackle | plays.Brawl) -> Iterator[str]:
    """Everyone whom the report's throws and harm name."""
    for throw in report.throws:
        yield from sorted(throw)
    for entry in report.harm:
        yield from filter(None, (entry.victim, entry.by))


def is_kept(bench: LiveBench, contest: str, player: str | None) -> bool:
    """Whether a correction keeps the coming contest as it was played."""
    return bench.call(contest, player, None) is not None


def as_played(
    bench: LiveBench,
    report: plays.Tackle | plays.Brawl,
    attackers: Mapping[str, Sequence[str]],
    wins: Wins | None,
) -> dict[str, Due]:
    """The tests of a kept report are those that it holds, whatever the rules would now ask for.

    Where it names no tester there was no choice then, so he is whoever fared best.
    """
    first = report.throws[0] if report.throws else {}

    def likeliest(victim: str) -> str:
        def merit(attacker: str) -> tuple[bool, ...]:
            dirty = report.type == "tackle" and bench.state.players[attacker].has("dirty_tackler")
            beaten = victim in first and BEATS[first[victim]] == first.get(attacker)
            return not beaten, dirty, (attacker, victim) in (wins or ())

        return max(attackers[victim], key=merit)

    return {
        entry.victim: Due([entry.by or likeliest(entry.victim)])
        for entry in report.harm
        if entry.victim in attackers
    }


def beat_the_fallen(
    bench: LiveBench, report: plays.Tackle | plays.Brawl, due: Mapping[str, Due], began: State
) -> None:
    """Judge the report's `harm` against the tests that are due. Skills are as the play `began`."""
    testers: dict[str, str] = {}
    for entry in report.harm:
        if entry.victim in testers:
            detail = _(
                "{victim} takes one armour test, however many felled him.",
                victim=began.label(entry.victim),
            )
            raise Refusal("armour.one_tester", detail)
        testers[entry.victim] = _tester(began, entry, due)
    for index, entry in enumerate(report.harm):
        by = testers[entry.victim]
        tester = harm.Tester(by, began.players[by])
        harm.beat(bench, tester, entry, report.type, path=("harm", index))
    for victim, test in due.items():
        if victim not in testers and not test.optional:
            raise _missing_test(began, victim, test.testers, len(report.harm))


def _tester(state: State, entry: plays.HarmEntry, due: Mapping[str, Due]) -> str:
    victim = state.label(entry.victim)
    if entry.victim not in due:
        raise Refusal(
            "armour.when",
            _(
                "{victim} takes no armour test: one follows a fall in a brawl or to a dirty "
                "tackler.",
                victim=victim,
            ),
        )
    testers = due[entry.victim].testers
    if entry.by and entry.by in testers:
        return entry.by
    if entry.by is None and len(testers) == 1:
        return testers[0]
    raise Refusal(
        "armour.one_tester",
        _(
            "`by` must name who tests the armour of {victim}: {testers}.",
            victim=victim,
            testers=either(map(state.label, testers)),
        ),
        testers=list(testers),
    )


def _missing_test(state: State, victim: str, testers: Sequence[str], index: int) -> Refusal:
    felled_by = listed(map(state.label, testers))
    return Refusal(
        "contest.throws",
        _(
            "The armour test of {victim}, felled by {by}, is missing.",
            victim=state.label(victim),
            by=felled_by,
        ),
        awaiting={
            "contest": "armour",
            "players": [*testers, victim],
            "path": ["harm", index, "armour"],
            "victim": victim,
            "by": testers[0] if len(testers) == 1 else None,
            "testers": list(testers),
            "index": 0,
            "rethrow": False,
        },
    )
