"""What the ledger makes itself: events, their parts, and folded states.

A `Model` checks and explains what users send. A `Struct` is made by the hundred thousand, by code
whose types are checked already, so it is small and quick, and is validated only when read.
"""

from collections.abc import Callable, Collection
from typing import Any, TypeVar, dataclass_transform

import msgspec
from msgspec.structs import asdict, replace
from pydantic import BaseModel

from domain.values import Json

__all__ = ["Struct", "asdict", "decoder", "encode", "from_json", "replace"]

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
class Struct(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A frozen value. `replace(value, field=...)` makes a changed copy.

    The collector never visits one, so it must hold nothing that could come to refer back to it.
    """

    def as_json(self, *, without: Collection[str] = ()) -> Json:
        fields = msgspec.json.decode(encode(self))
        return {name: value for name, value in fields.items() if name not in without}

    def given(self, *names: str) -> Json:
        """Those of these fields that are not null."""
        return {name: value for name in names if (value := getattr(self, name)) is not None}


# A score and a league's scoring are both sent by users and stored, so a struct may hold a model.
def _dump_model(model: BaseModel) -> Json:
    return model.model_dump(mode="json")


def _load_model(kind: type[BaseModel], fields: Any) -> BaseModel:
    return kind.model_validate(fields)


encode = msgspec.json.Encoder(enc_hook=_dump_model).encode


def decoder(kind: type[T]) -> Callable[[bytes], T]:
    return msgspec.json.Decoder(kind, dec_hook=_load_model).decode


def from_json(kind: type[T], fields: Json) -> T:
    return msgspec.convert(fields, kind, dec_hook=_load_model)
