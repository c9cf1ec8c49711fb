"""A throwaway PostgreSQL server."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from servers.ports import free_port

# PostgreSQL refuses to run as root.
_USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def programs() -> Path | None:
    """The folder of the server's programs, or None."""
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: float(p.parts[-3])
    )
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


class Postgres:
    def __init__(self, *, fsync: bool = False) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="tuomari-pg-"))
        self.data = self.folder / "data"
        self.port = free_port()
        self._fsync = "on" if fsync else "off"
        self._names = (f"ledger_{number}" for number in itertools.count())
        self._spare: list[str] = []
        if _USER:
            shutil.chown(self.folder, _USER)
        options = ("--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.run("initdb", "-D", self.data, "-U", "tuomari", *options)
        self.start()

    def run(self, program: str, *arguments: object) -> subprocess.CompletedProcess[bytes]:
        command = [f"{programs()}/{program}", *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, cwd=self.folder, user=_USER)

    def start(self) -> None:
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync={self._fsync}"
        self.run("pg_ctl", "start", "-w", "-D", self.data, "-l", self.folder / "log", "-o", options)

    def crash(self) -> None:
        """Stop with no checkpoint, so that the next start has to recover."""
        self.run("pg_ctl", "stop", "-D", self.data, "-m", "immediate")

    def close(self) -> None:
        if (self.data / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def url(self, database: str) -> str:
        return f"postgresql://tuomari@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        if self._spare:
            return self._spare.pop()
        name = next(self._names)
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def recycle(self, url: str) -> None:
        """Empty it for the next who asks: a new one is 300 files to make, and then to delete."""
        old, new = url.rpartition("/")[2], next(self._names)
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"ALTER DATABASE {old} ALLOW_CONNECTIONS false")
            connection.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [old]
            )
            # Under another name, so that nobody who still has the old URL finds it.
            connection.execute(f"ALTER DATABASE {old} RENAME TO {new}")
            connection.execute(f"ALTER DATABASE {new} RESET ALL")
            connection.execute(f"ALTER DATABASE {new} ALLOW_CONNECTIONS true")
        with psycopg.connect(self.url(new)) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        self._spare.append(self.url(new))
