"""JSON as users send it."""

import json
from collections import Counter

from domain.errors import Invalid, TooLarge, among
from domain.limits import JSON_DEPTH_MAX
from domain.messages import _
from domain.values import Json

_CAUSES = (
    _("Expecting value"),
    _("Expecting property name enclosed in double quotes"),
    _("Expecting ':' delimiter"),
    _("Expecting ',' delimiter"),
    _("Extra data"),
    _("Unterminated string starting"),
    _("Invalid control character"),
    _("Invalid \\escape"),
    _("Invalid \\uXXXX escape"),
)


def read_json(data: bytes | str) -> object:
    """The standard library's reader, since it lets a lone surrogate reach a check that names it."""
    try:
        return json.loads(data, object_pairs_hook=without_repeats)
    except RecursionError:
        raise TooLarge(
            _("JSON may nest {most} levels deep at most.", most=JSON_DEPTH_MAX)
        ) from None
    except json.JSONDecodeError as error:
        detail = _(
            "This is not JSON: {cause} at line {line}, column {column}.",
            cause=among(_CAUSES, error.msg.removesuffix(" at")),
            line=error.lineno,
            column=error.colno,
        )
        raise Invalid(detail) from None
    except UnicodeDecodeError as error:
        raise Invalid(_("This is not UTF-8, at byte {byte}.", byte=error.start)) from None
    except ValueError:
        raise Invalid(_("A number has too many digits.")) from None


def without_repeats(pairs: list[tuple[str, object]]) -> Json:
    """A repeated key would silently drop a value, such as one of two hands for a player."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        repeated = Counter(key for key, _value in pairs).most_common(1)[0][0]
        raise Invalid(_("The field {repeated} is given twice.", repeated=ascii(str(repeated)[:64])))
    return fields
