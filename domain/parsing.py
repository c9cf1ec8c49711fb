"""The one way from a user's JSON to a model, with errors that name the field."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, TypeVar

import orjson
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from domain.errors import Invalid, TooLarge, advice, as_sentence, quoted, suggestion
from domain.limits import JSON_DEPTH_MAX, JSON_VALUES_MAX, WORD_CHARS_MAX
from domain.messages import Message, _, joined
from domain.validation_messages import NO_OBJECT, REQUIRED, message_of
from domain.values import ID_PATTERN, Json

T = TypeVar("T")
Path = Sequence[str | int]

ERRORS_SHOWN_MAX = 10
# Beyond this, JavaScript readers of the ledger would round an integer.
NUMBER_MAX = 2**53
_ID = re.compile(ID_PATTERN)
_is_bad = re.compile("[\x00\ud800-\udfff]").search


def parse(
    shape: type[T] | TypeAdapter[T],
    raw: object,
    within: Path = (),
    values_max: int = JSON_VALUES_MAX,
) -> T:
    """Read `raw` strictly: "3" is no number and 1 is not true."""
    adapter = shape if isinstance(shape, TypeAdapter) else _adapter(shape)  # type: ignore[arg-type]
    check_storable(raw, within)
    text = orjson.dumps(raw)
    # A model checks every item before it counts them, and explains each that is wrong.
    if len(text) > values_max and _values_in(raw) > values_max:
        raise TooLarge(
            _(
                "A request holds {values_max:n} values at most, with those in its lists.",
                values_max=values_max,
            )
        )
    try:
        return adapter.validate_json(text, strict=True)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)[:ERRORS_SHOWN_MAX]
        raise invalid(
            *(([*within, *_path(error, raw)], _message(error, adapter)) for error in errors)
        ) from None


def stated_id(raw: object, within: Path = ()) -> str:
    """A request's id alone, since a retry is recognised before the rest is looked at."""
    if not isinstance(raw, dict):
        raise invalid((within, NO_OBJECT))
    if "id" not in raw:
        raise invalid(([*within, "id"], REQUIRED))
    if not (isinstance(raw["id"], str) and _ID.fullmatch(raw["id"])):
        raise invalid(([*within, "id"], _pattern_message(ID_PATTERN)))
    return raw["id"]


def digest(raw: object) -> str:
    """Equal for equal JSON, whatever its key order and spacing."""
    try:
        return hashlib.sha256(orjson.dumps(raw, option=orjson.OPT_SORT_KEYS)).hexdigest()
    except orjson.JSONEncodeError:
        check_storable(raw)
        raise


def invalid(*faults: tuple[Path, Message]) -> Invalid:
    """An error for each (field, message)."""
    errors: list[Json] = [{"field": _dotted(path), "message": message} for path, message in faults]
    detail = joined(
        _(
            "{place}: {message}",
            place=error["field"] or "body",
            message=as_sentence(error["message"]),
        )
        for error in errors
    )
    return Invalid(detail, errors=errors)


def check_storable(raw: object, within: Path = ()) -> None:
    """Refuse what a database or a reader could not give back as it came."""
    if fault := _unstorable(raw, len(within)):
        raise invalid(([*within, *fault[0]], fault[1]))


def _values_in(raw: object) -> int:
    if isinstance(raw, dict):
        return 1 + sum(map(_values_in, raw.values()))
    return 1 + sum(map(_values_in, raw)) if isinstance(raw, (list, tuple)) else 1


def _unstorable(raw: object, depth: int) -> tuple[Path, Message] | None:
    """The first fault. Its path is built on the way out, so that sound input pays for none."""
    if isinstance(raw, str):
        return ((), _("Text may hold neither NUL nor a lone surrogate")) if _is_bad(raw) else None
    if isinstance(raw, (int, float)):
        return None if abs(raw) <= NUMBER_MAX else ((), _("The number is out of range"))
    if not isinstance(raw, (dict, list, tuple)):
        return None
    if depth >= JSON_DEPTH_MAX:
        raise TooLarge(_("JSON may nest {most} levels deep at most.", most=JSON_DEPTH_MAX))
    for key, value in raw.items() if isinstance(raw, dict) else enumerate(raw):
        if isinstance(key, str) and _is_bad(key):
            return (), _("{name} cannot be a field's name", name=ascii(key[:64]))
        # Most values are plain text, and are spared a call.
        if isinstance(value, str) and value.isprintable():
            continue
        if fault := _unstorable(value, depth + 1):
            return (key, *fault[0]), fault[1]
    return None


@cache
def _adapter(shape: type[T]) -> TypeAdapter[T]:
    return TypeAdapter(shape)


def _dotted(path: Path) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step[:WORD_CHARS_MAX]}" for step in path)
    return "".join(steps).lstrip(".")


def _path(error: ErrorDetails, raw: Any) -> Iterator[str | int]:
    """The error's place in the input, without the union tags that pydantic puts on the way."""
    *way, last = error["loc"] or ("",)
    for step in way:
        if _has(raw, step) and not (isinstance(raw, dict) and raw.get("type") == step):
            raw = raw[step]
            yield step
    if _has(raw, last) or error["type"] == "missing":
        yield last
    if error["type"].startswith("union_tag"):
        yield error["ctx"]["discriminator"].strip("'")


def _has(raw: object, step: str | int) -> bool:
    if isinstance(raw, dict):
        return step in raw
    return isinstance(raw, list | tuple) and isinstance(step, int) and step < len(raw)


def _message(error: ErrorDetails, adapter: TypeAdapter[Any]) -> Message:
    context = error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            hint = suggestion(str(error["loc"][-1]), _field_names(adapter))
            return _("Unknown field.{hint}", hint=hint)
        case "union_tag_invalid":
            known = re.findall(r"'([^']+)'", context["expected_tags"])
            hint = advice(context["tag"], known)
            return _("Unknown value {value}.{hint}", value=quoted(context["tag"][:64]), hint=hint)
        case "literal_error" | "enum" if isinstance(error["input"], str):
            known = re.findall(r"'([^']+)'", context["expected"])
            return joined([message_of(error), ".", suggestion(error["input"], known)], "")
        case "string_pattern_mismatch":
            return _pattern_message(context["pattern"])
        case _:
            return message_of(error)


def _pattern_message(pattern: str) -> Message:
    if "home|away" in pattern:
        return _("A player is written as side and number, like 'home:7'")
    if pattern == r"\S":
        return _("The text is blank")
    return _("An id is 1 to 64 letters, digits, '-' or '_'")


@cache
def _field_names(adapter: TypeAdapter[Any]) -> set[str]:
    schema = adapter.json_schema()
    shapes = [schema, *schema.get("$defs", {}).values()]
    return {name for shape in shapes for name in shape.get("properties", ())}
