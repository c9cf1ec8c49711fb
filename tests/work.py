"""Work, counted in lines of Python run, which no load on the machine can change."""

import sys


def lines_run(work, *arguments):
    lines = 0

    def count(*_):
        nonlocal lines
        lines += 1
        return count

    earlier = sys.gettrace()
    sys.settrace(count)
    try:
        work(*arguments)
    finally:
        sys.settrace(earlier)
    return lines
