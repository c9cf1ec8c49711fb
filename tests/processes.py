"""The real `tuomari`, as a command and as a server."""

import subprocess

from servers.node import TUOMARI, Node

__all__ = ["TUOMARI", "Node", "tuomari"]


def tuomari(*arguments, **options):
    return subprocess.run(
        [TUOMARI, *map(str, arguments)], capture_output=True, text=True, timeout=120, **options
    )
