"""An answer's JSON, with its messages in the reader's language."""

from typing import Any

import orjson
from pydantic import BaseModel

from domain.messages import Language, Message


def told_json(content: object, language: Language) -> bytes:
    def plain(value: Any) -> object:
        match value:
            case Message():
                return value.told(language)
            case BaseModel():
                return orjson.Fragment(value.model_dump_json(by_alias=True, context=language))
            case _:
                return dict(value)

    return orjson.dumps(content, default=plain, option=orjson.OPT_PASSTHROUGH_SUBCLASS)
