"""Which match each row of a results file is: one that the league has, or a new one."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence

from domain.league.fixtures import Fixture
from domain.league.league_events import ResultsImported
from domain.messages import Message, _, joined
from formats.tables.dates import is_in_doubt
from formats.tables.faults import bad_row
from formats.tables.result_rows import (
    Row,
    agrees,
    named_winner,
    other_digests,
    own_day,
    row_digest,
    turned,
)

NEW_MATCH_PREFIX = "m-"
_IF_ANOTHER = _("If this is another match, give it an id, or a round of its own.")

_Candidates = Callable[[Row], list[Fixture]]


def another_result(match: str) -> Message:
    cause = _(
        "The match {match} of these teams has another result. To change it, make a correction.",
        match=match,
    )
    return joined([cause, _IF_ANOTHER])


class Placing:
    """Places a whole file at once, since only the other rows tell a rematch from a repeat."""

    def __init__(
        self,
        rows: Sequence[Row],
        fixtures: Sequence[Fixture],
        earlier: Sequence[ResultsImported],
        date_of: Callable[[str], str | None],
        *,
        rounds_guessed: bool = False,
    ) -> None:
        self.repeats: dict[int, str] = {}
        """By line, the matches that are already as the row says."""
        self.fills: dict[int, str] = {}
        """By line, the fixtures that await the row's result. Other rows are new matches."""
        self._earlier, self._date_of, self._rounds_guessed = earlier, date_of, rounds_guessed
        self._fixtures = {fixture.id: fixture for fixture in fixtures}
        rounds = (each.league_round for each in fixtures if not each.playoff)
        self._last_round = max((number for number in rounds if number is not None), default=None)
        self._days = {row.match: row.day for file in earlier for row in file.rows}
        self._claimed = {row.id for row in rows if row.id}
        self._by_pair = defaultdict[tuple[str, str], list[Fixture]](list)
        for fixture in sorted(fixtures, key=lambda fixture: fixture.playoff):
            self._by_pair[fixture.home, fixture.away].append(fixture)

        rest = self._unremembered(rows)
        self._is_later_version = bool(self.repeats)
        played = [row for row in rest if row.report and not row.id]
        for candidates, into in (
            (self._surely(self._agreeing), self.repeats),
            (self._surely(self._open), self.fills),
            (self._agreeing, self.repeats),
            (self._open, self.fills),
        ):
            played = self._claim(played, candidates, into)
        unplayed = [row for row in rest if not (row.report or row.id)]
        unplayed = self._claim(unplayed, self._billed, self.repeats)
        unplayed = self._claim(unplayed, self._either_way(self._surely(self._billed)), self.repeats)
        played = self._claim(played, self._either_way(self._surely(self._agreeing)), self.repeats)
        played = self._claim(played, self._either_way(self._open), self.fills)
        if rounds_guessed:
            played = self._claim(played, self._either_way(self._in_any_round), self.repeats)
        self._place_under_new_ids([row for row in rest if row.id and row.id not in self._fixtures])

        if not self._is_later_version:
            self._check_ids_not_reused(rest)
        left_out = self._left_out()
        self._check_results_unchanged(played, set().union(*left_out.values()))
        if not rounds_guessed:
            self._check_none_twice([*played, *unplayed], rows)
        if played or self.fills:
            self._check_repeats_plain([row for row in rows if not row.id], left_out)

    def is_undated(self, match: str) -> bool:
        """Whether the file that brought it left its date in doubt."""
        return is_in_doubt(self._days.get(match))

    def _unremembered(self, rows: Sequence[Row]) -> list[Row]:
        """A row that was imported before is a repeat, whatever has become of its match."""
        matches = defaultdict[str, deque[str]](deque)
        for known in (row for file in self._earlier for row in file.rows):
            matches[known.digest].append(known.match)

        def recall(row: Row, digests: Iterable[str]) -> None:
            for remembered in filter(None, map(matches.get, digests)):
                self.repeats[row.line] = remembered.popleft()
                return

        for row in rows if matches else ():
            recall(row, [row_digest(row, own_day(row))])
        for row in rows if matches else ():
            # A like result of an older file is not this row, if a fixture of its round awaits it.
            if row.line not in self.repeats and not self._surely(self._open)(row):
                recall(row, other_digests(row))
        self._claimed.update(self.repeats.values())
        return [row for row in rows if row.line not in self.repeats]

    def _claim(
        self, rows: Sequence[Row], candidates: _Candidates, into: dict[int, str]
    ) -> list[Row]:
        """Give each row its first candidate, and return those that have none."""
        for row in rows:
            for fixture in candidates(row)[:1]:
                into[row.line] = fixture.id
                self._claimed.add(fixture.id)
        return [row for row in rows if row.line not in into]

    def _fitting(self, row: Row) -> list[Fixture]:
        return [
            fixture
            for fixture in self._by_pair[row.home, row.away]
            if fixture.id not in self._claimed
            and _compatible(row.league_round, fixture.league_round)
            and _compatible(row.group, fixture.group)
            and (fixture.playoff == row.playoff or self._may_be_the_tie(row, fixture))
        ]

    def _may_be_the_tie(self, row: Row, fixture: Fixture) -> bool:
        """Few files mark their play-offs, and some go on counting the rounds through them."""
        if not fixture.playoff or row.league_round is None:
            return fixture.playoff
        is_past_the_table = self._last_round is not None and row.league_round > self._last_round
        return is_past_the_table or bool(named_winner(row))

    def _open(self, row: Row) -> list[Fixture]:
        return [fixture for fixture in self._fitting(row) if not fixture.outcome]

    def _agreeing(self, row: Row) -> list[Fixture]:
        return [
            fixture
            for fixture in self._fitting(row)
            if agrees(fixture.outcome, row) and self._may_be_that_day(row, fixture)
        ]

    def _in_any_round(self, row: Row) -> list[Fixture]:
        return self._agreeing(row._replace(league_round=None))

    def _billed(self, row: Row) -> list[Fixture]:
        """For a row with no result. A later version of a file may have moved the match's date."""
        return [
            fixture
            for fixture in self._fitting(row)
            if self._may_be_that_day(row, fixture)
            or _same_round(row, fixture)
            or (self._is_later_version and not fixture.outcome)
        ]

    def _surely(self, candidates: _Candidates) -> _Candidates:
        """Only those with the row's own round or day."""
        return lambda row: [each for each in candidates(row) if self._same_time(row, each)]

    def _either_way(self, candidates: _Candidates) -> _Candidates:
        return lambda row: candidates(row) or candidates(turned(row))

    def _day(self, fixture: Fixture) -> str | None:
        return self._days.get(fixture.id) or (self._date_of(fixture.id) or "")[:10] or None

    def _may_be_that_day(self, row: Row, fixture: Fixture) -> bool:
        return not row.day.keys or row.day.may_be(self._day(fixture))

    def _same_time(self, row: Row, fixture: Fixture) -> bool:
        dated = row.day.keys and self._day(fixture)
        return _same_round(row, fixture) or bool(dated and self._may_be_that_day(row, fixture))

    def _place_under_new_ids(self, rows: Sequence[Row]) -> None:
        """A file that numbers its matches may mean those that a draw, or its last version, made."""

        def drawn(row: Row) -> list[Fixture]:
            return [each for each in self._surely(self._open)(row) if each.id not in self._days]

        def filed(row: Row) -> list[Fixture]:
            alike = self._agreeing(row) if row.report else self._billed(row)
            return [each for each in alike if each.id.startswith(NEW_MATCH_PREFIX)]

        def entered(row: Row) -> list[Fixture]:
            return [each for each in self._surely(self._agreeing)(row) if each.id not in self._days]

        rows = self._claim(rows, self._either_way(drawn), self.fills)
        rows = self._claim(rows, self._either_way(entered), self.repeats)
        rows = self._claim(rows, self._surely(filed), self.repeats)
        # One such row may be a rematch, which is what an id is advised for. Several are not.
        if len(alike := [row for row in rows if filed(row)]) > 1:
            self._claim(alike, filed, self.repeats)

    def _left_out(self) -> dict[str, set[str]]:
        """For each repeated result, those that came in a file with it and are not in this one."""
        finished = {id_ for id_, fixture in self._fixtures.items() if fixture.outcome}
        left_out: dict[str, set[str]] = {}
        for file in self._earlier:
            results = {row.match for row in file.rows} & finished
            left_out |= dict.fromkeys(results & self._claimed, results - self._claimed)
        return left_out

    def _check_results_unchanged(self, new: Sequence[Row], left_out: set[str]) -> None:
        """A pair that has met meets again only on another day, or after an unrelated file."""
        for row in new:
            for fixture in self._fitting(row) + self._surely(self._fitting)(turned(row)):
                from_a_file = fixture.id in self._days and fixture.id.startswith(NEW_MATCH_PREFIX)
                if self._may_be_that_day(row, fixture):
                    clashes = _same_round(row, fixture) or not from_a_file
                else:
                    clashes = _same_round(row, fixture) and not self._rounds_guessed
                if clashes or fixture.id in left_out:
                    raise bad_row(row.line, another_result(fixture.id))

    def _check_ids_not_reused(self, rows: Sequence[Row]) -> None:
        """Files that each number their matches from 1 give a rematch the first meeting's id."""
        for row in rows:
            fixture = self._fixtures.get(row.id or "")
            if not (row.report and fixture and fixture.outcome and fixture.id in self._days):
                continue
            in_its_round = _compatible(row.league_round, fixture.league_round)
            on_its_day = _same_round(row, fixture) or self._may_be_that_day(row, fixture)
            if not (in_its_round and on_its_day):
                cause = _(
                    "The match {match} was played at another time. Give this one its own id.",
                    match=fixture.id,
                )
                raise bad_row(row.line, cause)

    def _check_none_twice(self, new: Sequence[Row], rows: Sequence[Row]) -> None:
        """The same result twice in one round is a row that was pasted twice."""
        lines = {row.line for row in new}
        first: dict[tuple[str, int | None], int] = {}
        for row in rows:
            if row.league_round is not None and not row.playoff:
                line = first.setdefault((row_digest(row, own_day(row)), row.table), row.line)
                if line != row.line and row.line in lines:
                    cause = _(
                        "It is the same as row {row}, in the same round. Remove one.", row=line
                    )
                    raise bad_row(row.line, joined([cause, _IF_ANOTHER]))

    def _check_repeats_plain(self, rows: Sequence[Row], left_out: dict[str, set[str]]) -> None:
        """With no round or date in common, a repeat without its old neighbours may be a rematch."""
        for row in rows:
            fixture = self._fixtures.get(self.repeats.get(row.line, ""))
            if row.report and fixture and left_out.get(fixture.id):
                dated = row.day.keys and self._days.get(fixture.id)
                if not (
                    dated or (row.league_round is not None and fixture.league_round is not None)
                ):
                    cause = _(
                        "An earlier file gave this result for the match {match}, but this file is "
                        "no later version of it. If it is that match, remove the row.",
                        match=fixture.id,
                    )
                    raise bad_row(row.line, joined([cause, _IF_ANOTHER]))


def _compatible(one: object, other: object) -> bool:
    return one is None or other is None or one == other


def _same_round(row: Row, fixture: Fixture) -> bool:
    return row.league_round is not None and row.league_round == fixture.league_round
