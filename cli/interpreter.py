"""Two settings of the Python interpreter that suit a program with much cached state."""

import gc
import sys


def tune() -> None:
    """Call it after start-up: what exists by then is never collected."""
    # Folding and pages make many objects and no cycles, and each collection stops every request.
    gc.freeze()
    gc.set_threshold(100_000, 10, 10)
    # A report needs the interpreter lock some twenty times, and a long job has it for this long.
    sys.setswitchinterval(0.0005)
