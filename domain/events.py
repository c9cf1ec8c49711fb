"""What an event is, and the register of their stored names."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, cast, dataclass_transform

from msgspec import StructMeta

from domain.messages import Message
from domain.parsing import digest
from domain.stock_phrases import recognised
from domain.structs import Struct, replace
from domain.values import Actor, Json, Role
from domain.wording import Names as Names
from domain.wording import Wording

EVENT_TYPES: dict[str, type["Event"]] = {}

# Stored and served events are flat, so an event's own fields must leave these free.
ENVELOPE_FIELDS = frozenset(
    {"position", "stream", "league", "match", "seq", "type", "hash"}
    | {"schema", "report", "recorded_at", "last"}
)


class _EventType(StructMeta):
    """Registers each event under its stored name, and has its fields given by keyword."""

    def __new__(
        mcs, title: str, bases: tuple[type, ...], body: Json, name: str = "", schema: int = 1
    ) -> "_EventType":
        cls: Any = super().__new__(mcs, title, bases, body, kw_only=True)
        if name in EVENT_TYPES:
            raise TypeError(f"Two events are named {name}")
        if taken := ENVELOPE_FIELDS.intersection(cls.__struct_fields__):
            raise TypeError(f"{title} takes fields of the envelope: {sorted(taken)}")
        if name:
            cls.type_name, cls.schema_number, cls.topic = name, schema, f"{name}/{schema}"
            EVENT_TYPES[name] = cls
        return cast("_EventType", cls)


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Event(Struct, metaclass=_EventType):
    """A fact. Declare one as `class GoalScored(Event, name="goal_scored")`."""

    type_name: ClassVar[str]
    schema_number: ClassVar[int]
    topic: ClassVar[str]
    """Both together, as they are stored and hashed: `goal_scored/1`."""
    is_filed: ClassVar[bool] = False
    """For loops over a whole match: `isinstance` is slow where a class has a metaclass."""

    rule: str | None = None

    @classmethod
    def upcast(cls, fields: Json, schema: int) -> Json:
        """Bring fields stored under an older schema up to today's."""
        raise NotImplementedError(f"{cls.type_name} cannot read its schema {schema}")

    def tell(self, names: Names) -> Message:
        """The event as a sentence to read aloud. Every event of a match has one."""
        raise NotImplementedError(f"{self.type_name} has no sentence")

    def facts(self) -> "Event":
        """What to compare: the event without any English of ours."""
        return self


class Worded(Event):
    """An event whose field `prose` may hold a sentence of ours, for released readers.

    It then has a `wording` too, which is the fact. Without one, the text is a user's.
    """

    prose: ClassVar[str]
    if TYPE_CHECKING:
        # Each subclass declares it, since a struct inherits fields from one base only.
        wording: Wording | None = None

    def facts(self) -> Event:
        return replace(self, **{self.prose: ""}) if self.wording else self

    def said(self, names: Names = str) -> Message:
        """The prose in today's words."""
        return self.wording.tell(names) if self.wording else recognised(getattr(self, self.prose))


class Filed(Event):
    """The first event of a request: who sent it, and a digest to know its retry by."""

    is_filed = True

    actor: str
    role: Role
    digest: str


def filed_by(actor: Actor, raw: object) -> Json:
    """The fields of `Filed` for this request."""
    return {"actor": actor.id, "role": actor.role, "digest": digest(raw)}


class Record(Struct):
    """An event in its stream, with the id of the report or other request that caused it."""

    seq: int
    report: str | None
    event: Event


def numbered(after: int, report: str | None, events: Iterable[Event]) -> list[Record]:
    return [Record(seq, report, event) for seq, event in enumerate(events, after + 1)]
