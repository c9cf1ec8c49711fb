"""The library's application: streams load through its repository, and are stored by its `save`."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from eventsourcing.application import AggregateNotFoundError, Application
from eventsourcing.persistence import ApplicationRecorder
from eventsourcing.utils import Environment

from domain.errors import UnknownPosition
from domain.limits import PAGE_ROWS_MAX
from domain.messages import _
from ledger.committer import Committer
from ledger.draft import Draft
from ledger.mapper import EventMapper
from ledger.repository import StreamRepository
from ledger.store.database import Store
from ledger.streams import Stream, not_found

P = ParamSpec("P")
T = TypeVar("T")


class Ledger(Application[str]):
    log_section_size = PAGE_ROWS_MAX
    mapper: EventMapper
    repository: StreamRepository

    def __init__(self, store: Store) -> None:
        self.store = store
        super().__init__()
        self.committer = Committer(self.repository, self.save)

    def construct_env(self, name: str, env: Any = None) -> Environment:
        """Empty: the library would read all of `os.environ`, where a stray name can redirect it."""
        return Environment(name, {})

    def construct_mapper(self) -> EventMapper:
        return EventMapper()

    def construct_recorder(self) -> ApplicationRecorder:
        """The store's, since its tables come from migrations and not from the library's factory."""
        return self.store.recorder

    def construct_repository(self) -> StreamRepository:
        return StreamRepository(self.events, self.store)

    def close(self) -> None:
        super().close()
        self.committer.close()
        self.store.close()

    def write(
        self, command: Callable[Concatenate[Draft, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Submit a command to the committer, and wait for what it gives."""
        return self.committer.submit(lambda draft: command(draft, *args, **kwargs)).result()

    def draft(self) -> Draft:
        """One that is never committed, for asking what a command would do."""
        return Draft(self.repository)

    def read(self, name: str, at: int | None = None) -> Stream:
        """A stream that has to exist, now or as it was at a version."""
        try:
            stream = self.repository.get(name)
            if at is not None and at > stream.version:
                detail = _("The match is only at version {version}.", version=stream.version)
                raise UnknownPosition(detail, version=stream.version)
            return stream if at in (None, stream.version) else self.repository.get(name, version=at)
        except AggregateNotFoundError:
            raise not_found(name) from None

    def check_exists(self, name: str) -> None:
        if self.repository.cache.peek(name) is None and self.store.last_hash(name) is None:
            raise not_found(name)
