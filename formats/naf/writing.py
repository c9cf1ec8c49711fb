"""Games as a NAF report, in the form that the usual file has."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from domain.league.coaches import Coach
from formats.naf.coaches import NON_NAF, UNKNOWN_RACE, is_registered

_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class Record(NamedTuple):
    """One side of a game."""

    coach: Coach | None
    race: str | None
    rating: int | None
    touchdowns: int
    casualties: int
    """Those that it caused."""

    def listed(self) -> tuple[Coach, str]:
        coach = self.coach if self.coach and is_registered(self.coach) else NON_NAF
        return coach, self.race or UNKNOWN_RACE


class Game(NamedTuple):
    time: datetime
    records: Sequence[Record]


def write_report(games: Sequence[Game]) -> bytes:
    """A coach is listed once for each race. Only where he has several do his games say which."""
    root = Element("nafReport", {"xmlns:blo": "http://www.bloodbowl.net"})
    _add(root, organiser="")
    listed = dict.fromkeys(record.listed() for game in games for record in game.records)
    coaches, races = SubElement(root, "coaches"), Counter(coach for coach, _ in listed)
    for coach, race in listed:
        _add(SubElement(coaches, "coach"), name=coach.name, number=coach.naf_number, team=race)
    for game in games:
        node = SubElement(root, "game")
        _add(node, timeStamp=game.time.replace(tzinfo=None).isoformat(" ", "minutes"))
        for record in game.records:
            coach, race = record.listed()
            _add(
                SubElement(node, "playerRecord"),
                name=coach.name,
                number=coach.naf_number,
                **({"team": race} if races[coach] > 1 else {}),
                teamRating=record.rating or 0,
                touchDowns=record.touchdowns,
                badlyHurt=record.casualties,
            )
    indent(root, "")
    text = tostring(root, "unicode", short_empty_elements=False)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def _add(parent: Element, **children: object) -> None:
    for tag, value in children.items():
        SubElement(parent, tag).text = _NOT_XML.sub(" ", str(value))
