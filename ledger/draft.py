"""A write under way: the streams that it has read, and what it means to append to each."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, cast

from domain.errors import IdTaken, NotFound, Stale
from domain.events import Event, Filed, Record, numbered
from domain.league.league import League
from domain.league.team import Team
from domain.match.aggregate import Match
from domain.parsing import digest
from ledger.mapper import Envelope, now, seal
from ledger.streams import Address, Stream, Used, fold_of, match_stream, team_stream


class Sealed(NamedTuple):
    """A write that is ready to commit, and its streams as they will then be."""

    envelopes: list[Envelope]
    streams: list[Stream]


class Draft:
    def __init__(self, load: Callable[[str], Stream]) -> None:
        self._load = load
        self._read: dict[str, Stream] = {}
        self._states: dict[str, Any] = {}
        self._records: dict[str, list[Record]] = {}
        self._digests: dict[tuple[str, str | None], str] = {}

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
        return self._stream(stream).version + len(self._records.get(stream, ()))

    def expect(self, stream: str, version: int | None) -> None:
        if version is not None and version != (actual := self.version(stream)):
            raise Stale(
                f"The match is at version {actual}, not {version}. Catch up and send it again.",
                version=actual,
            )

    def is_used(self, stream: str, request: str | None) -> bool:
        return request in self._stream(stream).used or (stream, request) in self._digests

    def earlier(self, stream: str, request: str | None, raw: object) -> Used | None:
        """The write that already holds this very request. Its id with other JSON is refused."""
        used = self._stream(stream).used.get(request)
        if used is None and (stream, request) in self._digests:
            used = Used(self._digests[stream, request], 0, 0)
        if used is not None and used.digest != digest(raw):
            name = request or Address.of(stream).id
            raise IdTaken(f"The id {name!r} is taken by something else. Choose a new one.", id=name)
        return used

    def append(self, stream: str, request: str | None, events: Iterable[Event]) -> None:
        self.extend(stream, numbered(self.version(stream), request, events))

    def extend(self, stream: str, records: Sequence[Record]) -> None:
        if not records:
            return
        self._stream(stream)
        self._states[stream] = fold_of(stream)(self._states[stream], records)
        self._records.setdefault(stream, []).extend(records)
        if isinstance(head := records[0].event, Filed):
            self._digests.setdefault((stream, records[0].report), head.digest)

    def seal(self) -> Sealed:
        sealed, at = Sealed([], []), now()
        for name, records in self._records.items():
            stream = self._read[name]
            envelopes = list(seal(name, stream.hash, records, at))
            sealed.envelopes.extend(envelopes)
            sealed.streams.append(stream.advanced(envelopes, self._states[name]))
        return sealed

    def _stream(self, name: str) -> Stream:
        if name not in self._read:
            self._read[name] = self._load(name)
            self._states[name] = self._read[name].state
        return self._read[name]

    def _state(self, name: str) -> Any:
        if not self.exists(name):
            raise not_found(name)
        return self._states[name]


def not_found(stream: str) -> NotFound:
    kind, league, name = Address.of(stream)
    where = "" if kind == "league" else f" in the league {league!r}"
    return NotFound(f"There is no {kind} {name!r}{where}.")
