import pytest

from tests.operating import command, failure, serving
from tests.plays import note
from tests.site import LEAGUE, on_both_stores


def create(db, *options):
    made = command("token", "create", *options, "--db", db)
    (secret,) = made.stdout.split()
    assert (made.returncode, made.stdout) == (0, f"{secret}\n")
    return secret


def listed(db, *options):
    lines = command("token", "list", *options, "--db", db).stdout.splitlines()
    return [line.split("\t") for line in lines]


@on_both_stores
def test_a_token_works_from_before_the_first_serve_or_beside_it_until_it_is_revoked(db):
    early = create(db, "--role", "referee", "--league", "spring", "--name", "Pohjoinen kenttä")
    ((id, *facts),) = listed(db)
    assert facts == ["referee", "spring", "valid", "Pohjoinen kenttä"]
    with serving(db) as site:
        site.league()
        events = f"{site.match()}/events"
        assert site.post(events, note("n1"), by=early)["events"][0]["actor"] == id
        late = create(db, "--role", "panel")

        for _ in range(2):
            assert command("token", "revoke", id, "--db", db).stdout == f"Revoked {id}.\n"

        site.post(events, note("n2"), by=early, status=401)
        site.post(events, note("n2"), by=late)
        assert "Pohjoinen" not in site.http.get("/v1/feed").text
    assert listed(db, "--league", "spring") == [[id, *facts[:2], "revoked", facts[3]]]


def test_the_store_holds_no_secret(db, tmp_path):
    secret = create(db, "--role", "commissioner")
    assert secret[4:].encode() not in b"".join(file.read_bytes() for file in tmp_path.iterdir())


@on_both_stores
@pytest.mark.parametrize("unknown", ["t000000000000", "t\udcff"])
def test_revoking_an_unknown_token_fails(db, unknown):
    create(db, "--role", "panel")
    assert "no such token" in failure(command("token", "revoke", unknown, "--db", db))


def test_a_bad_league_id_makes_no_token(db):
    made = command("token", "create", "--role", "panel", "--league", "a b", "--db", db)
    assert "league" in failure(made)


@pytest.mark.parametrize("words", [("token", "list"), ("verify",), ("rebuild",)])
def test_a_misspelt_store_is_not_created(words, db, tmp_path):
    assert "does not exist" in failure(command(*words, "--db", db))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("path", ["tokens", "draws?dry_run=true", "matches/m1/what-if"])
def test_a_token_that_is_revoked_while_its_body_is_on_the_way_gets_nothing(site, db, path):
    site.league()
    site.match(id="m1")

    def slow_body():
        assert command("token", "revoke", site.tokens["commissioner"], "--db", db).returncode == 0
        yield b'{"role": "commissioner"}'

    answer = site.http.post(f"{LEAGUE}/{path}", content=slow_body(), headers=site.headers())
    assert answer.status_code == 401
