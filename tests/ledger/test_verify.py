"""Changing, removing or reordering any one event makes `verify` name it."""

import codecs
import json
import re
import subprocess
import sys
from contextlib import closing
from itertools import pairwise

import pytest

from domain.errors import TooLarge
from formats.limits import EXPORT_LINES_MAX
from ledger.application import Ledger
from ledger.chain.export import export
from ledger.chain.verify import (
    Broken,
    Receipt,
    UnmetReceipt,
    verify_export,
    verify_store,
)
from ledger.store.migrations import is_postgres, open_store
from tests import operating
from tests.ledger.filled import MATCH, corrected
from tests.needs import ROOT
from tests.processes import tuomari
from tests.site import on_both_stores


@pytest.fixture
def store(db):
    """A small ledger whose owner has taken the triggers away."""
    with closing(Ledger(open_store(db))) as ledger:
        corrected(ledger)
        with ledger.store.transaction() as sql:
            if is_postgres(db):
                sql.execute("ALTER TABLE ledger_events DISABLE TRIGGER USER")
            else:
                for trigger in ("no_update", "no_delete", "next_only", "note_version"):
                    sql.execute(f"DROP TRIGGER {trigger}")
        yield ledger.store


@pytest.fixture
def lines(store):
    return export(store.recorder.select_events(MATCH)).splitlines(keepends=True)


def rows_of(store):
    return [tuple(row) for page in store.stored_rows(store.head()) for row in page]


def rewrite(store, rows):
    columns = (store.position, "originator_id", "originator_version", "topic", "state")
    with store.transaction() as sql:
        sql.execute("DELETE FROM ledger_events")
        sql.insert("ledger_events", columns, rows)


def named(verify, subject):
    with pytest.raises(Broken) as broken:
        verify(subject)
    return broken.value.stream, broken.value.seq


def receipt_of(line):
    event = json.loads(line)
    return Receipt(event["seq"], event["hash"])


def cut_off(lines, version):
    closing_line = json.dumps(receipt_of(lines[version - 1])._asdict()).encode()
    return b"".join([*lines[:version], closing_line])


def tampered_exports(lines):
    """Each (seq, file) with one event changed, removed, doubled or out of order."""
    for index, line in enumerate(lines[:-1]):
        before, after = lines[:index], lines[index + 1 :]
        for changed in (
            line.replace(b'"recorded_at":"2', b'"recorded_at":"1'),
            line.replace(b'"type":"', b'"type":"x', 1),
            line.replace(b'"schema":', b'"schema":1', 1),
            line.replace(b'"seq":', b'"seq":1', 1),
            line.replace(b"matches/m1", b"matches/m2", 1),
            re.sub(rb'"hash":"\w+"', b'"hash":"%s"' % (b"a" * 64), line, count=1),
            b"",
        ):
            yield index + 1, b"".join([*before, changed, *after])
        yield index + 2, b"".join([*before, line, line, *after])
        if after[1:]:
            yield index + 1, b"".join([*before, after[0], line, *after[1:]])


@on_both_stores
def test_any_event_changed_or_removed_in_a_store_is_named(store):
    rows = rows_of(store)
    assert verify_store(store) == (4, len(rows))
    for index, (position, stream, seq, topic, state) in enumerate(rows):
        for changed in (
            [(position, stream, seq, topic, state.replace(b'_at":"2', b'_at":"1'))],
            [(position, stream, seq, topic, b"a" * 64 + state[64:])],
            [(position, stream, seq, "noted/9", state)],
            [(position, stream, seq + 100, topic, state)],
            *([[(position, "autumn", seq, topic, state)]] if seq > 1 else []),
            [],
        ):
            rewrite(store, [*rows[:index], *changed, *rows[index + 1 :]])
            assert named(verify_store, store) == (stream, seq)


@on_both_stores
def test_two_events_swapped_in_a_store_are_named_by_the_first(store):
    rows = rows_of(store)
    own = [row for row in rows if row[1] == MATCH]
    for first, second in pairwise(own):
        others = [row for row in rows if row not in (first, second)]
        for kept in (1, 3):
            swapped = [first[:kept] + second[kept:], second[:kept] + first[kept:]]
            rewrite(store, others + swapped)
            assert named(verify_store, store) == (MATCH, first[2])


def test_an_event_edited_as_text_in_sqlite_is_named(store):
    with store.transaction() as sql:
        sql.execute("UPDATE ledger_events SET state = replace(state, 'No goal', 'A goal')")
    corrected_at = next(row[2] for row in rows_of(store) if row[3].startswith("match_corrected/"))
    assert named(verify_store, store) == (MATCH, corrected_at)


def test_any_event_changed_removed_or_reordered_in_an_export_is_named(lines):
    assert verify_export(b"".join(lines)) == (1, len(lines) - 1)
    for seq, data in tampered_exports(lines):
        assert named(verify_export, data)[1] == seq


def test_an_export_that_is_cut_off_anywhere_is_not_sound(lines):
    whole = b"".join(lines).rstrip().decode()
    for length in range(0, len(whole), 37):
        cut = whole[:length].encode()
        assert named(verify_export, cut)[1] <= cut.count(b"\n") + 2


def test_an_export_saved_on_windows_is_still_sound(lines):
    text = b"".join(lines).decode().replace("\n", "\r\n") + "\r\n"
    for data in (text.encode(), codecs.BOM_UTF8 + text.encode(), text.encode("utf-16")):
        assert verify_export(data).events == len(lines) - 1


def test_an_export_past_its_limit_is_refused(lines):
    with pytest.raises(TooLarge, match="500,000 lines"):
        verify_export(b"\n" * EXPORT_LINES_MAX + b"".join(lines))


def test_only_a_receipt_shows_a_chain_that_was_cut_short_with_care(store, lines):
    early, late = receipt_of(lines[4]), receipt_of(lines[-2])
    assert verify_store(store, [early, late]) == verify_store(store)
    rewrite(store, [row for row in rows_of(store) if row[1] != MATCH or row[2] <= 5])
    with store.transaction() as sql:
        sql.execute("UPDATE ledger_streams SET version = 5 WHERE stream = ?", [MATCH])
    for verify, subject in ((verify_store, store), (verify_export, cut_off(lines, 5))):
        assert verify(subject, [early]) == verify(subject)
        for receipt in (late, Receipt(4, early.hash)):
            with pytest.raises(UnmetReceipt, match=f"No event {receipt.version} "):
                verify(subject, [receipt])


def test_the_manuals_checker_agrees_with_no_code_of_ours(lines, tmp_path):
    manual = (ROOT / "docs/panels/hash-chain.md").read_text(encoding="utf-8")
    [source] = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert len(source.strip().splitlines()) <= 12

    def check(data):
        (tmp_path / "m1.jsonl").write_bytes(data)
        # Without site-packages and the current folder, nothing of ours can be imported.
        command = [sys.executable, "-I", "-S", "-c", source, tmp_path / "m1.jsonl"]
        return subprocess.run(command, capture_output=True, text=True)

    sound = check(b"".join(lines))
    assert (sound.returncode, sound.stdout) == (0, "{}:{}\n".format(*receipt_of(lines[-2])))
    for seq, data in tampered_exports(lines):
        if seq in (7, len(lines) - 1):
            failed = check(data)
            assert failed.returncode == 1
            assert f"event {seq}" in failed.stderr or "closing line" in failed.stderr


def test_the_command_exits_1_with_the_first_bad_event(store, lines, db, tmp_path):
    file, receipt = tmp_path / "m1.jsonl", "{}:{}".format(*receipt_of(lines[-2]))
    file.write_bytes(b"".join(lines))
    sound = tuomari("verify", file, "--receipt", receipt, cwd=tmp_path)
    assert (sound.returncode, sound.stdout.split()[:2]) == (0, ["Sound:", str(len(lines) - 1)])
    assert not (tmp_path / "tuomari.db").exists()

    file.write_bytes(cut_off(lines, 5))
    rewrite(store, [row for row in rows_of(store) if row[1:3] != (MATCH, 7)])
    for arguments, words in [
        ([file, "--receipt", receipt], "the chain was cut off"),
        (["--db", db], f"Event 7 of {MATCH} is missing"),
        ([db], "Name it with --db"),
    ]:
        failed = operating.command("verify", *arguments)
        assert (failed.returncode, failed.stdout, failed.stderr.count("\n")) == (1, "", 1)
        assert words in failed.stderr
