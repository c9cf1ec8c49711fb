"""A small replay in FUMBBL's format, invented for the tests.

Home wins 1–0. home:1 completes a pass to home:2, who scores; home:3 kills away:3, whom an
apothecary saves; away:1 is sent off for a foul.
"""

import gzip

import orjson

FIGURES = {"home:1": (0, 1, 0, 0), "home:2": (1, 0, 0, 0), "home:3": (0, 0, 0, 1)}


def player(side, number, *skills, **more):
    return {
        "playerId": f"{side[0]}{number}",
        "playerNr": number,
        "playerName": f"{side.title()} {number}",
        "playerType": "Regular",
        "movement": 6,
        "strength": 3,
        "agility": 3,
        "armour": 8,
        "skillArray": list(skills),
        "lastingInjuries": [],
        "recoveringInjury": None,
    } | more


def report(kind, **fields):
    return {"reportId": kind, **fields}


def change(kind, value, key=None):
    return {"modelChangeId": kind, "modelChangeKey": key, "modelChangeValue": value}


def command(*parts):
    return {
        "netCommandId": "serverModelSync",
        "reportList": {"reports": [part for part in parts if "reportId" in part]},
        "modelChangeList": {"modelChangeArray": [p for p in parts if "modelChangeId" in p]},
    }


def roll(kind, key, d6, successful=True, **more):
    return report(kind, playerId=key, roll=d6, successful=successful, **{"reRolled": False} | more)


def state(key, box):
    return change("fieldModelSetPlayerState", box, key)


def ball(square, loose):
    return change("fieldModelSetBallCoordinate", square), change("fieldModelSetBallMoving", loose)


def action(key):
    return command(report("playerAction"), change("actingPlayerSetPlayerId", key))


def turn(side, number):
    return command(
        report("turnEnd"),
        change("gameSetTurnMode", "regular"),
        change("gameSetHomePlaying", side == "home"),
        change("turnDataSetTurnNr", number, side),
    )


def kick_off(kicker, **squares):
    setup = [change("fieldModelSetPlayerCoordinate", xy, key) for key, xy in squares.items()]
    return [
        command(*setup, *(state(key, 1) for key in squares)),
        command(change("gameSetHomePlaying", kicker == "home")),
        command(report("kickoffScatter"), *ball([5, 5], True)),
    ]


def end_of_drive(*parts, **fields):
    return command(report("turnEnd", **fields), change("gameSetTurnMode", "setup"), *parts)


def first_drive():
    death = {"armorRoll": [5, 6], "injuryRoll": [6, 4], "casualtyRoll": [6, 2], "injury": 8}
    block = {"injuryType": "block", "attackerId": "h3", "defenderId": "a3", "armorBroken": True}
    return [
        *kick_off("away", h1=[10, 7], h2=[14, 7], h3=[12, 2], a1=[20, 3], a2=[15, 8], a3=[13, 2]),
        turn("home", 1),
        action("h3"),
        command(report("injury", **block, **death)),
        command(report("apothecaryRoll", playerId="a3", casualtyRoll=[5, 3], playerState=7)),
        command(state("a3", 7), change("fieldModelRemovePlayer", [13, 2], "a3")),
        action("h1"),
        command(roll("pickUpRoll", "h1", 4), *ball([10, 7], False)),
        command(change("gameSetPassCoordinate", [14, 7])),
        command(roll("passRoll", "h1", 2, successful=False)),
        command(
            report("reRoll", playerId="h1", reRollSource="Pass", successful=True),
            roll("passRoll", "h1", 5, reRolled=True),
        ),
        command(roll("catchRoll", "h2", 4), *ball([14, 7], False)),
        action("h2"),
        end_of_drive(playerIdTouchdown="h2"),
    ]


def second_drive():
    foul = {"injuryType": "foul", "attackerId": "a1", "defenderId": "h3", "armorRoll": [2, 2]}
    return [
        *kick_off("home", h1=[10, 7], h3=[12, 2], a1=[13, 3]),
        turn("away", 1),
        action("a1"),
        command(state("h3", 3)),
        command(report("foul", defenderId="h3")),
        command(report("injury", **foul, armorBroken=False, injury=3)),
        command(report("referee", foulingPlayerBanned=True), state("a1", 13)),
        command(change("fieldModelSetPlayerCoordinate", [35, 0], "a1")),
        *(turn(side, number) for number in range(2, 9) for side in ("home", "away")),
    ]


def sample(version=None):
    """With a `version`, such as BB2020, it is the same game as FUMBBL would write it then."""
    document = _of_2010()
    if version:
        option = {"gameOptionId": "rulesVersion", "gameOptionValue": version}
        document["game"]["gameOptions"]["gameOptionArray"].append(option)
        find(document, "passRoll")[1]["passResult"] = "ACCURATE"
    if version not in (None, "BB2016"):
        for team in ("teamHome", "teamAway"):
            for his in document["game"][team]["playerArray"]:
                his |= {"passing": 3, "armour": 9}
        at, treatment = find(document, "apothecaryRoll")
        treatment |= {"casualtyRoll": [13, 3], "seriousInjury": "Smashed Knee (-MA)"}
        [death] = document["gameLog"]["commandArray"][at - 1]["reportList"]["reports"]
        death["casualtyRoll"] = [15, 2]
    return document


def _of_2010():
    star = player("away", 17, "Loner", playerType="Star")
    home = [player("home", 1, "Pass"), player("home", 2), player("home", 3, "Block")]
    home.append(player("home", 4, recoveringInjury="Broken Ribs (MNG)"))
    away = [*(player("away", number) for number in (1, 2, 3)), star]
    half_time = [change("turnDataSetTurnNr", 0, side) for side in ("home", "away")]
    commands = [
        command(report("weather", weather="Nice Weather", weatherRoll=[3, 4])),
        {"netCommandId": "serverAddPlayer", "teamId": "202", "player": star},
        command(change("gameSetHalf", 1)),
        *first_drive(),
        *second_drive(),
        end_of_drive(change("gameSetHalf", 2), *half_time),
        *kick_off("home", h3=[12, 2], a17=[13, 7]),
        *(turn(side, number) for number in range(1, 9) for side in ("away", "home")),
        end_of_drive(),
        command(change("gameSetTurnMode", "endGame")),
        command(report("mostValuablePlayers", playerIdsHome=["h2"], playerIdsAway=["a2"])),
    ]
    return {
        "game": {
            "gameOptions": {"gameOptionArray": []},
            "teamHome": {"teamId": "101", "teamName": "Hämeen Örkit", "playerArray": home},
            "teamAway": {
                "teamId": "202",
                "teamName": "Elves",
                "apothecaries": 1,
                "playerArray": away,
            },
        },
        "gameLog": {"commandArray": commands},
    }


def find(document, kind):
    """The place in the log, and the report, of the last of a kind."""
    return [
        (index, one)
        for index, listed in enumerate(document["gameLog"]["commandArray"])
        for one in listed.get("reportList", {}).get("reports", ())
        if one["reportId"] == kind
    ][-1]


def packed(document):
    return gzip.compress(orjson.dumps(document), compresslevel=1, mtime=0)


def sample_bytes():
    return packed(sample())
