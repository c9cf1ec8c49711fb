"""The leagues, and each one's table, fixtures and brackets."""

from itertools import groupby
from typing import Annotated

from fastapi import APIRouter, Request, Response

from api.http.parameters import After
from api.services import Using
from api.web.public import wording
from api.web.public.rank_chart import rank_chart
from api.web.public.visit import (
    LEAGUE,
    PAGE_ROWS,
    BlankIsNone,
    PageNumber,
    Visit,
    leaf,
    render_public,
)
from domain.values import Id, Json, LeagueRound, Name

router = APIRouter()

_GLIMPSE, _LIVE_MAX = 3, 12


@router.get("/")
def leagues(request: Request, services: Using, after: After = 0) -> Response:
    page = services.read.leagues.page(after, PAGE_ROWS)
    arms = {league.id: wording.arms(nth) for nth, league in enumerate(page.items)}
    return render_public(request, "leagues", page=page, arms=arms)


@router.get(LEAGUE)
async def standings(
    visit: Visit, group: Annotated[Name | None, BlankIsNone] = None, page: PageNumber = 1
) -> Response:
    def read() -> Json:
        league, read = visit.league, visit.services.read
        standings = read.standings.of(league, group)
        slots = [s for s in visit.programme() if group in (None, s.group) and not s.annulled]
        finished = [slot.id for slot in slots if slot.finished]
        live = [slot.id for slot in slots if slot.under_way]
        coming = [slot.id for slot in slots if not (slot.finished or slot.under_way)]
        rows = leaf(standings, page)
        return {
            "sanctions": [s for s in visit.standing_entries("sanction") if "points" in dict(s)],
            "group": group,
            "groups": standings.table.groups.names,
            "tie_breaks": standings.table.rules.tie_breaks,
            "leaf": rows,
            "sharing": {row.team for row in rows.items if standings.ranking.is_shared(row.team)},
            "chart": rows.number == 1 and rank_chart(standings.table),
            "live": visit.matches(live[:_LIVE_MAX]).values(),
            "latest": visit.matches(finished[::-1][:_GLIMPSE]).values(),
            "coming": visit.matches(coming[:_GLIMPSE]).values(),
            "under_way": len(live),
            "played": len(finished),
            "matches": len(slots),
        }

    return await visit.show("standings", read)


@router.get(f"{LEAGUE}/fixtures")
async def fixtures(
    visit: Visit,
    team: Annotated[Id | None, BlankIsNone] = None,
    round: Annotated[LeagueRound | None, BlankIsNone] = None,
    page: PageNumber = 1,
) -> Response:
    def read() -> Json:
        league, draws = visit.league, visit.services.read.draws
        slots = [slot for slot in visit.programme(team) if round in (None, slot.league_round)]
        # A cancelled draw's matches are all annulled.
        made = draws.of(league).draws if any(slot.annulled for slot in slots) else []
        cancelled = {match for draw in made if draw.cancelled for match in draw.matches}
        shown = leaf([slot.id for slot in slots if slot.id not in cancelled], page)
        billed = groupby(visit.matches(shown.items).values(), visit.knockouts.billing)
        return {
            "team": team,
            "round": round,
            "leaf": shown,
            "rounds": [(name, list(listed)) for name, listed in billed],
            "byes": draws.byes_of(league, team) if team else draws.of(league).byes,
        }

    return await visit.show("fixtures", read)


@router.get(f"{LEAGUE}/brackets")
async def brackets(visit: Visit) -> Response:
    def read() -> Json:
        upsets = visit.standing_entries("contradiction")
        return {
            "brackets": visit.knockouts.brackets,
            "misseeded": {entry.match for entry in upsets if dict(entry)["was"] == "seeding"},
        }

    return await visit.show("brackets", read)


@router.get(f"{LEAGUE}/calculator")
async def calculator(visit: Visit) -> Response:
    return await visit.show("calculator", dict)
