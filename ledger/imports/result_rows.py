"""Which match each row of a results file is: one that the league has, or a new one."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence

from domain.league.fixtures import Fixture, Outcome
from domain.league.league_events import ResultsImported
from domain.parsing import digest
from domain.values import SIDES, opponent
from formats.tables import ResultRow
from formats.tables.faults import bad_row

NEW_MATCH_PREFIX = "m-"
_IF_ANOTHER = "If this is another match, give it an id, or a round of its own."


def row_digest(row: ResultRow) -> str:
    """What the row says, wherever in a file it is."""
    return digest(list(row._replace(line=0)))[:16]


def turned(row: ResultRow) -> ResultRow:
    """The same match with its sides exchanged."""
    other: dict[str, str] = {side: opponent(side) for side in SIDES}
    report = row.report and {
        field: {other[side]: count for side, count in value.items()}
        if isinstance(value, dict)
        else other.get(value, value)
        for field, value in row.report.items()
    }
    conceded = row.conceded and other[row.conceded]
    return row._replace(home=row.away, away=row.home, report=report, conceded=conceded)


def agrees(outcome: Outcome | None, row: ResultRow) -> bool:
    """Whether the match has the row's result, as far as the row gives it."""
    if outcome is None or row.report is None:
        return False
    if team := row.report.get("team"):
        return outcome.forfeited == (SIDES if team == "both" else (team,))
    found = {
        "type": "forfeit" if outcome.forfeited else "result",
        "score": {"home": outcome.home_score, "away": outcome.away_score},
        "casualties": {"home": outcome.home_casualties, "away": outcome.away_casualties},
        "winner": outcome.winner,
    }
    return row.report.items() <= found.items() and row.conceded in (None, outcome.conceded)


def another_result(match: str) -> str:
    return (
        f"The match {match} of these teams has another result. "
        f"To change it, make a correction. {_IF_ANOTHER}"
    )


class Placing:
    """Places a whole file at once, since only the other rows tell a rematch from a repeat."""

    def __init__(
        self,
        rows: Sequence[ResultRow],
        fixtures: Sequence[Fixture],
        earlier: Sequence[ResultsImported],
    ) -> None:
        self.repeats: dict[int, str] = {}
        """By line, the matches that are already as the row says."""
        self.fills: dict[int, str] = {}
        """By line, the fixtures that await the row's result. Other rows are new matches."""
        self._earlier = earlier
        self._finished = {fixture.id for fixture in fixtures if fixture.outcome}
        self._days = {row.match: row.day for file in earlier for row in file.rows}
        self._claimed = {row.id for row in rows if row.id}
        self._by_pair = defaultdict[tuple[str, str], list[Fixture]](list)
        for fixture in sorted(fixtures, key=lambda fixture: fixture.playoff):
            self._by_pair[fixture.home, fixture.away].append(fixture)

        unnamed = [row for row in rows if not row.id]
        rest = self._unremembered(unnamed)
        played = [row for row in rest if row.report]
        played = self._claim(played, self._agreeing, self.repeats)
        played = self._claim(played, self._open, self.fills)
        self._claim([row for row in rest if not row.report], self._fitting, self.repeats)
        played = self._claim(played, self._agreeing_turned, self.repeats)
        played = self._claim(played, lambda row: self._open(turned(row)), self.fills)

        left_out = self._left_out()
        self._check_results_unchanged(played, set().union(*left_out.values()))
        if played or self.fills:
            self._check_repeats_plain(unnamed, left_out)

    def _unremembered(self, rows: Sequence[ResultRow]) -> list[ResultRow]:
        """A row that was imported before is a repeat, whatever has become of its match."""
        matches = defaultdict[str, deque[str]](deque)
        for known in (row for file in self._earlier for row in file.rows):
            matches[known.digest].append(known.match)
        for row in rows:
            if remembered := matches[row_digest(row)]:
                self.repeats[row.line] = remembered.popleft()
        self._claimed.update(self.repeats.values())
        return [row for row in rows if row.line not in self.repeats]

    def _claim(
        self,
        rows: Sequence[ResultRow],
        candidates: Callable[[ResultRow], list[Fixture]],
        into: dict[int, str],
    ) -> list[ResultRow]:
        """Give each row its first candidate, and return those that have none."""
        for row in rows:
            for fixture in candidates(row)[:1]:
                into[row.line] = fixture.id
                self._claimed.add(fixture.id)
        return [row for row in rows if row.line not in into]

    def _fitting(self, row: ResultRow) -> list[Fixture]:
        return [
            fixture
            for fixture in self._by_pair[row.home, row.away]
            if fixture.id not in self._claimed
            and _compatible(row.league_round, fixture.league_round)
            and _compatible(row.group, fixture.group)
            and (fixture.playoff == row.playoff or (fixture.playoff and row.league_round is None))
        ]

    def _open(self, row: ResultRow) -> list[Fixture]:
        return [fixture for fixture in self._fitting(row) if not fixture.outcome]

    def _agreeing(self, row: ResultRow) -> list[Fixture]:
        return [
            fixture
            for fixture in self._fitting(row)
            if agrees(fixture.outcome, row) and _compatible(row.day, self._days.get(fixture.id))
        ]

    def _agreeing_turned(self, row: ResultRow) -> list[Fixture]:
        """In the same round only: in another, the pair the other way round is the return match."""
        return [fixture for fixture in self._agreeing(turned(row)) if _same_round(row, fixture)]

    def _left_out(self) -> dict[str, set[str]]:
        """For each repeated result, those that came in a file with it and are not in this one."""
        left_out: dict[str, set[str]] = {}
        for file in self._earlier:
            results = {row.match for row in file.rows} & self._finished
            left_out |= dict.fromkeys(results & self._claimed, results - self._claimed)
        return left_out

    def _check_results_unchanged(self, new: Sequence[ResultRow], left_out: set[str]) -> None:
        """A pair that has met meets again only if that meeting came from an unrelated file."""
        for row in new:
            met = self._fitting(row)
            met += [fixture for fixture in self._fitting(turned(row)) if _same_round(row, fixture)]
            for fixture in met:
                from_a_file = fixture.id in self._days and fixture.id.startswith(NEW_MATCH_PREFIX)
                if _same_round(row, fixture) or fixture.id in left_out or not from_a_file:
                    raise bad_row(row.line, another_result(fixture.id))

    def _check_repeats_plain(
        self, rows: Sequence[ResultRow], left_out: dict[str, set[str]]
    ) -> None:
        """With no round or date, a repeat without its old neighbours may be a rematch."""
        for row in rows:
            match = self.repeats.get(row.line, "")
            if row.report and row.league_round is None and not row.day and left_out.get(match):
                raise bad_row(
                    row.line,
                    f"An earlier file gave this result for the match {match}, but this file is "
                    f"no later version of it. If it is that match, remove the row. {_IF_ANOTHER}",
                )


def _compatible(one: object, other: object) -> bool:
    return one is None or other is None or one == other


def _same_round(row: ResultRow, fixture: Fixture) -> bool:
    return row.league_round is not None and row.league_round == fixture.league_round
