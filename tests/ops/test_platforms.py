"""What can be seen here of other people's machines."""

import socket
import subprocess
import tomllib
from asyncio import SelectorEventLoop

import uvicorn

from cli.server import WINDOWS_OPTIONS, listen
from tests.needs import ROOT
from tests.processes import TUOMARI


def test_every_import_is_a_declared_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    shipped = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    own = [word for name in shipped for word in ("--known-first-party", name)]
    unused = "DEP002"
    checked = subprocess.run(
        [TUOMARI.with_name("deptry"), *shipped, *own, "--ignore", unused],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert checked.returncode == 0, checked.stderr


def test_an_answer_is_not_held_back_on_a_loop_that_sets_no_socket_options():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_uvicorn_takes_the_options_for_windows():
    config = uvicorn.Config("", log_config=None, **WINDOWS_OPTIONS)
    assert config.get_loop_factory() is SelectorEventLoop
