"""The importer on an invented replay: whole, altered, and damaged."""

import gzip
import random
from io import BytesIO

import pytest

from domain.errors import Invalid, Refusal, TooLarge
from domain.play.game import parse_report
from domain.play.judge import judge
from formats import limits
from formats.fumbbl import read_replay
from tests.formats.fumbbl.played import CLASSIC, Played
from tests.formats.fumbbl.plays import blocked, hurt, with_play
from tests.formats.fumbbl.sample import (
    FIGURES,
    change,
    command,
    find,
    packed,
    report,
    sample,
    sample_bytes,
)


@pytest.mark.parametrize(
    ("version", "edition", "wound"),
    [
        (None, "2010", "smashed_hip"),
        ("BB2016", "2010", "smashed_hip"),
        ("BB2020", "2020", "smashed_knee"),
        ("BB2025", "2025", "smashed_knee"),
    ],
)
def test_a_replay_becomes_a_match_with_nothing_to_remark_on(version, edition, wound):
    played = Played(packed(sample(version)))
    assert played.replay.settings["edition"] == edition
    assert (str(played.view.score), played.view.ended_by, played.figures()) == (
        "1–0",
        "finish",
        FIGURES,
    )
    assert played.view.players["away:1"].card == "red"
    assert played.view.players["away:3"].wounds == [wound]
    remarks = ("discrepancy_noted", "rule_set_aside", "noted")
    assert [event for name in remarks for event in played.of_type(name)] == []


def test_the_teams_are_as_they_started_and_a_star_comes_by_the_sheet():
    played = Played(sample_bytes())
    home, away, missing, *_ = played.replay
    assert (home["id"], home["name"], missing) == ("101", "Hämeen Örkit", ("home:4",))
    assert [player["number"] for player in away["players"]] == [1, 2, 3]
    assert played.view.players["away:17"].hired == "star"


def test_replacing_the_pass_with_a_fumble_upsets_the_touchdown_that_followed():
    played = Played(sample_bytes())
    [(thrown, game, _)] = [one for one in played.judged if one[0]["type"] == "pass"]
    fumble = thrown | {"reroll": {"source": "skill", "d6": 1}, "called": None}
    game = game.fold(judge(game, parse_report(CLASSIC, fumble | {"catches": [], "bounces": ["N"]})))
    with pytest.raises(Refusal, match="turnover: fumble"):
        judge(game, parse_report(CLASSIC, played.reports("touchdown")[0]))


def test_what_fumbbl_decided_stands_against_our_rules():
    document = sample()
    find(document, "passRoll")[1]["roll"] = 3
    played = Played(packed(document))
    assert [noted.contest for noted in played.of_type("discrepancy_noted")] == ["pass"]
    assert played.figures() == FIGURES


@pytest.mark.parametrize("kind", ["passRoll", "catchRoll"])
def test_dice_that_cannot_be_read_leave_the_calls_and_the_figures(kind):
    document = sample()
    find(document, kind)[1]["roll"] = 99
    assert Played(packed(document)).figures() == FIGURES


def test_unknown_skills_cards_and_reports_never_stop_an_import():
    document = sample()
    document["game"]["teamHome"]["playerArray"][0]["skillArray"] += ["Moon Walk", "Sure Hand"]
    odd = command(report("meteor"), report("meteor"), report("playCard", card="Custard Pie"))
    document["gameLog"]["commandArray"].insert(find(document, "catchRoll")[0], odd)
    played = Played(packed(document))
    assert played.replay.home["players"][0]["skills"] == ["Pass", "Moon Walk"]
    assert [note["text"] for note in played.reports("note")] == [
        "FUMBBL reports 'meteor', which is not imported.",
        "A card is played: Custard Pie.",
    ]
    assert played.replay.doubts == ("FUMBBL reports 'meteor', which is not imported.",)
    assert played.figures() == FIGURES


def test_a_concession_keeps_the_score_as_played():
    document = sample()
    commands = document["gameLog"]["commandArray"]
    commands[find(document, "foul")[0] :] = [command(change("teamResultSetConceded", True, "home"))]
    view = Played(packed(document)).view
    assert (str(view.score), view.winner, view.ended_by) == ("1–0", "away", "concede")


def test_a_clock_that_jumps_is_followed():
    document = sample()
    del document["gameLog"]["commandArray"][-9:-3]
    del document["gameLog"]["commandArray"][-9:-6]
    played = Played(packed(document))
    assert played.reports("set_turn")
    assert (played.game.position, played.reports("note")) == (("break", 2, 8, None), [])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{"game": {}}', "not a gzip file"),
        (sample_bytes()[:-40], "cut off"),
        (gzip.compress(b"{junk"), "not hold valid JSON"),
        (gzip.compress(b"[" * 100_000), "not hold valid JSON"),
        (packed([1, 2]), "not a FUMBBL replay"),
        (packed({"game": 1, "gameLog": 2}), "not laid out"),
        (packed(sample() | {"gameLog": {"commandArray": []}}), "not played to the end"),
        (packed(sample("BB2031")), "unknown edition, 'BB2031'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(Invalid, match=cause):
        read_replay(BytesIO(data))


def with_commands(*commands):
    document = sample()
    document["gameLog"]["commandArray"][:0] = commands
    return packed(document)


def with_player(**fields):
    document = sample()
    document["game"]["teamHome"]["playerArray"][0] |= fields
    return packed(document)


def test_a_count_written_with_a_point_is_the_same_number():
    document = sample()
    document["game"]["teamAway"]["apothecaries"] = 2.0
    assert Played(packed(document)).reports("dugout")[1]["apothecaries"] == 2


def test_a_characteristic_written_with_a_point_is_the_same_number():
    assert read_replay(BytesIO(with_player(movement=7.0))).home["players"][0]["ma"] == 7


PAST_A_LIMIT = {
    "4 MiB": lambda: gzip.compress(b"") * 300_000,
    # The damage at its end is never reached.
    "64 MiB": lambda: gzip.compress(bytes(2**20)) * 70 + b"junk",
    "2,000,000 values": lambda: gzip.compress(b"[" + b"{}," * limits.REPLAY_VALUES_MAX, 1),
    "30,000 commands": lambda: with_commands(*[{}] * limits.REPLAY_COMMANDS_MAX),
    "30,000 reports": lambda: with_commands(command(*[report("block")] * 30_001)),
    "3,000 reports": lambda: with_commands(command(*[report("timeoutEnforced")] * 3_001)),
    "500 items": lambda: with_player(skillArray=["Block"] * 90_000),
    "list of more": lambda: with_commands(command(report("block", blockRoll=[1] * 501))),
    "100,000 characters": lambda: with_player(playerName="x" * 100_001),
    "500 players": lambda: with_commands(
        *(command(change("fieldModelSetPlayerState", 1, f"p{n}")) for n in range(501))
    ),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_replay_past_a_limit_is_too_large(limit):
    with pytest.raises(TooLarge, match=limit):
        read_replay(BytesIO(PAST_A_LIMIT[limit]()))


JUNK = (None, True, -1, 0, 7, 2**62, 1.5, "", "h1", "a3", "\0", "x" * 3000, [], [9, 9], {}, [[]])


def places(value):
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        yield value, key
        if isinstance(child, dict | list):
            yield from places(child)


@pytest.mark.parametrize("seed", range(4))
def test_a_mutated_replay_is_refused_clearly_or_gives_a_whole_match(seed):
    rng, imported = random.Random(seed), 0
    for _ in range(100):
        block = *blocked("h1", [1, 6], 1), hurt("h1", "a1")
        document = with_play(*block, version=rng.choice([None, "BB2020", "BB2025"]))
        commands = document["gameLog"]["commandArray"]
        for container, key in rng.sample(list(places(document)), rng.randint(0, 3)):
            container[key] = rng.choice(JUNK)
        for _ in range(rng.randint(0, 3)):
            moved = commands.pop(rng.randrange(len(commands)))
            for _ in range(rng.randint(0, 2)):
                commands.insert(rng.randrange(len(commands)), moved)
        data = packed(document)
        try:
            read_replay(BytesIO(data))
        except Invalid:
            continue
        assert Played(data).view.stage == "finished"
        imported += 1
    assert imported > 25
