"""What is put before the panel in a dispute."""

from typing import Annotated

from pydantic import AfterValidator, Field, HttpUrl, ValidationError

from domain.limits import URL_CHARS_MAX
from domain.messages import _
from domain.values import Id, Model, Role, Text, example


def _web_address(url: str) -> str:
    """Kept as it was typed, so it must be one that needs no mending to be followed."""
    if not url.lower().startswith(("http://", "https://")) or not url.isprintable():
        raise ValueError(_("An address begins with http:// or https://, and is on one line"))
    try:
        HttpUrl(url)
    except ValidationError:
        raise ValueError(_("This is no address that a browser could open")) from None
    return url


class NewEvidence(Model):
    model_config = example(id="e1", text="Film from the stand.", url="https://example.org/film")

    id: Id
    text: Text
    url: Annotated[str, Field(max_length=URL_CHARS_MAX), AfterValidator(_web_address)] | None = (
        Field(None, description="An http or https address. It is never fetched.")
    )


class Evidence(NewEvidence):
    role: Role = Field(description="Of the token that gave it.")
    recorded_at: str
