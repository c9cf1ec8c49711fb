"""Every message of the source: Python, templates and scripts."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from domain.messages import WORD
from msggen.vocabulary import descriptions, vocabulary

ROOT = Path(__file__).parent.parent

_PACKAGES = ("domain", "formats", "ledger", "projections", "api")
_STRING = r'"(?:[^"\\\n]|\\.)*"'
_STRINGS = rf"{_STRING}(?:\s*\+\s*{_STRING})*"
_CALL = re.compile(rf"(?<![\w$])(_|[np]gettext)\(\s*({_STRINGS})(?:\s*,\s*({_STRINGS}))?")
_FORMS = "api/web/static/fields.js"


def extracted() -> Catalog:
    catalog = Catalog(project="Tuomari")
    methods: list[Any] = [
        ("**.py", "python"),
        ("**.html", "jinja2.ext:babel_extract"),
        ("**.js", _script_calls),
    ]
    options = {"**.html": {"silent": "false"}}
    for package in _PACKAGES:
        for file, _, text, comments, context in extract_from_dir(
            ROOT / package, methods, options, comment_tags=["Translators:"], strip_comment_tags=True
        ):
            catalog.add(text, None, [(f"{package}/{file}", 0)], (), comments, context=context)
    for text in descriptions():
        catalog.add(text, locations=[(_FORMS, 0)])
    for text in vocabulary():
        catalog.add(text, context=WORD)
    for message in catalog:
        message.flags.clear()  # Babel takes "5% of" for a format of C's.
    return catalog


def _script_calls(
    file: Any, *_: object, **__: object
) -> Iterator[tuple[int, str, list[str | None], list[str]]]:
    """Babel's own reader of JavaScript passes over a call among another's arguments."""
    script = file.read().decode()
    for call in _CALL.finditer(script):
        texts = ["".join(map(json.loads, re.findall(_STRING, t))) for t in call.groups("")[1:]]
        if call[1] == "_" or texts[1]:
            yield script.count("\n", 0, call.start()) + 1, call[1], [*texts, None], []


def write(catalog: Catalog, source: Catalog, file: Path) -> None:
    """With the source's messages, in its order, and no line numbers for each edit to move."""
    catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
    with file.open("wb") as out:
        write_po(out, catalog, width=0, ignore_obsolete=True, include_lineno=False)
