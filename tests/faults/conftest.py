from contextlib import closing

import pytest

from servers.postgres import Postgres
from tests.faults.relay import Relay


@pytest.fixture
def own_postgres(postgres):
    """A second server, which the test may crash."""
    with closing(Postgres(fsync=True)) as server:
        yield server


@pytest.fixture
def relay(postgres):
    with Relay(postgres.port) as relay:
        yield relay
