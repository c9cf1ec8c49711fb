"""Whatever pydantic can say of our models, we say in the same English and can translate."""

import pytest
from pydantic import TypeAdapter, ValidationError
from pydantic_core import SchemaValidator, core_schema

import api.app  # noqa: F401 (Defines every model.)
from domain.errors import Invalid
from domain.match.evidence import NewEvidence
from domain.messages import _
from domain.parsing import _message, parse
from domain.validation_messages import message_of
from domain.values import Model
from tests.languages import untranslated


def _refuse(value):
    raise ValueError(_("No"))


INT = core_schema.int_schema()
FIELDS = core_schema.model_fields_schema({"x": core_schema.model_field(INT)})
TAGGED = core_schema.tagged_union_schema({"a": INT}, "x")
PAIR = core_schema.tuple_schema([INT, INT])

# For each check that a schema can make, the JSON that fails it in each way.
CHECKS = {
    "bool": (core_schema.bool_schema(), ["[]", '"x"']),
    "int": (INT, ["[]", '"x"', f'"{"9" * 5000}"']),
    "int.ge": (core_schema.int_schema(ge=1), ["0"]),
    "int.le": (core_schema.int_schema(le=1), ["2"]),
    "float": (core_schema.float_schema(), ["[]"]),
    "str": (core_schema.str_schema(), ["1"]),
    "str.min_length": (core_schema.str_schema(min_length=1), ['""']),
    "str.max_length": (core_schema.str_schema(max_length=2), ['"abc"']),
    "str.pattern": (core_schema.str_schema(pattern="1"), ['"2"']),
    "literal": (core_schema.literal_schema(["1", "2", "3"]), ["0"]),
    "list": (core_schema.list_schema(), ["1"]),
    "dict": (core_schema.dict_schema(), ["1"]),
    "dict.max_length": (core_schema.dict_schema(max_length=1), ['{"1": 1, "2": 2}']),
    "tuple": (PAIR, ["1", "[1]", "[1, 2, 3]"]),
    "tuple.min_length": (PAIR | {"variadic_item_index": 1, "min_length": 3}, ["[1, 2]"]),
    "tuple.max_length": (PAIR | {"variadic_item_index": 1, "max_length": 1}, ["[1, 2]"]),
    "model-fields": (FIELDS, ["1", "{}"]),
    "function-after": (core_schema.no_info_after_validator_function(_refuse, INT), ["1"]),
}
# These are put in our own words, by `parse`.
OUR_OWN = {
    "model": (FIELDS | {"extra_behavior": "forbid"}, ['{"x": 1, "y": 1}']),
    "tagged-union": (TAGGED, ["1", "{}", '{"x": "1"}']),
}
NO_CHECK_OF_THEIR_OWN = {
    *("any", "default", "definitions", "definition-ref", "model-field", "nullable", "union"),
    *("function-before", "function-plain"),
}
BOUNDS = {"ge", "gt", "le", "lt", "multiple_of", "min_length", "max_length", "pattern"}


def errors_of(schema, texts):
    for text in texts:
        with pytest.raises(ValidationError) as caught:
            SchemaValidator(schema).validate_json(text)
        yield from caught.value.errors()


def models(base=Model):
    for model in base.__subclasses__():
        yield model
        yield from models(model)


def checks_in(schema):
    if isinstance(schema, dict):
        if isinstance(kind := schema.get("type"), str):
            yield from (kind, *(f"{kind}.{bound}" for bound in BOUNDS & schema.keys()))
        unchecked = ("metadata", "serialization", "function", "default", "config")
        schema = [inner for key, inner in schema.items() if key not in unchecked]
    for inner in schema if isinstance(schema, list | tuple) else ():
        yield from checks_in(inner)


def test_no_check_that_our_models_make_is_left_out():
    made = set(checks_in([model.__pydantic_core_schema__ for model in models()]))
    assert made - NO_CHECK_OF_THEIR_OWN == CHECKS.keys() | OUR_OWN.keys()


@pytest.mark.parametrize("check", CHECKS)
def test_a_failed_check_is_told_in_pydantics_english_by_a_message_of_ours(check):
    for error in errors_of(*CHECKS[check]):
        assert message_of(error) == error["msg"].removeprefix("Value error, ")
        assert untranslated(message_of(error)) == []


@pytest.mark.parametrize("check", OUR_OWN)
def test_our_own_words_for_a_failed_check_can_be_translated(check):
    for error in errors_of(*OUR_OWN[check]):
        assert untranslated(_message(error, TypeAdapter(int)), "a") == []


def test_a_validator_lets_no_librarys_words_through():
    with pytest.raises(Invalid) as caught:
        parse(NewEvidence, {"id": "e1", "text": "Film.", "url": "https://"})
    assert untranslated(caught.value.detail) == ["url"]
