"""The public constants of every `limits.py`, each with the docstring under it."""

import ast
import re
from collections.abc import Iterator
from importlib import import_module
from itertools import pairwise
from pathlib import Path

from docgen import markdown

_ROOT = Path(__file__).parent.parent
_HEADINGS = {"domain": "Leagues and matches", "formats": "Files", "api": "HTTP"}


def limits_page() -> str:
    sections = (
        markdown.section(heading, _limits_of(package)) for package, heading in _HEADINGS.items()
    )
    return markdown.page("Limits", "Each figure is the most that is taken.", *sections)


def _limits_of(package: str) -> Iterator[str]:
    for path in sorted((_ROOT / package).rglob("limits.py")):
        module = import_module(".".join(path.relative_to(_ROOT).with_suffix("").parts))
        for name, docstring in constants(path.read_text(encoding="utf-8")):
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
