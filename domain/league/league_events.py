"""The events of a league's stream."""

from typing import Literal

from domain.events import Event, Filed, Worded
from domain.format_1_prose import ADJUSTMENTS, wording_of
from domain.league.scoring import Scoring, WithdrawalRule
from domain.rulesets import RulesetName
from domain.structs import Struct
from domain.values import Json
from domain.wording import Wording


class LeagueFounded(Filed, name="league_founded"):
    """A league, with every setting spelt out so that no later default can change it."""

    name: str
    ruleset: RulesetName
    settings: Json
    scoring: Scoring


class LeagueAmended(Filed, name="league_amended"):
    """The league's name, settings and scoring from now on."""

    reason: str
    name: str
    settings: Json
    scoring: Scoring


class CoinTossed(Filed, name="coin_tossed"):
    """The order of some level teams, settled by lot."""

    order: tuple[str, ...]


class PointsAdjusted(Filed, Worded, name="points_adjusted", schema=2):
    """Points given to a team or taken from it. The reason for those of a bye is ours.

    Those of a `ruling` in `of_match` are taken back by their opposite, under `panel.reversal`.
    """

    prose = "reason"

    team: str
    points: int
    reason: str
    league_round: int | None = None
    wording: Wording | None = None
    of_match: str | None = None
    ruling: str | None = None

    @classmethod
    def upcast(cls, fields: Json, schema: int) -> Json:
        return fields | {"wording": wording_of(fields["reason"], ADJUSTMENTS)}


class TeamWithdrew(Filed, name="team_withdrew"):
    """A team leaves the competition, or is reinstated."""

    team: str
    matches: WithdrawalRule | Literal["reinstate"]
    reason: str
    after_table: bool = False
    """Its part in the table is over, so the table stays as it is."""
    spared: tuple[str, ...] = ()
    """Its matches and byes in the table's earlier stages, which stay as they are."""


class Drawn(Struct):
    """A match that a draw scheduled. `tie` is its stage and slot in a bracket."""

    id: str
    home: str
    away: str
    league_round: int | None = None
    group: str | None = None
    tie: tuple[int, int] | None = None
    table: int | None = None


class FixturesDrawn(Filed, name="fixtures_drawn"):
    """A round robin, a Swiss round, or ties of a knockout bracket."""

    draw: str
    matches: tuple[Drawn, ...]
    bye: str | None = None
    bracket: str | None = None
    named: bool = False
    """The seeds were named by hand, and owe nothing to the table."""
    seeds: tuple[str, ...] = ()
    keep_apart: tuple[str, ...] = ()
    bye_points: int | None = None


class ByeGiven(Filed, name="bye_given"):
    """A played win with no opponent. Its `points`, if any, outrank the scoring's."""

    team: str
    league_round: int | None = None
    points: int | None = None


class DrawCancelled(Filed, name="draw_cancelled"):
    """A draw or a bye is taken back, with its round number. Its matches are annulled."""

    draw: str
    reason: str


class ImportedRow(Struct):
    """A row of a results file. `day` tells it from a like row of another date."""

    digest: str
    match: str
    day: str | None = None


class ResultsImported(Event, name="results_imported"):
    """The new rows of a results file, by which each is known if it comes again."""

    rows: tuple[ImportedRow, ...]


DrawUpset = Literal["bracket", "seeding"]


class TieContradicted(Filed, name="tie_contradicted"):
    """A change to `because_of` upsets the tie `of_match`, between the `teams` of these names."""

    of_match: str
    because_of: str
    was: DrawUpset
    teams: tuple[str, str]


class TieVindicated(Event, name="tie_vindicated"):
    """A tie's contradiction no longer holds: its cause is undone, or the tie is annulled."""

    of_match: str
    was: DrawUpset
