import pytest

from tests.plays import KICKOFF, play, two_one


@pytest.fixture
def scheduled(site):
    site.league()
    return site.match()


@pytest.fixture
def match(site, scheduled):
    """In its first round, after the kick-off `k1`."""
    play(site, scheduled, k1=KICKOFF)
    return scheduled


@pytest.fixture
def finished(site):
    site.league()
    return two_one(site)
