"""Reading the manual."""

import json
import re

from tests.needs import ROOT

_JSON = json.JSONDecoder()


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def rows(name, *headings):
    """The cells of the tables under these headings, without the tables' own first two rows."""
    sections = dict(part.split("\n", 1) for part in page(name).split("\n## "))
    return [
        [cell.strip() for cell in line.split("|")[1:-1]]
        for heading in headings
        for line in re.findall(r"(?m)^\|.*", sections[heading])[2:]
    ]


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


def examples(name):
    """Each JSON value in the page's `json` blocks."""
    values = []
    for block in re.findall(r"```json\n(.*?)```", page(name), re.DOTALL):
        while block := block.lstrip():
            value, end = _JSON.raw_decode(block)
            values.append(value)
            block = block[end:]
    return values
