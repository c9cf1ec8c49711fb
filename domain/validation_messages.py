"""Pydantic's explanations in its own English, as messages that can be translated."""

from pydantic_core import ErrorDetails

from domain.errors import among
from domain.messages import Message, _, either, ngettext, pgettext, verbatim

REQUIRED = _("Field required")
NO_OBJECT = _("Input should be an object")

_NO_ARRAY = _("Input should be a valid array")
_CONTAINERS = (pgettext("JSON", "List"), pgettext("JSON", "Tuple"), pgettext("JSON", "Dictionary"))
_BY_TYPE = {
    "missing": REQUIRED,
    "union_tag_not_found": REQUIRED,
    "model_type": NO_OBJECT,
    "dict_type": NO_OBJECT,
    "list_type": _NO_ARRAY,
    "tuple_type": _NO_ARRAY,
    "none_required": _("Input should be null"),
    "string_type": _("Input should be a valid string"),
    "string_pattern_mismatch": _("String should match pattern '{pattern}'"),
    "bool_type": _("Input should be a valid boolean"),
    "bool_parsing": _("Input should be a valid boolean, unable to interpret input"),
    "int_type": _("Input should be a valid integer"),
    "int_parsing": _("Input should be a valid integer, unable to parse string as an integer"),
    "int_parsing_size": _("Unable to parse input string as an integer, exceeded maximum size"),
    "float_type": _("Input should be a valid number"),
    "greater_than_equal": _("Input should be greater than or equal to {ge}"),
    "less_than_equal": _("Input should be less than or equal to {le}"),
}


def message_of(error: ErrorDetails) -> Message:
    context = error.get("ctx", {})
    match error["type"]:
        case "value_error":
            return verbatim(context["error"].args[0])
        case "literal_error" | "enum":
            return _(
                "Input should be {values}", values=either(context["expected"].rsplit(" or ", 1))
            )
        case "string_too_short":
            return ngettext(
                "String should have at least {count} character",
                "String should have at least {count} characters",
                context["min_length"],
            )
        case "string_too_long":
            return ngettext(
                "String should have at most {count} character",
                "String should have at most {count} characters",
                context["max_length"],
            )
        case "too_short":
            return ngettext(
                "{kind} should have at least {count} item after validation, not {actual}",
                "{kind} should have at least {count} items after validation, not {actual}",
                context["min_length"],
                kind=among(_CONTAINERS, context["field_type"]),
                actual=context["actual_length"],
            )
        case "too_long":
            return ngettext(
                "{kind} should have at most {count} item after validation, not {actual}",
                "{kind} should have at most {count} items after validation, not {actual}",
                context["max_length"],
                kind=among(_CONTAINERS, context["field_type"]),
                actual=context["actual_length"] or pgettext("JSON", "more"),
            )
        case kind if kind in _BY_TYPE:
            return _BY_TYPE[kind].filled(**context)
        case _:
            return verbatim(error["msg"])
