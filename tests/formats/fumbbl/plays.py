"""More play, to splice into the invented replay."""

from tests.formats.fumbbl.played import Played
from tests.formats.fumbbl.sample import (
    FIGURES,
    action,
    change,
    command,
    find,
    packed,
    report,
    roll,
    sample,
    state,
)


def with_play(*commands, version=None):
    """The sample with more play in away's first turn, among h1, h3, a1 and a2."""
    document = sample(version)
    at = find(document, "foul")[0] - 2
    joins = command(change("fieldModelSetPlayerCoordinate", [13, 6], "a2"), state("a2", 1))
    document["gameLog"]["commandArray"][at:at] = [joins, action("a1"), *commands]
    return document


def earned(*commands, version=None):
    """The figures that more play adds or changes."""
    played = Played(packed(with_play(*commands, version=version)))
    assert played.reports("note") == []
    return dict(played.figures().items() - FIGURES.items())


def throw(key, to, d6=6, **more):
    aim = command(change("gameSetPassCoordinate", to))
    return aim, command(roll("passRoll", key, d6, **more))


def catch(key, d6=6):
    return command(roll("catchRoll", key, d6, successful=d6 > 1))


def bounce(*directions):
    return command(report("scatterBall", directionArray=directions))


def hurt(victim, by, box=6, kind="block", **more):
    dice = {"armorRoll": [6, 6], "injuryRoll": [6, 6] if box > 5 else [1, 2], "armorBroken": True}
    fields = {"injuryType": kind, "attackerId": by, "defenderId": victim, "injury": box}
    return command(report("injury", **fields | dice | more))


def block_roll(*dice):
    return command(report("blockRoll", blockRoll=dice))


def choice(target, dice, index=0, **more):
    fields = {"defenderId": target, "blockRoll": dice, "diceIndex": index, "nrOfDice": len(dice)}
    return command(report("blockChoice", **fields | more))


def blocked(target, dice, index=0, **more):
    return block_roll(*dice), choice(target, dice, index, **more)


def uses(key, skill, use=None):
    return command(report("skillUse", playerId=key, skill=skill, used=True, skillUse=use))


def reroll(key, source, d6=0, successful=False):
    fields = {"playerId": key, "reRollSource": source, "roll": d6, "successful": successful}
    return command(report("reRoll", **fields))


def skilled(document, number, *skills):
    """The replay in which this away player has these skills."""
    document["game"]["teamAway"]["playerArray"][number - 1]["skillArray"] += skills
    return document
