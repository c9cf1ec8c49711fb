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
from projections.fixtures import ListedMatch

router = APIRouter()

_GLIMPSE = 3


@router.get("/")
def leagues(request: Request, services: Using, after: After = 0) -> Response:
    page = services.read.leagues.page(after, PAGE_ROWS)
    arms = {league.id: wording.arms(nth) for nth, league in enumerate(page.items)}
    return render_public(request, "leagues", page=page, arms=arms)


@router.get(LEAGUE)
async def standings(visit: Visit, group: Annotated[Name | None, BlankIsNone] = None) -> Response:
    def read() -> Json:
        tables = visit.services.read.standings
        matches = [m for m in _in_order(visit) if group in (None, m.group) and not m.annulled]
        finished = [match for match in matches if match.stage == "finished"]
        return {
            "sanctions": [s for s in visit.standing_entries("sanction") if "points" in dict(s)],
            "group": group,
            "standings": tables.of(visit.league, group),
            "chart": rank_chart(tables.history(visit.league, group).rounds),
            "live": [match for match in matches if match.stage in ("drive", "break")][:PAGE_ROWS],
            "latest": finished[::-1][:_GLIMPSE],
            "coming": [match for match in matches if match.stage == "scheduled"][:_GLIMPSE],
            "played": len(finished),
            "matches": len(matches),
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
        made = visit.services.read.draws.of(visit.league)
        cancelled = {match for draw in made.draws if draw.cancelled for match in draw.matches}
        matches = [
            match
            for match in _in_order(visit)
            if team in (None, match.home, match.away)
            and round in (None, match.league_round)
            and match.id not in cancelled
        ]
        shown = leaf(matches, page)
        billed = groupby(shown.items, visit.knockouts.billing)
        return {
            "team": team,
            "round": round,
            "leaf": shown,
            "rounds": [(name, list(listed)) for name, listed in billed],
            "byes": [bye for bye in made.byes if team in (None, bye.team)],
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


def _in_order(visit: Visit) -> list[ListedMatch]:
    """By round, with the play-offs last."""
    return sorted(visit.matches(), key=lambda match: (match.playoff, match.league_round or 0))


@router.get(f"{LEAGUE}/calculator")
async def calculator(visit: Visit) -> Response:
    return await visit.show("calculator", dict)
