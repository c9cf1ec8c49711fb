"""What real games seldom hold, spliced into the invented replay."""

import gzip

import orjson
import pytest

from tests.formats.fumbbl.played import Played
from tests.formats.fumbbl.plays import bounce, catch, earned, hurt, throw
from tests.formats.fumbbl.sample import (
    FIGURES,
    action,
    ball,
    change,
    command,
    end_of_drive,
    find,
    kick_off,
    packed,
    player,
    report,
    roll,
    sample,
    turn,
)

HOLDS = command(*ball([13, 3], False))
DIVE = command(report("skillUse", playerId="a2", skill="Diving Catch", used=True))
INTERCEPTS = command(roll("interceptionRoll", "h1", 6))
COMPLETION, INTERCEPTION = {"away:1": (0, 1, 0, 0)}, {"home:1": (0, 1, 1, 0)}
CASUALTY = {"away:1": (0, 0, 0, 1)}

PLAYS = {
    "a plain pass": ([*throw("a1", [13, 6]), catch("a2")], COMPLETION),
    "a bounce off an empty target": ([*throw("a1", [13, 5]), bounce("South"), catch("a2")], {}),
    "a Diving Catch": ([*throw("a1", [13, 5]), DIVE, catch("a2")], {}),
    "a Hail Mary": ([*throw("a1", [13, 6], hailMaryPass=True), catch("a2")], {}),
    "a bomb": ([*throw("a1", [13, 6], bomb=True), catch("a2")], {}),
    "a fumble that Safe Throw keeps": (throw("a1", [2, 6], 2, safeThrowHold=True), {}),
    "a spiked ball that stabs in mid-bounce": (
        [*throw("a1", [10, 7]), catch("h1", 1), hurt("h1", None, 4, "stab"), catch("a2")],
        COMPLETION,
    ),
    "a dump-off": ([*throw("h3", [10, 7]), catch("h1")], {"home:3": (0, 1, 0, 1)}),
    "a dropped dump-off that the block knocks on": (
        [*throw("h3", [10, 7]), catch("h1", 1), command(report("blockRoll")), catch("h3")],
        {},
    ),
    "an interception from nowhere near": ([HOLDS, INTERCEPTS], INTERCEPTION),
    "an interception when only the thrower is named": (
        [action(None), command(change("gameSetThrowerId", None, "a1")), INTERCEPTS],
        INTERCEPTION,
    ),
    "an interception that Safe Throw cancels": (
        [INTERCEPTS, command(roll("safeThrowRoll", "a1", 6)), *throw("a1", [13, 6]), catch("a2")],
        COMPLETION,
    ),
    "an interception that Safe Throw fails to cancel": (
        [HOLDS, INTERCEPTS, command(roll("safeThrowRoll", "a1", 1, successful=False))],
        INTERCEPTION,
    ),
    "both down": ([hurt("h1", "a1"), hurt("a1", "h1")], CASUALTY | {"home:1": (0, 1, 0, 1)}),
    "a multiple block": ([hurt("h1", "a1"), hurt("h3", "a1")], {"away:1": (0, 0, 0, 2)}),
    "a block on a team-mate": ([hurt("a2", "a1")], {}),
    "a block on a player who is out already": ([hurt("h4", "a1")], CASUALTY),
    "Piling On to a casualty": (
        [hurt("h1", "a1", 4), hurt("h1", "a1", 8, "pilingOnArmor")],
        CASUALTY,
    ),
    "Piling On from a casualty": ([hurt("h1", "a1"), hurt("h1", "a1", 4, "pilingOnInjury")], {}),
    "a block on a stunned player": ([hurt("h1", "a1", kind="blockStunned")], {}),
    "a touchdown by a stunned player in the opponents' turn": (
        [hurt("h1", "a1", 4), end_of_drive(playerIdTouchdown="h1"), *kick_off("home", a1=[13, 3])],
        {"home:1": (1, 1, 0, 0)},
    ),
}


@pytest.mark.parametrize("name", PLAYS)
def test_a_play_earns_what_fumbbl_gives_for_it(name):
    commands, figures = PLAYS[name]
    assert earned(*commands) == figures


def test_a_shoot_out_gives_its_winner_the_deciding_touchdown():
    document = sample()
    find(document, "turnEnd")[1]["playerIdTouchdown"] = "a17"
    overtime = [change("turnDataSetTurnNr", 0, side) for side in ("home", "away")]
    dice = {"rollHome": 4, "reRollsLeftHome": 0, "rollAway": 3, "reRollsLeftAway": 2}
    document["gameLog"]["commandArray"][-1:-1] = (
        command(change("gameSetHalf", 3), *overtime),
        *kick_off("home", h3=[12, 2], a17=[13, 7]),
        *(turn(side, number) for number in range(1, 9) for side in ("away", "home")),
        end_of_drive(),
        command(report("penaltyShootout", **dice)),
    )
    played = Played(packed(document))
    assert (str(played.view.score), played.view.winner) == ("1–2", "away")
    assert played.of_type("rule_set_aside") == played.of_type("discrepancy_noted") == []


@pytest.mark.parametrize(("team", "score"), [("202", "5–0"), ("101", "1–4"), (None, "1–0")])
def test_a_side_with_nobody_to_field_gives_up_touchdowns_that_no_player_scores(team, score):
    document = sample()
    skipped = [command(report("noPlayersToField", teamId=team)), end_of_drive()]
    document["gameLog"]["commandArray"][find(document, "kickoffScatter")[0] - 2 : -2] = skipped * 4
    played = Played(packed(document))
    assert (str(played.view.score), played.figures()) == (score, FIGURES)
    assert played.game.position == ("break", 2, 8, None)


@pytest.mark.parametrize("logged", [True, False])
def test_a_side_may_concede_before_the_kick_off_even_if_only_the_result_says_so(logged):
    document = sample()
    document["game"]["gameResult"] = {
        "teamResultHome": {"conceded": True},
        "teamResultAway": {"conceded": False},
    }
    document["gameLog"]["commandArray"] = [
        command(change("teamResultSetConceded", logged, "home")),
        command(change("gameSetTurnMode", "endGame")),
        command(report("mostValuablePlayers", playerIdsAway=["a1", "a1", "a2"])),
    ]
    played = Played(packed(document))
    assert (played.view.ended_by, played.view.winner) == ("concede", "away")
    assert len(played.reports("mvp")) == 3


def test_a_result_that_differs_from_the_log_is_pointed_out_and_not_copied():
    document = sample()
    his = {"playerId": "h2", "touchdowns": 2, "completions": 0, "interceptions": 0, "casualties": 0}
    document["game"]["gameResult"] = {
        "teamResultHome": {"score": 1, "playerResults": [his]},
        "teamResultAway": {"score": 3, "playerResults": []},
    }
    played = Played(packed(document))
    assert played.replay.doubts == (
        "The log gives 1 for the touchdowns of home:2, and FUMBBL's result 2.",
        "The log gives 0 for the away score, and FUMBBL's result 3.",
    )
    assert tuple(note["text"] for note in played.reports("note")) == played.replay.doubts
    assert (str(played.view.score), played.figures()) == ("1–0", FIGURES)


def test_odd_numbers_names_and_characteristics_stop_no_import():
    document = sample()
    home, away = (document["game"][team]["playerArray"] for team in ("teamHome", "teamAway"))
    home[0] |= {"playerName": "\x1b[0m\tGrim\x00", "agility": None, "movement": 0, "armour": 99}
    home[1] |= {"playerName": "x" * 999, "skillArray": ["Block"] * 50}
    home += [player("home", 0, playerName=""), player("home", 5000)]
    star = away.pop()
    star["playerNr"] = 1
    away.insert(0, star)
    played = Played(packed(document))
    first, *_, zero, last = played.replay.home["players"]
    assert [first[field] for field in ("name", "ma", "ag", "av")] == ["[0m Grim", 1, 1, 20]
    assert (zero["name"], last["number"]) == ("Player 0", 5)
    assert (played.view.players["away:4"].hired, played.figures()) == ("star", FIGURES)


TEXT = orjson.dumps(sample())


@pytest.mark.parametrize(
    ("members", "name"),
    [
        ([b"\xef\xbb\xbf" + TEXT], "Hämeen Örkit"),
        ([TEXT[:999], TEXT[999:]], "Hämeen Örkit"),
        ([TEXT.decode().encode("utf-16")], "Hämeen Örkit"),
        ([TEXT.decode().encode("latin-1")], "Hämeen Örkit"),
        ([TEXT.replace(b"rkit", rb"\ud83c\udfc8 \\ud83c \ud83c")], "Hämeen Ö🏈 \\ud83c \ufffd"),
    ],
    ids=["byte order mark", "two gzip members", "UTF-16", "Latin-1", "half a surrogate pair"],
)
def test_a_replay_reads_however_it_was_saved(members, name):
    played = Played(b"".join(map(gzip.compress, members)))
    assert (played.replay.home["name"], played.figures()) == (name, FIGURES)
