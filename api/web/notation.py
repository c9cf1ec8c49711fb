"""Dates, fractions, terms and alphabetical order in a language, as filters for templates."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any

from babel.dates import format_date, format_time
from babel.numbers import format_percent

from api.languages.catalogue import Catalogue
from domain.messages import words
from formats.tables.names import keyword


def notation(language: Catalogue) -> dict[str, Callable[..., Any]]:
    locale = language.locale

    def when(iso: str) -> str:
        """A day, or an instant by the clock on which it was written."""
        moment = datetime.fromisoformat(iso.upper())
        day = format_date(moment, locale=locale)
        return f"{day} {format_time(moment, 'short', locale=locale)}" if "T" in iso.upper() else day

    def tenths(number: float, *, signed: bool = False) -> str:
        # Adding zero turns −0.0 into 0.0.
        return language.number(round(number, 1) + 0, "+0.0;−0.0" if signed else "0.0")

    def percent(share: float) -> str:
        return format_percent(share, locale=locale)

    def term(typed: str) -> str:
        """A skill, say, in whatever case. One that the catalogue lacks stays as it was typed."""
        english = words(typed.lower())
        told = english.told(language)
        return words(typed) if told == english else told

    def by_words(ids: Iterable[str]) -> list[str]:
        return sorted(ids, key=lambda id: keyword(words(id).told(language)))

    return {each.__name__: each for each in (when, tenths, percent, term, by_words)}
