"""Evidence: private to the league, and erasable for good."""

from contextlib import closing
from pathlib import Path

from domain.limits import DISPUTE_EVIDENCE_MAX
from ledger.store.copying import copy
from ledger.store.migrations import open_store
from tests.operating import serving
from tests.plays import dispute, kind, rule, storing_nothing
from tests.released.stores import FORMATS, restore
from tests.site import issue_token, on_both_stores

PIECE = {"id": "e1", "text": "A steward saw the whole brawl.", "url": "https://example.org/film"}


def opened(site):
    site.league()
    dispute(site, match := site.match())
    return match, f"{match}/disputes/d1/evidence"


def read(site, path, by="referee"):
    answer = site.http.get(path, headers=site.headers(by))
    if answer.status_code != 200:
        return answer.status_code
    assert answer.headers["cache-control"] == "no-store"
    return [{key: piece[key] for key in PIECE} for piece in answer.json()["evidence"]]


def erase(site, path, by="commissioner"):
    return site.http.delete(path, headers=site.headers(by)).status_code


@on_both_stores
def test_evidence_is_heard_in_a_released_store_and_no_retry_undoes_its_erasure(db):
    restore(FORMATS[0], db)
    with serving(db) as site:
        match, path = opened(site)
        second = {"id": "a2", "text": "Örkit kiistävät.", "url": None}
        with storing_nothing(site):
            first = site.post(path, PIECE, by="referee")
            site.post(path, second, by="panel")
        assert kind(site.post(path, PIECE | {"text": "Other."}, status=409)) == "id-taken"
        rule(site, match, verdict="dismissed")
        assert site.post(path, PIECE, status=200) == first
        assert kind(site.post(path, PIECE | {"id": "e3"}, status=409)) == "already-ruled"
        assert read(site, path) == [PIECE, second]
        assert site.http.get(path).status_code == 401
        assert read(site, path, issue_token(db, "commissioner", "mud")) == 403

        assert erase(site, f"{path}/e1", "panel") == 403
        assert [erase(site, f"{path}/{id}") for id in ("e1", "e1", "e9")] == [204, 204, 404]
        assert "erased" in site.post(path, PIECE, status=409)["detail"]
        assert read(site, path) == [second]


def test_a_copy_carries_evidence_and_an_erasure_leaves_none_in_the_files(site, db, tmp_path):
    _, path = opened(site)
    site.post(path, PIECE | {"text": PIECE["text"] * 60})
    for number in range(1, DISPUTE_EVIDENCE_MAX):
        site.post(path, {"id": f"e{number}0", "text": "So many that pages split. " * 9})
    site.post(path, {"id": "more", "text": "One too many."}, status=413)
    copied = str(tmp_path / "copy.db")
    with closing(open_store(db)) as source, closing(open_store(copied)) as target:
        copy(source, target)
    with serving(copied) as other:
        assert read(other, path) == read(site, path)

    def in_the_files():
        return any(b"A steward saw" in file.read_bytes() for file in tmp_path.glob(f"{name}*"))

    name = Path(db).name
    assert in_the_files()
    assert erase(site, f"{path}/e1") == 204
    assert not in_the_files()


def test_an_address_is_http_or_https(site):
    _, path = opened(site)
    for url in ("javascript:alert(1)", "example.org", "https://", "https://example.org/\nx"):
        assert site.post(path, PIECE | {"url": url}, status=422)["detail"].startswith("url")
    site.post(path.replace("/d1/", "/d2/"), PIECE, status=404)
    assert read(site, path) == []
