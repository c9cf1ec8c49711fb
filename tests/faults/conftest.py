import pytest

from tests.faults.relay import Relay
from tests.needs import missing
from tests.postgres import Postgres, programs


@pytest.fixture
def own_postgres():
    """A server that the test may crash."""
    if programs() is None:
        missing("A PostgreSQL server (initdb)")
    server = Postgres()
    yield server
    server.close()


@pytest.fixture
def relay(postgres):
    with Relay(postgres.port) as relay:
        yield relay
