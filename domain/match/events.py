"""The events of a match's docket. Only `reported` can ever be voided."""

from typing import Literal

from domain.events import Event, Filed, Names, Worded
from domain.format_1_prose import CORRECTIONS, wording_of
from domain.messages import Message, _, joined, words
from domain.play.sheets import Sheet
from domain.rulesets import RulesetName
from domain.stock_phrases import recognised
from domain.structs import Struct
from domain.values import Json, Side
from domain.wording import Wording

Op = Literal["strike", "replace", "insert", "keep", "restore", "release"]
"""Only a reversal releases a report, and so takes back a `keep`."""
Verdict = Literal["upheld", "dismissed"]

_EDITS: dict[Op, Message] = {
    "strike": _("strike {report}"),
    "replace": _("replace {report} with {new}"),
    "insert": _("insert {new} after {report}"),
    "keep": _("keep {report}"),
    "restore": _("restore {report}"),
    "release": _("release {report}"),
}


class MatchScheduled(Filed, name="match_scheduled"):
    """A match is put on the fixture list."""

    ruleset: RulesetName
    home: str
    away: str
    league_round: int | None = None
    group: str | None = None
    playoff: bool = False
    settings: Json = {}
    date: str | None = None
    table: int | None = None

    def team(self, side: Side) -> str:
        return self.home if side == "home" else self.away

    def tell(self, names: Names) -> Message:
        return _("{home} are to meet {away}.", home=names("home"), away=names("away"))


class MatchAmended(Filed, name="match_amended"):
    """The match's round, table and date from now on. A correction follows if its result changes."""

    reason: str
    league_round: int | None
    table: int | None
    date: str | None

    def tell(self, names: Names) -> Message:
        return _("The match is amended: {reason}", reason=recognised(self.reason))


class SheetsFixed(Event, name="sheets_fixed"):
    """The settings and both team sheets, copied into the match once."""

    settings: Json
    sheets: dict[Side, Sheet]

    def tell(self, names: Names) -> Message:
        return _("The team sheets are fixed.")


class Reported(Filed, name="reported"):
    """A report, as it was sent."""

    coach_of: str | None = None
    """The team whose coach sent it."""
    body: Json

    def tell(self, names: Names) -> Message:
        return _("A {type} is reported.", type=words(self.body["type"]))


class DisputeOpened(Filed, name="dispute_opened"):
    """Some reports, or the whole match, are put before the panel, perhaps with `changes` to try."""

    reports: tuple[str, ...]
    reason: str
    changes: tuple[Json, ...] = ()

    def tell(self, names: Names) -> Message:
        if not self.reports:
            return _("A dispute is opened over the match: {reason}", reason=self.reason)
        return _(
            "A dispute is opened over {reports}: {reason}",
            reports=", ".join(self.reports),
            reason=self.reason,
        )


class Edit(Struct):
    """One change to the docket. `new` is the report that goes in after `report`."""

    op: Op
    report: str | None
    new: str | None = None

    @property
    def touched(self) -> tuple[str, ...]:
        """The reports whose standing this changes; an insert leaves its anchor alone."""
        names = (self.new,) if self.op == "insert" else (self.report, self.new)
        return tuple(name for name in names if name is not None)

    def tell(self) -> Message:
        if self.op == "insert" and self.report is None:
            return _("insert {new} first", new=self.new)
        return _EDITS[self.op].filled(report=self.report, new=self.new)


class Revised(Filed):
    """An edit of the docket, with the state before and after it."""

    reason: str
    edits: tuple[Edit, ...] = ()
    diff: Json = {}
    table: Json | None = None
    """The rows of the table that it moved, `before` and `after`, as they stood then."""
    coach_of: str | None = None
    releases_sheets: bool = False
    """What it takes out had fixed the sheets, and nothing else needs them yet."""

    @property
    def is_correction(self) -> bool:
        return True

    def why(self) -> Message:
        return recognised(self.reason)

    def _edits(self) -> str:
        edits = joined((edit.tell() for edit in self.edits), "; ")
        return edits and joined([" (", edits, ")"], "")


class MatchCorrected(Revised, Worded, name="match_corrected", schema=2):
    """A correction, or the move of a play to its round or its phase, whose reason is ours."""

    prose = "reason"

    wording: Wording | None = None

    @classmethod
    def upcast(cls, fields: Json, schema: int) -> Json:
        return fields | {"wording": wording_of(fields["reason"], CORRECTIONS)}

    @property
    def is_correction(self) -> bool:
        """A play that only went to its phase is none. `rule` cannot tell: anyone may cite one."""
        return self.wording is None or self.wording.id != "match.phase_order"

    def why(self) -> Message:
        return self.said()

    def tell(self, names: Names) -> Message:
        if not self.is_correction:
            return self.said()
        return _("The match is corrected{edits}: {reason}", edits=self._edits(), reason=self.why())


class Sanction(Struct, omit_defaults=True):
    """`points` for a team, or a ban of one of its players from its next `matches`."""

    team: str
    points: int | None = None
    number: int | None = None
    career: int | None = None
    name: str | None = None
    matches: int | None = None


class DisputeRuled(Revised, name="dispute_ruled"):
    """The panel's ruling on a dispute."""

    dispute: str
    verdict: Verdict
    sanctions: tuple[Sanction, ...] = ()

    def tell(self, names: Names) -> Message:
        return _(
            "The dispute {dispute} is {verdict}{edits}: {reason}",
            dispute=self.dispute,
            verdict=words(self.verdict),
            edits=self._edits(),
            reason=self.reason,
        )


class RevisionReversed(Revised, name="revision_reversed"):
    """A ruling, correction or reversal is undone, by the first `undoing` of these edits."""

    of: str
    undoing: int = 0

    def tell(self, names: Names) -> Message:
        return _(
            "The panel reverses {version}{edits}: {reason}",
            version=self.of,
            edits=self._edits(),
            reason=self.reason,
        )


REVISIONS = frozenset({MatchCorrected, DisputeRuled, RevisionReversed})


class Voided(Event, name="voided"):
    """The earlier events in `seqs` no longer count."""

    seqs: tuple[int, ...]

    def tell(self, names: Names) -> Message:
        return _("Events {seqs} no longer count.", seqs=", ".join(map(str, self.seqs)))
