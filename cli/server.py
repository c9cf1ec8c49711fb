"""Running the application under uvicorn, in this process or in several."""

import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI
from prometheus_client.multiprocess import mark_process_dead
from uvicorn.config import STARTUP_FAILURE
from uvicorn.server import HANDLED_SIGNALS
from uvicorn.supervisors import Multiprocess

from api.http.connection import Connection
from api.ops.metrics import SHARED_FOLDER
from cli import interpreter, logs, stopping
from cli.settings import Settings
from cli.wiring import wire
from domain.errors import Unavailable
from domain.values import Json
from ledger.store.database import StoreError
from ledger.store.migrations import open_store

_OPEN_FILES = 65_536
_WORKER_SILENT_SECONDS_MAX = 60
# Windows's usual loop closes the listener for good when one client drops while it is accepted.
# The other loop fails past 512 sockets, so clients are turned away before that.
WINDOWS_OPTIONS: Json = {"loop": "asyncio:SelectorEventLoop", "limit_concurrency": 450}

log = logging.getLogger("tuomari")


def listen(host: str, port: int) -> socket.socket:
    try:
        # Where a name has both kinds of address, IPv4 sorts first.
        family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        listener = socket.create_server(address[:2], family=family, backlog=2_048)
    except (OSError, UnicodeError) as error:
        why = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise OSError(f"Cannot listen on {host}:{port}: {why}.") from None
    # Connections inherit it. uvloop would set it by itself, but Windows has no uvloop.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(settings: Settings, listener: socket.socket, *, workers: int, access_log: bool) -> None:
    """Serve until SIGTERM or SIGINT, then finish the requests in flight."""
    _allow_open_files()
    # Here, so that a store that cannot be used is one message, and not one from each worker.
    open_store(settings.db).close()
    factory: Callable[[], FastAPI] = partial(_wire if workers == 1 else _wire_worker, settings)
    config = uvicorn.Config(
        factory,
        factory=True,
        workers=workers,
        http=Connection,
        ws="none",
        lifespan="on",
        log_config=logs.configuration(access_log=access_log),
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_keep_alive=settings.client_seconds_max,
        timeout_graceful_shutdown=settings.shutdown_seconds_max,
        timeout_worker_healthcheck=_WORKER_SILENT_SECONDS_MAX,
        **(WINDOWS_OPTIONS if sys.platform == "win32" else {}),
    )
    log.info("Serving on %s", address_of(listener), extra={"fields": {"workers": workers}})
    if workers == 1:
        _run_here(config, listener)
    else:
        _run_workers(config, listener)
    log.info("Stopped")


def _run_here(config: uvicorn.Config, listener: socket.socket) -> None:
    # uvicorn raises the signal again once it has shut down, and that is no failure.
    for number in HANDLED_SIGNALS:
        signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _run_workers(config: uvicorn.Config, listener: socket.socket) -> None:
    # In memory where there is such a place: on a full disk, a mapped file kills its writer.
    memory = Path("/dev/shm")
    place = memory if os.access(memory, os.W_OK) else None
    with TemporaryDirectory(prefix="tuomari-metrics-", dir=place) as folder:
        os.environ[SHARED_FOLDER] = folder
        supervisor = _Supervisor(config, [listener])
        supervisor.run()
    if any(process.exitcode == STARTUP_FAILURE for process in supervisor.processes):
        raise StoreError("A worker could not use the store.")


class _Supervisor(Multiprocess):
    """What uvicorn's own lacks, and has no setting for."""

    def keep_subprocess_alive(self) -> None:
        """Replace dead workers, and count their event streams no more."""
        for process in self.processes:
            # While we hold the worker's end too, a ping that it dies under waits out its time.
            process.child_conn.close()
        before = {process.pid for process in self.processes}
        super().keep_subprocess_alive()
        for pid in before - {process.pid for process in self.processes}:
            mark_process_dead(pid)  # type: ignore[no-untyped-call]

    def terminate_all(self) -> None:
        # Or new connections would queue here, with nobody left to answer them.
        for listener in self.sockets:
            listener.close()
        super().terminate_all()


def _wire(settings: Settings) -> FastAPI:
    stopping.enforce_after(settings.shutdown_seconds_max)
    app = wire(settings)
    interpreter.tune()
    return app


def _wire_worker(settings: Settings) -> FastAPI:
    threading.Thread(target=stopping.stop_with_parent, daemon=True).start()
    try:
        return _wire(settings)
    except (Unavailable, StoreError) as failure:
        log.error("A worker cannot start: %s", failure)
        # The supervisor tries again unless it is told that this is hopeless.
        sys.exit(STARTUP_FAILURE if isinstance(failure, StoreError) else 1)


def _allow_open_files() -> None:
    """Each connection is an open file, and the usual soft limit is 1,024."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
