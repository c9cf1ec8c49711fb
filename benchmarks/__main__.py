"""Run the benchmarks and print their figures as a Markdown table, a column for each store."""

import itertools
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks import draws, growth, hall, knock_on, reads, replays, sizes, writes
from benchmarks.figures import row
from benchmarks.matches import NewStore
from cli import interpreter
from servers.postgres import Postgres, programs

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        writes.throughput,
        writes.late_report,
        reads.what_if,
        knock_on.knock_on,
        reads.fan_out,
        sizes.large_league,
        sizes.large_store,
        growth.read_growth,
        growth.match_growth,
        draws.swiss_draw,
        hall.hall,
        replays.importing,
    )
}


@contextmanager
def _sqlite() -> Iterator[NewStore]:
    # Beside the checkout, since the system's temporary folder may be memory, where fsync is free.
    with TemporaryDirectory(dir=".", prefix=".bench-") as folder:
        numbers = itertools.count()
        yield lambda: str(Path(folder, f"{next(numbers)}.db").resolve())


@contextmanager
def _postgres() -> Iterator[NewStore]:
    with closing(Postgres(fsync=True)) as server:
        yield server.new_database


def main(
    names: Annotated[list[str] | None, typer.Argument(help=", ".join(BENCHMARKS))] = None,
    sqlite: bool = True,
    postgres: bool = True,
) -> None:
    if unknown := set(names or ()) - BENCHMARKS.keys():
        raise typer.BadParameter(f"There is no benchmark {min(unknown)}.")
    if postgres and programs() is None:
        print("PostgreSQL is not installed, so only SQLite is measured.", file=sys.stderr)
        postgres = False
    stores = [("SQLite", _sqlite)] * sqlite + [("PostgreSQL", _postgres)] * postgres
    interpreter.tune()
    print(row("Figure", *(store for store, _ in stores)))
    print(row(*["---"] * (1 + len(stores))))
    for name in names or BENCHMARKS:
        columns = []
        for _, opened in stores:
            with opened() as new_store:
                columns.append(list(BENCHMARKS[name](new_store)))
        for figures in zip(*columns, strict=True):
            print(row(figures[0].name, *(figure.measured for figure in figures)), flush=True)


typer.run(main)
