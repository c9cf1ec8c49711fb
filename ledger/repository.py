"""Loading streams: from the cache where it can, and as the store has them now."""

from typing import Any

from eventsourcing.application import AggregateNotFoundError, Repository
from eventsourcing.persistence import EventStore

from ledger.cache import StreamCache
from ledger.seasons import Seasons
from ledger.store.database import Store
from ledger.streams import Stream, project


class StreamRepository(Repository[str]):
    cache: StreamCache
    seasons: Seasons
    """Set by `attach_readers`, since the projections are built over the ledger."""

    def __init__(self, events: EventStore[str], store: Store) -> None:
        # The library's fast-forward keeps no result, and misses a store that went back in time.
        super().__init__(events, fastforward=False, deepcopy_from_cache=False)
        self.cache = StreamCache()
        self.store = store

    def get(  # type: ignore[override]
        self, aggregate_id: str, *, version: int | None = None, fastforward_skipping: bool = False
    ) -> Stream:
        """`fastforward_skipping` takes a cached stream on trust, for a commit to check."""
        projector: Any = project
        stream: Stream = super().get(aggregate_id, version=version, projector_func=projector)
        if version is not None or fastforward_skipping:
            return stream
        if self.store.last_hash(aggregate_id) == stream.hash:
            return stream
        since: list[Any] = list(self.event_store.get(aggregate_id, gt=stream.version - 1))
        if since and since[0].hash == stream.hash:
            self.cache.put(aggregate_id, stream := project(stream, since[1:]) or stream)
            return stream
        # The store has another history than the cache, as after a restore or a failover.
        self.cache.discard(aggregate_id)
        return self.get(aggregate_id)

    def at_least(self, name: str, version: int) -> Stream:
        """For one who has just seen this version in the store, which then need not be asked."""
        stream = self.cache.peek(name)
        return stream if stream and stream.version >= version else self.get(name)

    def get_or_new(self, name: str, *, fastforward_skipping: bool = False) -> Stream:
        try:
            return self.get(name, fastforward_skipping=fastforward_skipping)
        except AggregateNotFoundError:
            return Stream(name)
