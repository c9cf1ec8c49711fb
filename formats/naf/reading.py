"""A NAF report as entrants and the rows of a results file."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from domain.errors import Invalid
from domain.league.coaches import Coach
from domain.league.requests import TeamDetails
from domain.messages import Message, _, joined
from domain.values import SIDES, Json
from formats.naf.coaches import NON_NAF, UNKNOWN_RACE, is_registered
from formats.naf.elements import Node, read_root
from formats.naf.rounds import Timed, rounds_of
from formats.tables import NO_HINTS, Entrant, Hints, ResultRow
from formats.tables.cells import FileRow
from formats.tables.dates import Day, read_days
from formats.tables.entrants import long_number
from formats.tables.faults import Note
from formats.tables.names import keyword, spelling
from formats.tables.scores import Counts

_COACH = ("name", "number", "team")
_CASUALTIES = ("badlyHurt", "seriouslyInjured", "dead")
_NO_RESULT = -1
_MANY_RACES = ("multirace", "multipleraces")


class Report(NamedTuple):
    entrants: list[Entrant]
    games: list[ResultRow[Entrant]]
    """Each has its place among the games for a line."""
    notes: list[Note]


class _Game(NamedTuple):
    sides: list[Entrant]
    report: Json | None
    time: str


class _Coaches:
    """The report's list, in which a record finds its coach by his name, his number or both."""

    def __init__(self) -> None:
        self.listed = Counter[Entrant]()
        self.ratings: dict[Entrant, int] = {}
        self._found = defaultdict[object, dict[Entrant, None]](dict)

    def add(self, entrant: Entrant) -> Entrant:
        assert entrant.coach
        self.listed[entrant] += 1
        name, number = spelling(entrant.coach.name), entrant.coach.naf_number
        for key in (name, number), name, number:
            self._found[key][entrant] = None
        return entrant

    def find(self, written: Entrant) -> Entrant:
        assert written.coach
        name, number = spelling(written.coach.name), written.coach.naf_number
        by_number = self._found[number] if is_registered(written.coach) else {}
        found = list(self._found[name, number] or by_number or self._found[name])
        if len(found) > 1:
            found = [entrant for entrant in found if entrant.race == written.race] or found
        if len(found) > 1 and written.coach == NON_NAF:
            return written
        if len(found) > 1:
            raise Invalid(
                _("Its coach is in the list twice, and the game does not say which he is.")
            )
        return found[0] if found else self.add(written)

    def is_one_person(self, entrant: Entrant) -> bool:
        pooled = self.listed[entrant] != 1 or keyword(entrant.race or "") in _MANY_RACES
        return entrant.coach != NON_NAF or (
            not pooled and len(self._found[NON_NAF.naf_number]) == 1
        )


def read_report(data: bytes, hints: Hints = NO_HINTS) -> Report:
    root, coaches, games = read_root(data, hints.encoding), _Coaches(), []
    for index, node in enumerate(_listed(root, "coaches", "coach"), 1):
        with _at(_("Coach {number}", number=index), index):
            coaches.add(_entrant(node.cells(*_COACH)))
    for index, node in enumerate(_listed(root, "games", "game"), 1):
        with _at(_("Game {number}", number=index), index):
            games.append(_game(node, coaches))
    days, notes = read_days({line: game.time for line, game in enumerate(games, 1)}, "day_first")
    timed = [
        Timed(_when(days.get(line), game.time), {*filter(coaches.is_one_person, game.sides)})
        for line, game in enumerate(games, 1)
    ]
    appearances = Counter[tuple[int, Entrant]]()

    def as_entered(entrant: Entrant, league_round: int) -> Entrant:
        """Several Non-NAF coaches in one round are as many teams."""
        appearances[league_round, entrant] += 1
        nth = appearances[league_round, entrant] if entrant.coach == NON_NAF else None
        return entrant._replace(rating=coaches.ratings.get(entrant), unregistered=nth)

    rows = []
    for line, (game, number) in enumerate(zip(games, rounds_of(timed), strict=True), 1):
        home, away = (as_entered(side, number) for side in game.sides)
        day = days.get(line, Day())._replace(in_format_1=None)
        rows.append(ResultRow(line, home, away, number, report=game.report, day=day))
    if any((side.unregistered or 0) > 1 for row in rows for side in (row.home, row.away)):
        cause = _(
            "A report does not tell Non-NAF coaches apart, so their teams may mix their games."
        )
        notes.append(Note(None, cause))
    return Report([as_entered(entrant, 0) for entrant in coaches.listed], rows, notes)


def _listed(root: Node, plural: str, tag: str) -> list[Node]:
    holders = root.all(plural)
    if len(holders) > 1:
        raise Invalid(
            _(
                "A NAF report has one <{plural}>, and this has {number}.",
                plural=plural,
                number=len(holders),
            )
        )
    return [node for holder in (root, *holders) for node in holder.all(tag)]


def _entrant(cells: FileRow) -> Entrant:
    name, number = cells.value("name"), long_number(cells, "number") or None
    coach = Coach.model_construct(name=name or f"NAF {number}", naf_number=number)
    if keyword(name or "") == keyword(NON_NAF.name) or not (name or is_registered(coach)):
        coach = NON_NAF
    race = cells.value("team")
    fields = {"coach": dict(coach), "race": None if race == UNKNOWN_RACE else race}
    columns = {"coach.name": "name", "coach.naf_number": "number", "race": "team"}
    return Entrant(**dict(cells.validated(TeamDetails, fields, columns)))


def _game(node: Node, coaches: _Coaches) -> _Game:
    tags = (*_COACH, "teamRating", "touchDowns", *_CASUALTIES)
    records = [record.cells(*tags) for record in node.all("playerRecord")]
    if len(records) != len(SIDES):
        raise Invalid(_("It has {number} <playerRecord>, and a game has two.", number=len(records)))
    sides = [coaches.find(_entrant(record)) for record in records]
    if sides[0] == sides[1] and sides[0].coach != NON_NAF:
        raise Invalid(_("A coach cannot play himself."))
    for side, record in zip(sides, records, strict=True):
        if rating := long_number(record, "teamRating"):
            coaches.ratings.setdefault(side, rating)
    return _Game(sides, _result(records), node.cells("timeStamp").cells["timeStamp"][:100])


def _result(records: list[FileRow]) -> Json | None:
    score, casualties = {}, {}
    for side, record in zip(SIDES, records, strict=True):
        score[side] = record.integer("touchDowns")
        if score[side] is None:
            raise Invalid(
                _("A <touchDowns> is empty. A game with no result has {mark}.", mark=_NO_RESULT)
            )
    if _NO_RESULT in score.values():
        return None
    for side, record in zip(SIDES, records, strict=True):
        counts = [record.integer(kind) or 0 for kind in _CASUALTIES]
        casualties[side] = min(counts) if min(counts) < 0 else sum(counts)
        figures = {"home_score": score[side], "home_casualties": casualties[side]}
        record.validated(
            Counts, figures, {"home_score": "touchDowns", "home_casualties": "badlyHurt"}
        )
    report: Json = {"type": "result", "score": score}
    return report | {"casualties": casualties} if any(casualties.values()) else report


def _when(day: Day | None, written: str) -> str:
    time = re.search(r"(\d{1,2}):(\d\d(?::\d\d)?)", written)
    clock = f"{time[1]:0>2}:{time[2]}" if time else ""
    return f"{day.date[:10]} {clock}" if day and day.date else ""


@contextmanager
def _at(what: Message, index: int) -> Iterator[None]:
    """A report has no rows, so a fault is placed by counting its coaches or its games."""
    try:
        yield
    except Invalid as fault:
        errors = fault.facts.get("errors") or [{"field": None, "message": fault.detail}]
        field, message = errors[0]["field"], errors[0]["message"]
        where = joined([what, f"<{field}>"], ", ") if field else what
        error = {"row": index, "field": field, "message": message}
        raise Invalid(
            _("{place}: {message}", place=where, message=message), errors=[error]
        ) from None
