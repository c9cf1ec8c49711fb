"""The League aggregate: its settings, and everything besides results that shapes its table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from domain.events import Event, Record, filed_by
from domain.league.league_events import (
    CoinTossed,
    FixturesDrawn,
    LeagueAmended,
    LeagueFounded,
    PointsAdjusted,
    ResultsImported,
    TeamWithdrew,
)
from domain.league.requests import (
    CoinToss,
    LeagueAmendment,
    NewAdjustment,
    NewLeague,
    NewWithdrawal,
)
from domain.league.scoring import Adjustment, Scoring, TableRules, Withdrawal
from domain.parsing import invalid, parse
from domain.play.sheets import RosterPlayer
from domain.rulesets import RULESETS, RulesetName
from domain.structs import Struct, replace
from domain.values import Actor, Json


class Bracket(NamedTuple):
    seeds: tuple[str, ...]
    matches: Mapping[tuple[int, int], str]


class League(Struct):
    name: str
    ruleset: RulesetName
    settings: Json
    table_rules: TableRules
    brackets: Mapping[str, Bracket]
    last_round_drawn: int
    log: tuple[Record, ...]

    @property
    def withdrawn(self) -> set[str]:
        return {withdrawal.team for withdrawal in self.table_rules.withdrawals}

    @property
    def player_shape(self) -> type[RosterPlayer]:
        return RULESETS[self.ruleset].player_shape(self.settings)

    def imports(self) -> list[ResultsImported]:
        return [record.event for record in self.log if isinstance(record.event, ResultsImported)]


def fold(league: League | None, records: Sequence[Record]) -> League:
    if league is None:
        founded = records[0].event
        assert isinstance(founded, LeagueFounded)
        rules = TableRules(scoring=founded.scoring)
        league = League(founded.name, founded.ruleset, founded.settings, rules, {}, 0, ())
    for record in records:
        league = _evolve(replace(league, table_rules=_rules(league, record.event)), record.event)
    return replace(league, log=(*league.log, *records))


def _rules(league: League, event: Event) -> TableRules:
    rules = league.table_rules
    match event:
        case LeagueAmended():
            return replace(rules, scoring=event.scoring)
        case CoinTossed():
            return replace(rules, coin_tosses=(*rules.coin_tosses, event.order))
        case PointsAdjusted():
            adjustment = Adjustment(event.team, event.points, event.league_round)
            return replace(rules, adjustments=(*rules.adjustments, adjustment))
        case TeamWithdrew():
            others = tuple(other for other in rules.withdrawals if other.team != event.team)
            if event.matches == "reinstate":
                return replace(rules, withdrawals=others)
            return replace(rules, withdrawals=(*others, Withdrawal(event.team, event.matches)))
        case _:
            return rules


def _evolve(league: League, event: Event) -> League:
    match event:
        case LeagueAmended():
            return replace(league, name=event.name, settings=event.settings)
        case FixturesDrawn(bracket=str(name)):
            seeds, matches = league.brackets.get(name, Bracket(event.seeds, {}))
            ties = {drawn.tie: drawn.id for drawn in event.matches if drawn.tie}
            bracket = Bracket(seeds, {**matches, **ties})
            return replace(league, brackets={**league.brackets, name: bracket})
        case FixturesDrawn():
            rounds = (drawn.league_round or 0 for drawn in event.matches)
            return replace(league, last_round_drawn=max(league.last_round_drawn, *rounds))
        case _:
            return league


def settings_with(ruleset: RulesetName, *layers: Json) -> Json:
    """Every setting of the ruleset, each from the last layer that names it."""
    merged = {name: value for layer in layers for name, value in layer.items()}
    return parse(RULESETS[ruleset].Settings, merged, ["settings"]).model_dump(mode="json")


def check_rosters_fit(league: League, settings: Json) -> None:
    """Once a league has a team, neither it nor a match may change what shapes a roster."""
    now = settings_with(league.ruleset, league.settings)
    for name in RULESETS[league.ruleset].ROSTER_SETTINGS:
        if settings.get(name, now[name]) != now[name]:
            fixed = f"The league's {name} is {now[name]}, and is fixed now that it has a team"
            raise invalid((["settings", name], fixed))


def found(raw: object, actor: Actor) -> LeagueFounded:
    new = parse(NewLeague, raw)
    return LeagueFounded(
        **filed_by(actor, raw),
        name=new.name,
        ruleset=new.ruleset,
        settings=settings_with(new.ruleset, new.settings),
        scoring=new.scoring,
    )


def amend(league: League, raw: object, actor: Actor) -> LeagueAmended:
    change = parse(LeagueAmendment, raw)
    if not (change.name or change.settings or change.scoring):
        raise invalid(([], "Name what changes: name, settings or scoring"))
    scoring = league.table_rules.scoring.model_dump(mode="json") | (change.scoring or {})
    return LeagueAmended(
        **filed_by(actor, raw),
        reason=change.reason,
        name=change.name or league.name,
        settings=settings_with(league.ruleset, league.settings, change.settings or {}),
        scoring=parse(Scoring, scoring, ["scoring"]),
    )


def toss_coin(raw: object, actor: Actor) -> CoinTossed:
    order = parse(CoinToss, raw).order
    if len(set(order)) < len(order):
        raise invalid((["order"], "A team is named twice"))
    return CoinTossed(**filed_by(actor, raw), order=order)


def adjust(raw: object, actor: Actor) -> PointsAdjusted:
    fields = parse(NewAdjustment, raw).model_dump(exclude={"id"})
    return PointsAdjusted(**filed_by(actor, raw), **fields)


def withdraw(league: League, raw: object, actor: Actor) -> TeamWithdrew:
    new = parse(NewWithdrawal, raw)
    if new.matches == "reinstate" and new.team not in league.withdrawn:
        raise invalid((["team"], f"{new.team} has not withdrawn"))
    return TeamWithdrew(**filed_by(actor, raw), **new.model_dump(exclude={"id"}))
