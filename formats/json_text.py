"""JSON as users send it."""

import json
from collections import Counter

from domain.errors import Invalid, TooLarge
from domain.limits import JSON_DEPTH_MAX
from domain.values import Json


def read_json(data: bytes | str) -> object:
    """The standard library's reader, since it lets a lone surrogate reach a check that names it."""
    try:
        return json.loads(data, object_pairs_hook=without_repeats)
    except RecursionError:
        raise TooLarge(f"JSON may nest {JSON_DEPTH_MAX} levels deep at most.") from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Invalid(f"This is not JSON: {error.msg.removesuffix(' at')} at {where}.") from None
    except UnicodeDecodeError as error:
        raise Invalid(f"This is not UTF-8, at byte {error.start}.") from None
    except ValueError:
        raise Invalid("A number has too many digits.") from None


def without_repeats(pairs: list[tuple[str, object]]) -> Json:
    """A repeated key would silently drop a value, such as one of two hands for a player."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise Invalid(f"The field {str(repeated)[:64]!a} is given twice.")
    return fields
