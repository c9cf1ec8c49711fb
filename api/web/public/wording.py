"""The ledger's values in a spectator's words. Templates know this module as `say`."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache

from pydantic import BaseModel

from domain.league.scoring import TieBreak
from domain.play.presentation import Presentation
from domain.rulesets import RULESETS, RulesetName
from domain.values import Json
from projections.audit import AuditEntry
from projections.fixtures import ListedMatch
from projections.leagues import LeagueView
from projections.match_state import Billing
from projections.standings import StandingsRow
from projections.versions import ListedVersion

TIE_BREAKS: dict[TieBreak, str] = {
    "sweep": "+1 for beating every other level team, −1 for losing to them all",
    "mini_league": "the points from matches among the level teams",
    "score_difference": "scored less allowed",
    "score_for": "all that a team scored",
    "casualty_difference": "casualties inflicted less suffered",
    "casualties_for": "casualties inflicted",
    "wins": "matches won",
    "strength_of_schedule": "the sum of the opponents’ points",
    "coin_toss": "how many level teams the tosses put behind",
    "sonneborn_berger": "the points of the opponents beaten, and half of those drawn with",
    "score_against": "the fewest allowed",
    "score_and_casualty_difference": "the score difference and the casualty difference together",
}
OFF_THE_CLOCK = {"break": "In a break", "finished": "After the match"}
PHASES = {
    "movement": "Movement phase",
    "leap": "Leap phase",
    "brawl": "Brawl phase",
    "pass": "Pass phase",
}
REVERSE = {
    "ruling": "Reverse this ruling…",
    "correction": "Reverse this correction…",
    "reversal": "Take this reversal back…",
}
_HALVES = {0: "Before the kick-off", 1: "First half", 2: "Second half", 3: "Overtime"}
_STAGES = {"scheduled": "to play", "drive": "live", "break": "in a break"}
_ENDINGS = {"concede": "conceded", "forfeit": "forfeited"}
_KNOCKOUT_TIES = {"semi_final": "Semi-final", "quarter_final": "Quarter-final"}
_KNOCKOUT_STAGES = {"semi_final": "Semi-finals", "quarter_final": "Quarter-finals"}
_PRINTED_FIRST = ("position", "ma", "st", "ag", "pa", "av")
_TINCTURES, _DIVISIONS = 8, 6

_WITHDRAWALS = {
    "forfeit": "{team} withdraw, and forfeit their unplayed matches: {reason}",
    "expunge": "{team} withdraw, and their matches leave the table: {reason}",
    "reinstate": "{team} are back in the league: {reason}",
}


def words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return ", ".join(map(words, value))
    return "" if value is None else str(value).replace("_", " ")


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def game(ruleset: RulesetName) -> Presentation:
    return RULESETS[ruleset].PRESENTATION


def signed(number: float) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def moment(ruleset: RulesetName, half: int, round: int) -> str:
    name = _HALVES.get(half, f"Half {half}")
    return f"{name}, {game(ruleset).round_name} {round}" if half else name


def stamp(recorded_at: str) -> str:
    return f"{recorded_at[:10]} {recorded_at[11:16]} UTC"


def stage(match: ListedMatch) -> str:
    if match.annulled or match.awarded:
        return "annulled" if match.annulled else "awarded"
    return _STAGES.get(match.stage) or _ENDINGS.get(match.ended_by or "", "finished")


def billing(match: Billing) -> str:
    parts = (
        "Play-off" if match.playoff else None,
        None if match.league_round is None else f"Round {match.league_round}",
    )
    return " · ".join(filter(None, parts)) or "Outside the rounds"


def knockout_stage(name: str) -> str:
    return _KNOCKOUT_STAGES.get(name) or words(name).capitalize()


def knockout_tie(stage_name: str) -> str:
    return _KNOCKOUT_TIES.get(stage_name) or knockout_stage(stage_name)


def is_unplayed(match: ListedMatch) -> bool:
    """It has no score to show: a forfeit's 0–0 was never played."""
    return match.stage == "scheduled" or match.annulled or stage(match) == "forfeited"


def whereabouts(match: ListedMatch) -> list[str]:
    """Its group, table and date, as far as it has them. A time is the venue's own."""
    date = match.date or ""
    if "T" in date.upper():
        date = f"{datetime.fromisoformat(date.upper()):%Y-%m-%d %H:%M}"
    group = match.group and f"Group {match.group}"
    table = match.table is not None and f"Table {match.table}"
    return [part for part in (group, table, date) if part]


def rank(row: StandingsRow) -> str:
    return f"Rank {row.group_rank} in group {row.group}" if row.group else f"Rank {row.rank}"


def as_printed(fields: Json) -> list[tuple[str, object]]:
    """A player's fields in the order of a printed roster."""
    first = {name: fields[name] for name in _PRINTED_FIRST if name in fields}
    return list((first | fields).items())


def target_numbers(league: LeagueView) -> set[str]:
    """The roster fields that are printed like `3+`."""
    return _target_numbers(RULESETS[league.ruleset].player_shape(league.settings))


@cache
def _target_numbers(player: type[BaseModel]) -> set[str]:
    fields = player.model_json_schema()["properties"]
    return {
        name
        for name, field in fields.items()
        if any("3+" in way.get("enum", ()) for way in field.get("anyOf", ()))
    }


def tie_break(row: StandingsRow, rows: Sequence[StandingsRow]) -> str:
    """Why a team that is level on points stands where it does."""
    if name := row.separated_by:
        value = row.tie_breaks[name]
        shown = signed(value) if name == "sweep" or name.endswith("difference") else value
        return f"Level on points, placed by {words(name)} ({shown})"
    if row.played and any(other.rank == row.rank and other is not row for other in rows):
        return "Shares its rank: no tie-break separates them"
    return ""


def arms(ids: Iterable[str]) -> dict[str, str]:
    """The classes of each coat of arms. They go by order of entry, so the first 48 all differ."""
    return {
        id: f"tincture-{nth % _TINCTURES} division-{(nth + nth // _TINCTURES * 3) % _DIVISIONS}"
        for nth, id in enumerate(ids)
    }


def sanction(imposed: Json, team: str) -> str:
    if (points := imposed.get("points")) is not None:
        return f"Points for {team}: {signed(points)}."
    return f"{imposed['name']} of {team} is banned for {matches(imposed['matches'])}."


def account(entry: AuditEntry, names: Mapping[str, str]) -> str:
    """The league's own events know a team by its id alone."""
    match dict(entry):
        case {"kind": "sanction" | "adjustment", "points": _, "team": team} as fields:
            return f"{sanction(fields, names[team])} {entry.reason}"
        case {"kind": "withdrawal", "team": team, "matches": fate}:
            return _WITHDRAWALS[fate].format(team=names[team], reason=entry.reason)
        case {"kind": "bye", "team": team, "league_round": int(number)}:
            return f"{names[team]} are given a bye in round {number}."
        case {"kind": "bye", "team": team}:
            return f"{names[team]} are given a bye."
        case {"cancelled": "bye", "team": team}:
            return f"A bye of {names[team]} is cancelled: {entry.reason}"
        case {"cancelled": "swiss", "league_round": number}:
            return f"The draw of round {number} is cancelled: {entry.reason}"
        case {"cancelled": _}:
            return f"A draw is cancelled: {entry.reason}"
        case {"kind": "coin_toss", "order": order}:
            return f"A coin toss ranks {', '.join(names[team] for team in order)}."
    return entry.account


def matches(number: int) -> str:
    return count(number, "match", "matches")


def is_reversed(version: ListedVersion, versions: Iterable[ListedVersion]) -> bool:
    """As against one whose plays were only changed again, which may yet be reversed."""
    return any(each.id == version.undone_by and each.of == version.id for each in versions)
