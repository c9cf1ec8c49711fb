from contextlib import closing

import pytest

from tests.faults.relay import Relay
from tests.postgres import Postgres


@pytest.fixture
def own_postgres(postgres):
    """A second server, which the test may crash."""
    with closing(Postgres(fsync=True)) as server:
        yield server


@pytest.fixture
def relay(postgres):
    with Relay(postgres.port) as relay:
        yield relay
