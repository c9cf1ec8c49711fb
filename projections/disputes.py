"""The cases before the panel."""

from collections.abc import Iterator

from pydantic import Field

from domain.match.accounts import Accounts
from domain.match.aggregate import Match
from domain.match.events import DisputeOpened, Verdict
from domain.match.versions import Status, Versions
from domain.messages import Message
from domain.values import Json, Model
from projections.moves import Depth
from projections.projection import Projection, Source
from projections.reader import Page, Reader
from projections.versions import Standing


class _Case(Model):
    id: str
    match: str
    reports: tuple[str, ...]
    reason: str
    actor: str
    recorded_at: str
    open: bool
    verdict: Verdict | None
    ruling_reason: str | None


class ListedDispute(Standing, _Case):
    """The fields of `Standing` are its ruling's, and null while it is open."""

    status: Status = "open"
    ruling: str | None = Field(None, description="The ruling's id.")
    sanctions: list[Json] = []
    plays: list[Message] = Field(description="Each of `reports`, as a sentence.")
    changes: list[Json] = Field(description="Those that its sender proposed.")


def _rows(source: Source) -> Iterator[Json]:
    if not (isinstance(match := source.state, Match) and match.disputes):
        return
    opened = {record.seq: record for record in match.log if type(record.event) is DisputeOpened}
    versions, docket = Versions(match), match.docket()
    accounts = Accounts(match, versions)
    for seq, stamp in source.stamps(opened).items():
        dispute = match.disputes[name := str(opened[seq].report)]
        ruled: Json = {}
        if ruling := versions.ruling_on(name):
            ruled = source.span(ruling.id) | versions.standing(ruling)
            ruled |= {"ruling": ruling.id, "status": versions.status(ruling, docket)}
            ruled["sanctions"] = ruling.head.as_json()["sanctions"]
        listed = ListedDispute(
            **dispute.opened.given("reports", "reason", "actor", "changes"),
            **ruled,
            plays=accounts.disputed(dispute.opened),
            id=name,
            match=source.id,
            recorded_at=stamp.recorded_at,
            open=dispute.ruling is None,
            verdict=dispute.ruling.verdict if dispute.ruling else None,
            ruling_reason=dispute.ruling.reason if dispute.ruling else None,
        )
        where = {"position": stamp.position, "match_id": source.id, "open": int(listed.open)}
        yield {"json": listed.model_dump_json(round_trip=True), **where}


DISPUTES = Projection(
    "projected_disputes",
    _rows,
    ("match_id TEXT", "open INTEGER"),
    ("league, match_id, position", "league, open, position"),
)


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
        return self._page(
            ListedDispute, DISPUTES, after, limit, league, match, depth=Depth.RESULTS, open=flag
        )
