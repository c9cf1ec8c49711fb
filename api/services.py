"""Everything that the routes work with."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from api.http.limits import Limits, Pool, Rate
from api.http.sharing import Sharing
from api.http.streams import Hub
from api.ops.health import Probe
from api.ops.metrics import Metrics
from domain.match.aggregate import Match
from domain.messages import _
from ledger.application import Ledger
from ledger.store.tokens import Tokens
from ledger.streams import match_stream
from projections.catalogue import attach_readers

T = TypeVar("T")


class Services:
    def __init__(self, ledger: Ledger, limits: Limits) -> None:
        self.ledger = ledger
        self.tokens = Tokens(ledger.store)
        self.read = attach_readers(ledger)
        self.hub = Hub(ledger, limits.streams_max)
        self.probe = Probe(ledger.store, self.read.follower)
        self.metrics = Metrics(ledger)

        self.write_rate = Rate(
            limits.writes_per_second, _("The limit is {most} writes for a token a second.")
        )
        self.writers = Pool(threads=16, waiting_max=4_096)
        self._read_rate = Rate(
            limits.costly_reads_per_second,
            _("The limit is {most} costly reads for an address a second."),
        )
        self._costly_readers = Pool(threads=2, waiting_max=256)
        self.sharing = Sharing(ledger.store, self.read.revisions, self._read_rate, self.writers)

    def match(self, league: str, match: str, at: int | None = None) -> Match:
        state: Match = self.ledger.read(match_stream(league, match), at).state
        return state

    async def costly(self, request: Request, work: Callable[[], T]) -> T:
        """Run what folds a match or a season for one caller alone, so that no report waits."""
        self._read_rate.spend(request.client.host if request.client else "")
        return await self._costly_readers.run(work)


async def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


Using = Annotated[Services, Depends(services_of)]
