"""An entry of the audit trail, whichever stream it comes from."""

from pydantic import ConfigDict, Field

from domain.values import Model, Role


class AuditNote(Model):
    """Some kinds add fields: a ruling has `dispute`, `verdict`, `edits`, `diff` and `voided`."""

    model_config = ConfigDict(extra="allow")

    seq: int = Field(description="Of its event, in that event's own stream.")
    kind: str
    match: str | None = None
    report: str | None
    actor: str = Field(description="A token's id.")
    role: Role
    rule: str | None = None
    reason: str | None = None
    superseded: bool = Field(False, description="A correction has undone it.")
    sentence: str
