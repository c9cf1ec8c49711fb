"""A league's matches with all that another league, or the NAF, needs to know of them."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import Literal

from domain.league.scoring import Bye, TableRules
from domain.parsing import NUMBER_MAX
from domain.play.ruleset import Stage
from domain.structs import asdict, replace
from domain.values import SIDES, Json, Side
from formats.naf import Game, Record
from formats.tables.results import BYE, LATER
from ledger.mapper import Envelope
from ledger.streams import match_stream
from projections.entrants import Entered
from projections.fixtures import (
    MATCHES,
    ListedMatch,
    MatchFilter,
    SeasonReader,
)
from projections.match_state import Billing
from projections.moves import Depth
from projections.rosters import RosterLine, TeamView


class _MatchLine(Billing):
    """A match as a results file has it. Its counts are empty unless it has a result."""

    home_score: int | None = None
    away_score: int | None = None
    home_casualties: int | None = None
    away_casualties: int | None = None
    forfeit: Side | Literal["both"] | None = None
    conceded: Side | None = None
    winner: Side | None
    stage: Stage
    ended_by: str | None
    awarded: bool
    annulled: bool
    date: str | None
    table: int | None


def _match_line(match: ListedMatch) -> _MatchLine:
    fields = match.model_dump(include=set(_MatchLine.model_fields))
    if (fixture := match.fixture()) and (outcome := fixture.outcome):
        fields |= {
            name: v for name, v in asdict(outcome).items() if name in _MatchLine.model_fields
        }
        if forfeited := outcome.forfeited:
            fields["forfeit"] = "both" if forfeited == SIDES else forfeited[0]
    return _MatchLine(**fields)


class ExportedMatch(_MatchLine):
    """A match or a bye, and who its teams are."""

    bye: bool = False
    bye_points: int | None = None
    home_name: str
    away_name: str | None = None
    home_coach: str | None = None
    away_coach: str | None = None
    home_naf_number: int | None = None
    away_naf_number: int | None = None
    home_race: str | None = None
    away_race: str | None = None
    home_club: str | None = None
    away_club: str | None = None
    home_rating: int | None = None
    away_rating: int | None = None
    home_completions: int | None = None
    away_completions: int | None = None
    home_withdrawal: str | None = None
    away_withdrawal: str | None = None


class Exports(SeasonReader):
    def matches(
        self, league: str, listed: Iterable[ListedMatch], only: MatchFilter
    ) -> Iterator[ExportedMatch]:
        """These matches, and then the byes that pass the filter."""
        matches = list(listed)
        entered = self._fixtures.entrants.of(league)
        rules = self._league(league).table_rules
        for match in matches:
            fields = dict(_match_line(match))
            # The league's own score for a concession is worked out from the one that was played.
            if (
                fields["conceded"]
                and rules.scoring.concession_score is not None
                and not match.awarded
            ):
                fields |= {f"{side}_score": match.played_score.of(side) for side in SIDES}
            for side in SIDES:
                team = getattr(match, side)
                fields |= _described(side, team, entered)
                fields[f"{side}_withdrawal"] = _withdrawal(rules, team, match.id)
                if fields["home_score"] is not None:
                    fields[f"{side}_completions"] = match.completions.of(side)
            yield ExportedMatch(**fields)
        byes = tuple(filter(only.takes, rules.byes))
        beside = self._fixtures.named(league, (match for bye in byes for match in bye.matches))
        for bye in replace(rules, byes=byes).standing_byes(beside):
            if bye.team in entered.names:
                yield ExportedMatch(
                    **_as_match(bye),
                    **_described("home", bye.team, entered),
                    home_withdrawal=_withdrawal(rules, bye.team, bye.request),
                )

    def naf_games(self, league: str) -> list[Game]:
        """Those that were played, round by round, with the play-offs last."""
        listed, _ = self._page(ListedMatch, MATCHES, 0, NUMBER_MAX, league, depth=Depth.RESULTS)
        entered = self._fixtures.entrants.of(league)
        played = sorted(filter(_was_played, listed), key=_stage)
        games, times = [], dict[tuple[bool, int], datetime]()
        for match in played:
            if match.date is None and _stage(match) not in times:
                # Each round has a time of its own, since nothing else in a report tells them apart.
                later = [time + timedelta(minutes=1) for time in list(times.values())[-1:]]
                times[_stage(match)] = max([self._scheduled_at(league, match.id), *later])
            time = (
                datetime.fromisoformat(match.date.upper()) if match.date else times[_stage(match)]
            )
            games.append(Game(time, [_record(match, side, entered) for side in SIDES]))
        return games

    def _scheduled_at(self, league: str, match: str) -> datetime:
        [first] = self._ledger.events.get(match_stream(league, match), limit=1)
        assert isinstance(first, Envelope)
        return datetime.fromisoformat(first.recorded_at)


def roster_lines(team: TeamView) -> Iterator[RosterLine]:
    """Each with the team's details, but not its name, so that the file suits another team too."""
    coach = team.coach
    details: Json = {"race": team.race, "club": team.club, "rating": team.rating}
    details |= {"coach": coach and coach.name, "naf_number": coach and coach.naf_number}
    return (line.model_copy(update=details) for line in team.players)


def _described(side: Side, team: str, entered: Entered) -> Json:
    details: Json = {"name": entered.names.get(team, team)}
    details |= asdict(entered.profiles[team]) if team in entered.profiles else {}
    if coach := entered.coaches.get(team):
        details |= {"coach": coach.name, "naf_number": coach.naf_number}
    return {f"{side}_{name}": value for name, value in details.items()}


def _withdrawal(rules: TableRules, team: str, game: str | None) -> str | None:
    return (rules.withdrawal_rule(team, game) or LATER) if team in rules.withdrawal_of else None


def _as_match(bye: Bye) -> Json:
    unset = dict.fromkeys(("group", "date", "table"))
    untrue = dict.fromkeys(("playoff", "disputed", "awarded", "annulled"), False)
    billing = {"id": bye.request, "home": bye.team, "away": BYE, "league_round": bye.league_round}
    ending = {"stage": "finished", "ended_by": "bye", "winner": "home", "version": 0}
    return {**unset, **untrue, **billing, **ending, "bye": True, "bye_points": bye.points}


def _was_played(match: ListedMatch) -> bool:
    awarded_unplayed = match.ended_by == "award" and match.half == 0
    walkover = match.ended_by == "forfeit" or awarded_unplayed
    return match.stage == "finished" and not (match.annulled or walkover)


def _stage(match: ListedMatch) -> tuple[bool, int]:
    return match.playoff, match.league_round or 0


def _record(match: ListedMatch, side: Side, entered: Entered) -> Record:
    team = getattr(match, side)
    profile = entered.profiles[team]
    figures = match.score.of(side), match.casualties.of(side)
    return Record(entered.coaches.get(team), profile.race, profile.rating, *figures)
