"""A league's draws and byes."""

from pydantic import Field

from domain.league.league_events import FixturesDrawn
from domain.league.scoring import Bye
from domain.values import Model
from projections.fixtures import SeasonReader


class ListedDraw(Model):
    id: str
    type: str
    league_round: int | None = Field(description="Of a Swiss round.")
    matches: list[str]
    bye: str | None
    bracket: str | None
    cancelled: bool
    keep_apart: tuple[str, ...] = Field(description="As a Swiss round was asked for.")
    bye_points: int | None


class ListedBye(Model):
    team: str
    league_round: int | None
    draw: str | None = Field(description="The id by which it is cancelled.")


class DrawList(Model):
    draws: list[ListedDraw]
    byes: list[ListedBye] = Field(description="Those that stand.")


class PreviewedMatch(Model):
    id: str
    home: str
    away: str
    league_round: int | None
    table: int | None
    group: str | None


class DrawPreview(Model):
    matches: list[PreviewedMatch]
    bye: str | None

    @classmethod
    def of(cls, draw: FixturesDrawn) -> "DrawPreview":
        matches = [PreviewedMatch(**drawn.as_json(without={"tie"})) for drawn in draw.matches]
        return cls(matches=matches, bye=draw.bye)


class Draws(SeasonReader):
    def of(self, league: str) -> DrawList:
        state, fixtures = self._league(league), self._season(league).fixtures
        standing = state.standing_draws(fixtures)
        draws = [
            ListedDraw(
                id=str(record.report),
                type=draw.draw,
                league_round=draw.matches[0].league_round if draw.draw == "swiss" else None,
                matches=[drawn.id for drawn in draw.matches],
                bye=draw.bye,
                bracket=draw.bracket,
                cancelled=record.report not in standing,
                keep_apart=draw.keep_apart,
                bye_points=draw.bye_points,
            )
            for record in state.log
            if isinstance(draw := record.event, FixturesDrawn)
        ]
        return DrawList(draws=draws, byes=list(map(_listed, state.byes(fixtures))))

    def byes_of(self, league: str, team: str) -> list[ListedBye]:
        state = self._league(league)
        rounds = (draw for draw in state.draws.values() if draw.bye == team)
        beside = self._fixtures.named(league, (each.id for draw in rounds for each in draw.matches))
        return [_listed(bye) for bye in state.byes(beside) if bye.team == team]


def _listed(bye: Bye) -> ListedBye:
    return ListedBye(team=bye.team, league_round=bye.league_round, draw=bye.request)
