"""What the few real games of 2020 and 2025 lack, written as FUMBBL's program would write it."""

import pytest

from tests.formats.fumbbl.played import CLASSIC, Played
from tests.formats.fumbbl.plays import (
    blocked,
    bounce,
    catch,
    earned,
    hurt,
    reroll,
    skilled,
    throw,
    uses,
    with_play,
)
from tests.formats.fumbbl.sample import (
    FIGURES,
    change,
    command,
    end_of_drive,
    find,
    kick_off,
    packed,
    report,
    roll,
    sample,
    turn,
)

COMPLETION, INTERCEPTION = {"away:1": (0, 1, 0, 0)}, {"home:1": (0, 1, 1, 0)}
CASUALTY = {"away:1": (0, 0, 0, 1)}
IN_THE_WAY = command(change("fieldModelSetPlayerCoordinate", [13, 5], "h1"))
REACHES = command(roll("interceptionRoll", "h1", 6))
ACCURATE = throw("a1", [13, 6], passResult="ACCURATE")
LANDS = command(roll("rightStuffRoll", "a2", 6))
D16 = {"casualtyRoll": [1, 1]}


def tosses(**more):
    return command(roll("throwTeamMateRoll", "a1", 6, passResult="ACCURATE", **more))


def instalments(*hidden, box=6, **more):
    return [hurt("h1", "a1", box, skipInjuryParts=part, **D16 | more) for part in hidden]


def played_with(version, *commands):
    return Played(packed(with_play(*commands, version=version)))


def points(played):
    counts = CLASSIC.summary(played.game.state, played.events).counts
    return {player: his["star_player_points"] for player, his in counts.items()}


PLAYS = {
    "2020: a deflection that is caught": (
        [IN_THE_WAY, *ACCURATE, REACHES, catch("h1")],
        INTERCEPTION,
    ),
    "2020: a deflection that needs no catch": ([IN_THE_WAY, *ACCURATE, REACHES], INTERCEPTION),
    "2020: a deflection that Cloud Burster undoes": (
        [
            IN_THE_WAY,
            *ACCURATE,
            REACHES,
            command(report("cloudBurster")),
            command(roll("interceptionRoll", "h1", 1, successful=False)),
            catch("a2"),
        ],
        COMPLETION,
    ),
    "2025: an interception": ([IN_THE_WAY, *ACCURATE, REACHES], INTERCEPTION),
    "2020: a drop that bounces to a team-mate": (
        [*ACCURATE, catch("a2", 1), bounce("North"), catch("a1")],
        {},
    ),
    "2025: a Diving Catch": (
        [*throw("a1", [13, 5], passResult="ACCURATE"), uses("a2", "Diving Catch"), catch("a2")],
        {},
    ),
    "2020: a pass that a skill makes accurate": (
        [
            *throw("a1", [13, 6], 2, passResult="INACCURATE"),
            command(report("modifiedPassResult")),
            *throw("a1", [13, 6], 2, passResult="ACCURATE"),
            catch("a2"),
        ],
        COMPLETION,
    ),
    "2025: Safe Pass": (throw("a1", [13, 6], 1, passResult="SAVED_FUMBLE"), {}),
    "2020: a superb throw": ([tosses(), LANDS], COMPLETION),
    "2020: a superb kick": ([tosses(kicked=True), LANDS], {}),
    "2025: a superb kick": ([tosses(kicked=True), LANDS], COMPLETION),
    "2020: a foul that a prayer rewards": (
        [hurt("h3", "a2", kind="foulForSpp", **D16)],
        {"away:2": (0, 0, 0, 1)},
    ),
    "2020: a crowd that a prayer rewards": (
        [*blocked("h1", [3]), hurt("h1", "a1", kind="crowdpushForSpp", armorRoll=None, **D16)],
        CASUALTY,
    ),
    "2020: Arm Bar": ([hurt("h1", "a1", kind="dropDodgeForSpp", **D16)], CASUALTY),
    "2025: a plain stab": ([hurt("h1", "a1", kind="stab", **D16)], {}),
    "2025: a Violent Innovator's stab": ([hurt("h1", "a1", kind="stabForSpp", **D16)], CASUALTY),
    "2025: a casualty in two instalments": (instalments("CAS", "EVERYTHING_BUT_CAS"), CASUALTY),
    "2020: an injury that a skill worsens": (
        [*instalments("CAS", box=5), *instalments("ARMOUR")],
        CASUALTY,
    ),
    "2020: armour that a skill saves": (
        [*instalments("INJURY"), *instalments("NONE", box=3, armorBroken=False)],
        {},
    ),
}


@pytest.mark.parametrize("name", PLAYS)
def test_a_play_earns_what_fumbbl_gives_for_it(name):
    commands, figures = PLAYS[name]
    assert earned(*commands, version=f"BB{name[:4]}") == figures


def test_a_dropped_deflection_scatters_by_its_dice_and_earns_a_point():
    drops = catch("h1", 1), bounce("West", "West", "West"), bounce("West")
    played = played_with("BB2020", IN_THE_WAY, *ACCURATE, REACHES, *drops)
    thrown = played.reports("pass")[-1]
    assert (thrown["interception"]["scatter"], thrown["bounces"]) == (["W"] * 3, ["W"])
    assert ("held_by" in thrown, played.figures(), points(played)["home:1"]) == (False, FIGURES, 2)


def test_a_wildly_inaccurate_pass_deviates_from_the_thrower():
    wild = throw("a1", [13, 9], 2, passResult="WILDLY_INACCURATE")
    deviates = command(report("passDeviate", scatterDirection="South", rollScatterDistance=3))
    played = played_with("BB2020", *wild, deviates, catch("a2"))
    thrown = played.reports("pass")[-1]
    assert (thrown["deviation"], "held_by" in thrown) == ({"direction": "S", "distance": 3}, False)
    assert played.of_type("discrepancy_noted") == []


@pytest.mark.parametrize(("d6", "wounds"), [(4, []), (3, ["dead"])])
def test_in_2025_regeneration_comes_between_the_instalments_of_a_casualty(d6, wounds):
    first, last = (
        hurt("a2", "h1", 8, casualtyRoll=[16, 1], skipInjuryParts=part)
        for part in ("CAS", "EVERYTHING_BUT_CAS")
    )
    tries = [command(roll("regenerationRoll", "a2", die, successful=die > 3)) for die in (1, d6)]
    rolls = tries[0], reroll("a2", "Team ReRoll"), tries[1]
    document = with_play(first, *rolls, *([last] if wounds else []), version="BB2025")
    played = Played(packed(skilled(document, 2, "Regeneration")))
    assert (played.view.players["away:2"].wounds, played.figures()["home:1"][3]) == (wounds, 1)
    assert played.of_type("discrepancy_noted") == played.reports("regenerate") == []


def test_a_lasting_injury_that_fumbbl_replaced_is_the_one_suffered():
    names = {"seriousInjuryOld": "Broken Arm (-PA)", "seriousInjury": "Neck Injury (-AG)"}
    document = with_play(hurt("h1", "a1", 7, casualtyRoll=[13, 4], **names), version="BB2020")
    document["game"]["teamHome"]["playerArray"][0]["passing"] = 6
    assert Played(packed(document)).view.players["home:1"].wounds == ["neck_injury"]


def test_a_touchdown_that_a_secret_weapon_hides_is_found_in_the_tally():
    document = skilled(sample("BB2020"), 1, "Secret Weapon")
    commands = document["gameLog"]["commandArray"]
    at = commands.index(end_of_drive(playerIdTouchdown="h2"))
    ban = report("secretWeaponBan", playerIds=["a1"], banArray=[True])
    argues = roll("argueTheCall", "a1", 6)
    tally = change("playerResultSetTouchdowns", 1, "h2")
    commands[at : at + 1] = command(ban, tally), command(argues), end_of_drive()
    played = Played(packed(document))
    assert (played.figures(), played.reports("send_off")[0]["called"]) == (FIGURES, "reprieved")
    assert played.of_type("rule_set_aside") == []


@pytest.mark.parametrize("version", ["BB2020", "BB2025"])
def test_a_concession_takes_the_editions_score_and_awards_its_touchdowns(version):
    document = sample(version)
    awarded = command(report("playerEvent", playerId="a2", message="is awarded a touchdown"))
    concedes = command(change("teamResultSetConceded", True, "home"))
    document["gameLog"]["commandArray"][find(document, "foul")[0] :] = concedes, awarded, awarded
    played = Played(packed(document))
    assert (str(played.view.score), played.figures()["away:2"]) == ("0–2", (2, 0, 0, 0))
    assert played.of_type("rule_set_aside") == []


def test_a_shoot_out_is_one_report_of_all_its_kicks():
    document = sample("BB2020")
    find(document, "turnEnd")[1]["playerIdTouchdown"] = "a17"
    overtime = [change("turnDataSetTurnNr", 0, side) for side in ("home", "away")]
    kicks = [[1, 2], [3, 3], [6, 1], [2, 5], [4, 3], [1, 6]]
    rolls = [report("penaltyShootout", rollHome=home, rollAway=away) for home, away in kicks]
    rolls[-1]["teamId"] = "202"
    document["gameLog"]["commandArray"][-1:-1] = (
        command(change("gameSetHalf", 3), *overtime),
        *kick_off("home", h3=[12, 2], a17=[13, 7]),
        *(turn(side, number) for number in range(1, 9) for side in ("away", "home")),
        end_of_drive(),
        command(*rolls),
    )
    played = Played(packed(document))
    assert ([one["kicks"] for one in played.reports("shoot_out")], played.view.winner) == (
        [kicks],
        "away",
    )
    assert played.of_type("rule_set_aside") == played.of_type("discrepancy_noted") == []


def test_a_roster_has_ratings_no_pa_and_the_teams_special_rule():
    document = sample("BB2025")
    team = document["game"]["teamHome"]
    ogre = {
        "positionId": "9",
        "positionName": "Ogre",
        "skillArray": ["Loner"],
        "skillValues": ["3"],
    }
    team |= {"specialRules": ["BRAWLIN_BRUTES"], "roster": {"positionArray": [ogre]}}
    team["playerArray"][2] |= {"positionId": "9", "skillArray": ["Loner"], "passing": 0}
    played = Played(packed(document))
    his = played.replay.home["players"][2]
    assert (his["position"], his["pa"]) == ("Ogre", None)
    assert (his["skills"], points(played)["home:3"]) == (["Brawlin' Brutes", "Loner (3+)"], 3)


def test_an_injury_or_points_that_only_the_result_has_are_doubts():
    document = sample("BB2020")
    his = {"playerId": "a3", "seriousInjury": "Head Injury (-AV)", "casualtiesWithAdditionalSpp": 1}
    document["game"]["gameResult"] = {"teamResultAway": {"score": 0, "playerResults": [his]}}
    assert Played(packed(document)).replay.doubts == (
        "The log gives 0 for the points that prayers gave away:3, and FUMBBL's result 1.",
        "The log gives smashed_knee for the injury of away:3, and FUMBBL's result 'head_injury'.",
    )
