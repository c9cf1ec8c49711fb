"""A write under way: the streams that it has read, and what it means to append to each."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from eventsourcing.persistence import StoredEvent

from domain.errors import IdTaken, Stale, quoted
from domain.events import Event, Filed, Record, numbered
from domain.league.competition import Season
from domain.league.fixtures import Fixture
from domain.league.league import League
from domain.league.team import Team
from domain.match.aggregate import Match
from domain.messages import _
from domain.parsing import digest
from domain.structs import encode, replace
from domain.values import Json
from ledger.mapper import EventMapper
from ledger.repository import StreamRepository
from ledger.store.database import Erasable, Premise, census_name
from ledger.streams import Address, Stream, Used, fold_of, match_stream, not_found, team_stream


class Answer(NamedTuple):
    """The events of one write to one stream. A retry gets the first answer again."""

    events: Sequence[StoredEvent]
    created: bool


def id_taken(name: str) -> IdTaken:
    return IdTaken(
        _("The id {name} is taken by something else. Choose a new one.", name=quoted(name)), id=name
    )


@dataclass(slots=True)
class _Page:
    """A stream as it was read, what is to be appended, and the state that this comes to."""

    stream: Stream
    state: Any
    records: list[Record]
    digests: dict[str | None, str]
    """Of the requests among the records, by id."""
    sealed: Stream | None = None


class Draft:
    """`trusts_cache` is for one whose premises a commit will check. Any other asks the store."""

    def __init__(
        self,
        repository: StreamRepository,
        *,
        trusts_cache: bool = False,
        before_first_read: Callable[[str], object] = lambda stream: None,
    ) -> None:
        self.premises: set[Premise] = set()
        self.moved: set[str] = set()
        """The names of the premises that this write would make untrue."""
        self.token: str | None = None
        """The id of the sender's token, which must still hold at the commit."""
        self.dry_run = False
        """Nothing is saved. Commands call each other, so none may turn it off."""
        self._repository, self._trusts_cache = repository, trusts_cache
        self._before_first_read = before_first_read
        self._mapper = cast("EventMapper", repository.event_store.mapper)
        self._pages: dict[str, _Page] = {}
        self._to_keep: dict[tuple[str, str], Json | None] = {}

    def league(self, league: str) -> League:
        return cast("League", self._state(league))

    def season(self, league: str, *, relying: bool = False) -> Season:
        """Its teams and fixtures. That none is added is a premise; with `relying`, each result."""
        self.league(league)
        self.premises.add(self._repository.store.census(league))
        season = self._repository.seasons.season(league)
        for fixture in season.fixtures if relying else ():
            if fixture.outcome:
                self.rely_on(match_stream(league, fixture.id), fixture.version)
        return season

    def fixture_of(self, match_id: str, match: Match) -> Fixture | None:
        return self._repository.seasons.fixture_of(match_id, match)

    def team(self, league: str, team: str) -> Team:
        state: Team = self._state(stream := team_stream(league, team))
        if state.removed:
            raise not_found(stream)
        return state

    def team_log(self, league: str, team: str) -> Sequence[Record]:
        """Also of one that is removed, or yet to be entered."""
        state: Team | None = self._page(team_stream(league, team)).state
        return state.log if state else ()

    def match(self, stream: str) -> Match:
        return cast("Match", self._state(stream))

    def exists(self, stream: str) -> bool:
        return self.version(stream) > 0

    def has_team(self, league: str, team: str) -> bool:
        state: Team | None = self._page(team_stream(league, team)).state
        return state is not None and not state.removed

    def version(self, stream: str) -> int:
        page = self._page(stream)
        return page.stream.version + len(page.records)

    def expect(self, stream: str, version: int | None) -> None:
        if version is not None and version != (actual := self.version(stream)):
            raise Stale(
                _(
                    "The match is at version {actual}, not {version}. Catch up and send it again.",
                    actual=actual,
                    version=version,
                ),
                version=actual,
            )

    def is_used(self, stream: str, request: str | None) -> bool:
        page = self._page(stream)
        return request in page.stream.used or request in page.digests

    def earlier(self, stream: str, request: str | None, raw: object) -> Used | None:
        """The write that already holds this very request. Its id with other JSON is refused."""
        page = self._page(stream)
        used = page.stream.used.get(request)
        if used is None and request in page.digests:
            used = Used(page.digests[request], 0, 0)
        if used is not None and used.digest != digest(raw):
            raise id_taken(request or Address.of(stream).id)
        return used

    def append(self, stream: str, request: str | None, events: Iterable[Event]) -> None:
        self.extend(stream, numbered(self.version(stream), request, events))

    def extend(self, stream: str, records: Sequence[Record]) -> None:
        if not records:
            return
        page = self._page(stream)
        page.state = fold_of(stream)(page.state, records)
        page.records += records
        page.sealed = None
        self.moved.add(stream)
        if not page.stream.version:
            self.moved.add(census_name(Address.of(stream).league))
        if isinstance(head := records[0].event, Filed):
            page.digests.setdefault(records[0].report, head.digest)

    def once(
        self, stream: str, request: str | None, raw: object, decide: Callable[[], Iterable[Event]]
    ) -> Answer:
        """Append what `decide` gives, unless this request is a retry."""
        if earlier := self.earlier(stream, request, raw):
            return self.answer_again(stream, earlier)
        self.append(stream, request, decide())
        return self.answer(stream)

    def keep(self, shelf: str, item: str, fields: Json | None) -> None:
        """Put something beside the events, or erase it with None."""
        self._to_keep[shelf, item] = fields
        self.moved.add(shelf)

    def kept(self, shelf: str) -> dict[str, Json | None]:
        """An erased item is None. That none is added is a premise."""
        stored = self._repository.store.kept(shelf)
        self.premises.add(Premise(shelf, len(stored)))
        return stored | {item: it for (on, item), it in self._to_keep.items() if on == shelf}

    def rely_on(self, stream: str, version: int) -> None:
        """For a stream that the command knows through a projection."""
        self.premises.add(Premise(stream, version))

    def answer(self, stream: str) -> Answer:
        events = list(map(self._mapper.to_stored_event, self._sealed(self._page(stream)).unsaved))
        return Answer(events, created=not self.dry_run)

    def answer_again(self, stream: str, earlier: Used) -> Answer:
        recorder = self._repository.event_store.recorder
        events = recorder.select_events(stream, gt=earlier.first - 1, lte=earlier.last)
        return Answer(events, created=False)

    def written(self) -> tuple[list[Stream], list[Erasable]]:
        """The streams to save, and what goes beside them."""
        if self.dry_run:
            return [], []
        streams = [self._sealed(page) for page in self._pages.values() if page.records]
        return streams, [
            Erasable(shelf, item, None if fields is None else encode(fields).decode())
            for (shelf, item), fields in self._to_keep.items()
        ]

    def _page(self, name: str) -> _Page:
        if (page := self._pages.get(name)) is None:
            if not self._pages:
                self._before_first_read(name)
            stream = self._repository.get_or_new(name, fastforward_skipping=self._trusts_cache)
            self.premises.add(Premise(name, stream.version, stream.hash))
            page = self._pages[name] = _Page(stream, stream.state, [], {})
        return page

    def _sealed(self, page: _Page) -> Stream:
        """The stream as it will be, with the page's records chained on to it as one write."""
        if page.sealed is None:
            write = self._mapper.chained(page.stream.id, page.stream.hash, page.records)
            page.sealed = replace(page.stream.advanced(write, page.state), unsaved=write)
        return page.sealed

    def _state(self, name: str) -> Any:
        if (state := self._page(name).state) is None:
            raise not_found(name)
        return state
