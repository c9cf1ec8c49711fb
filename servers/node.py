"""The real `tuomari serve`, in a process of its own."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Self

import httpx

from servers.ports import free_port

TUOMARI = Path(sys.executable).with_name("tuomari")


class Node:
    """`tuomari serve`. Settings are given without their prefix: `Node(db, streams_max=2)`."""

    def __init__(
        self,
        db: str,
        *arguments: str,
        port: int | None = None,
        wait: bool = True,
        **settings: object,
    ) -> None:
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._log = tempfile.NamedTemporaryFile("a+")  # noqa: SIM115 - it lives as long as we do
        variables = {f"TUOMARI_{name.upper()}": str(value) for name, value in settings.items()}
        command = [str(TUOMARI), "serve", "--db", db, "--port", str(self.port), *arguments]
        self.process = self._start(command, os.environ | variables)
        if wait:
            self.wait_until_ready()

    def _start(self, command: list[str], variables: dict[str, str]) -> subprocess.Popen[bytes]:
        return subprocess.Popen(command, stdout=self._log, stderr=self._log, env=variables)

    def wait_until_ready(self) -> None:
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

    def client(self) -> httpx.Client:
        return httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)

    def log(self) -> str:
        # Opened anew: a seek in our own file would move the place where the server writes.
        return Path(self._log.name).read_text()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.kill()
