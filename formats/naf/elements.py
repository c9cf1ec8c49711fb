"""A report's XML, whose tags come in any letter case and with or without a namespace."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from domain.errors import Invalid, TooLarge
from formats.limits import FILE_ROWS_MAX, NAF_TAGS_MAX
from formats.tables.cells import FileRow
from formats.tables.reading import check_size
from formats.text import decode

_ROOT = "nafreport"


class Node(NamedTuple):
    element: Element

    @property
    def tag(self) -> str:
        return self.element.tag.rpartition("}")[2].lower()

    def all(self, tag: str) -> list["Node"]:
        found = [child for child in map(Node, self.element) if child.tag == tag.lower()]
        if len(found) > FILE_ROWS_MAX:
            raise TooLarge(f"A NAF report may have {FILE_ROWS_MAX:,} <{tag}> at most.")
        return found

    def cells(self, *tags: str) -> FileRow:
        """Its children's texts, to be read as a table's cells are."""
        texts = {child.tag: child.element.text or "" for child in map(Node, self.element)}
        return FileRow(0, {tag: texts.get(tag.lower(), "") for tag in tags})


def read_root(data: bytes, encoding: str | None) -> Node:
    check_size(data)
    text = decode(data, encoding).lstrip()
    if not text.startswith("<"):
        raise Invalid("This is no NAF report, which is XML." if text else "The file is empty.")
    if text.count("<") > NAF_TAGS_MAX:
        raise TooLarge(f"A NAF report may have {NAF_TAGS_MAX:,} tags at most.")
    try:
        root = Node(fromstring(text))
    except DefusedXmlException:
        raise Invalid("A NAF report declares no entities, and this file does.") from None
    except ParseError as error:
        line, column = error.position
        raise Invalid(
            f"The file is not well-formed XML: {ErrorString(error.code)} at line {line}, "
            f"column {column + 1}. {_likely_cause(text)}".rstrip()
        ) from None
    if root.tag != _ROOT:
        raise Invalid(f"This is no NAF report: its root is <{root.tag[:40]}>, not <nafReport>.")
    return root


def _likely_cause(text: str) -> str:
    opening, closing = (re.search(rf"<{slash}({_ROOT})\b", text, re.I) for slash in ("", "/"))
    if opening is None:
        return "It has no root: put <nafReport> before its elements and </nafReport> after them."
    if closing is None:
        return "It is cut short: it never closes its <nafReport>."
    if opening[1] != closing[1]:
        return f"It opens with <{opening[1]}> and closes with </{closing[1]}>: make them the same."
    return "Write an & in a name as &amp;." if re.search(r"&(?!#?\w{1,8};)", text) else ""
