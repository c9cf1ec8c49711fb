"""A ruling's bans and points: whom they name, and which are in force."""

from collections.abc import Iterator, Sequence

from domain.errors import quoted
from domain.match.aggregate import LineUp, Match
from domain.match.events import DisputeRuled, Sanction
from domain.match.requests import NewSanction
from domain.match.versions import Versions
from domain.messages import _
from domain.parsing import invalid
from domain.values import SIDES


def named(match: Match, asked: Sequence[NewSanction], line_up: LineUp) -> Iterator[Sanction]:
    """A ban falls on the man who wore the number in this match, or else on its wearer now."""
    sides = {match.scheduled.team(side): side for side in SIDES}
    for index, new in enumerate(asked):
        if new.team not in sides:
            home, away = map(quoted, sides)
            why = _("The match is between {home} and {away}", home=home, away=away)
            raise invalid((["sanctions", index, "team"], why))
        if new.number is None:
            yield Sanction(new.team, points=new.points)
            continue
        sheets = (fixed.sheets[sides[new.team]] for fixed in (match.fixed, line_up()) if fixed)
        lines = [line for sheet in sheets for line in sheet.lines if line.number == new.number]
        if not lines:
            why = _("Nobody wears number {number}", number=new.number)
            raise invalid((["sanctions", index, "number"], why))
        career, name = lines[0].career, lines[0].player["name"]
        yield Sanction(new.team, number=new.number, career=career, name=name, matches=new.matches)


def changed(before: Match, after: Match) -> tuple[dict[str, DisputeRuled], dict[str, DisputeRuled]]:
    """By id, the rulings whose sanctions have come into force, and those whose have lapsed."""
    old, new = _in_force(before), _in_force(after)
    return (
        {name: ruling for name, ruling in new.items() if name not in old},
        {name: ruling for name, ruling in old.items() if name not in new},
    )


def _in_force(match: Match) -> dict[str, DisputeRuled]:
    return {
        version.id: version.head
        for version in Versions(match).in_force()
        if isinstance(version.head, DisputeRuled) and version.head.sanctions
    }
