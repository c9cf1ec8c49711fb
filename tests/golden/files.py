"""The golden files: what a release stored and answered, which every later one must keep to.

    python -m tests.golden.files

writes format-N/ for a format that has none yet, and adds new event schemas to schemas.json.
With --replace it also replaces both, which is right only for a format that was never released.
"""

import gzip
import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import psycopg

from domain.events import EVENT_TYPES
from ledger.store.migrations import MIGRATIONS, is_postgres
from tests.golden.season import LEAGUES, play
from tests.operating import command, serving, stored
from tests.postgres import Postgres

HERE = Path(__file__).parent
SCHEMAS = HERE / "schemas.json"
PRESENT = HERE / f"format-{len(MIGRATIONS)}"

_WORDING = ("title", "description", "examples", "discriminator")


def read(path):
    return gzip.decompress(path.read_bytes()).decode()


def restore(folder, db):
    """The store just as that release left it, its tables and triggers included."""
    if is_postgres(db):
        with psycopg.connect(db) as connection:
            connection.execute(read(folder / "postgres.sql.gz"))
    else:
        with closing(sqlite3.connect(db)) as connection:
            connection.executescript(read(folder / "sqlite.sql.gz"))


def event_schemas():
    """Each event type's shape, by its stored name and schema number."""
    schemas = {
        cls.topic: msgspec.json.schema(cls, schema_hook=_model_schema)
        for cls in EVENT_TYPES.values()
    }
    return {topic: _shape(schema, schema.get("$defs")) for topic, schema in schemas.items()}


def _model_schema(model):
    schema = model.model_json_schema()
    return _shape(schema, schema.get("$defs"))


def _shape(schema, definitions):
    """Without wording and class names, which are free to change."""
    if isinstance(schema, list | tuple):
        return [_shape(part, definitions) for part in schema]
    if not isinstance(schema, dict):
        return schema
    shape = (
        _shape(definitions[schema["$ref"].split("/")[-1]], definitions) if "$ref" in schema else {}
    )
    for key, value in schema.items():
        if key == "properties":
            shape[key] = {name: _shape(field, definitions) for name, field in value.items()}
        elif key in ("enum", "required"):
            shape[key] = sorted(value, key=str)
        elif key not in (*_WORDING, "$ref", "$defs"):
            shape[key] = _shape(value, definitions)
    return shape


def _answers(site):
    paths = ["/v1/feed/head"]
    for league in (f"/v1/leagues/{id}" for id in LEAGUES):
        parts = ("standings", "players", "audit", "disputes", "matches", "graveyard")
        paths += [league, *(f"{league}/{part}" for part in parts)]
        paths += [f"{league}/teams/{team['id']}" for team in site.get(f"{league}/teams")["teams"]]
        paths += [f"{league}/matches/{m['id']}" for m in site.get(f"{league}/matches")["matches"]]
        match = f"{league}/matches/m1"
        paths += [f"{match}?at={at}" for at in range(10, site.get(match)["version"], 20)]
    return {path: site.http.get(path).raise_for_status().json() for path in paths}


def _dumps(db, scratch):
    """Of copies, which hold no projections: those are no part of the format."""
    copy = scratch / "copy.db"
    command("copy", copy, "--db", db).check_returncode()
    with closing(sqlite3.connect(copy)) as connection:
        yield "sqlite.sql", "\n".join(connection.iterdump())
    with closing(Postgres()) as server:
        url = server.new_database()
        command("copy", url, "--db", db).check_returncode()
        dump = server.run("pg_dump", "--inserts", "--no-owner", url).stdout.decode()
    # Backslash commands are for psql alone.
    yield "postgres.sql", "\n".join(x for x in dump.split("\n") if not x.startswith("\\"))


def _write_format(folder, scratch):
    db = str(scratch / "ledger.db")
    with serving(db) as site:
        writes = play(site)
        expected = {"token": site.tokens["commissioner"], "writes": writes, "reads": _answers(site)}
        exports = {id: site.http.get(f"/v1/leagues/{id}/matches/m1/export") for id in LEAGUES}
    texts = dict([*_dumps(db, scratch), ("expected.json", json.dumps(expected, indent=1))])
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, text in texts.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    for league, export in exports.items():
        (folder / f"{league}.jsonl").write_bytes(export.content)
    absent = EVENT_TYPES.keys() - {topic.partition("/")[0] for *_, topic, _ in stored(db)}
    print(f"Wrote {folder.name}. Event types that it lacks: {', '.join(sorted(absent)) or 'none'}.")


def write(*, replace):
    if replace or not PRESENT.exists():
        with TemporaryDirectory() as scratch:
            _write_format(PRESENT, Path(scratch))
    schemas = event_schemas() | ({} if replace else json.loads(SCHEMAS.read_bytes()))
    lines = (
        f'"{topic}": {json.dumps(schemas[topic], sort_keys=True)}' for topic in sorted(schemas)
    )
    SCHEMAS.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    write(replace="--replace" in sys.argv)
