"""A replay file, as two teams and a match's reports."""

from contextlib import suppress
from datetime import datetime
from typing import BinaryIO, NamedTuple

from domain.classic.edition import Edition
from domain.classic.editions import EDITIONS
from domain.errors import Invalid
from domain.messages import verbatim
from domain.play.game import Game
from domain.play.sheets import Sheet, SheetLine
from domain.rulesets import RULESETS
from domain.values import SIDES, Json, Side, player_id
from formats.fumbbl import clock, result
from formats.fumbbl.log import read_moments
from formats.fumbbl.rosters import dugout, read_entrants, team_body
from formats.fumbbl.scribe import Scribe
from formats.fumbbl.transcript import transcribe
from formats.fumbbl.unpack import MALFORMED, check_sizes, unpack

_FIRST_VERSION = "BB2016"
"""FUMBBL's name for the rules of 2010. A game that is older than the name has none."""


class Replay(NamedTuple):
    """`home` and `away` create the teams; `missing` sit out; `reports` play the match."""

    home: Json
    away: Json
    missing: tuple[str, ...]
    settings: Json
    reports: list[Json]
    doubts: tuple[str, ...] = ()
    """What could not be read, and where the reports differ from the result that FUMBBL recorded."""
    date: str | None = None

    def sheets(self) -> dict[Side, Sheet]:
        """The sheets against which the reports are accepted."""
        return {
            side: Sheet(
                name=team["name"],
                lines=tuple(
                    SheetLine(player=his, missing=player_id(side, his["number"]) in self.missing)
                    for his in team["players"]
                ),
            )
            for side, team in zip(SIDES, (self.home, self.away), strict=True)
        }


def read_replay(file: BinaryIO) -> Replay:
    """Read a gzipped replay, or raise `Invalid` or `TooLarge` with the cause."""
    document = unpack(file)
    try:
        return _read(document["game"], document["gameLog"])
    except MALFORMED as error:
        cause = f"{type(error).__name__}: {ascii(str(error))[:100]}"
        raise Invalid(verbatim(f"It is not laid out as a FUMBBL replay ({cause}).")) from None


def _read(game: Json, log: Json) -> Replay:
    check_sizes(game)
    listed = (game.get("gameOptions") or {}).get("gameOptionArray") or ()
    options = {option["gameOptionId"]: option.get("gameOptionValue") for option in listed}
    edition = _edition(options.get("rulesVersion") or _FIRST_VERSION)
    moments = read_moments(log["commandArray"])
    last = moments[-1].after
    ended = any(m.after.mode == "endGame" or m.kind == "mostValuablePlayers" for m in moments)
    if not ended and not any(last.conceded.values()):
        raise Invalid(verbatim("Its log is cut off: the game is not played to the end."))
    entrants = read_entrants(game, edition, [m.report for m in moments if m.kind == "addPlayer"])
    home, away = (team_body(game, side, entrants) for side in SIDES)
    if home["id"] == away["id"]:
        raise Invalid(verbatim("Both of its teams have the same id."))
    missing = tuple(his.id for his in entrants.values() if his.missing and not his.joins_late)
    settings = {
        "edition": edition.name,
        "overtime": _is_on(options, "overtime") or last.half > 2,
        "argue_the_call": _is_on(options, "argueTheCall"),
    }
    replay = Replay(home, away, missing, settings, [], date=_day(game))
    start = Game.start(RULESETS["classic"], settings, replay.sheets())
    scribe = Scribe(start, {home["id"]: "home", away["id"]: "away"}, entrants, moments)
    for side in SIDES:
        scribe.write({"type": "dugout", "team": side, **dugout(game, side)})
    transcribe(scribe)
    clock.end(scribe, result.conceder(game, last))
    result.compare(game, scribe)
    return replay._replace(reports=scribe.reports, doubts=tuple(scribe.doubts))


def _edition(version: str) -> Edition:
    name = "2010" if version == _FIRST_VERSION else version.removeprefix("BB")
    if name not in EDITIONS:
        known = ", ".join(EDITIONS)
        raise Invalid(
            verbatim(f"It is a game of an unknown edition, {version!a:.40}. Tuomari has {known}.")
        )
    return EDITIONS[name]


def _day(game: Json) -> str | None:
    """FUMBBL's times name no zone, so only the day is taken."""
    with suppress(*MALFORMED):
        return datetime.fromisoformat(game["started"]).date().isoformat()
    return None


def _is_on(options: Json, name: str) -> bool:
    return str(options.get(name)).lower() == "true"
