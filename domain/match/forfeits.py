"""The forfeit that a team's withdrawal enters in its matches, and its reinstatement strikes."""

from domain.match.aggregate import Match
from domain.values import Json, Side

_ID_PREFIX = "withdrawal-"


def by_withdrawal(match: Match) -> str | None:
    """The id of such a forfeit, if one stands."""
    finished = match.game.ending.finished
    if finished is None or finished.ended_by != "forfeit":
        return None
    counted = (entry.id for entry in match.docket().entries if entry.counts)
    return next((report for report in counted if report.startswith(_ID_PREFIX)), None)


def has_begun(match: Match) -> bool:
    """It has kicked off, or has a result that no withdrawal gave it."""
    game = match.game
    return game.position.stage != "scheduled" or (game.finished and not by_withdrawal(match))


def forfeit(match: Match, sides: tuple[Side, ...]) -> Json:
    team = "both" if len(sides) == 2 else sides[0]
    return {"id": f"{_ID_PREFIX}{match.version}", "type": "forfeit", "team": team}
