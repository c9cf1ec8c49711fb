"""Optional fields as clients really send them: null or a blank text for one that is left out."""

from typing import Annotated

from pydantic import AfterValidator, Field, GetCoreSchemaHandler, GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

from domain.limits import TEXT_CHARS_MAX


def null_means(default: object) -> GetPydanticSchema:
    """Marks a type as taking null for `default`, so that the rules never see a None there."""

    def or_default(given: object) -> object:
        return default if given is None else given

    def schema(source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        nullable = core_schema.nullable_schema(handler(source))
        return core_schema.no_info_after_validator_function(or_default, nullable)

    return GetPydanticSchema(schema)


def _none_if_blank(text: str | None) -> str | None:
    return text if text and text.strip() else None


OptionalText = Annotated[
    Annotated[str, Field(max_length=TEXT_CHARS_MAX)] | None, AfterValidator(_none_if_blank)
]
