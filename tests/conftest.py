import os

import pytest
from hypothesis import HealthCheck, settings

from cli import interpreter
from servers.postgres import Postgres, programs
from tests.needs import missing
from tests.operating import serving

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    max_examples=50,
    # Both go by the clock, and would fail a test on a busy machine.
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

LONGEST = ("tests/ops/test_fuzzing.py", "tests/faults/")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a server or a browser."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    """The longest start first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))


def pytest_collection_finish():
    """As a server runs: the collector would otherwise walk every imported module many times."""
    interpreter.tune()


@pytest.fixture(scope="session")
def postgres():
    if programs() is None:
        missing("A PostgreSQL server (initdb)")
    server = Postgres()
    yield server
    server.close()


@pytest.fixture
def db(request, tmp_path):
    """An empty SQLite store. With `@on_both_stores`, a PostgreSQL one as well."""
    if getattr(request, "param", "sqlite") == "postgres":
        postgres = request.getfixturevalue("postgres")
        yield (url := postgres.new_database())
        postgres.recycle(url)
    else:
        yield str(tmp_path / "ledger.db")


@pytest.fixture
def site(db):
    with serving(db) as site:
        yield site
