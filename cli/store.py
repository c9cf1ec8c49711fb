"""Looking after a store: `verify`, `rebuild`, `backup` and `copy`."""

import re
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from cli.backup_file import write_backup
from cli.common import DEFAULT_DB, Db, open_ledger, progress_bar, read_start
from formats.limits import EXPORT_BYTES_MAX
from ledger.chain.verify import Receipt, verify_export, verify_store
from ledger.store import copying
from ledger.store.database import Store, StoreError
from ledger.store.migrations import open_store
from projections.catalogue import Readers

app = typer.Typer()


@app.command()
def verify(
    file: Annotated[Path | None, typer.Argument(help="An exported match; needs no store.")] = None,
    receipt: Annotated[
        list[str] | None,
        typer.Option(metavar="VERSION:HASH", help="From an answer. May be given several times."),
    ] = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Check the hash chains, and name the first bad event."""
    receipts = [_receipt(text) for text in receipt or ()]
    if file:
        verified = verify_export(read_start(file, EXPORT_BYTES_MAX), receipts)
    else:
        with _as_it_is(db) as store:
            verified = verify_store(store, receipts)
    print(f"Sound: {verified.events:,} events in {verified.streams:,} stream(s).")


@app.command()
def rebuild(db: Db = DEFAULT_DB) -> None:
    """Build every projection again from the events. Safe beside a running server."""
    with open_ledger(db, create=False) as ledger, progress_bar("Rebuilding") as progress:
        streams = Readers(ledger).follower.rebuild(progress)
    print(f"Rebuilt the projections of {streams:,} streams.")


@app.command()
def backup(
    file: Path,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Write a consistent copy of a live store, of either kind, as a SQLite file."""
    if not file.parent.is_dir():
        raise StoreError(f"The folder {file.parent} does not exist.")
    if file.is_dir():
        raise StoreError(f"{file} is a folder. Name a file in it.")
    if file.exists() and file.stat().st_size and not force:
        raise StoreError(f"{file} exists. Choose another name, or replace it with --force.")
    if file.resolve() == Path(db).expanduser().resolve():
        raise StoreError(f"{file} is the store in use. Choose another name.")
    with _as_it_is(db) as store, progress_bar("Copying") as progress:
        print(f"Copied {write_backup(store, file, progress):,} events to {file}.")


@app.command()
def copy(
    target: Annotated[str, typer.Argument(help="An empty store: a file or a postgresql:// URL.")],
    db: Db = DEFAULT_DB,
) -> None:
    """Copy a store to another, keeping every hash, position and token, and verify the copy."""
    # Before it is opened for writing, which would migrate a backup that was named by mistake.
    if _holds_events(target):
        raise StoreError(copying.NOT_EMPTY)
    with _as_it_is(db) as source, closing(open_store(target)) as copied:
        with progress_bar("Copying") as progress:
            copying.copy(source, copied, progress)
        print(f"Copied and verified {verify_store(copied).events:,} events.")


def _as_it_is(db: str) -> closing[Store]:
    return closing(open_store(db, read_only=True))


def _holds_events(db: str) -> bool:
    with suppress(StoreError), _as_it_is(db) as store:
        return store.head() > 0
    return False


def _receipt(text: str) -> Receipt:
    parts = re.fullmatch(r"([0-9]{1,9}):([0-9a-f]{64})", text.strip().lower())
    if parts is None:
        raise typer.BadParameter("It is a version, a colon and a hash.", param_hint="--receipt")
    return Receipt(int(parts[1]), parts[2])
