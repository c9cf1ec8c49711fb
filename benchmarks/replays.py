"""How fast FUMBBL replays import, and in how much memory."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, ms, seconds
from benchmarks.matches import ACTOR
from benchmarks.sizes import command
from benchmarks.writes import NewStore
from formats.fumbbl import read_replay
from ledger.imports import import_replay
from ledger.ledger import Ledger
from ledger.store.migrations import open_store

COPIES = 5


def importing(new_store: NewStore) -> Iterator[Figure]:
    files = sorted(Path(os.environ.get("REPLAYS", "../shared/data/fumbbl/replays")).glob("*.gz"))
    if not files:
        print("No import is measured: set REPLAYS to a folder of replays.", file=sys.stderr)
        return
    with closing(Ledger(open_store(new_store()))) as ledger:
        times = [seconds(partial(_import, ledger, file)) for file in files]
    yield Figure(
        f"Importing a replay, of {len(files)}",
        f"median {ms(median(times))}, slowest {ms(max(times))}",
        "",
        "under 500 ms",
        max(times) < 0.5,
    )
    with TemporaryDirectory() as folder:
        links = [Path(folder, f"{copy}-{file.name}") for copy in range(COPIES) for file in files]
        for link, file in zip(links, files * COPIES, strict=True):
            link.symlink_to(file.resolve())
        few, many = (
            command("import", "fumbbl", *some, "--league", "bench", "--db", new_store()).megabytes
            for some in (files, links)
        )
    yield Figure(
        f"Peak memory importing {len(links)} replays",
        f"{many:.0f} MB",
        f"{few:.0f} MB, for {len(files)}",
        "the same (1.1 times)",
        many / few <= 1.1,
    )


def _import(ledger: Ledger, file: Path) -> None:
    with file.open("rb") as opened:
        import_replay(ledger, "bench", file.stem, read_replay(opened), ACTOR)
