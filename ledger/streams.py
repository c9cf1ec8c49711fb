"""A stream: an aggregate's state, with its place in the chain and the ids that it has seen."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rpds import HashTrieMap

from domain.errors import NotFound, quoted
from domain.events import Record
from domain.league import league, team
from domain.match import aggregate as match
from domain.messages import _
from domain.structs import Struct
from ledger.chain import hashing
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


_NO_SUCH = {
    "league": _("There is no league {name}."),
    "team": _("There is no team {name} in the league {league}."),
    "match": _("There is no match {name} in the league {league}."),
}


def not_found(stream: str) -> NotFound:
    kind, league_id, name = Address.of(stream)
    return NotFound(_NO_SUCH[kind].filled(name=quoted(name), league=quoted(league_id)))


@lru_cache(maxsize=4_096)
def fold_of(stream: str) -> Fold:
    return _FOLDS[Address.of(stream).kind]


class Used(Struct):
    """An id that is taken, and the write from which a retry's answer is rebuilt."""

    digest: str
    first: int
    last: int


class Stream(Struct):
    """The library's aggregate. It is immutable, so all threads share the cached one."""

    id: str
    version: int = 0
    hash: str = hashing.GENESIS
    state: Any = None
    """The domain's League, Team or Match."""
    used: "HashTrieMap[str | None, Used]" = HashTrieMap()
    """By id. The request that made the stream is under None: its id belongs to the league."""
    unsaved: Sequence[Envelope] = ()

    def collect_events(self) -> Sequence[Envelope]:
        return self.unsaved

    def advanced(self, writes: Sequence[Envelope], state: Any) -> "Stream":
        """The stream after these whole writes, which fold to `state`."""
        first, used = self.version + 1, self.used
        filed: list[Any] = []
        for envelope in writes:
            if envelope.event.is_filed:
                filed.append(envelope)
            if envelope.last:
                for head in filed:
                    if head.report not in used:
                        taken = Used(head.event.digest, first, envelope.originator_version)
                        used = used.insert(head.report, taken)
                first, filed = envelope.originator_version + 1, []
        return Stream(self.id, first - 1, writes[-1].hash, state, used)


def project(stream: Stream | None, envelopes: Iterable[Envelope]) -> Stream | None:
    """The library's projector function. A write that is cut off, as by a version, is left out."""
    writes = list(envelopes)
    while writes and not writes[-1].last:
        writes.pop()
    if not writes:
        return stream
    stream = stream or Stream(writes[0].originator_id)
    records = [Record(each.originator_version, each.report, each.event) for each in writes]
    return stream.advanced(writes, fold_of(stream.id)(stream.state, records))
