"""Passes, hand-offs, pick-ups and catches."""

import re
from contextlib import suppress

from domain import stock_phrases
from domain.values import Json, side_of
from formats.fumbbl.field import Box, Field
from formats.fumbbl.log import Moment
from formats.fumbbl.rerolls import second_try
from formats.fumbbl.scribe import Scribe, given
from formats.fumbbl.unpack import MALFORMED

_COMPASS = {
    "North": "N",
    "Northeast": "NE",
    "East": "E",
    "Southeast": "SE",
    "South": "S",
    "Southwest": "SW",
    "West": "W",
    "Northwest": "NW",
}
_PASS_RESULTS = {
    "ACCURATE": "accurate",
    "INACCURATE": "inaccurate",
    "WILDLY_INACCURATE": "wildly_inaccurate",
    "FUMBLE": "fumble",
    "SAVED_FUMBLE": "kept",
}
_ARRIVALS = {"scatterBall": None, "throwIn": "throw_in", "kickoffScatter": "kickoff"}
_IN_FLIGHT = (
    *("interceptionRoll", "safeThrowRoll", "passRoll", "passDeviate"),
    *("catchRoll", "scatterBall", "throwIn", "skillUse"),
)
_AFTER_FLIGHT = ("block", "blockRoll", "blockChoice", "foul", "handOver", "pickUpRoll")


def counted(modifiers: list[str] | None, what: str) -> int | None:
    """The number in a modifier's name, such as `2 Tacklezones`."""
    matches = (re.match(rf"(\d+) {what}", str(name)) for name in modifiers or ())
    return next((int(match[1]) for match in matches if match), None)


def _dice(roll: Moment) -> Json:
    d6, second = roll.report.get("roll") or None, roll.final.get("roll")
    # A skill that adds to a roll has the same die written again.
    rolled_again = roll.second and (roll.rerolls or second != d6)
    return given(d6=d6, reroll=second_try(roll.rerolls, {"d6": second} if rolled_again else {}))


def success_of(roll: Moment) -> str:
    return "success" if roll.final.get("successful") else "failure"


def _roll(roll: Moment) -> Json:
    return {**_dice(roll), "called": success_of(roll)}


def loose_ball_roll(scribe: Scribe, moment: Moment) -> None:
    if moment.report.get("bomb"):
        return
    kind = "pick_up" if moment.kind == "pickUpRoll" else "catch"
    call = {"type": kind, "player": scribe.id(moment.report["playerId"])}
    modifiers = moment.final.get("rollModifiers")
    counts = given(
        tackle_zones=counted(modifiers, "Tacklezone"),
        disturbing_presences=counted(modifiers, "Disturbing"),
    )
    if kind == "catch":
        ways = (_ARRIVALS[m.kind] for m in scribe.play_so_far() if m.kind in _ARRIVALS)
        counts |= given(after=next(ways, None))
    counts |= given(secure=moment.report.get("secureTheBallUsed") or None)
    scribe.write(call | counts | _roll(moment), call | {"called": success_of(moment)})


def hand_off(scribe: Scribe, moment: Moment) -> None:
    field, flight = moment.before, _take_flight(scribe, moment)
    thrower = field.acting or field.holder or ""
    call = {
        "type": "hand_off",
        "thrower": scribe.id(thrower),
        "receiver": scribe.id(moment.report["catcherId"]),
    }
    full = call | _board(scribe, field, thrower) | _way(scribe, flight, scatters=False)
    _write(scribe, full, call, _catcher(scribe, flight), None)


def throw(scribe: Scribe, moment: Moment) -> None:
    """A pass, from its pass roll or from an interception roll that came first."""
    if moment.report.get("bomb"):
        return None
    field, flight = moment.before, _take_flight(scribe, moment)
    rolls = {roll.kind: roll for roll in flight}
    roll, rival = rolls.get("passRoll"), rolls.get("interceptionRoll")
    named = roll.report.get("playerId") if roll else moment.after.thrower
    key = named or field.holder or field.acting or ""
    thrower = scribe.id(key)
    outcome = _pass_outcome(roll.final) if roll else None
    call = given(
        type="pass",
        thrower=thrower,
        dump_off=side_of(thrower) != scribe.game.position.turn or None,
        called=outcome,
    )
    full = call | _board(scribe, field, key)
    target = field.target or moment.after.target
    full |= given(to=target)
    if rival:
        player, safe_throw = scribe.id(rival.report["playerId"]), rolls.get("safeThrowRoll")
        cancelled = safe_throw and safe_throw.final.get("successful")
        answer = given(safe_throw=safe_throw and _roll(safe_throw))
        full["interception"] = {"player": player, **_roll(rival), **answer}
        if rival.final.get("successful") and not cancelled:
            call["interception"] = {"player": player, "called": "success"}
            if roll is None:
                return _write(scribe, full, call, player, None)
    if roll is None:
        return scribe.note(stock_phrases.NO_PASS_ROLL.filled(player=thrower))

    full |= given(hail_mary=roll.report.get("hailMaryPass") or None) | _dice(roll)
    with suppress(*MALFORMED):  # The calls alone still give the figures.
        way = _way(scribe, flight, scatters=outcome == "inaccurate")
        full |= way | given(interception=full.get("interception", {}) | way.get("interception", {}))
    holder = thrower if outcome == "kept" else _catcher(scribe, flight)
    complete = outcome == "accurate" and holder != "nobody" and side_of(holder) == side_of(thrower)
    if scribe.edition.name == "2010":
        # FUMBBL credited a dropped pass that bounced to a team-mate, but none thrown at nobody.
        complete = complete and _finds_a_player(field, target, flight)
    else:
        complete = complete and field.squares.get(flight[-1].report["playerId"]) == target
    return _write(scribe, full, call, holder, complete)


def _finds_a_player(field: Field, target: list[int] | None, flight: list[Moment]) -> bool:
    """Whether a pass came down on a player with a tackle zone, with no bounce or dive first."""
    first = next(m for m in flight if m.kind in ("catchRoll", "scatterBall") or _is_dive(m))
    there = (key for key, square in field.on_pitch().items() if square == target)
    return first.kind == "catchRoll" or any(
        field.box(key) == Box.STANDING and not field.is_distracted(key) for key in there
    )


def _is_dive(moment: Moment) -> bool:
    use = moment.report
    return (
        moment.kind == "skillUse" and use.get("skill") == "Diving Catch" and bool(use.get("used"))
    )


def _pass_outcome(roll: Json) -> str:
    if roll.get("passResult"):
        outcome = _PASS_RESULTS[roll["passResult"]]
    elif roll.get("safeThrowHold"):
        outcome = "kept"
    elif roll.get("fumble"):
        outcome = "fumble"
    else:
        outcome = "accurate" if roll.get("successful") else "inaccurate"
    return "inaccurate" if outcome == "accurate" and roll.get("hailMaryPass") else outcome


def _take_flight(scribe: Scribe, start: Moment) -> list[Moment]:
    """The moments of the ball's way, until it is caught or the game goes on without it."""
    flight = [start]
    openers = ("passRoll", "interceptionRoll") if scribe.edition.intercepts_first else ("passRoll",)
    takers = ("catchRoll",) if scribe.edition.deflects else ("catchRoll", "interceptionRoll")
    for moment in scribe.rest_of_play():
        thrown = any(earlier.kind in ("passRoll", "handOver") for earlier in flight)
        # An injury with no attacker, as from a spiked ball, leaves the ball on its way.
        attack = moment.kind == "injury" and moment.report.get("attackerId")
        if attack or moment.kind in _AFTER_FLIGHT or (moment.kind in openers and thrown):
            break
        if moment.kind in _IN_FLIGHT:
            moment.told = True
            flight.append(moment)
        if moment.kind in takers and moment.final.get("successful"):
            break
    return flight


def _catcher(scribe: Scribe, flight: list[Moment]) -> str:
    last = flight[-1]
    caught = last.kind in ("catchRoll", "interceptionRoll") and last.final.get("successful")
    return scribe.id(last.report["playerId"]) if caught else "nobody"


def _board(scribe: Scribe, field: Field, thrower: str) -> Json:
    """The pitch at the throw. The thrower's move is not imported, so he starts where he throws."""
    squares = {key: xy for key, xy in field.on_pitch().items() if key in scribe.entrants}
    origin = squares.pop(thrower, None)
    return given(
        **{"from": origin},
        squares={scribe.id(key): square for key, square in squares.items()},
        distracted=[scribe.id(key) for key in squares if field.is_distracted(key)],
    ) | {"down": [scribe.id(key) for key in squares if field.box(key) != Box.STANDING]}


def _way(scribe: Scribe, flight: list[Moment], *, scatters: bool) -> Json:
    way: Json = {}
    legs, catches, throw_ins, diver, deflected = [], [], [], None, False
    for moment in flight:
        report = moment.report
        if moment.kind == "scatterBall":
            leg = [_COMPASS.get(name) for name in report.get("directionArray") or ()]
            if deflected:
                way["interception"], deflected = {"scatter": leg}, False
            else:
                legs.append(leg)
        elif moment.kind == "passDeviate":
            direction = _COMPASS.get(report["scatterDirection"])
            way["deviation"] = given(direction=direction, distance=report["rollScatterDistance"])
        elif moment.kind == "interceptionRoll":
            deflected = scribe.edition.deflects and bool(moment.final.get("successful"))
        elif moment.kind == "throwIn":
            dice = given(direction=report.get("directionRoll"), distance=report.get("distanceRoll"))
            throw_ins.append(dice)
        elif _is_dive(moment):
            diver = report.get("playerId")
        elif moment.kind == "catchRoll":
            key = report.get("playerId", "")
            catches.append(
                given(player=scribe.id(key), diving=key == diver or None, **_roll(moment))
            )
            diver = None
    scatter = legs.pop(0) if scatters and legs else None
    bounces = [direction for leg in legs for direction in leg]
    return way | given(scatter=scatter, catches=catches, bounces=bounces, throw_ins=throw_ins)


def _write(scribe: Scribe, full: Json, call: Json, holder: str, complete: bool | None) -> None:
    """Call the ending only where the dice do not give it, so that a changed die changes it."""
    if scribe.rehearse(full).get("possession") != holder:
        full["held_by"] = holder
    if complete is not None and (scribe.rehearse(full).get("completion") == "complete") != complete:
        full["completion"] = complete
    ending = given(held_by=holder, completion=complete)
    way = ("scatter", "deviation", "catches", "bounces", "throw_ins")
    roll_alone = {name: value for name, value in full.items() if name not in way}
    scribe.write(full, roll_alone | ending, call | ending)
