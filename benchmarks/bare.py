"""What the rate of reports is compared with: FastAPI and uvicorn, with one empty route."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import FastAPI, Response

from servers.ports import free_port

EMPTY_PATH = "/v1/leagues/nothing"

app = FastAPI()


@app.post(EMPTY_PATH, status_code=201)
async def nothing() -> Response:
    """Reads no body and checks nothing."""
    return Response(b"{}", 201, media_type="application/json")


@contextmanager
def bare_server() -> Iterator[int]:
    port = free_port()
    uvicorn = [sys.executable, "-m", "uvicorn", f"{__name__}:app", f"--port={port}"]
    with subprocess.Popen([*uvicorn, "--no-access-log"], stderr=subprocess.PIPE) as process:
        assert process.stderr is not None
        try:
            next(line for line in process.stderr if b"running on" in line)
            yield port
        finally:
            process.terminate()
