"""Realistic matches to measure with, and a league to hold them."""

import random
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from cli.demo.play import play_match
from cli.demo.teams import TEAMS
from domain.league.league import settings_with
from domain.limits import BATCH_REPORTS_MAX
from domain.parsing import parse
from domain.play.game import Game, parse_report
from domain.play.judge import judge
from domain.play.sheets import Sheet, SheetLine
from domain.rulesets import RULESETS
from domain.values import SIDES, Actor, Json, Side
from ledger.application import Ledger
from ledger.commands import league as leagues
from ledger.commands import match as matches
from ledger.commands import team as teams
from ledger.store.migrations import open_store
from ledger.store.tokens import Grant, Tokens
from ledger.streams import match_stream

NewStore = Callable[[], str]

LEAGUE = "bench"
ACTOR = Actor("bench", "commissioner")
_LIVE = RULESETS["live"]


class Script(NamedTuple):
    """A whole match between the first two demo teams, and its version after each report."""

    settings: Json
    reports: list[Json]
    versions: list[int]

    def reports_until(self, version: int) -> int:
        return next(count for count, reached in enumerate(self.versions, 1) if reached >= version)


@cache
def script(seed: int, rounds_per_half: int = 8, *, mirrored: bool = False) -> Script:
    """If `mirrored`, both sides have the first team's players."""
    settings = {"rounds_per_half": rounds_per_half}
    sheets: dict[Side, Sheet] = {
        "home": _sheet(TEAMS[0]),
        "away": _sheet(TEAMS[0 if mirrored else 1]),
    }
    game = Game.start(_LIVE, settings_with("live", settings), sheets)
    reports, versions, version = play_match(game, random.Random(seed)), [], 2
    for report in reports:
        events = judge(game, parse_report(_LIVE, report))
        game, version = game.fold(events), version + 1 + len(events)
        versions.append(version)
    return Script(settings, reports, versions)


def _sheet(team: Json) -> Sheet:
    players = (
        parse(_LIVE.player_shape({}), player).model_dump(mode="json") for player in team["players"]
    )
    return Sheet(name=team["name"], lines=tuple(SheetLine(player=player) for player in players))


class Ground:
    """A store with one league, in which each match has two fresh teams."""

    def __init__(self, db: str) -> None:
        self.db = db
        self.ledger = Ledger(open_store(db))
        self.ledger.write(leagues.found, {"id": LEAGUE, "name": "Bench", "ruleset": "live"}, ACTOR)
        self.token = Tokens(self.ledger.store).create(Grant(role="commissioner"))[1]
        self._matches = 0

    def match(self, played: Script, reports: int = 0) -> str:
        """Schedule a match, enter its first reports, and give its stream."""
        self._matches += 1
        billing: Json = {"id": f"m{self._matches}", "settings": played.settings}
        for side, team in zip(SIDES, TEAMS, strict=False):
            billing[side] = f"{side}-{self._matches}"
            self.ledger.write(teams.enter, LEAGUE, team | {"id": billing[side]}, ACTOR)
        self.ledger.write(matches.schedule, LEAGUE, billing, ACTOR)
        stream = match_stream(LEAGUE, billing["id"])
        self.enter(stream, played.reports[:reports])
        return stream

    def enter(self, stream: str, reports: Sequence[Json]) -> None:
        for start in range(0, len(reports), BATCH_REPORTS_MAX):
            self.ledger.write(
                matches.report, stream, list(reports[start : start + BATCH_REPORTS_MAX]), ACTOR
            )

    def close(self) -> None:
        self.ledger.close()
