"""Star player points that no play shows: MVPs, thrown team-mates and awarded touchdowns."""

from domain import stock_phrases
from domain.values import SIDES, opponent
from formats.fumbbl.log import Moment
from formats.fumbbl.scribe import Scribe, given


def most_valuable_players(scribe: Scribe, moment: Moment) -> None:
    for side in SIDES:
        others = moment.report.get(f"playerIds{opponent(side).title()}")
        conceded_to = moment.after.conceded.get(opponent(side)) and not others
        for index, key in enumerate(moment.report.get(f"playerIds{side.title()}") or ()):
            conceded = given(conceded=bool(conceded_to and index == 1) or None)
            scribe.write({"type": "mvp", "player": scribe.id(key)} | conceded)


def landing(scribe: Scribe, moment: Moment) -> None:
    if not moment.report.get("successful"):
        return
    throws = (m.report for m in scribe.play_so_far() if m.kind == "throwTeamMateRoll")
    throw = next(throws, {})
    unrewarded = throw.get("kicked") and scribe.edition.name == "2020"
    if throw.get("passResult") == "ACCURATE" and not unrewarded:
        _credit(scribe, throw["playerId"], "superb_throw")
    _credit(scribe, moment.report["playerId"], "landing")


def _credit(scribe: Scribe, key: str, deed: str) -> None:
    if deed in scribe.edition.points:
        scribe.write({"type": "deed", "player": scribe.id(key), "deed": deed})


def player_event(scribe: Scribe, moment: Moment) -> None:
    """FUMBBL tells of these two in words alone."""
    message, key = str(moment.report.get("message")).strip(), moment.report["playerId"]
    if message == "is awarded a touchdown":
        scribe.write({"type": "deed", "player": scribe.id(key), "deed": "awarded_touchdown"})
    elif message.startswith("gains "):
        gain = message.removeprefix("gains ")
        scribe.note(stock_phrases.GAINED.filled(player=scribe.id(key), gain=gain))
