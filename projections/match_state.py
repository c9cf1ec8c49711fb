"""The state of one match, read from its aggregate and from no table."""

from pydantic import Field

from domain.match.aggregate import Match
from domain.match.confirmation import to_confirm
from domain.play.game import GameView
from domain.play.ruleset import Summary
from domain.rulesets import RulesetName
from domain.values import Json, Model, Side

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


class MatchState(GameView, Billing):
    """The state of a match. A ruleset may add fields."""

    model_config = GameView.model_config

    ruleset: RulesetName
    date: str | None
    table: int | None
    to_confirm: Side | None = Field(
        description="Whose coach has yet to confirm the other's result."
    )


def match_state(match_id: str, match: Match) -> MatchState:
    billing, ruleset = Billing.of(match_id, match), match.scheduled.ruleset
    # Until the sheets are fixed, the game knows only the fields that a `sheet` report gave.
    view: Json = dict(match.game.view()) | ({} if match.fixed else {"players": {}})
    where: Json = {"date": match.scheduled.date, "table": match.scheduled.table}
    return MatchState(
        **dict(billing), **view, **where, ruleset=ruleset, to_confirm=to_confirm(match)
    )


def summary_of(match: Match) -> Summary | None:
    """None but for a match that has its sheets, has begun or ended, and is not annulled."""
    is_ahead = match.game.position.stage == "scheduled" and not match.game.finished
    if match.game.ending.annulled or is_ahead or not match.fixed:
        return None
    return match.ruleset.summary(match.game.state, match.counted_events())
