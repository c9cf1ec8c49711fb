"""A round's pairings beside the standings, for a hall's screen and for paper."""

from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter
from typing import Annotated, Literal

from fastapi import APIRouter, Response

from api.web.public.knockouts import Knockouts
from api.web.public.visit import LEAGUE, PAGE_ROWS, BlankIsNone, PageNumber, Visit, leaf
from domain.league.current_round import RoundProgress, current_round
from domain.limits import SWISS_TEAMS_MAX
from domain.messages import Message, _
from domain.values import Json, LeagueRound
from projections.fixtures import Slot

router = APIRouter()

_PAPER_ROWS = SWISS_TEAMS_MAX


@router.get(f"{LEAGUE}/hall")
async def hall(
    visit: Visit,
    round: Annotated[LeagueRound | None, BlankIsNone] = None,
    only: Literal["pairings", "standings"] | None = None,
    page: PageNumber = 1,
    paper: bool = False,
) -> Response:
    def read() -> Json:
        league, read = visit.league, visit.services.read
        slots = [s for s in visit.programme() if round in (None, s.league_round) and not s.annulled]
        playing = [] if only == "standings" else being_played(slots, visit.knockouts)
        paired = sorted(playing, key=lambda slot: slot.table or 0)
        size = _PAPER_ROWS if paper else PAGE_ROWS
        # Side by side, a page has as many teams at its tables as in its standings.
        tables = leaf(paired, page, size if only else size // 2)
        rows = leaf([] if only == "pairings" else read.standings.of(league), page, size)
        rounds = {slot.league_round for slot in tables.items if not slot.playoff}
        byes = read.draws.of(league).byes if tables.number == tables.last else []
        return {
            "only": only,
            "paper": paper,
            "title": visit.knockouts.billing(paired[0]) if paired else _("Pairings"),
            "tables": visit.matches(slot.id for slot in tables.items).values(),
            "byes": [bye.team for bye in byes if bye.league_round in rounds],
            "rows": rows.items,
            "leaf": tables if tables.last > rows.last else rows,
        }

    return await visit.show("hall", read)


def being_played(slots: Sequence[Slot], knockouts: Knockouts) -> list[Slot]:
    """The matches of the current round or stage, in the order of `slots`."""
    by_round = defaultdict[Message | int | None, list[Slot]](list)
    for slot in slots:
        by_round[knockouts.billing(slot) if slot.playoff else slot.league_round].append(slot)
    rounds = list(by_round.values())
    return rounds[current_round(list(map(_progress, rounds)))] if rounds else []


def _progress(slots: Sequence[Slot]) -> RoundProgress:
    finished = sum(map(attrgetter("finished"), slots))
    under_way = sum(map(attrgetter("under_way"), slots))
    return RoundProgress(len(slots), unfinished=len(slots) - finished, begun=finished + under_way)
