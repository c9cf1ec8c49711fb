"""The server's log: a JSON object a line, on standard error, with no secrets in it."""

import json
import logging
import re
import threading
from datetime import UTC, datetime

from cachetools import LRUCache

from domain.values import Json

REPEAT_SECONDS_MIN = 10

_SECRETS = re.compile(
    r"(tuo_)[\w-]{32,}|(://[^\s:/@]*:)\S*(?=@)|(password\s*=\s*)(?:'.*?'|[^\s&]+)"
)


def without_secrets(text: str) -> str:
    """Tokens, and passwords in connection strings, become `***`."""
    return _SECRETS.sub(r"\1\2\3***", text)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage().strip(),
            **getattr(record, "fields", {}),
            "exception": self.formatException(record.exc_info) if record.exc_info else None,
        }
        return json.dumps(
            {
                key: without_secrets(value) if isinstance(value, str) else value
                for key, value in line.items()
                if value is not None
            }
        )


class Unrepeated(logging.Filter):
    """An outage fails every request alike, and one line in ten seconds says as much."""

    def __init__(self) -> None:
        super().__init__()
        self._said: LRUCache[tuple[str, str], float] = LRUCache(100)
        self._lock = threading.Lock()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        what = (record.getMessage(), repr(record.exc_info and record.exc_info[1]))
        with self._lock:
            if record.created - self._said.get(what, 0) < REPEAT_SECONDS_MIN:
                return False
            self._said[what] = record.created
        return True


def configuration(*, access_log: bool) -> Json:
    """For `logging.config.dictConfig`, which uvicorn calls in every worker."""
    handler = {"class": "logging.StreamHandler", "formatter": "json", "filters": ["unrepeated"]}
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonFormatter}},
        "filters": {"unrepeated": {"()": Unrepeated}},
        "handlers": {"stderr": handler},
        "root": {"level": "WARNING", "handlers": ["stderr"]},
        "loggers": {
            "tuomari": {"level": "INFO"},
            "tuomari.access": {"level": "INFO" if access_log else "WARNING"},
        },
    }
