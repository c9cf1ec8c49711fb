"""Seeded random matches, and random corrections to them."""

import random
from collections import Counter
from contextlib import closing

import pytest

from formats.match_file import read_match_file
from ledger.application import Ledger
from ledger.chain.verify import verify_export
from ledger.store.migrations import open_store
from projections.match_state import match_state
from tests.api.match.revising import Account, enter, random_match, settle
from tests.needs import ROOT
from tests.plays import (
    counting,
    every,
    keep,
    projections,
    restore,
    standing_events,
    state,
    strike,
)
from tests.site import on_both_stores

SEEDS = range(6)
CORRECTIONS = 6


def settled(site, match, changes, choose):
    """The changes and what `choose` makes of each conflict; None if the rules refuse them."""
    while True:
        tried = site.http.post(
            f"{match}/what-if", json={"changes": changes}, headers=site.headers()
        )
        if tried.status_code == 422:
            assert tried.json()["rule"]
            return None
        if not tried.json()["conflicts"]:
            return changes
        changes = [*changes, choose(tried.json()["conflicts"][0])]


def folded_afresh(db, match):
    with closing(Ledger(open_store(db))) as ledger:
        folded = ledger.read(match.removeprefix("/v1/leagues/")).state
    return match_state("m1", folded).model_dump(mode="json")


def outcomes(site, match):
    return {
        report["id"]: [event for event in report["events"] if event["type"] == "contest_settled"]
        for report in every(site, f"{match}/reports", "reports")
    }


def totals(site, match):
    """What a reader counts who follows the events and `voided`, and knows no rules."""
    counted = Counter()
    for event in standing_events(every(site, f"{match}/events", "events")):
        match event["type"]:
            case "goal_scored" | "casualty_counted" as name:
                counted[name, event["team"]] += 1
            case "hands_thrown":
                counted.update(event["hands"].items())
            case "reported":
                counted["report", event["report"]] += 1
    return counted


def standing_audit(site, league):
    """Overrides and discrepancies differ by whose they are, so only their rule is compared."""
    return Counter(
        (entry["kind"], entry["report"], entry["rule"], entry.get("player"))
        for entry in every(site, f"{league}/audit", "entries")
        if not entry["superseded"] and entry["kind"] != "correction"
    )


@on_both_stores
def test_a_fold_from_the_store_equals_the_served_state(site, db):
    for seed in range(2):
        rng = random.Random(seed)
        teams, reports = random_match(rng)
        _, match = enter(site, f"league{seed}", teams, reports[:1])
        sent = 1
        while batch := reports[sent : sent + rng.randint(1, 12)]:
            site.post(f"{match}/events", batch if batch[1:] else batch[0])
            sent += len(batch)
        served = site.get(match)
        assert served["stage"] == "finished"
        assert served == folded_afresh(db, match)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_corrected_match_equals_one_reported_right_the_first_time(site, db, seed):
    rng = random.Random(seed)
    teams, reports = random_match(rng)
    league, match = enter(site, "corrected", teams, reports)
    account, answers = Account(reports), [site.get(match)]
    while len(answers) <= CORRECTIONS:
        drawn = account.draw_change(rng, site.new_id())
        changes = settled(site, match, [drawn], lambda conflict: settle(conflict, rng))
        if changes:
            site.correct(match, *changes)
            answers.append(site.get(match))
            for change in changes:
                account.apply(change)
    assert counting(site, match) == account.counting()

    right_league, right = enter(site, "right", teams, account.as_first_sent(outcomes(site, match)))
    assert state(site, match) == state(site, right)
    assert projections(site, league) == projections(site, right_league)
    assert standing_audit(site, league) == standing_audit(site, right_league)

    assert [site.get(match, at=answer["version"]) for answer in answers] == answers
    assert folded_afresh(db, match) == answers[-1]
    assert verify_export(site.http.get(f"{match}/export").content).events == answers[-1]["version"]

    counted = totals(site, match)
    assert counted == totals(site, right)
    for side in ("home", "away"):
        assert counted["goal_scored", side] == answers[-1]["score"][side]
        assert counted["casualty_counted", side] == answers[-1]["casualties"][side]


def check_strike_then_restore(site, league, match, reports):
    def seen():
        story = [
            [event["sentence"] for event in report["events"]]
            for report in every(site, f"{match}/reports", "reports")
        ]
        return state(site, match), projections(site, league), totals(site, match), story

    def least(conflict):
        return (keep if conflict["keepable"] else strike)(conflict["report"])

    before, audit = seen(), standing_audit(site, league)
    for report in reports:
        changes = settled(site, match, [strike(report)], least)
        site.correct(match, *changes)
        assert report not in counting(site, match)
        site.correct(
            match, *(restore(each["report"]) for each in changes if each["op"] == "strike")
        )
        assert seen() == before
    assert standing_audit(site, league) == audit


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_strike_then_restore_changes_nothing(site, seed):
    rng = random.Random(seed)
    teams, reports = random_match(rng)
    league, match = enter(site, "spring", teams, reports)
    check_strike_then_restore(site, league, match, [each["id"] for each in rng.sample(reports, 4)])


def test_strike_then_restore_changes_nothing_in_a_classic_match(site):
    written = read_match_file((ROOT / "examples/classic.yaml").read_bytes())
    league = site.league(teams=(), ruleset="classic", settings=written.settings)
    for id, team in (("orcs", written.home), ("elves", written.away)):
        site.post(f"{league}/teams", {"id": id, **team.model_dump()})
    match = site.match()
    reports = [{"id": f"r{index}", **report} for index, report in enumerate(written.reports)]
    site.post(f"{match}/events", reports)
    check_strike_then_restore(site, league, match, [report["id"] for report in reports])
