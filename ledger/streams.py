"""A stream: an aggregate's state, with its place in the chain and the ids that it has seen."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rpds import HashTrieMap

from domain.events import Record
from domain.league import league, team
from domain.match import aggregate as match
from domain.structs import Struct
from ledger.chain import hashing
from ledger.mapper import Writes, unseal
from ledger.store.database import EventRow

Fold = Callable[[Any, Sequence[Record]], Any]

_FOLDS: dict[str, Fold] = {"league": league.fold, "team": team.fold, "match": match.fold}
_KINDS = {"teams": "team", "matches": "match"}


class Address(NamedTuple):
    """A stream's name taken apart. The name is its path below `/v1/leagues/`."""

    kind: str
    league: str
    id: str

    @classmethod
    def of(cls, stream: str) -> "Address":
        league_id, *rest = stream.split("/")
        if not rest:
            return cls("league", league_id, league_id)
        return cls(_KINDS[rest[0]], league_id, rest[1])


def team_stream(league_id: str, team_id: str) -> str:
    return f"{league_id}/teams/{team_id}"


def match_stream(league_id: str, match_id: str) -> str:
    return f"{league_id}/matches/{match_id}"


@lru_cache(maxsize=1_024)
def fold_of(stream: str) -> Fold:
    return _FOLDS[Address.of(stream).kind]


class Used(Struct):
    """An id that is taken, and the write from which a retry's answer is rebuilt."""

    digest: str
    first: int
    last: int


class Stream(Struct):
    id: str
    version: int = 0
    hash: str = hashing.GENESIS
    state: Any = None
    used: "HashTrieMap[str | None, Used]" = HashTrieMap()
    """By id. The request that made the stream is under None: its id belongs to the league."""

    def fold(self, writes: Writes) -> "Stream":
        if not writes.records:
            return self
        return self.advanced(writes, fold_of(self.id)(self.state, writes.records))

    def advanced(self, writes: Writes, state: Any) -> "Stream":
        """Like `fold`, for a writer who has the `state` already."""
        bounds, taken = [self.version, *writes.ends], {}
        for record in writes.records:
            event: Any = record.event
            if event.is_filed and record.report not in taken and record.report not in self.used:
                nth = bisect_left(bounds, record.seq)
                taken[record.report] = Used(event.digest, bounds[nth - 1] + 1, bounds[nth])
        return Stream(self.id, bounds[-1], writes.hash, state, self.used.update(taken))


def project(stream: Stream, rows: Iterable[EventRow]) -> Stream:
    """The stream after these stored events, as far as they are whole writes."""
    return stream.fold(unseal(stream.id, rows))
