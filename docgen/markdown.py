"""Markdown with one item to a line, so that changes to different items merge."""

from collections.abc import Iterable

NOTICE = "<!-- Written by `make docs`. Change the code, not this page. -->"


def page(title: str, *blocks: str) -> str:
    return "\n\n".join((NOTICE, f"# {title}", *blocks)) + "\n"


def section(heading: str, items: Iterable[str]) -> str:
    return f"## {heading}\n\n{bullets(items)}"


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def summary(name: str, description: str | None) -> str:
    """The first paragraph of a docstring or description, on one line."""
    if not description:
        raise ValueError(f"{name} needs a docstring or a description: the manual prints it.")
    return " ".join(description.split("\n\n")[0].split())
