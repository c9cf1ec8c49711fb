"""The public constants of the modules that hold limits, each with the docstring under it."""

import ast
import re
from collections.abc import Iterator
from inspect import getsource
from itertools import pairwise
from types import ModuleType

import api.http.connection
import domain.limits
import formats.limits
from docgen import markdown

_MODULES = {
    "Leagues and matches": domain.limits,
    "Files": formats.limits,
    "HTTP": api.http.connection,
}


def limits_page() -> str:
    sections = (markdown.section(heading, _lines(module)) for heading, module in _MODULES.items())
    return markdown.page("Limits", "Each figure is the most that is taken.", *sections)


def _lines(module: ModuleType) -> Iterator[str]:
    for name, docstring in constants(getsource(module)):
        yield f"**{getattr(module, name):,}**: {markdown.summary(name, docstring)}"


def constants(source: str) -> Iterator[tuple[str, str | None]]:
    """Python keeps no docstring of a constant, so it is read from the source."""
    for statement, following in pairwise([*ast.parse(source).body, None]):
        match statement:
            case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
                if re.fullmatch("[A-Z][A-Z0-9_]+", name):
                    yield name, _text_of(following)


def _text_of(statement: ast.stmt | None) -> str | None:
    match statement:
        case ast.Expr(ast.Constant(str(text))):
            return text
    return None
