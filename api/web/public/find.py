"""Find my team or my table, in one step."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from cachetools.func import ttl_cache
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from api.web.public.hall import being_played
from api.web.public.visit import LEAGUE, PAGE_ROWS, PageNumber, Visit, leaf
from domain.league.coaches import Coach
from domain.limits import NAME_CHARS_MAX
from domain.values import Id, Json
from formats.tables.names import keyword
from projections.fixtures import Slot
from projections.revisions import KEPT_SECONDS_MAX
from projections.standings import StandingsRow

router = APIRouter()

FINDS_MAX = 20
_TABLE = re.compile(r"\D*?(\d{1,6})\W*")


class Find(NamedTuple):
    row: StandingsRow
    page: int
    """Of the standings."""
    match: str | None
    bye: int | None
    """The round that it sits out, if that is the latest news of it."""


@router.get("/find")
async def find_in_league(request: Request, league: Id) -> Response:
    """The list of leagues has one form for all of them."""
    query = request.url.remove_query_params("league").query
    return RedirectResponse(f"{LEAGUE.format(league=league)}/find?{query}")


@router.get(f"{LEAGUE}/find")
async def find(
    visit: Visit, q: Annotated[str, Query(max_length=NAME_CHARS_MAX)] = "", page: PageNumber = 1
) -> Response:
    def read() -> Json:
        rows = visit.services.read.standings.of(visit.league)
        slots = [slot for slot in visit.programme() if not slot.annulled]
        named = teams_named(q, rows.season.teams, rows.coaches)
        # "Table 12" is one in any language, unless it is part of a team's name.
        number = _TABLE.fullmatch(q)
        table = int(number[1]) if number and not (named and any(map(str.isalpha, q))) else None
        current = being_played(slots, visit.knockouts)
        seated = [] if table is None else [slot for slot in current if slot.table == table]
        seats = {team: slot for slot in seated for team in (slot.home, slot.away)}
        teams = [team for team in dict.fromkeys([*seats, *named]) if team in rows.table.teams]
        shown = leaf(teams, page, FINDS_MAX)
        next_of = _next_or_last(slots, current, set(shown.items)) | seats
        byes = visit.services.read.draws.of(visit.league).byes
        rests = {bye.team: bye.league_round for bye in byes}

        def found(team: str) -> Find:
            slot, rest = next_of.get(team), rests.get(team)
            is_resting = rest is not None and (slot is None or _is_over_by(slot, rest, current[0]))
            match = slot.id if slot and not is_resting else None
            page = rows.ranking.listed_before(team) // PAGE_ROWS + 1
            return Find(rows.of(team), page, match, rest if is_resting else None)

        finds = list(map(found, shown.items))
        matches = visit.matches(each.match for each in finds)
        return {
            "q": q,
            "table": table,
            "count": len(teams),
            "leaf": shown,
            "finds": finds,
            "matches": matches,
        }

    return await visit.show("find", read)


def teams_named(
    typed: str, names: Mapping[str, str], coaches: Mapping[str, Coach | None]
) -> list[str]:
    """Those with each typed word in their own or their coach's name. The closest come first."""
    words = [_plain(word) for word in typed.split()]
    whole = "".join(words)
    coach_names = {team: coach.name for team, coach in coaches.items() if coach}
    spelled = _spelled(tuple((id, name, coach_names.get(id, "")) for id, name in names.items()))
    hits = [
        (whole not in (name, coach), whole not in both, not name.startswith(whole), name, team)
        for team, name, coach, both in spelled
        if words and all(map(both.__contains__, words))
    ]
    return [hit[-1] for hit in sorted(hits)]


@ttl_cache(maxsize=4, ttl=KEPT_SECONDS_MAX)
def _spelled(teams: tuple[tuple[str, str, str], ...]) -> list[tuple[str, str, str, str]]:
    return [
        (team, _plain(name), _plain(coach), f"{_plain(name)} {_plain(coach)} {name} {coach}")
        for team, name, coach in teams
    ]


def _plain(text: str) -> str:
    """A word of nothing but symbols stands for itself."""
    return keyword(text) or text


def _next_or_last(
    slots: Sequence[Slot], current: Sequence[Slot], teams: set[str]
) -> dict[str, Slot]:
    start = slots.index(current[0]) if current else 0
    earlier, onward = _by_team(slots[:start], teams), _by_team(slots[start:], teams)
    return {team: _foremost(earlier[team], onward[team]) for team in {*earlier, *onward}}


def _by_team(slots: Sequence[Slot], teams: set[str]) -> defaultdict[str, list[Slot]]:
    by_team = defaultdict[str, list[Slot]](list)
    for slot in slots:
        if slot.home in teams:
            by_team[slot.home].append(slot)
        if slot.away in teams:
            by_team[slot.away].append(slot)
    return by_team


def _foremost(earlier: Sequence[Slot], onward: Sequence[Slot]) -> Slot:
    """Of a team's matches before the current round, and from it on."""
    own = onward or earlier
    if playing := [slot for slot in own if slot.under_way]:
        return playing[-1]
    # The last table of the round before. Had the team played since, it would be a reopened match.
    if earlier and earlier[-1].under_way and not own[0].finished:
        return earlier[-1]
    return next((slot for slot in own if not slot.finished), own[-1])


def _is_over_by(slot: Slot, league_round: int, current: Slot) -> bool:
    """A match left over from an old round does not hide a bye in the current one."""
    is_left_over = league_round == current.league_round and not (current.playoff or slot.under_way)
    is_earlier = not slot.playoff and (slot.league_round or 0) < league_round
    return is_earlier and (slot.finished or is_left_over)
