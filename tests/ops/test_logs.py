import json
import logging

import pytest

from cli.logs import REPEAT_SECONDS_MIN, JsonFormatter, Unrepeated, without_secrets


def record(message, level=logging.WARNING, **fields):
    return logging.makeLogRecord({"msg": message, "levelno": level, "levelname": "X", **fields})


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (f"Bearer tuo_{'a-_9' * 11} came", "Bearer tuo_*** came"),
        ("at postgresql://me:p@ss/word@db/x now", "at postgresql://me:***@db/x now"),
        ("postgresql://db/x?password=abc&a=b", "postgresql://db/x?password=***&a=b"),
        ("host=db password='a b' port=1", "host=db password=*** port=1"),
        ("Serving on http://127.0.0.1:8000", "Serving on http://127.0.0.1:8000"),
    ],
)
def test_secrets_are_masked(text, shown):
    assert without_secrets(text) == shown


def test_a_traceback_is_one_line_of_json_with_no_secret():
    error = ValueError("two\nlines, postgresql://me:secret@db/x")
    line = JsonFormatter().format(record("It failed", exc_info=(ValueError, error, None)))
    assert "\n" not in line
    assert json.loads(line)["exception"].endswith("two\nlines, postgresql://me:***@db/x")


def test_a_warning_is_not_repeated_at_once():
    passes = Unrepeated().filter
    assert passes(record("Away", created=100))
    assert not passes(record("Away", created=101))
    assert passes(record("Full", created=101))
    assert passes(record("Away", created=100 + REPEAT_SECONDS_MIN))
    assert all(passes(record("request", logging.INFO)) for _ in range(2))
