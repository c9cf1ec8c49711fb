"""One language: its messages, plurals and numbers."""

from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from babel.support import Translations

from domain.messages import Language, Source

FOLDER = Path(__file__).parent

_decimal = lru_cache(4_096)(format_decimal)


class Catalogue(Language):
    """Its file is read when first needed. A message that the file lacks stays in English."""

    def __init__(self, locale: str, file: Path | None = None) -> None:
        self.locale, self.file = Locale.parse(locale), file
        self.code = (file.stem if file else self.locale.language).replace("_", "-")
        self.name = str(self.locale.language_name)

    @cached_property
    def messages(self) -> Catalog:
        return read_po(BytesIO(self.file.read_bytes() if self.file else b""), self.locale)

    def template(self, source: Source, count: int) -> str:
        text, plural, context = source
        if plural:
            return str(self._translations.ngettext(text, plural, count))
        if context:
            return str(self._translations.pgettext(context, text))
        return text and self._translations.gettext(text)  # The empty id is the file's header.

    def number(self, number: float, pattern: str | None = None) -> str:
        return _decimal(number, pattern, self.locale)

    @cached_property
    def _translations(self) -> Translations:
        write_mo(compiled := BytesIO(), self.messages)
        return Translations(BytesIO(compiled.getvalue()))
