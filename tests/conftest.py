import pytest
from hypothesis import settings

from cli import interpreter
from servers.postgres import Postgres, programs
from tests.needs import missing
from tests.operating import serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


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
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "ledger.db")


@pytest.fixture
def site(db):
    with serving(db) as site:
        yield site
