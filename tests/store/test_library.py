"""Habits of the eventsourcing library that the ledger must not inherit."""

import json
from contextlib import closing

import pytest
from eventsourcing.persistence import StoredEvent

from domain.events import EVENT_TYPES
from ledger.application import Ledger
from ledger.chain import hashing
from ledger.mapper import EventMapper
from ledger.store.migrations import open_store
from tests.operating import serving, stored
from tests.plays import note
from tests.site import LEAGUE, on_both_stores


@on_both_stores
def test_the_library_s_environment_variables_steer_nothing(db, monkeypatch, tmp_path):
    for name, value in {
        "PERSISTENCE_MODULE": "eventsourcing.sqlite",
        "SQLITE_DBNAME": tmp_path / "stray.db",
        "CIPHER_KEY": "not a key",
        "COMPRESSOR_TOPIC": "zlib",
        "MAPPER_TOPIC": "no.such:Mapper",
        "IS_SNAPSHOTTING_ENABLED": "y",
        "POSTGRES_ENABLE_DB_FUNCTIONS": "y",
    }.items():
        monkeypatch.setenv(name, str(value))
        monkeypatch.setenv(f"LEDGER_{name}", str(value))
    with serving(db) as site:
        site.league(teams=())
    ((_, stream, _, _, state),) = stored(db)
    assert (stream, b'"name":"Spring"' in state) == ("spring", True)
    assert not (tmp_path / "stray.db").exists()


def test_a_cached_stream_is_handed_out_as_it_is_and_not_copied(site, store):
    site.league()
    with closing(Ledger(store)) as ledger:
        assert ledger.repository.get("spring") is ledger.repository.get("spring")


@on_both_stores
def test_events_are_stored_under_their_own_names_and_no_class_path(site, db):
    site.league()
    site.report(site.match(), "kickoff", team="home")
    names = {f"{name}/{cls.schema_number}" for name, cls in EVENT_TYPES.items()}
    assert {topic for *_, topic, _ in stored(db)} < names
    assert not [state for *_, state in stored(db) if b"domain." in state]


def test_json_shaped_like_the_library_s_own_markers_stays_as_it_was(site, db):
    site.league()
    site.post(f"{site.match()}/events", note("n1"))
    marker = b'{"_type_":"uuid_hex","_data_":"00000000000000000000000000000000"}'
    *_, (_, stream, seq, topic, state), _ = stored(db)
    reported = StoredEvent(stream, seq, topic, state.replace(b'"Rain."', marker))

    read = EventMapper().to_domain_event(reported).event

    assert read.body["text"] == json.loads(marker)


@on_both_stores
@pytest.mark.parametrize("topic", ["league_amended/99", "league_moved_to_mars/1"])
def test_an_event_from_a_newer_release_is_refused_and_not_misread(site, db, topic):
    site.league(teams=())
    previous, body = hashing.split(stored(db)[0][-1])
    state = hashing.link(previous, "spring", 2, topic, body).encode() + body
    with closing(open_store(db)) as store:
        store.recorder.insert_events([StoredEvent("spring", 2, topic, state)])
    assert "newer release" in site.get(LEAGUE, status=503)["detail"]
    assert "uudempi versio" in site.get(LEAGUE, status=503, lang="fi")["detail"]
