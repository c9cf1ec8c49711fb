from contextlib import closing

from cli.demo.command import SEED
from cli.demo.league import LIVE_MATCH, MATCHES, hold_league
from cli.demo.swiss import TOURNAMENT, hold_swiss
from ledger.application import Ledger
from ledger.chain.verify import verify_store
from ledger.store.migrations import open_store
from tests.site import on_both_stores

DEMO = "/v1/leagues/demo"


@on_both_stores
def test_the_demo_shows_every_kind_of_fate_and_dispute(site, db):
    with closing(Ledger(open_store(db))) as ledger:
        hold_league(ledger, SEED)
        assert verify_store(ledger.store).streams == 1 + 6 + len(MATCHES) + 3

    steps = [
        step for match in MATCHES for step in site.get(f"{DEMO}/matches/{match}/timeline")["steps"]
    ]
    statuses = {status for step in steps for status in step["statuses"].values()}
    assert statuses >= {
        *("stunned", "lightly_injured", "seriously_injured", "dead"),
        *("suspended", "sent_off", "zombified", "mummified"),
    }
    kinds = {entry["kind"] for entry in site.get(f"{DEMO}/audit")["entries"]}
    assert kinds >= {"card", "protest", "treat", "raise", "dispute", "ruling", "reversal"}
    disputes = site.get(f"{DEMO}/disputes")["disputes"]
    assert {case["status"] for case in disputes} == {"open", "upheld", "dismissed", "reversed"}
    [ban] = disputes[-1]["sanctions"]
    roster = site.get(f"{DEMO}/teams/{ban['team']}")["players"]
    assert [line["number"] for line in roster if line["status"] == "banned"] == [ban["number"]]
    assert site.get(f"{DEMO}/brackets")["brackets"][0]["champion"]
    assert len(site.get(f"{DEMO}/races")["rows"]) == 6
    assert sum(row["provisional"] for row in site.get(f"{DEMO}/standings")["rows"]) == 2
    assert site.get(f"{DEMO}/matches/{LIVE_MATCH}")["stage"] == "drive"
    assert site.get(f"{DEMO}/matches/{LIVE_MATCH}")["strict"]
    goals = sum(
        match["score"]["home"] + match["score"]["away"]
        for match in site.get(f"{DEMO}/matches")["matches"]
    )
    assert sum(row["scores"] for row in site.get(f"{DEMO}/players")["rows"]) == goals
    assert len(site.get(f"{DEMO}/graveyard")["graves"]) == sum(
        row["deaths"] for row in site.get(f"{DEMO}/players")["rows"]
    )


def test_the_tabletop_tournament_has_something_for_every_page(site, db):
    with closing(Ledger(open_store(db))) as ledger:
        hold_swiss(ledger, SEED)

    league = f"/v1/leagues/{TOURNAMENT}"
    rows = site.get(f"{league}/standings")["rows"]
    assert [row["played"] for row in rows if row["coach"] and row["race"]] == [3] * 8
    assert len(site.get(f"{league}/races")["rows"]) == 4
    assert site.get(f"{league}/graveyard")["graves"]
    assert any(row["completions"] for row in site.get(f"{league}/players")["rows"])
    dismissed, pending = site.get(f"{league}/disputes")["disputes"]
    assert (dismissed["status"], pending["status"]) == ("dismissed", "open")
    final = f"{league}/matches/{pending['match']}"
    assert site.get(final)["stage"] == "drive"
    assert site.get(f"{final}/luck")["home"]["contests"] > 0
    heard = site.http.get(f"{final}/disputes/d1/evidence", headers=site.headers())
    assert len(heard.json()["evidence"]) == 1
