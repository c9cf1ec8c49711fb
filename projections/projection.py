"""A projection: a table in which every row is a function of one stream alone."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from domain.match.aggregate import Match
from domain.play.ruleset import Summary
from domain.values import Json
from ledger.application import Ledger
from ledger.streams import Address, Stream
from projections.match_state import MatchState, match_state, summary_of


class Stamp(NamedTuple):
    position: int
    recorded_at: str


class Source:
    """A stream to project, with what several projections ask of it worked out once."""

    def __init__(self, ledger: Ledger, stream: Stream) -> None:
        self._ledger, self._name = ledger, stream.id
        _, self.league, self.id = Address.of(stream.id)
        self.state: Any = stream.state
        self.version = stream.version
        self._used = stream.used

    @cached_property
    def match_state(self) -> MatchState:
        return match_state(self.id, self.state)

    @cached_property
    def match_summary(self) -> Summary | None:
        return summary_of(self.state) if isinstance(self.state, Match) else None

    def span(self, request: str) -> Json:
        """The stream's version `before` the write that holds this request, and after it."""
        used = self._used[request]
        return {"before": used.first - 1, "version": used.last}

    def stamps(self, seqs: Iterable[int]) -> dict[int, Stamp]:
        """Where in the log and when these events were stored."""
        return {
            found.originator_version: Stamp(
                found.id, self._ledger.mapper.to_domain_event(found).recorded_at
            )
            for found in self._ledger.store.pick([(self._name, seq) for seq in set(seqs)])
        }


class Projection(NamedTuple):
    table: str
    rows: Callable[[Source], Iterator[Json]]
    """The follower adds `stream`, `league`, `revision`, and the `position` of the first event."""
    own_columns: tuple[str, ...] = ()
    own_indexes: tuple[str, ...] = ()
    listed: bool = True
    """Each row holds an item's `json`, and is paged by position."""

    @property
    def columns(self) -> tuple[str, ...]:
        common = ("stream TEXT NOT NULL", "league TEXT", "position BIGINT")
        return (*common, *["json TEXT"] * self.listed, *self.own_columns)

    @property
    def column_names(self) -> list[str]:
        return [column.split()[0] for column in self.columns]

    @property
    def indexes(self) -> tuple[str, ...]:
        return ("stream", *["league, position"] * self.listed, *self.own_indexes)


def _version_rows(source: Source) -> Iterator[Json]:
    yield {"version": source.version}


VERSIONS = Projection("projected_versions", _version_rows, ("version BIGINT",), listed=False)
"""How far each stream is projected, so that no follower puts back older rows."""
