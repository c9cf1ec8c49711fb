"""Every version of a match, read from its aggregate and from no table."""

from pydantic import Field

from domain.match.accounts import Accounts
from domain.match.events import Verdict
from domain.match.versions import Kind, Versions
from domain.messages import Message
from domain.values import Json, Model, Role
from ledger.streams import match_stream
from projections.projection import Source
from projections.reader import Reader


class Standing(Model):
    """Where a ruling, correction or reversal lies in its match, and whether it holds."""

    before: int | None = Field(None, description="The match's version before it, for `?at=`.")
    version: int | None = Field(None, description="The match's version after it.")
    stands: bool | None = None
    undone_by: str | None = Field(None, description="What reversed it, or changed its plays again.")
    why_not: Message | None = Field(None, description="Why it does not stand, as a sentence.")


class ListedVersion(Standing):
    id: str
    kind: Kind
    reason: Message
    recorded_at: str
    role: Role
    dispute: str | None
    verdict: Verdict | None = None
    of: str | None = Field(None, description="What a reversal undoes.")
    sanctions: list[Json] = []
    plays: list[Message] = Field(description="Each change, as a sentence.")
    diff: Json = Field(description="`{before, after}` of `score`, and of all else that differs.")
    table: Json | None = Field(description="`{before, after}`: the rows it moved, as then.")


class MatchVersions(Reader):
    def of(self, league: str, match: str) -> list[ListedVersion]:
        source = Source(self._ledger, self._ledger.read(match_stream(league, match)))
        versions = Versions(source.state)
        accounts = Accounts(source.state, versions)
        stamps = source.stamps(version.seq for version in versions.values())
        listed = []
        for version in versions.values():
            fields = version.head.as_json(without={"dispute"}) | {"reason": version.head.why()}
            listed.append(
                ListedVersion(
                    **{name: fields[name] for name in ListedVersion.model_fields if name in fields},
                    **source.span(version.id),
                    **versions.standing(version),
                    id=version.id,
                    kind=version.kind,
                    recorded_at=stamps[version.seq].recorded_at,
                    dispute=versions.dispute_of(version),
                    plays=accounts.edits(version),
                )
            )
        return listed
