"""What every report has, and the reports that any ruleset takes."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from domain import values
from domain.limits import SHEET_LINES_MAX, WORD_CHARS_MAX
from domain.messages import _
from domain.play.phases import Phase
from domain.values import NIL, Count, Id, Model, PlayerId, Score, Side, Text, is_instant, side_of


def _with_offset(at: str) -> str:
    if is_instant(at):
        return at
    raise ValueError(_("A time is written with its timezone offset, like '2026-05-01T19:00+02:00'"))


Instant = Annotated[
    str,
    Field(max_length=WORD_CHARS_MAX, json_schema_extra={"format": "date-time"}),
    AfterValidator(_with_offset),
]


def example(**fields: object) -> ConfigDict:
    """A report's example for the OpenAPI document: `model_config = example(type=..., ...)`."""
    return values.example(**{"id": "r17", **fields})


class Report(Model):
    """One whole play, as a referee submits it."""

    belongs_to: ClassVar[Literal["drive", "break", "either"]] = "drive"
    """Where it goes when it names a round that a break followed."""
    in_phase: ClassVar[Phase | None] = None
    may_be_late: ClassVar[bool] = True
    """False for a report that moves the clock: it is for the present round or for none."""
    kind: ClassVar[Literal["play", "sheet", "result", "note"]] = "play"
    panel_only: ClassVar[bool] = False

    id: Id
    type: str
    half: Annotated[int, Field(ge=0, le=99)] | None = None
    round: Annotated[int, Field(ge=0, le=100_000)] | None = None
    at: Instant | None = Field(None, description="The referee's clock; orders nothing.")
    override: Text | None = Field(None, description="Why the rules that may be set aside are.")

    @property
    def fixes_sheets(self) -> bool:
        """A `sheet` or `decree` may come days ahead, before the team's last match is played."""
        return self.kind == "play"

    def turn_of(self) -> Side | None:
        """Whose turn a late report belongs in, where the sides take turns."""
        return None

    def phase_of(self) -> Phase | None:
        """Its own phase. Without one, it belongs to whichever the round has reached."""
        return self.in_phase

    def needs_break(self) -> bool:
        return self.belongs_to == "break"


class OffPitch(Report):
    """A report about the result, which is no play."""

    belongs_to = "either"
    kind = "result"
    may_be_late = False


class Note(Report):
    """Anything worth remembering that changes nothing."""

    model_config = example(type="note", text="Play paused for a dog on the pitch.")
    belongs_to = "either"
    kind = "note"

    type: Literal["note"]
    text: Text


class Finish(OffPitch):
    """The final whistle. `winner` names who goes through from a level play-off."""

    model_config = example(type="finish")

    type: Literal["finish"]
    winner: Side | None = None


class Concede(OffPitch):
    """A team gives up. The other side wins, by the score that the rules give."""

    model_config = example(type="concede", team="away")

    type: Literal["concede"]
    team: Side


Harm = Literal["lightly_injured", "seriously_injured", "dead"]
COUNTED = ("scores", "casualties", "completions", "interceptions")


class PlayerFigures(Model):
    """A player's line on the sheet that is filled in after the match."""

    player: PlayerId
    scores: Count = 0
    casualties: Count = Field(0, description="Those that he inflicted.")
    completions: Count = 0
    interceptions: Count = 0
    mvp: bool = False
    health: Literal["healthy", Harm] | None = Field(None, description="As the match left him.")
    wound: str | None = Field(
        None, max_length=WORD_CHARS_MAX, description="One of the ruleset's `wounds`."
    )
    by: PlayerId | None = Field(None, description="The opponent who hurt him.")

    @property
    def counts(self) -> dict[str, int]:
        return {stat: count for stat in COUNTED if (count := getattr(self, stat))}

    @property
    def harm(self) -> Harm | None:
        if self.health is None:
            return "seriously_injured" if self.wound else None
        return None if self.health == "healthy" else self.health

    @property
    def taking_part(self) -> list[str]:
        """A blank line may be of a player who missed the match."""
        himself = [self.player] if self.counts or self.mvp or self.harm else []
        return himself + ([self.by] if self.by else [])

    @model_validator(mode="after")
    def _tells_of_one_harm(self) -> Self:
        if self.wound and self.harm != "seriously_injured":
            raise ValueError(_("Only a serious injury has a named wound"))
        if self.by and (not self.harm or side_of(self.by) == side_of(self.player)):
            raise ValueError(_("Only a player who was hurt has a `by`, who is of the other side"))
        return self


class Result(OffPitch):
    """The result of a match that has no plays, perhaps with the sheet of its players."""

    model_config = example(type="result", score={"home": 2, "away": 1})

    type: Literal["result"]
    score: Score
    casualties: Score = NIL
    completions: Score | None = Field(None, description="By default, those of the `players`.")
    winner: Side | None = None
    conceded: Side | None = Field(None, description="The side that gave up at this score.")
    players: tuple[PlayerFigures, ...] = Field(
        (), max_length=SHEET_LINES_MAX, description="They may fall short of their side's totals."
    )

    @property
    def fixes_sheets(self) -> bool:
        return bool(self.players)


class Forfeit(OffPitch):
    """A match that was never played, lost at 0–0 by the team named."""

    model_config = example(type="forfeit", team="home")

    type: Literal["forfeit"]
    team: Literal["home", "away", "both"]


class Confirm(Report):
    """The other side's coach, or an official, agrees to the result that a coach gave."""

    model_config = example(type="confirm")
    belongs_to = "either"
    kind = "note"
    may_be_late = False

    type: Literal["confirm"]


class Award(OffPitch):
    """A panel's result for the table. The plays stay."""

    model_config = example(type="award", score={"home": 2, "away": 0}, reason="Ineligible player.")
    panel_only = True

    type: Literal["award"]
    score: Score
    reason: Text
    winner: Side | None = Field(None, description="Who goes through from a level play-off.")


class Annul(OffPitch):
    """A panel's decision that the match counts for nothing, deaths included."""

    model_config = example(type="annul", reason="To be played again.")
    panel_only = True

    type: Literal["annul"]
    reason: Text


COMMON_REPORTS: tuple[type[Report], ...] = (
    Note,
    Finish,
    Concede,
    Result,
    Forfeit,
    Confirm,
    Award,
    Annul,
)
