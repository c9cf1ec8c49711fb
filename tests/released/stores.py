"""A released format's folder: a store on each database, and what the release said of it."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg

HERE = Path(__file__).parent
FORMATS = sorted(HERE.glob("format-*"))


def restore(folder, db):
    """The store just as that release left it, its projections and triggers included."""
    if db.startswith("postgresql:"):
        with psycopg.connect(db) as connection:
            connection.execute(_text(folder / "postgres.sql.gz"))
    else:
        with closing(sqlite3.connect(db)) as connection:
            connection.executescript(_text(folder / "sqlite.sql.gz"))


def recorded(folder):
    """The `tokens` that were issued, and the `retries` and `reads` as [path, body, answer]."""
    return json.loads(_text(folder / "answers.json.gz"))


def _text(path):
    return gzip.decompress(path.read_bytes()).decode()
