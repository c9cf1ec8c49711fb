"""A stream: an aggregate's state, with its place in the chain and the ids that it has seen."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rpds import HashTrieMap

from domain.events import Record
from domain.league import league, team
from domain.match import aggregate as match
from domain.structs import Struct
from ledger import chain
from ledger.mapper import Envelope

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
    hash: str = chain.GENESIS
    state: Any = None
    used: "HashTrieMap[str | None, Used]" = HashTrieMap()
    """By id. The request that made the stream is under None: its id belongs to the league."""

    def advanced(self, envelopes: Sequence[Envelope], state: Any) -> "Stream":
        """The stream after these whole writes, which fold to `state`."""
        first, taken = self.version + 1, {}
        filed: list[Any] = []
        for envelope in envelopes:
            if envelope.record.event.is_filed:
                filed.append(envelope.record)
            if envelope.last:
                last = envelope.record.seq
                for record in filed:
                    if record.report not in taken and record.report not in self.used:
                        taken[record.report] = Used(record.event.digest, first, last)
                filed, first = [], last + 1
        used = self.used.update(taken)
        head = envelopes[-1].stored
        return Stream(self.id, head.originator_version, chain.split(head.state)[0], state, used)


def project(stream: Stream | None, events: Iterable[Any]) -> Stream | None:
    """The library's projector function. A write that is cut off by a version is left out."""
    envelopes: list[Envelope] = list(events)
    while envelopes and not envelopes[-1].last:
        envelopes.pop()
    if not envelopes:
        return stream
    stream = stream or Stream(envelopes[0].originator_id)
    state = fold_of(stream.id)(stream.state, [envelope.record for envelope in envelopes])
    return stream.advanced(envelopes, state)
