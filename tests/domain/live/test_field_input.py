"""Reports as clients really send them, and matches far longer than real ones."""

import pytest

from domain.live import ruleset as live
from domain.live.reports.plays import HarmEntry
from domain.live.state import RECENT_CARDS_MAX
from domain.parsing import parse
from domain.play.game import parse_report
from domain.values import Score
from tests.domain.live.pitch import (
    A1,
    BREAK,
    H1,
    H7,
    KICKOFF,
    WIN,
    Match,
    card,
    challenge,
    given,
    hurt,
    report,
    tackle,
)


def nulls(model):
    fields = model.model_fields.items()
    return {field.alias or name: None for name, field in fields if not field.is_required()}


@pytest.mark.parametrize("kind", live.REPORTS, ids=lambda kind: kind.__name__)
def test_null_is_the_same_as_leaving_a_field_out(kind):
    example = kind.model_config["json_schema_extra"]["examples"][0]
    for name in nulls(kind).keys() - {"health"}:  # A decree needs some facet.
        without = {key: value for key, value in example.items() if key != name}
        assert dict(parse_report(live, without | {name: None})) == dict(parse_report(live, without))


def test_a_harm_entry_takes_nulls_too():
    assert dict(parse(HarmEntry, {"victim": A1} | nulls(HarmEntry))) == dict(HarmEntry(victim=A1))


@pytest.mark.parametrize("blank", ["", "  "])
def test_a_blank_reason_or_cause_is_none(blank):
    assert given(card(A1, "red") | {"reason": blank}).of("card_shown")[0].reason is None
    assert given(hurt(A1, "unhurt") | {"cause": blank}).of("armour_tested")[0].cause is None


def test_an_empty_rethrow_is_not_a_throw_too_many():
    match = given(tackle(WIN, {}))
    assert match[H7].prone
    assert len(match.of("hands_thrown")) == 1


def test_a_yellow_before_the_kickoff_lasts_through_the_first_drive():
    match = Match().play(card(A1, "yellow"), KICKOFF)
    assert match[A1].status == "suspended"
    assert match.play(BREAK)[A1].status == "ready"


def test_a_card_before_the_kickoff_can_be_protested_there():
    match = Match().play(card(A1, "red"))
    assert match.game.ruleset.view(match.game.state).extra["attempts"] == {A1: ["protest"]}
    assert match.play(challenge("protest", A1))[A1].card is None


def test_a_hail_of_cards_does_not_grow_the_state_or_bury_a_red():
    match = given(card(A1, "yellow"), card(A1, "red"), *[card(A1, "yellow")] * 200)
    assert len(match.game.state.players[A1].cards) == RECENT_CARDS_MAX + 2
    assert match.play(BREAK)[A1].card == "red"
    assert match.play(challenge("loophole", A1))[A1].card is None


def test_a_count_past_999_can_be_stored_and_read_back():
    revive = report("decree", A1, health="healthy", reason="Once more.")
    casualties = given(*[hurt(A1, "dead", by=H1), revive] * 1000).view.casualties
    assert Score.model_validate_json(casualties.model_dump_json()).home == 1000
