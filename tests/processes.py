"""The real `tuomari` command, and real servers on loopback."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from tests.postgres import free_port

TUOMARI = Path(sys.executable).with_name("tuomari")


def tuomari(*arguments, **options):
    return subprocess.run(
        [TUOMARI, *map(str, arguments)], capture_output=True, text=True, timeout=120, **options
    )


class Node:
    """`tuomari serve`. Settings are given without their prefix: `Node(db, streams_max=2)`."""

    def __init__(self, db, *arguments, port=None, wait=True, **settings):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115 - it lives as long as the node
        variables = {f"TUOMARI_{name.upper()}": str(value) for name, value in settings.items()}
        self.process = subprocess.Popen(
            [TUOMARI, "serve", "--db", db, "--port", str(self.port), *arguments],
            stdout=self._log,
            stderr=self._log,
            env=os.environ | variables,
        )
        if wait:
            self.wait_until_ready()

    def wait_until_ready(self):
        deadline = time.monotonic() + 90
        with self.client() as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                try:
                    if client.get("/health").status_code == 200:
                        return
                except httpx.TransportError:
                    pass
                time.sleep(0.05)
        self.kill()
        raise AssertionError(f"The server did not start:\n{self.log()}")

    def client(self):
        return httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)

    def log(self):
        self._log.seek(0)
        return self._log.read()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.kill()
