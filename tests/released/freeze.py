"""Run at a release, and only then, to hold every later one to it:

    python -m tests.released.freeze N

It writes surface.yaml again, and format-N/ if stored format N has no folder yet.
"""

import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from domain.events import EVENT_TYPES
from servers.postgres import Postgres
from tests.formats.fumbbl.sample import sample_bytes
from tests.operating import command, serving, stored
from tests.released.answers import kept
from tests.released.questions import questions
from tests.released.season import play, send, steps
from tests.released.stores import HERE
from tests.released.surface import FROZEN, surface


def _write_surface(present):
    names = {id(shape): name for name, shape in present["shapes"].items()}

    class Dumper(yaml.SafeDumper):
        """One line for each entry, with anchors that are named for their shapes."""

        def represent_data(self, data):
            node = super().represent_data(data)
            node.name = names.get(id(data))
            if data is present or any(data is section for section in present.values()):
                node.flow_style = False
            if isinstance(data, str) and data.startswith("'"):
                node.style = '"'
            return node

        def generate_anchor(self, node):
            return node.name or super().generate_anchor(node)

    text = yaml.dump(present, None, Dumper, default_flow_style=True, sort_keys=False, width=10_000)
    FROZEN.write_text(f"# Written by freeze.py, in the notation of shapes.py.\n{text}")


def _fill(db, scratch):
    """Gives the tokens that it issued."""
    with serving(db) as site:
        play(site)
        scoped, revoked = (
            site.post("/v1/leagues/mud/tokens", {"role": "referee", "name": name})
            for name in ("Pitch one", "Lost phone")
        )
        path = f"/v1/leagues/mud/tokens/{revoked['id']}"
        site.http.delete(path, headers=site.headers()).raise_for_status()
    replay = scratch / "imported.gz"
    replay.write_bytes(sample_bytes())
    command("import", "fumbbl", replay, "--league", "felt", "--db", db).check_returncode()
    return site.tokens | {"mud": scoped["secret"], "revoked": revoked["secret"]}


def _ask(db, token):
    with serving(db) as site:
        return {
            name: [[path, body, kept(send(site, path, body, token))] for path, body in requests]
            for name, requests in (("reads", questions(site)), ("retries", steps()))
        }


def _write_format(folder, scratch):
    db = str(scratch / "ledger.db")
    tokens = _fill(db, scratch)
    events = stored(db)
    with closing(Postgres()) as server:
        url = server.new_database()
        command("copy", url, "--db", db).check_returncode()
        answers = _ask(db, tokens["commissioner"])
        assert _ask(url, tokens["commissioner"]) == answers
        assert stored(db) == events
        dump = server.run("pg_dump", "--inserts", "--no-owner", url).stdout.decode()
    with closing(sqlite3.connect(db)) as connection:
        texts = {
            "sqlite.sql": "\n".join(connection.iterdump()),
            # Backslash commands are for psql alone.
            "postgres.sql": "\n".join(x for x in dump.split("\n") if not x.startswith("\\")),
            "answers.json": json.dumps({"tokens": tokens, **answers}, indent=1),
        }
    folder.mkdir()
    for name, text in texts.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    absent = EVENT_TYPES.keys() - {topic.partition("/")[0] for *_, topic, _ in events}
    print(f"Wrote {folder.name}. Event types that it lacks: {', '.join(sorted(absent)) or 'none'}.")


def freeze(stored_format):
    folder = HERE / f"format-{stored_format}"
    with TemporaryDirectory() as scratch:
        with serving(f"{scratch}/surface.db") as site:
            _write_surface(surface(site))
        if not folder.exists():
            _write_format(folder, Path(scratch))


if __name__ == "__main__":
    freeze(int(sys.argv[1]))
