"""What the commands share."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from domain.values import Actor
from formats.limits import FILE_BYTES_MAX
from ledger.application import Ledger
from ledger.store.migrations import open_store

DEFAULT_DB = "tuomari.db"
OPERATOR = Actor("command-line", "commissioner")
# Emoji and some scripts are spelt with these.
_JOINERS = "\u200c\u200d"

Db = Annotated[
    str, typer.Option(envvar="TUOMARI_DB", help="A SQLite file, or a postgresql:// URL.")
]

# No markup, since names and reasons are users' text.
errors = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def open_ledger(db: str, *, create: bool = True) -> closing[Ledger]:
    return closing(Ledger(open_store(db, create=create)))


def read_start(file: Path, bytes_max: int = FILE_BYTES_MAX) -> bytes:
    """All of a file that is within the limit, and of any other just enough to refuse it."""
    with file.open("rb") as opened:
        return opened.read(bytes_max + 1)


def printable(text: object) -> str:
    """Users' text without the control characters that would steer a terminal."""
    return "".join(char if char.isprintable() or char in _JOINERS else " " for char in str(text))


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function of (done, total). The bar shows on a terminal only."""
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
