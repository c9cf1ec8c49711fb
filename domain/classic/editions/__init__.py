"""The editions, oldest first. Each file here holds one, as `EDITION`."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Literal

from domain.classic.edition import Edition

_FOUND = (import_module(f"{__name__}.{file.name}").EDITION for file in iter_modules(__path__))

EDITIONS: dict[str, Edition] = {edition.name: edition for edition in _FOUND}
DEFAULT_EDITION = EDITIONS["2010"]

if TYPE_CHECKING:
    EditionName = str
    SeriousWound = str
else:
    EditionName = Literal[tuple(EDITIONS)]
    SeriousWound = Literal[tuple(name for each in EDITIONS.values() for name in each.wounds)]
