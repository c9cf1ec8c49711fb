"""A team's coach. He is a real person, so no event holds him, nor anything made from him."""

from typing import Annotated

from pydantic import Field

from domain.values import Model, Name


class Coach(Model):
    name: Name
    naf_number: Annotated[int, Field(ge=0, le=999_999_999)] | None = None


def without_coach(raw: object) -> object:
    """The request to take a digest of. One that covered the coach would give him to a guesser."""
    if isinstance(raw, dict) and raw.get("coach") is not None:
        return raw | {"coach": True}
    return raw
