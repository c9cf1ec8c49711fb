"""A write under way: the streams that it has read, and what it means to append to each."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, cast

from domain.errors import IdTaken, NotFound, Stale
from domain.events import Event, Filed, Record, numbered
from domain.league.league import League
from domain.league.team import Team
from domain.match.aggregate import Match
from domain.parsing import digest
from domain.structs import Struct
from ledger.chain import hashing
from ledger.mapper import Writes, now, seal
from ledger.store.database import Stored
from ledger.streams import Address, Stream, Used, fold_of, match_stream, team_stream


class Sealed(Struct):
    """A write that is ready to commit, and its streams as they will then be."""

    events: list[Stored]
    streams: list[Stream]


@dataclass(slots=True)
class _Page:
    """A stream as it was read, what is to be appended, and the state that this comes to."""

    stream: Stream
    state: Any
    records: list[Record]
    digests: dict[str | None, str]
    """Of the requests among the records, by id."""


class _Pages(dict[str, _Page]):
    """Loads each stream when it is first asked for."""

    def __init__(self, load: Callable[[str], Stream]) -> None:
        self._load = load

    def __missing__(self, name: str) -> _Page:
        stream = self._load(name)
        page = self[name] = _Page(stream, stream.state, [], {})
        return page


class Draft:
    def __init__(self, load: Callable[[str], Stream]) -> None:
        self._pages = _Pages(load)
        self._written: dict[str, _Page] = {}

    def league(self, league: str) -> League:
        return cast("League", self._state(league))

    def team(self, league: str, team: str) -> Team:
        return cast("Team", self._state(team_stream(league, team)))

    def match(self, stream: str) -> Match:
        return cast("Match", self._state(stream))

    def exists(self, stream: str) -> bool:
        return self.version(stream) > 0

    def has_team(self, league: str, team: str) -> bool:
        return self.exists(team_stream(league, team))

    def has_match(self, league: str, match: str) -> bool:
        return self.exists(match_stream(league, match))

    def version(self, stream: str) -> int:
        page = self._pages[stream]
        return page.stream.version + len(page.records)

    def expect(self, stream: str, version: int | None) -> None:
        if version is not None and version != (actual := self.version(stream)):
            raise Stale(
                f"The match is at version {actual}, not {version}. Catch up and send it again.",
                version=actual,
            )

    def is_used(self, stream: str, request: str | None) -> bool:
        page = self._pages[stream]
        return request in page.stream.used or request in page.digests

    def earlier(self, stream: str, request: str | None, raw: object) -> Used | None:
        """The write that already holds this very request. Its id with other JSON is refused."""
        page = self._pages[stream]
        used = page.stream.used.get(request)
        if used is None and request in page.digests:
            used = Used(page.digests[request], 0, 0)
        if used is not None and used.digest != digest(raw):
            name = request or Address.of(stream).id
            raise IdTaken(f"The id {name!r} is taken by something else. Choose a new one.", id=name)
        return used

    def append(self, stream: str, request: str | None, events: Iterable[Event]) -> None:
        self.extend(stream, numbered(self.version(stream), request, events))

    def extend(self, stream: str, records: Sequence[Record]) -> None:
        if not records:
            return
        page = self._pages[stream]
        page.state = fold_of(stream)(page.state, records)
        page.records += records
        self._written[stream] = page
        if isinstance(head := records[0].event, Filed):
            page.digests.setdefault(records[0].report, head.digest)

    def seal(self) -> Sealed:
        sealed, at = Sealed([], []), now()
        for name, page in self._written.items():
            events = seal(name, page.stream.hash, page.records, at)
            write = Writes(page.records, [page.records[-1].seq], hashing.split(events[-1].state)[0])
            sealed.events.extend(events)
            sealed.streams.append(page.stream.advanced(write, page.state))
        return sealed

    def _state(self, name: str) -> Any:
        if (state := self._pages[name].state) is None:
            raise not_found(name)
        return state


def not_found(stream: str) -> NotFound:
    kind, league, name = Address.of(stream)
    where = "" if kind == "league" else f" in the league {league!r}"
    return NotFound(f"There is no {kind} {name!r}{where}.")
