"""What a test may find missing: it skips with a reason, or fails when CI is set."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and CI must run every test")
    pytest.skip(f"{what} is missing")


def shared(relative):
    """A file or folder of the reference material beside the checkout, read in place."""
    path = ROOT.parent / "shared" / relative
    if not path.exists():
        missing(f"../shared/{relative}")
    return path
