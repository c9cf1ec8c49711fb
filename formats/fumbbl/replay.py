"""A replay file, as two teams and a match's reports."""

from typing import BinaryIO, NamedTuple

from domain.errors import Invalid
from domain.play.game import Game
from domain.play.sheets import Sheet, SheetLine
from domain.rulesets import RULESETS
from domain.values import SIDES, Json, Side, player_id
from formats.fumbbl import clock, result
from formats.fumbbl.log import read_moments
from formats.fumbbl.rosters import dugout, read_entrants, team_body
from formats.fumbbl.scribe import Scribe
from formats.fumbbl.transcript import transcribe
from formats.fumbbl.unpack import MALFORMED, check_sizes, classic_options, unpack


class Replay(NamedTuple):
    """`home` and `away` create the teams; `missing` sit out; `reports` play the match."""

    home: Json
    away: Json
    missing: tuple[str, ...]
    settings: Json
    reports: list[Json]
    doubts: tuple[str, ...] = ()
    """Where the figures of the reports differ from the result that FUMBBL recorded."""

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
        raise Invalid(f"It is not laid out as a FUMBBL replay ({cause}).") from None


def _read(game: Json, log: Json) -> Replay:
    options = classic_options(game)
    check_sizes(game)
    moments = read_moments(log["commandArray"])
    last = moments[-1].after
    ended = any(m.after.mode == "endGame" or m.kind == "mostValuablePlayers" for m in moments)
    if not ended and not any(last.conceded.values()):
        raise Invalid("Its log is cut off: the game is not played to the end.")
    entrants = read_entrants(game, [m.report for m in moments if m.kind == "addPlayer"])
    home, away = (team_body(game, side, entrants) for side in SIDES)
    if home["id"] == away["id"]:
        raise Invalid("Both of its teams have the same id.")
    missing = tuple(his.id for his in entrants.values() if his.missing and not his.joins_late)
    settings = {
        "overtime": _is_on(options, "overtime") or last.half > 2,
        "argue_the_call": _is_on(options, "argueTheCall"),
    }
    replay = Replay(home, away, missing, settings, [])
    start = Game.start(RULESETS["classic"], settings, replay.sheets())
    scribe = Scribe(start, {home["id"]: "home", away["id"]: "away"}, entrants, moments)
    for side in SIDES:
        scribe.write({"type": "dugout", "team": side, **dugout(game, side)})
    transcribe(scribe)
    conceder = result.conceder(game, last)
    doubts = result.doubts(game, scribe, conceded=conceder is not None)
    for doubt in doubts:
        scribe.note(doubt)
    clock.end(scribe, conceder)
    return replay._replace(reports=scribe.reports, doubts=doubts)


def _is_on(options: Json, name: str) -> bool:
    return str(options.get(name)).lower() == "true"
