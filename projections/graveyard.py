"""The dead, and what became of them."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from domain.league.roster import Roster
from domain.values import Json
from projections.moves import Depth
from projections.players import Identity, identity
from projections.projection import Projection, Source
from projections.reader import Page, Reader


class Grave(Identity):
    match: str
    half: int
    round: int
    cause: str
    killer: Identity | None
    afterwards: str | None = Field(description="What came of it, such as `raised_as_zombie`.")
    when: Literal["in_the_match", "later"] | None = Field(description="When that was.")


def _rows(source: Source) -> Iterator[Json]:
    for nth, death in enumerate(source.match_summary.deaths if source.match_summary else ()):
        if death.player not in source.match_state.players:
            continue  # He left between a decree and the kick-off.
        grave = Grave(
            **dict(identity(source, death.player)),
            **death.model_dump(exclude={"player", "by"}),
            match=source.id,
            killer=identity(source, death.by) if death.by else None,
            when="in_the_match" if death.afterwards else None,
        )
        if not death.afterwards and source.state.resurrects:
            grave = grave.model_copy(update={"afterwards": "revived", "when": "later"})
        yield {"json": grave.model_dump_json(), "nth": nth}


DEATHS = Projection("projected_deaths", _rows, ("nth INTEGER",))


class Graveyard(Reader):
    def page(self, league: str, after: int, limit: int, depth: Depth = Depth.PLAYS) -> Page[Grave]:
        self._ready(league, depth=depth)
        rows = self._store.query(
            "SELECT json FROM projected_deaths WHERE league = ? "
            "ORDER BY position, nth LIMIT ? OFFSET ?",
            [league, limit, after],
        )
        graves = [Grave.model_validate_json(json) for (json,) in rows]
        rosters = {team: self._team(league, team).roster() for team in {g.team for g in graves}}
        return Page([_later(grave, rosters[grave.team]) for grave in graves], after + len(graves))


def _later(grave: Grave, roster: Roster) -> Grave:
    """Add a raise that came after the match, which only the team knows of."""
    member = roster.members.get((grave.number, grave.career))
    form = dict(member.raises).get(grave.match) if member else None
    if grave.afterwards or form is None:
        return grave
    afterwards = "revived" if form == "living" else f"raised_as_{form}"
    return grave.model_copy(update={"afterwards": afterwards, "when": "later"})
