"""A visit to one of a league's pages."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Annotated, Generic, NamedTuple, Protocol, TypeVar

from fastapi import Depends, Query, Request, Response
from pydantic import BeforeValidator

from api.http.answers import every, share
from api.http.parameters import PathId
from api.http.sharing import Subject
from api.http.tagged import Tagged
from api.languages.catalogue import Catalogue
from api.languages.choice import language_of
from api.services import Services, services_of
from api.web.public import wording
from api.web.public.entrants import Arms, Coaches, Names
from api.web.public.knockouts import Knockouts
from api.web.rendering import page_headers, render
from domain.limits import NAME_CHARS_MAX
from domain.match.aggregate import Match
from domain.match.history import facet_in_words
from domain.values import Json
from ledger.streams import match_stream
from projections.audit import AuditEntry, AuditTrail
from projections.fixtures import ListedMatch, Slot
from projections.moves import Depth

Item = TypeVar("Item", covariant=True)

LEAGUE = "/leagues/{league}"
PAGE_ROWS = 100
CROWDED_TEAMS = 100
"""With more, a page of the whole league follows no stream, and may lag behind the plays."""

_FOR_TEMPLATES = {
    "say": wording,
    "facet_in_words": facet_in_words,
    "page_rows": PAGE_ROWS,
    "name_chars_max": NAME_CHARS_MAX,
}

PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]
BlankIsNone = BeforeValidator(lambda value: value or None)
"""For a filter, since a form sends its empty fields too."""


class _Listed(Protocol[Item]):
    def __len__(self) -> int: ...

    def __getitem__(self, span: slice, /) -> Sequence[Item]: ...


class Leaf(NamedTuple, Generic[Item]):
    """One page of a list."""

    items: Sequence[Item]
    number: int
    last: int


def leaf(items: _Listed[Item], number: int, size: int = PAGE_ROWS) -> Leaf[Item]:
    last = max(1, -(-len(items) // size))
    number = min(number, last)
    return Leaf(items[(number - 1) * size : number * size], number, last)


def render_public(request: Request, template: str, **context: object) -> Response:
    return render(request, f"public/{template}.html", **_FOR_TEMPLATES, **context)


def _standing_entries(league: str, audit: AuditTrail, kind: str) -> list[AuditEntry]:
    entries = every(partial(audit.page, league, kind=kind, depth=Depth.RESULTS))
    return [entry for entry in entries if not entry.superseded]


class _Visit:
    def __init__(self, league: str, request: Request, services: Services) -> None:
        self.league, self.services, self._request = league, services, request
        self._scoreboards: list[str] = []
        self.knockouts = Knockouts(partial(services.read.brackets.of, league))

    async def show(
        self, template: str, read: Callable[[], Json], depth: Depth = Depth.RESULTS
    ) -> Response:
        """`read` gives the template's own context. Anyone at this address may get the page.

        `depth` says how much it shows of the matches under way, but for its own and `matches`.
        """
        match = self._request.path_params.get("match")
        subject = Subject(self.league, depth, match, scoreboards=self._scoreboards)
        return await share(self._request, subject, partial(self._page, template, read))

    @property
    def language(self) -> Catalogue:
        return language_of(self._request)

    @property
    def is_crowded(self) -> bool:
        read = self.services.read
        return len(read.revisions.shared(read.entrants.of, self.league).names) > CROWDED_TEAMS

    @property
    def league_depth(self) -> Depth:
        """For what sums up every match. A crowd would keep them all being projected."""
        return Depth.RESULTS if self.is_crowded else Depth.PLAYS

    def match(self, id: str) -> Match:
        return self.services.match(self.league, id)

    def programme(self, team: str | None = None) -> list[Slot]:
        return self.services.read.programme.of(self.league, team)

    def matches(self, ids: Iterable[str | None]) -> dict[str, ListedMatch]:
        listed = self.services.read.programme.matches(self.league, ids)
        self._scoreboards += (match_stream(self.league, id) for id in listed)
        return listed

    def standing_entries(self, kind: str, match: str | None = None) -> list[AuditEntry]:
        """Contradictions, or a panel's sanctions, that nothing has superseded."""
        read = self.services.read
        entries = read.revisions.shared(_standing_entries, self.league, read.audit, kind)
        return [entry for entry in entries if match in (None, entry.match)]

    def _page(self, template: str, read: Callable[[], Json]) -> Tagged:
        # Taken before the reads, so that a page which follows the feed from here misses nothing.
        position = self.services.read.revisions.latest.position
        html = self._render(template, read(), position)
        return Tagged.of(html, "text/html", page_headers(self._request))

    def _render(self, template: str, context: Json, position: int) -> bytes:
        read = self.services.read
        league = read.revisions.shared(read.leagues.one, self.league)
        entered = read.revisions.shared(read.entrants.of, self.league)
        page = render_public(
            self._request,
            template,
            league=league,
            root=LEAGUE.format(league=self.league),
            names=Names(entered),
            coaches=Coaches(entered),
            knockouts=self.knockouts,
            arms=Arms(entered),
            position=position,
            crowded=self.is_crowded,
            **context,
        )
        return bytes(page.body)


async def _visit(league: PathId, request: Request) -> _Visit:
    """FastAPI would call the class itself on a thread."""
    return _Visit(league, request, await services_of(request))


Visit = Annotated[_Visit, Depends(_visit)]
