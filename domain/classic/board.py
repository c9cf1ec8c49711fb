"""The players around one action, as its report places them. No board outlives its report."""

from domain.classic.agility import Athlete
from domain.classic.fitness import known, playing
from domain.classic.pitch import Square, distance, on_pitch
from domain.classic.reports.ball import BallAction
from domain.classic.reports.dice import Die
from domain.classic.state import ClassicBench, State
from domain.errors import Refusal
from domain.messages import _
from domain.values import side_of

_PRESENCE_REACH = 3


def athlete_of(state: State, player: str, zones: int, presences: int) -> Athlete:
    his = state.players[player]
    passing = his.roster[state.edition.passes_with]
    return Athlete(state.edition, passing, his.skills, state.weather, zones, presences)


class Board:
    def __init__(self, bench: ClassicBench, report: BallAction) -> None:
        self._state, self._players = bench.state, bench.state.players
        self.squares: dict[str, Square] = dict(sorted(report.squares.items()))
        self._place(report.thrower, report.origin)
        if report.receiver and report.to and on_pitch(report.to):
            self._place(report.receiver, report.to)
        for player in (*self.squares, *filter(None, [report.receiver])):
            playing(bench, player)
        for player in (*(report.down or ()), *report.distracted):
            known(bench, player)
        if len(set(self.squares.values())) < len(self.squares):
            raise Refusal("pitch.grid", _("Two players are placed on one square."))
        last_reported = (player for player, his in self._players.items() if his.prone)
        self.down = set(last_reported if report.down is None else report.down)
        self._distracted = report.distracted

    def _place(self, player: str, square: Square | None) -> None:
        if square and self.squares.setdefault(player, square) != square:
            raise Refusal("pitch.grid", _("{player} is placed on two squares.", player=player))

    def at(self, square: Square) -> str | None:
        return next((player for player, his in self.squares.items() if his == square), None)

    def has(self, player: str, skill: str) -> bool:
        return skill in self._players[player].skills

    def has_tackle_zone(self, player: str) -> bool:
        return player not in self.down and player not in self._distracted

    def can_catch(self, player: str) -> bool:
        return self.has_tackle_zone(player) and not self.has(player, "no_hands")

    def markers(self, player: str) -> list[str]:
        """The opponents who have a tackle zone on him."""
        return [other for other in self._opponents(player, 1) if self.has_tackle_zone(other)]

    def athlete(self, player: str, die: Die | None, *, dodging: bool = False) -> Athlete:
        """The player as he rolls. A count in the report outranks the squares."""
        die = die or Die()
        zones = sum(not (dodging and self.has(other, "titchy")) for other in self.markers(player))
        near = self._opponents(player, _PRESENCE_REACH)
        presences = sum(self.has(other, "disturbing_presence") for other in near)
        return athlete_of(
            self._state,
            player,
            zones if die.tackle_zones is None else die.tackle_zones,
            presences if die.disturbing_presences is None else die.disturbing_presences,
        )

    def _opponents(self, player: str, reach: int) -> list[str]:
        if (here := self.squares.get(player)) is None:
            return []
        return [
            other
            for other, there in self.squares.items()
            if side_of(other) != side_of(player) and distance(here, there) <= reach
        ]
