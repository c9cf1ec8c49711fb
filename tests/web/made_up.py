"""A made-up language: English in Cyrillic letters. What stays Latin is outside the catalogue."""

import re
from functools import cache
from string import ascii_lowercase

from babel.messages import Catalog

from domain.messages import slots
from msggen.checks import forms
from msggen.extraction import extracted, write

CODE = "ru"
"""It borrows dates, numbers and three plural forms, none of them in Latin letters."""
MADE_UP = {"locale": CODE}
"""For `new_page`."""

_CYRILLIC = "абцдефгхийклмнопчрстувшжыз"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _CYRILLIC + _CYRILLIC.upper())
_EVERYWHERE = ("Tuomari", "English", "suomi", "français")
_SHOWN = """() => {
  const texts = [document.title];
  const isOurs = (node) => !node.closest("script, style, noscript, code, textarea, [translate=no]");
  for (const node of [...document.body.querySelectorAll("*")].filter(isOurs)) {
    texts.push(...[...node.childNodes].filter((n) => n instanceof Text).map((n) => n.data));
    for (const name of ["title", "placeholder", "alt", "aria-label", "label"])
      texts.push(node.getAttribute(name));
    for (const part of ["::before", "::after"])
      texts.push(getComputedStyle(node, part).content.match(/^"(.*)"/)?.[1]);
  }
  return texts.filter(Boolean);
}"""

source = cache(extracted)


def write_catalogue(folder):
    catalog = Catalog(CODE, fuzzy=False)
    for entry in filter(lambda entry: entry.id, source()):
        texts = [made_up(form) for form in forms(entry.id)]
        told = (*texts, texts[1]) if entry.pluralizable else texts[0]
        catalog.add(entry.id, told, context=entry.context)
    write(catalog, source(), folder / f"{CODE}.po")
    return folder


def leaks(page, users_text=()):
    """The page's texts, hidden ones too, that hold Latin letters other than what users wrote."""
    known = sorted({*_EVERYWHERE, *users_text}, key=len, reverse=True)
    theirs = re.compile(f"(?<![A-Za-z])(?:{'|'.join(map(re.escape, known))})(?![A-Za-z])")
    texts = page.evaluate(_SHOWN)
    return sorted({text.strip() for text in texts if re.search("[A-Za-z]", theirs.sub("", text))})


def made_up(english):
    return "".join(
        text.translate(_LETTERS) + (f"{{{slot}{f':{style}' * bool(style)}}}" if slot else "")
        for text, slot, style in slots(english)
    )
