"""The ledger's values in a spectator's words. Templates know this module as `say`."""

from collections.abc import Iterable, Mapping
from functools import cache

from pydantic import BaseModel

from domain.league.scoring import TieBreak
from domain.messages import Message, Source, _, joined, ngettext, pgettext, words
from domain.play.presentation import Presentation
from domain.rulesets import RULESETS, RulesetName
from domain.values import Json
from projections.audit import AuditEntry
from projections.fixtures import ListedMatch, Slot
from projections.leagues import LeagueView
from projections.match_state import Billing
from projections.standings import StandingsRow
from projections.versions import ListedVersion

TIE_BREAKS: dict[TieBreak, Message] = {
    "sweep": _("+1 for beating every other level team, −1 for losing to them all"),
    "mini_league": _("the points from matches among the level teams"),
    "score_difference": _("scored less allowed"),
    "score_for": _("all that a team scored"),
    "casualty_difference": _("casualties inflicted less suffered"),
    "casualties_for": _("casualties inflicted"),
    "wins": _("matches won"),
    "strength_of_schedule": _("the sum of the opponents’ points"),
    "coin_toss": _("how many level teams the tosses put behind"),
    "sonneborn_berger": _("the points of the opponents beaten, and half of those drawn with"),
    "score_against": _("the fewest allowed"),
    "score_and_casualty_difference": _("the score difference and the casualty difference together"),
}
PHASES = {
    "movement": _("Movement phase"),
    "leap": _("Leap phase"),
    "brawl": _("Brawl phase"),
    "pass": _("Pass phase"),
}
COLUMNS = {
    "rank": ("#", _("Rank")),
    "number": (pgettext("abbreviation", "No"), _("Shirt number")),
    "played": (pgettext("abbreviation", "P"), pgettext("matches", "Played")),
    "won": (pgettext("abbreviation", "W"), pgettext("matches", "Won")),
    "drawn": (pgettext("abbreviation", "D"), pgettext("matches", "Drawn")),
    "lost": (pgettext("abbreviation", "L"), pgettext("matches", "Lost")),
    "record": (pgettext("abbreviation", "W–D–L"), _("Won, drawn and lost")),
    "score": (pgettext("for and against", "Score"), _("Scored and allowed")),
    "scores": (pgettext("abbreviation", "Sc"), _("Scores")),
    "casualties": (pgettext("abbreviation", "Cas"), _("Casualties inflicted and suffered")),
    "inflicted": (pgettext("abbreviation", "Cas"), _("Casualties inflicted")),
    "points": (pgettext("abbreviation", "Pts"), _("Points")),
}
"""A column's heading, and what it stands for."""
_HALVES = {0: _("Before the kick-off"), 1: _("First half"), 2: _("Second half"), 3: _("Overtime")}
_STAGES = {"scheduled": _("to play"), "drive": pgettext("match", "live"), "break": _("in a break")}
_ENDINGS = {"concede": _("conceded"), "forfeit": _("forfeited")}
_KNOCKOUT_TIES = {"semi_final": _("Semi-final"), "quarter_final": _("Quarter-final")}
_KNOCKOUT_STAGES = {
    "final": _("Final"),
    "semi_final": _("Semi-finals"),
    "quarter_final": _("Quarter-finals"),
}
_PRINTED_FIRST = ("position", "ma", "st", "ag", "pa", "av")
_TINCTURES, _DIVISIONS = 8, 6


def game(ruleset: RulesetName) -> Presentation:
    return RULESETS[ruleset].PRESENTATION


def signed(number: float, plus: str = "+") -> Message:
    sign = plus if number > 0 else "−" if number else ""
    return Message(Source(sign + "{0:n}"), {"0": abs(number)})


def moment(ruleset: RulesetName, half: int, round: int) -> Message:
    name, unit = _HALVES.get(half) or _("Half {half}", half=half), words(game(ruleset).round_name)
    return _("{half}, {unit} {number}", half=name, unit=unit, number=round) if half else name


def stage(match: ListedMatch) -> Message:
    if match.annulled or match.awarded:
        return _("annulled") if match.annulled else _("awarded")
    return _STAGES.get(match.stage) or _ENDINGS.get(match.ended_by or "", _("finished"))


def billing(match: Billing | Slot) -> Message:
    if match.league_round is None:
        return _("Play-off") if match.playoff else _("Outside the rounds")
    round = pgettext("league", "Round {number}", number=match.league_round)
    return joined([_("Play-off"), round], " · ") if match.playoff else round


def knockout_stage(name: str) -> Message:
    return _KNOCKOUT_STAGES.get(name) or _("Round of {teams}", teams=name.removeprefix("round_of_"))


def knockout_tie(stage_name: str) -> Message:
    return _KNOCKOUT_TIES.get(stage_name) or knockout_stage(stage_name)


def is_unplayed(match: ListedMatch) -> bool:
    """It has no score to show: a forfeit's 0–0 was never played."""
    is_forfeit = match.ended_by == "forfeit" and not match.awarded
    return match.stage == "scheduled" or match.annulled or is_forfeit


def is_won_against_the_score(match: ListedMatch) -> bool:
    """Its winner is not ahead, as after a concession, a forfeit or a shoot-out."""
    if match.winner is None:
        return False
    lead = match.score.home - match.score.away
    return is_unplayed(match) or (lead <= 0 if match.winner == "home" else lead >= 0)


def rank(row: StandingsRow) -> Message:
    if row.group:
        return _("Rank {rank} in group {group}", rank=row.group_rank, group=row.group)
    return _("Rank {rank}", rank=row.rank)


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


def tie_break(row: StandingsRow, *, shares_rank: bool) -> Message | None:
    """Why a team that is level on points stands where it does."""
    if name := row.separated_by:
        has_sign = name == "sweep" or name.endswith("difference")
        figure = signed(row.tie_breaks[name], plus="+" * has_sign)
        return _("Level on points, placed by {rule} ({figure})", rule=words(name), figure=figure)
    if row.played and shares_rank:
        return _("Shares its rank: no tie-break separates them")
    return None


def arms(nth: int) -> str:
    """The classes of a coat of arms. They go by order of entry, so the first 48 all differ."""
    return f"tincture-{nth % _TINCTURES} division-{(nth + nth // _TINCTURES * 3) % _DIVISIONS}"


def sanction(imposed: Json, team: str) -> Message:
    if (points := imposed.get("points")) is not None:
        return _("Points for {team}: {points}.", team=team, points=signed(points))
    return ngettext(
        "{player} of {team} is banned for {count:n} match.",
        "{player} of {team} is banned for {count:n} matches.",
        imposed["matches"],
        player=imposed["name"],
        team=team,
    )


def account(entry: AuditEntry, names: Mapping[str, str]) -> Message:
    """The league's own events know a team by its id alone."""
    fields = dict(entry)
    team = names[fields["team"]] if fields.get("team") else ""
    match fields:
        case {"kind": "sanction" | "adjustment", "points": _}:
            return joined([sanction(fields, team), entry.reason or ""])
        case {"kind": "withdrawal", "matches": "forfeit"}:
            said = _("{team} withdraw, and forfeit their unplayed matches: {reason}")
        case {"kind": "withdrawal", "matches": "expunge"}:
            said = _("{team} withdraw, and their matches leave the table: {reason}")
        case {"kind": "withdrawal", "matches": "reinstate"}:
            said = _("{team} are back in the league: {reason}")
        case {"kind": "bye", "league_round": int()}:
            said = _("{team} are given a bye in round {round}.")
        case {"kind": "bye"}:
            said = _("{team} are given a bye.")
        case {"cancelled": "bye", "team": _}:
            said = _("A bye of {team} is cancelled: {reason}")
        case {"cancelled": "swiss", "league_round": _}:
            said = _("The draw of round {round} is cancelled: {reason}")
        case {"cancelled": _}:
            said = _("A draw is cancelled: {reason}")
        case {"kind": "coin_toss", "order": order}:
            return _("A coin toss ranks {teams}.", teams=", ".join(names[id] for id in order))
        case _:
            return entry.account
    return said.filled(team=team, round=fields.get("league_round"), reason=entry.reason)


def is_reversed(version: ListedVersion, versions: Iterable[ListedVersion]) -> bool:
    """As against one whose plays were only changed again, which may yet be reversed."""
    return any(each.id == version.undone_by and each.of == version.id for each in versions)
