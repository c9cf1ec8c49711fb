"""The cases before the panel."""

from collections.abc import Iterator

from domain.match.aggregate import Match
from domain.match.events import DisputeOpened, Verdict
from domain.values import Json, Model
from projections.projection import Projection, Source
from projections.reader import Page, Reader


class ListedDispute(Model):
    id: str
    match: str
    reports: tuple[str, ...]
    reason: str
    actor: str
    recorded_at: str
    open: bool
    verdict: Verdict | None
    ruling_reason: str | None


def _rows(source: Source) -> Iterator[Json]:
    if not (isinstance(match := source.state, Match) and match.disputes):
        return
    opened = {record.seq: record for record in match.log if type(record.event) is DisputeOpened}
    for seq, stamp in source.stamps(opened).items():
        dispute = match.disputes[name := str(opened[seq].report)]
        listed = ListedDispute(
            **dispute.opened.given("reports", "reason", "actor"),
            id=name,
            match=source.id,
            recorded_at=stamp.recorded_at,
            open=dispute.ruling is None,
            verdict=dispute.ruling.verdict if dispute.ruling else None,
            ruling_reason=dispute.ruling.reason if dispute.ruling else None,
        )
        where = {"position": stamp.position, "match_id": source.id, "open": int(listed.open)}
        yield {"json": listed.model_dump_json(), **where}


DISPUTES = Projection("projected_disputes", _rows, ("match_id TEXT", "open INTEGER"))


class Disputes(Reader):
    def page(
        self,
        league: str,
        after: int,
        limit: int,
        match: str | None = None,
        open: bool | None = None,
    ) -> Page[ListedDispute]:
        flag = None if open is None else int(open)
        return self._page(ListedDispute, DISPUTES, after, limit, league, match, open=flag)
