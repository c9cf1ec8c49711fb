"""The `tuomari` command, and what a process of it costs."""

import subprocess
import time
from pathlib import Path
from typing import NamedTuple

from servers.node import TUOMARI


class Run(NamedTuple):
    seconds: float
    megabytes: float


def command(*arguments: object) -> Run:
    """Run `tuomari` to its end, and give its time and its peak resident memory."""
    started = time.perf_counter()
    with subprocess.Popen([TUOMARI, *map(str, arguments)], stdout=subprocess.DEVNULL) as process:
        peak = 0.0
        while process.poll() is None:
            peak = max(peak, peak_megabytes(process.pid))
            time.sleep(0.02)
    if process.returncode:
        raise RuntimeError(f"tuomari {arguments[0]} failed")
    return Run(time.perf_counter() - started, peak)


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].partition("kB")[0] or 0) / 1024
