"""A report's XML, whose tags come in any letter case and with or without a namespace."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from domain.errors import Invalid, TooLarge, among
from domain.messages import Message, _, joined
from formats.limits import FILE_ROWS_MAX, NAF_TAGS_MAX
from formats.tables.cells import FileRow
from formats.tables.reading import check_size
from formats.text import decode

_ROOT = "nafreport"
_CAUSES = (
    _("not well-formed (invalid token)"),
    _("mismatched tag"),
    _("no element found"),
    _("unclosed token"),
    _("junk after document element"),
    _("undefined entity"),
    _("unbound prefix"),
)


class Node(NamedTuple):
    element: Element

    @property
    def tag(self) -> str:
        return self.element.tag.rpartition("}")[2].lower()

    def all(self, tag: str) -> list["Node"]:
        found = [child for child in map(Node, self.element) if child.tag == tag.lower()]
        if len(found) > FILE_ROWS_MAX:
            raise TooLarge(
                _("A NAF report may have {most:n} <{tag}> at most.", most=FILE_ROWS_MAX, tag=tag)
            )
        return found

    def cells(self, *tags: str) -> FileRow:
        """Its children's texts, to be read as a table's cells are."""
        texts = {child.tag: child.element.text or "" for child in map(Node, self.element)}
        return FileRow(0, {tag: texts.get(tag.lower(), "") for tag in tags})


def read_root(data: bytes, encoding: str | None) -> Node:
    check_size(data)
    text = decode(data, encoding).lstrip()
    if not text.startswith("<"):
        raise Invalid(
            _("This is no NAF report, which is XML.") if text else _("The file is empty.")
        )
    if text.count("<") > NAF_TAGS_MAX:
        raise TooLarge(_("A NAF report may have {most:n} tags at most.", most=NAF_TAGS_MAX))
    try:
        root = Node(fromstring(text))
    except DefusedXmlException:
        raise Invalid(_("A NAF report declares no entities, and this file does.")) from None
    except ParseError as error:
        line, column = error.position
        fault = _(
            "The file is not well-formed XML: {cause} at line {line}, column {column}.",
            cause=among(_CAUSES, ErrorString(error.code)),
            line=line,
            column=column + 1,
        )
        raise Invalid(joined(filter(None, [fault, _likely_cause(text)]))) from None
    if root.tag != _ROOT:
        raise Invalid(
            _("This is no NAF report: its root is <{tag}>, not <nafReport>.", tag=root.tag[:40])
        )
    return root


def _likely_cause(text: str) -> Message | None:
    opening, closing = (re.search(rf"<{slash}({_ROOT})\b", text, re.I) for slash in ("", "/"))
    if opening is None:
        return _("It has no root: put <nafReport> before its elements and </nafReport> after them.")
    if closing is None:
        return _("It is cut short: it never closes its <nafReport>.")
    if opening[1] != closing[1]:
        return _(
            "It opens with <{opening}> and closes with </{closing}>: make them the same.",
            opening=opening[1],
            closing=closing[1],
        )
    return _("Write an & in a name as &amp;.") if re.search(r"&(?!#?\w{1,8};)", text) else None
