"""A real browser on a real server. Tests share the server, so each founds a league of its own."""

import shutil
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.needs import missing
from tests.site import Site
from tests.web.console import at_console
from tests.web.made_up import write_catalogue
from tests.web.visits import NodeOfLastingFiles, Visits

# The shell is the same engine with no windows to build, which makes a new page much cheaper.
BUILDS = ("chromium-headless-shell", "chromium", "chromium-browser")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Fewer processes to pass each request and frame through, and no optimiser for so short a life.
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
    "--js-flags=--no-opt --no-maglev --single-threaded",
]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    chromium = next(filter(None, map(shutil.which, BUILDS)), None)
    if chromium is None:
        missing("Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def node_db(tmp_path_factory):
    return str(tmp_path_factory.mktemp("web") / "ledger.db")


@pytest.fixture(scope="session")
def node(node_db, tmp_path_factory):
    catalogues = write_catalogue(tmp_path_factory.mktemp("made-up"))
    with NodeOfLastingFiles(node_db, catalogues=catalogues) as node:
        yield node


@pytest.fixture(scope="session")
def served(node, node_db):
    """The node's API as a `Site`, with a token for each role."""
    with node.client() as http:
        yield Site(http, node_db)


@pytest.fixture(scope="session")
def _visits(browser, node):
    return Visits(browser, node.url)


@pytest.fixture
def new_page(_visits):
    """`new_page(**context_options)` is another person's browser. Its errors fail the test."""
    yield _visits.new_page
    assert _visits.take_back() == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def open_console(new_page):
    """`open_console(link)` is another referee, on a small phone."""
    return partial(at_console, new_page)
