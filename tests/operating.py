"""What the tests of running a ledger share."""

import io
import sys
import time
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout, suppress
from subprocess import CompletedProcess
from unittest import mock

import orjson
from prometheus_client.parser import text_string_to_metric_families

from cli.main import main
from cli.settings import Settings
from cli.wiring import wire
from ledger.store.migrations import open_store
from projections.catalogue import PROJECTIONS
from tests.in_process import client_of
from tests.site import Site


def command(*arguments):
    """`tuomari` in this process, which spares the seconds that a new one takes to start."""
    out, err, code = io.StringIO(), io.StringIO(), 0
    line = ["tuomari", *map(str, arguments)]
    with mock.patch.object(sys, "argv", line), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as ended:
            code = ended.code
    return CompletedProcess(line, code, out.getvalue(), err.getvalue())


def failure(ended):
    """The one line with which a command failed."""
    assert (ended.returncode, ended.stdout) == (1, ""), ended
    (line,) = ended.stderr.splitlines()
    return line


@contextmanager
def serving(db, **settings):
    """A node in this process, with caches and connections of its own."""
    with client_of(wire(Settings(db=db, **settings))) as http:
        yield Site(http, db)


def eventually(condition, *, despite=()):
    """The condition's first true value. `despite` names the errors that mean "not yet"."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with suppress(*despite):
            if value := condition():
                return value
        time.sleep(0.02)
    raise AssertionError("It did not happen within a minute.")


def streamed(lines):
    """The events among the lines of a server-sent stream."""
    return (orjson.loads(line[6:]) for line in lines if line.startswith("data: "))


def metrics(http):
    """Each sample's value by its name, or by its name and its labels' values."""
    families = text_string_to_metric_families(http.get("/metrics").text)
    return {
        (name, *(labels[key] for key in sorted(labels))) if labels else name: value
        for family in families
        for name, labels, value, *_ in family.samples
    }


def stored(db):
    """Every event as (position, stream, seq, topic, bytes)."""
    with closing(open_store(db, create=False)) as store:
        return [tuple(row) for page in store.stored_rows(store.head()) for row in page]


def projected(db):
    """Every projection's rows, but for the count of batches that it took to write them."""
    with closing(open_store(db, create=False)) as store:
        tables = {}
        for projection in PROJECTIONS:
            table = projection.table
            columns = ", ".join(name for name in projection.column_names if name != "revision")
            tables[table] = sorted(store.query(f"SELECT {columns} FROM {table}"), key=repr)
        return tables


def drop_projections(db):
    with closing(open_store(db)) as store, store.transaction() as transaction:
        for table in ("projected_position", *(each.table for each in PROJECTIONS)):
            transaction.execute(f"DROP TABLE {table}")
