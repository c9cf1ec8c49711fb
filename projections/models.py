"""The rows that readers get."""

from typing import Literal

from pydantic import Field

from domain.audit import AuditNote
from domain.league.fixtures import Fixture, Outcome
from domain.match.aggregate import Match
from domain.match.events import Verdict
from domain.play.game import GameView
from domain.play.ruleset import Stage
from domain.rulesets import RulesetName
from domain.values import Json, Model, Score, Side


class ListedLeague(Model):
    id: str
    name: str
    ruleset: RulesetName


class ListedTeam(Model):
    id: str
    name: str


_BILLED = ("home", "away", "league_round", "group", "playoff")


class Billing(Model):
    """What a match is, as against how it stands."""

    id: str
    home: str
    away: str
    league_round: int | None
    group: str | None
    playoff: bool
    version: int
    disputed: bool = Field(description="A dispute is open.")

    @classmethod
    def of(cls, match_id: str, match: Match) -> "Billing":
        return cls(
            **{name: getattr(match.scheduled, name) for name in _BILLED},
            id=match_id,
            version=match.version,
            disputed=any(dispute.ruling is None for dispute in match.disputes.values()),
        )


class ListedMatch(Billing):
    """A match in a list."""

    stage: Stage
    half: int
    round: int
    score: Score
    casualties: Score
    winner: Side | None
    ended_by: str | None
    gave_up: tuple[Side, ...]
    awarded: bool
    annulled: bool

    def fixture(self) -> Fixture | None:
        if self.annulled:
            return None
        outcome = None
        if self.stage == "finished":
            forfeited = self.gave_up if self.ended_by == "forfeit" else ()
            conceded = self.gave_up[0] if self.gave_up and not forfeited else None
            figures = (self.score.home, self.score.away, self.casualties.home, self.casualties.away)
            outcome = Outcome(*figures, self.winner, conceded, forfeited)
        billed = (self.league_round, self.group, self.playoff, self.disputed)
        return Fixture(self.id, self.home, self.away, outcome, *billed)


class MatchState(GameView, Billing):
    """The state of a match. A ruleset may add fields."""

    model_config = GameView.model_config

    ruleset: RulesetName


def match_state(match_id: str, match: Match) -> MatchState:
    billing, ruleset = Billing.of(match_id, match), match.scheduled.ruleset
    # Until the sheets are fixed, the game knows only the fields that a `sheet` report gave.
    view: Json = dict(match.game.view()) | ({} if match.fixed else {"players": {}})
    return MatchState(**dict(billing), **view, ruleset=ruleset)


def listed_match(state: MatchState) -> ListedMatch:
    return ListedMatch(**{name: getattr(state, name) for name in ListedMatch.model_fields})


class ListedDispute(Model):
    id: str
    match: str
    reports: tuple[str, ...]
    reason: str
    actor: str
    recorded_at: str
    open: bool
    verdict: Verdict | None
    ruling_reason: str | None


class AuditEntry(AuditNote):
    position: int = Field(description="Of its event, in the feed.")
    recorded_at: str


class Stats(Model):
    appearances: int
    scores: int
    casualties: int
    kills: int
    completions: int
    interceptions: int
    yellow_cards: int
    red_cards: int
    cards: int
    mvps: int
    star_player_points: int
    deaths: int
    rock: int = Field(description="How often he has shown this hand.")
    paper: int
    scissors: int


class Identity(Model):
    team: str
    number: int
    career: int = Field(description="Which wearer of the number he is; 0 for a late substitute.")
    name: str


class PlayerRow(Stats, Identity):
    match: str | None = Field(None, description="Set when the row is for one match.")
    side: Side | None = None


class Grave(Identity):
    match: str
    half: int
    round: int
    cause: str
    killer: Identity | None
    afterwards: str | None = Field(description="What came of it, such as `raised_as_zombie`.")
    when: Literal["in_the_match", "later"] | None = Field(description="When that was.")
