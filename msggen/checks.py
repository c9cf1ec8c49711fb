"""What is wrong with a catalogue."""

from collections.abc import Iterator

from babel.messages import Catalog, Message

from domain.messages import slots


def faults(catalog: Catalog, source: Catalog) -> Iterator[str]:
    for english in filter(lambda entry: entry.id, source):
        entry = catalog.get(english.id, english.context)
        if entry is None or entry.fuzzy or not all(forms(entry.string)):
            yield f"Not translated: {english.id!r}"
        elif entry.id != english.id or _files(entry) != _files(english):
            yield f"Out of date, so run `make messages`: {english.id!r}"
        elif english.pluralizable and len(forms(entry.string)) != catalog.num_plurals:
            yield f"Not {catalog.num_plurals} plural forms: {english.id!r}"
        elif not _fits(forms(entry.string), english):
            yield f"Other placeholders than its English: {english.id!r}"
    for entry in catalog:
        if entry.id and source.get(entry.id, entry.context) is None:
            yield f"No longer used, so run `make messages`: {entry.id!r}"


def forms(text: object) -> list[str]:
    return list(text) if isinstance(text, list | tuple) else [str(text or "")]


def _files(entry: Message) -> set[str]:
    return {file for file, _ in entry.locations}


def _fits(texts: list[str], english: Message) -> bool:
    """All but one form of a plural may spell the number out. The style `n` takes only a number."""
    try:
        used, known = list(map(_slots, texts)), _slots(" ".join(forms(english.id)))
    except ValueError:
        return False
    spare = {"count"} if english.pluralizable else set()
    numbers = {slot for slot in known if known[slot] in ("n", "d")} | spare
    return known.keys() <= set().union(*used) and all(
        form.keys() | spare == known.keys() | spare
        and all(slot in numbers for slot in form if form[slot] == "n")
        for form in used
    )


def _slots(text: str) -> dict[str, str | None]:
    return {slot: style for _, slot, style in slots(text) if slot is not None}
