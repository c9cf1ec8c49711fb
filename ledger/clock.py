"""The ledger's one clock."""

from datetime import UTC, datetime


def now() -> str:
    """The time in UTC, as `2026-05-01T17:00:00.000000Z`."""
    return datetime.now(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")
