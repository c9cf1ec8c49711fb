"""The real `tuomari`, as a command and as a server."""

import multiprocessing
import os
import subprocess
import sys

from cli.main import main
from servers import node
from servers.node import TUOMARI

__all__ = ["TUOMARI", "Node", "tuomari"]

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["cli.server", __name__])


def tuomari(*arguments, **options):
    return subprocess.run(
        [TUOMARI, *map(str, arguments)], capture_output=True, text=True, timeout=120, **options
    )


class Node(node.Node):
    """Forked from a process that has done the imports, which are nine tenths of a start.

    Tests of how the command itself starts and ends take `servers.node.Node`.
    """

    @staticmethod
    def prepare():
        """Runs in the new process, before the command."""

    def _start(self, command, variables):
        fork = _Fork(target=_run, args=(command, variables, self._log.name, self.prepare))
        fork.start()
        return fork


class _Fork(_FORKS.Process):
    """With as much of `Popen` as a node needs."""

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        if self.exitcode is None:
            raise subprocess.TimeoutExpired(self.name, timeout)
        return self.exitcode


def _run(command, variables, log, prepare):
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
    os.environ.clear()
    os.environ.update(variables)
    sys.argv = command
    prepare()
    main()
