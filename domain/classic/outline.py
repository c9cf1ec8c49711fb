"""What a page must know of an edition to ask for its reports, with no signal too."""

from domain.classic.edition import Arrival
from domain.classic.roster import edition_of
from domain.values import Json

_LOOSE: tuple[Arrival, ...] = ("bounce", "kickoff", "throw_in", "inaccurate")


def edition_outline(settings: Json) -> Json:
    edition = edition_of(settings)
    possible = ("accurate", "inaccurate", "fumble", "kept", edition.lowest_pass)
    return {
        "name": edition.name,
        "characteristics": list(edition.limits),
        "target_numbers": edition.target_numbers,
        "passes_with": edition.passes_with,
        "pass_outcomes": [own for own in edition.pass_outcomes if own in possible],
        "intercepts_first": edition.intercepts_first,
        "deflects": edition.deflects,
        "loose_catches_differ": len({edition.catch_modifiers.get(way, 0) for way in _LOOSE}) > 1,
        "secures_the_ball": edition.secures_the_ball,
        "wandering_apothecary": bool(edition.wandering_apothecary_for),
        "argues_first": edition.argues_first,
        "rolls_for_heat": edition.heat_takes_max is None,
        "conceded_mvp": edition.conceded_mvp_changes_sides,
        "deeds": list(edition.points),
    }
