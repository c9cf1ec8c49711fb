"""Teams and their players: rosters, careers, leaderboards and the graveyard."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from api.http.answers import every
from api.http.parameters import After, PathId
from api.web.public.visit import LEAGUE, PAGE_ROWS, PageNumber, Visit, leaf
from domain.values import Json, ShirtNumber
from projections.moves import Depth
from projections.players import Ranking

router = APIRouter(prefix=LEAGUE)


@router.get("/teams")
async def teams(visit: Visit, page: PageNumber = 1) -> Response:
    def read() -> Json:
        rows = visit.services.read.standings.of(visit.league)
        names = rows.season.teams
        shown = leaf(sorted(names, key=lambda team: names[team].casefold()), page)
        return {"leaf": shown, "rows": list(map(rows.of, shown.items))}

    return await visit.show("teams", read)


@router.get("/teams/{team}")
async def team(visit: Visit, team: PathId) -> Response:
    def read() -> Json:
        readers = visit.services.read
        roster = readers.rosters.of(visit.league, team)
        rows = every(partial(readers.players.page, visit.league, team=team))
        lines = [*roster.players, *roster.former_players]
        rejoined = {line.model_dump()["formerly"] for line in lines}
        return {
            "team": roster,
            "former": [
                line for line in roster.former_players if (line.number, line.career) not in rejoined
            ],
            "careers": {(row.number, row.career): row for row in rows},
            "row": readers.standings.of(visit.league).of(team),
            "records": readers.head_to_head.of(visit.league, team),
        }

    return await visit.show("team", read, Depth.PLAYS)


@router.get("/teams/{team}/against/{opponent}")
async def head_to_head(
    visit: Visit, team: PathId, opponent: PathId, page: PageNumber = 1
) -> Response:
    def read() -> Json:
        visit.services.read.rosters.of(visit.league, opponent)  # Refuses an unknown one.
        records = visit.services.read.head_to_head.of(visit.league, team)
        pair = (team, opponent)
        met = leaf([s.id for s in visit.programme(team) if s.home in pair and s.away in pair], page)
        return {
            "team": team,
            "opponent": opponent,
            "record": next((record for record in records if record.opponent == opponent), None),
            "leaf": met,
            "matches": visit.matches(met.items).values(),
        }

    return await visit.show("head_to_head", read)


@router.get("/teams/{team}/players/{number}")
async def career(
    visit: Visit,
    team: PathId,
    number: Annotated[ShirtNumber, Path()],
    career: Annotated[int | None, Query(ge=1)] = None,
    page: PageNumber = 1,
) -> Response:
    def read() -> Json:
        view = visit.services.read.players.career(visit.league, team, number, career)
        lines = leaf(view.matches, page)
        matches = visit.matches(line.match for line in lines.items)
        return {"team": team, "career": view, "leaf": lines, "matches": matches}

    return await visit.show("career", read, Depth.PLAYS)


@router.get("/leaders")
async def leaders(visit: Visit, by: Ranking = "scores") -> Response:
    def read() -> Json:
        players = visit.services.read.players
        rows = players.page(visit.league, 0, PAGE_ROWS, sort=by, depth=visit.league_depth).items
        return {"by": by, "rows": [row for row in rows if getattr(row, by)]}

    return await visit.show("leaders", read, Depth.PLAYS)


@router.get("/graveyard")
async def graveyard(visit: Visit, after: After = 0) -> Response:
    graves = partial(visit.services.read.graveyard.page, visit.league, after, PAGE_ROWS)
    return await visit.show("graveyard", lambda: {"page": graves(visit.league_depth)}, Depth.PLAYS)
