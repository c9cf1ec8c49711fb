"""The Match: a log that is never undone, and the game that its counting events fold to."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import chain
from typing import Any

from rpds import List

from domain.events import Event, Names, Record
from domain.match.docket import OF_NO_REPORT, Docket
from domain.match.events import (
    REVISIONS,
    DisputeOpened,
    DisputeRuled,
    MatchAmended,
    MatchScheduled,
    Reported,
    Revised,
    SheetsFixed,
)
from domain.play.game import Game
from domain.play.ruleset import PlayerView, Ruleset
from domain.play.sheets import Fate, Sheet
from domain.rulesets import RULESETS
from domain.structs import Struct, replace
from domain.values import SIDES, Side

LineUp = Callable[[], SheetsFixed]
"""Fetches the settings and sheets, should this turn out to be the write that fixes them."""

_DOCKET_CHANGES = REVISIONS | {MatchAmended, SheetsFixed, DisputeOpened}
_PAPERWORK = OF_NO_REPORT | {Reported}
"""All that does not count in a match that was never revised."""


class Dispute(Struct):
    opened: DisputeOpened
    ruling: DisputeRuled | None = None


class Match(Struct):
    scheduled: MatchScheduled
    fixed: SheetsFixed | None
    disputes: Mapping[str, Dispute]
    game: Game
    version: int
    newest_first: "List[Iterable[Record]]"
    """The log in pieces. A shared list, so appending costs the same however long the match is."""
    revised: bool = False
    """It has a ruling or a correction, so its log may differ from the playing order."""
    prologue: Game | None = None
    """Of a `sequel`: the game that its first report found."""

    @property
    def ruleset(self) -> Ruleset[Any]:
        return self.game.ruleset

    @property
    def log(self) -> list[Record]:
        return list(self.records())

    @property
    def resurrects(self) -> bool:
        """Nothing carries from it to the next match."""
        return bool(self.fixed and self.fixed.settings.get("resurrection"))

    @property
    def played(self) -> bool:
        """It has kicked off or has a result, unlike one that was forfeited or only awarded."""
        return self.game.position.stage != "scheduled" or self.game.ending.entered is not None

    def records(self) -> Iterator[Record]:
        return chain.from_iterable(reversed(list(self.newest_first)))

    def docket(self) -> Docket:
        return Docket(self.log)

    def counted_events(self) -> list[Event]:
        """What the game is folded from, in playing order."""
        if self.revised:
            return list(self.docket().counted_events())
        return [record.event for record in self.log if type(record.event) not in _PAPERWORK]

    def opening(self) -> Game:
        """The game before any report."""
        return self.prologue or _opening(self.scheduled, self.fixed)

    def with_sheets(self, fixed: SheetsFixed) -> "Match":
        """The match as it would be with these sheets, for judging the report that fixes them."""
        return _refolded(replace(self, fixed=fixed))

    def aftermath(self, side: Side) -> Sequence[Fate] | None:
        """What the match leaves on a team. One that was not played leaves only its decrees."""
        game = self.game
        if not game.finished or game.ending.annulled:
            return None
        fates = () if self.resurrects else self.ruleset.aftermath(game.state, side)
        return fates if self.played or (self.fixed and fates) else None

    def names(
        self, *, with_ids: bool = True, players: Mapping[str, PlayerView] | None = None
    ) -> Names:
        """`players` are its view's, for a caller who has them already."""
        known = {
            player: f"{seen.name} ({player})" if with_ids else seen.name
            for player, seen in (players or self.game.view().players).items()
        }
        for side in SIDES:
            known[side] = self.fixed.sheets[side].name if self.fixed else self.scheduled.team(side)
        return lambda name: known.get(name, name)


def fold(match: Match | None, records: Sequence[Record]) -> Match:
    """Apply whole reports and corrections. A new stream begins with its `match_scheduled`."""
    if match is None:
        scheduled = records[0].event
        assert isinstance(scheduled, MatchScheduled)
        match = Match(scheduled, None, {}, _opening(scheduled, None), 0, List())
    log = match.newest_first.push_front(tuple(records))
    match = replace(match, version=records[-1].seq, newest_first=log)
    if changes := [record for record in records if type(record.event) in _DOCKET_CHANGES]:
        return _refolded(reduce(_note, changes, match))
    return replace(match, game=match.game.fold([record.event for record in records]))


def sequel(match: Match, found: Game, records: Sequence[Record]) -> Match | None:
    """To tell the match's last records alone, unless they change what came before them."""
    if any(type(record.event) in _DOCKET_CHANGES for record in records):
        return None
    return replace(match, newest_first=List([tuple(records)]), prologue=found)


def _note(match: Match, record: Record) -> Match:
    if isinstance(record.event, Revised) and record.event.releases_sheets:
        match = replace(match, fixed=None)
    match record.event:
        case MatchAmended(league_round=league_round, table=table, date=date):
            moved = replace(match.scheduled, league_round=league_round, table=table, date=date)
            return replace(match, scheduled=moved)
        case SheetsFixed() as fixed:
            return replace(match, fixed=fixed)
        case DisputeOpened() as opened:
            return replace(match, disputes={**match.disputes, str(record.report): Dispute(opened)})
        case DisputeRuled() as ruling if ruling.dispute:  # A what-if's has none.
            ruled = replace(match.disputes[ruling.dispute], ruling=ruling)
            return replace(match, disputes={**match.disputes, ruling.dispute: ruled}, revised=True)
        case _:
            return replace(match, revised=True)


def _refolded(match: Match) -> Match:
    return replace(match, game=match.opening().fold(match.counted_events()))


def _opening(scheduled: MatchScheduled, fixed: SheetsFixed | None) -> Game:
    sheets = fixed.sheets if fixed else {side: Sheet(name=scheduled.team(side)) for side in SIDES}
    settings = fixed.settings if fixed else {}
    return Game.start(RULESETS[scheduled.ruleset], settings, sheets, scheduled.playoff)
