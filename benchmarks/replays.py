"""How fast FUMBBL replays import, and in how much memory."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.commands import command
from benchmarks.figures import Figure, ms, seconds
from benchmarks.matches import ACTOR, NewStore
from formats.fumbbl import read_replay
from ledger.application import Ledger
from ledger.imports import import_replay
from ledger.store.migrations import open_store


def importing(new_store: NewStore) -> Iterator[Figure]:
    files = sorted(Path(os.environ.get("REPLAYS", "../shared/data/fumbbl/replays")).glob("*.gz"))
    if not files:
        print("No import is measured: set REPLAYS to a folder of replays.", file=sys.stderr)
        return
    with closing(Ledger(open_store(new_store()))) as ledger:
        times = [seconds(partial(_import, ledger, file)) for file in files]
    peak = command("import", "fumbbl", *files, "--league", "bench", "--db", new_store()).megabytes
    yield Figure(
        f"Importing a replay, of {len(files)}",
        f"median {ms(median(times))}, slowest {ms(max(times))}, in {peak:.0f} MB",
    )


def _import(ledger: Ledger, file: Path) -> None:
    with file.open("rb") as opened:
        ledger.write(import_replay, "bench", file.stem, read_replay(opened), ACTOR)
