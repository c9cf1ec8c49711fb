"""Writes down only reports that the rules accept, by judging each one as it comes."""

from collections.abc import Iterator, Mapping

from domain import stock_phrases
from domain.classic.edition import Edition
from domain.errors import Invalid, Refusal, TooLarge
from domain.events import Event
from domain.limits import TEXT_CHARS_MAX
from domain.messages import verbatim
from domain.play.events import ContestSettled, Outcome
from domain.play.game import Game, parse_report
from domain.play.judge import judge
from domain.values import Json, Side
from formats.fumbbl.log import NEW_PLAY, Moment
from formats.fumbbl.rosters import Entrants, one_line
from formats.limits import REPLAY_REPORTS_MAX

_LOOK_MAX = 200


def given(**fields: object) -> Json:
    """The fields that say something: a report leaves the rest out."""
    return {name: value for name, value in fields.items() if value not in (None, [], {})}


class Scribe:
    def __init__(
        self, game: Game, sides: Mapping[str, Side], entrants: Entrants, moments: list[Moment]
    ) -> None:
        self.game = game
        self.sides = sides
        """By FUMBBL's team id."""
        self.entrants = entrants
        self.moments = moments
        self.cursor = 0
        self.reports: list[Json] = []
        self.events: list[Event] = []
        self.doubts: list[str] = []
        self.edition: Edition = game.state.edition

    def id(self, key: str) -> str:
        """The ledger's id of one of FUMBBL's players."""
        return self.entrants[key].id

    def rest_of_play(self) -> Iterator[Moment]:
        """The moments after this one, up to and with the one that begins the next play."""
        for moment in self.moments[self.cursor + 1 : self.cursor + _LOOK_MAX]:
            yield moment
            if moment.kind in NEW_PLAY:
                return

    def play_so_far(self) -> Iterator[Moment]:
        """The moments before this one, the latest first, back to the one that began the play."""
        for moment in reversed(self.moments[max(0, self.cursor - _LOOK_MAX) : self.cursor]):
            yield moment
            if moment.kind in NEW_PLAY:
                return

    def write(self, *versions: Json) -> bool:
        """Write the first version of a report that can stand. If none can, that is a doubt."""
        for version in versions:
            try:
                report, events = self._judged(version)
            except (Invalid, Refusal) as problem:
                why = problem.detail
                continue
            self.reports.append(report)
            self.events += events
            if len(self.reports) > REPLAY_REPORTS_MAX:
                raise TooLarge(
                    verbatim(f"The game would take more than {REPLAY_REPORTS_MAX:,} reports.")
                )
            self.game = self.game.fold(events)
            return True
        self.doubt(stock_phrases.NOT_MADE.filled(type=versions[0]["type"], why=why))
        return False

    def doubt(self, text: str) -> None:
        self.doubts.append(one_line(text, TEXT_CHARS_MAX))
        self.note(text)

    def note(self, text: str) -> None:
        self.write({"type": "note", "text": one_line(text, TEXT_CHARS_MAX)})

    def rehearse(self, version: Json) -> dict[str, Outcome]:
        """How each contest of a report would end. One that cannot stand has none."""
        return {e.contest: e.outcome for e in self._tried(version) if isinstance(e, ContestSettled)}

    def consequences(self, version: Json) -> list[Event]:
        """What would come of a report, whether by its dice or by its calls."""
        return [event for event in self._tried(version) if not isinstance(event, ContestSettled)]

    def _tried(self, version: Json) -> list[Event]:
        try:
            return self._judged(version)[1]
        except (Invalid, Refusal):
            return []

    def _judged(self, version: Json) -> tuple[Json, list[Event]]:
        report = {"id": f"r{len(self.reports) + 1}", **version}
        try:
            return report, judge(self.game, parse_report(self.game.ruleset, report))
        except Refusal as refusal:
            # Dice that do not fit were misread here, which is no reason to set a rule aside.
            if not refusal.facts.get("overridable") or refusal.rule == "contest.throws":
                raise
        report["override"] = str(stock_phrases.ALLOWED)
        return report, judge(self.game, parse_report(self.game.ruleset, report))
