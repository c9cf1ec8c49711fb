"""An entry of the audit trail, whichever stream it comes from."""

from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, PlainSerializer, SerializationInfo

from domain.messages import ENGLISH, Message
from domain.stock_phrases import recognised
from domain.values import Model, Role


class _Kept(Model):
    """A stored message, where any other JSON could stand."""

    message: Message


def _written(value: object, info: SerializationInfo) -> Any:
    if not isinstance(value, Message):
        return value
    return _Kept(message=value) if info.round_trip else value.told(info.context or ENGLISH)


def _read(value: object) -> object:
    return _Kept(**value).message if isinstance(value, dict) and "message" in value else value


def _reason(value: object) -> object:
    return recognised(value) if isinstance(value, str) else value


_Particular = Annotated[Any, BeforeValidator(_read), PlainSerializer(_written, when_used="json")]


class AuditNote(Model):
    """Some kinds add fields: a ruling has `dispute`, `verdict`, `edits`, `diff` and `voided`."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, _Particular] = Field(init=False)

    seq: int = Field(description="Of its event, in that event's own stream.")
    kind: str
    match: str | None = None
    report: str | None
    actor: str = Field(description="A token's id.")
    role: Role
    rule: str | None = None
    reason: Annotated[Message, BeforeValidator(_reason)] | None = None
    superseded: bool = Field(False, description="A correction has undone it.")
    sentence: Message
