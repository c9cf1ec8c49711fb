from contextlib import closing

import pytest

from ledger.store.migrations import open_store


@pytest.fixture
def store(db):
    with closing(open_store(db)) as store:
        yield store
