"""What holds in any match, tried on seeded random ones."""

import random
from contextlib import suppress
from typing import get_args

import pytest

from cli.demo.play import play_match
from domain.errors import Invalid, Refusal
from domain.events import EVENT_TYPES
from domain.live import ruleset as live
from domain.live.roster import TRAITS, Harm, Health
from domain.play.bench import outcomes_of
from domain.play.judge import RULES as SHARED_RULES
from domain.structs import decoder, encode
from tests.domain.live.pitch import (
    A1,
    A2,
    A7,
    BREAK,
    END,
    FINISH,
    H1,
    H2,
    H7,
    HANDS,
    KICKOFF,
    OVERRIDE,
    Match,
    brawl,
    card,
    has,
    report,
    tackle,
)
from tests.domain.scoreboard import check_scoreboard
from tests.languages import untranslated

PLAYERS = [H1, H2, H7, A1, A2, A7]


def random_traits(rng, player):
    traits = rng.sample(sorted(TRAITS), rng.randint(0, 8))
    return has(player, *traits, strength=rng.randint(0, 1), leaps=rng.randint(0, 2))


def garbage(rng):
    """A well-formed report that pays no heed to the state of the match."""

    def some(draw, most=2):
        return [draw() for _ in range(rng.randint(0, most))]

    def anyone():
        return rng.choice(PLAYERS) if rng.random() < 0.99 else "home:99"

    def maybe(**fields):
        return {name: value for name, value in fields.items() if rng.random() < 0.6}

    def hands():
        return rng.choices(HANDS, k=2)

    def beating():
        return maybe(injury=some(hands, 4), called=rng.choice(get_args(Harm)))

    def armour():
        return {"victim": anyone(), **maybe(by=anyone(), armour=some(hands)), **beating()}

    def throws(*players):
        return some(lambda: {player: rng.choice(HANDS) for player in players})

    one, other, third = anyone(), anyone(), anyone()
    blows = [(one, other), *some(lambda: rng.sample([one, other, third], 2))]
    melee = throws(*(player for blow in blows for player in blow))
    tackling = maybe(called=rng.choice(["tackled", "evaded"]), harm=some(armour, 1))
    verdict = maybe(hands=hands(), called=rng.choice(["won", "tied", "lost"]))
    facets = maybe(health=rng.choice(get_args(Health)), card=None, stunned=True, prone=False)
    return rng.choice(
        [
            KICKOFF | maybe(result="low", ball_to=one),
            END | maybe(goal=one),
            rng.choice([BREAK, KICKOFF, END, FINISH if rng.random() < 0.05 else END]),
            tackle(*throws(one, other), leaper=one, tacklers=[other], **tackling),
            brawl(blows, *melee, **maybe(called=some(anyone, 1), harm=some(armour))),
            report(rng.choice(["kick", "armour_test"]), **armour()),
            report("crowd", one, **beating()),
            report(rng.choice(["leap", "fall", "stand_up", "ball"]), one),
            report("pass", thrower=one, result="caught", **maybe(catcher=other)),
            report("mutation", one, target=other, mutation="tentacles"),
            card(one, rng.choice(["yellow", "red"])),
            report(rng.choice(["protest", "loophole", "treat", "regenerate"]), one, **verdict),
            report("raise", one, **verdict, **maybe(**{"as": "mummy"})),
            report("decree", one, reason="So.", **facets),
            random_traits(rng, one),
        ]
    )


def random_reports(seed, match):
    """Odd seeds give a legal match, and even ones garbage, half of it overridden."""
    rng = random.Random(seed)
    match.play(*(random_traits(rng, player) for player in match.view.players))
    if seed % 2:
        return play_match(match.game, rng)
    return [garbage(rng) | (OVERRIDE if rng.random() < 0.5 else {}) for _ in range(500)]


def acting(raw):
    """Who does something on the pitch in this report."""
    names = ["leaper", "by", "thrower", "catcher", "goal", "ball_to"]
    if raw["type"] in ("leap", "stand_up", "ball", "mutation", "crowd", "fall"):
        names.append("player")
    strikers = [blow["by"] for blow in raw.get("blows", ())]
    return {*map(raw.get, names), *raw.get("tacklers", ()), *strikers}


@pytest.fixture(scope="module", params=range(12))
def played(request):
    """A match, and each report that it took with the view before it and its events."""
    match, steps = Match(rounds_per_half=4, dead=[A2], missing=[H2]), []
    for raw in random_reports(request.param, match):
        before = match.view
        with suppress(Refusal, Invalid):
            steps.append((before, raw, match.play(raw).events))
    assert len(steps) > 50
    return match, steps


def test_the_dead_never_act_without_an_override(played):
    for before, raw, events in played[1]:
        dead = {player for player, seen in before.players.items() if seen.health == "dead"}
        if dead & acting(raw):
            assert "override" in raw
            assert any(event.type_name == "rule_set_aside" for event in events)


def test_the_score_and_casualties_equal_the_players_own(played):
    match, steps = played
    for side in ("home", "away"):
        counts = [count for player, count in match.summary.counts.items() if side in player]
        goals = sum(raw.get("goal", "").startswith(side) for _, raw, _ in steps)
        assert match.view.score.of(side) == goals == sum(count["scores"] for count in counts)
        assert match.view.casualties.of(side) == sum(count["casualties"] for count in counts)


def test_whoever_ends_dead_has_one_death_that_nothing_followed(played):
    match = played[0]
    lasting = [death.player for death in match.summary.deaths if death.afterwards is None]
    fates = [(side, fate) for side in ("home", "away") for fate in match.aftermath(side)]
    assert sorted(lasting) == sorted(
        f"{s}:{fate['number']}" for s, fate in fates if fate.get("dead")
    )


def test_events_survive_json_and_fold_to_the_same_state(played):
    match = played[0]
    stored = [(event.type_name, encode(event)) for event in match.history]
    events = [decoder(EVENT_TYPES[name])(data) for name, data in stored]
    assert events == match.history
    assert Match(rounds_per_half=4, dead=[A2], missing=[H2]).game.fold(events) == match.game


def test_only_the_events_that_are_named_for_it_move_the_scoreboard(played):
    check_scoreboard(Match(rounds_per_half=4, dead=[A2], missing=[H2]).game, played[0].history)


def test_every_event_cites_a_rule_and_has_a_sentence(played):
    for event in played[0].history:
        assert event.rule in live.RULES | SHARED_RULES
        sentence = event.tell(lambda party: "Someone")
        assert sentence[0].isupper()
        # An objection is quoted as it was refused, with the players' numbers.
        if event.type_name != "rule_set_aside":
            assert not any(leak in sentence for leak in ("None", "home:", "away:", "{"))


def test_no_sentence_has_english_that_a_catalogue_cannot_reach(played):
    typed = ("name", "reason", "cause", "text", "override")
    users = {raw[field] for _, raw, _ in played[1] for field in typed if raw.get(field)}
    for sentence in {event.tell(lambda party: "1") for event in played[0].history}:
        assert untranslated(sentence, *users) == [], sentence


def test_each_throw_of_a_report_is_one_event(played):
    for _, raw, events in played[1]:
        parts = [raw, *raw.get("harm", ())]
        throws = sum(len(part.get(key, ())) for part in parts for key in ("armour", "injury"))
        throws += len(raw.get("throws", ())) + ("hands" in raw)
        assert sum(event.type_name == "hands_thrown" for event in events) == throws


def test_the_open_attempts_are_exactly_those_that_the_rules_take(played):
    for before, raw, events in played[1]:
        if raw["type"] in ("protest", "loophole", "treat", "regenerate", "raise"):
            objections = {e.rule for e in events if e.type_name == "rule_set_aside"}
            is_open = raw["type"] in before.attempts.get(raw["player"], ())
            assert is_open == (objections <= {"raise.form"})


@pytest.mark.parametrize("seed", [1, 3, 5])
def test_a_match_can_be_kept_as_played_whatever_traits_its_players_turn_out_to_have(seed):
    original, corrected = Match(), Match()
    for raw in random_reports(seed, original):
        corrected.keep(raw, original)
        assert outcomes_of(corrected.events) == outcomes_of(original.events)
    assert (corrected.clock, corrected.view.score) == (original.clock, original.view.score)
