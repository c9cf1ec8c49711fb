"""Who plays whom: round robins, groups and knockout brackets."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import comb
from string import ascii_uppercase
from typing import NamedTuple

from domain.errors import Refusal, TooLarge, quoted
from domain.limits import DRAW_MATCHES_MAX
from domain.messages import _


class Pairing(NamedTuple):
    """A match to be played."""

    league_round: int
    home: str
    away: str
    group: str | None = None


class Tie(NamedTuple):
    """A place in a bracket. A side is None until it is known; a bye has no `away`."""

    stage: int
    slot: int
    home: str | None
    away: str | None
    winner: str | None
    bye: bool
    walkover: bool = False
    """It is settled with no game: a side withdrew or forfeited, or nobody is left to fill it."""


def round_robin(
    teams: Sequence[str], *, double: bool = False, first_round: int = 1, group: str | None = None
) -> list[Pairing]:
    """Everyone meets everyone, by the circle method. Of an odd number, one rests each round."""
    check_entrants(teams)
    check_size([teams], double=double)
    rounds = len(teams) if len(teams) % 2 else len(teams) - 1
    circle, centre = teams[:rounds], teams[rounds:]
    leg = []
    for turn in range(rounds):
        pairs = [(turn, circle[turn], team) for team in centre] + [
            (step, circle[(turn + step) % rounds], circle[turn - step])
            for step in range(1, rounds // 2 + 1)
        ]
        for parity, one, other in pairs:
            home, away = (other, one) if parity % 2 else (one, other)
            leg.append(Pairing(first_round + turn, home, away, group))
    if double:
        leg += [Pairing(number + rounds, away, home, group) for number, home, away, _group in leg]
    return leg


def split_into_groups(teams: Sequence[str], count: int) -> dict[str, list[str]]:
    """Deal the teams, best first, to groups A, B, C, C, B, A and so on."""
    check_entrants(teams)
    if not 1 <= count <= len(teams) // 2:
        raise Refusal(
            "draw.groups",
            _(
                "{teams} teams make 1 to {most} groups of two or more, not {groups}.",
                teams=len(teams),
                most=len(teams) // 2,
                groups=count,
            ),
        )
    groups: list[list[str]] = [[] for _group in range(count)]
    snake = groups + groups[::-1]
    for seed, team in enumerate(teams):
        snake[seed % len(snake)].append(team)
    return {_letters(index): members for index, members in enumerate(groups)}


def bracket(seeds: Sequence[str], winners: Mapping[tuple[int, int], str | None]) -> list[list[Tie]]:
    """A knockout, stage by stage. The best seeds get the byes, and the top two meet last.

    `winners` is keyed by (stage, slot), with None where nobody goes through. One who is not in
    his tie, as after a correction of an earlier stage, is ignored.
    """
    check_entrants(seeds)
    order = [0]
    while len(order) < len(seeds):
        order = [seed for best in order for seed in (best, 2 * len(order) - 1 - best)]
    entrants = [seeds[seed] if seed < len(seeds) else None for seed in order]

    vacant = [team is None for team in entrants]

    stages: list[list[Tie]] = []
    while len(entrants) > 1:
        stage, ties, unwon = len(stages) + 1, [], []
        for slot, (home, away) in enumerate(zip(entrants[::2], entrants[1::2], strict=True), 1):
            gaps, named = vacant[2 * slot - 2 : 2 * slot], winners.get((stage, slot), "")
            is_settled = bool(home and away) and named in (home, away, None)
            if any(gaps):
                tie = Tie(stage, slot, home, away, home or away, stage == 1, walkover=stage > 1)
            else:
                tie = Tie(stage, slot, home, away, named if is_settled else None, bye=False)
            ties.append(tie)
            unwon.append(all(gaps) or (is_settled and named is None))
        stages.append(ties)
        entrants, vacant = [tie.winner for tie in ties], unwon
    return stages


def check_entrants(teams: Sequence[str]) -> None:
    if len(teams) < 2:
        raise Refusal("draw.teams", _("A draw needs at least two teams."))
    [(team, count)] = Counter(teams).most_common(1)
    if count > 1:
        raise Refusal("draw.teams", _("{team} is in the draw more than once.", team=quoted(team)))


def check_size(groups: Iterable[Sequence[str]], *, double: bool) -> None:
    """Refuse round robins that together make too many matches."""
    matches = sum(comb(len(teams), 2) for teams in groups) * (2 if double else 1)
    if matches > DRAW_MATCHES_MAX:
        raise TooLarge(
            _(
                "That is {matches:n} matches, and a draw makes {most:n} at most. Split the teams "
                "into smaller groups.",
                matches=matches,
                most=DRAW_MATCHES_MAX,
            )
        )


def _letters(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    lap, letter = divmod(index, len(ascii_uppercase))
    return (_letters(lap - 1) if lap else "") + ascii_uppercase[letter]
