"""The League aggregate: its settings, and everything besides results that shapes its table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from domain.errors import Refusal
from domain.events import Record, filed_by
from domain.league.fixtures import Fixture
from domain.league.league_events import (
    ByeGiven,
    CoinTossed,
    DrawCancelled,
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
    NewBye,
    NewLeague,
)
from domain.league.scoring import Adjustment, Bye, Scoring, TableRules, Withdrawal, WithdrawalRule
from domain.messages import _, either
from domain.parsing import invalid, parse
from domain.play.sheets import RosterPlayer
from domain.rulesets import RULESETS, RulesetName
from domain.structs import Struct, replace
from domain.values import Actor, Json


class Bracket(NamedTuple):
    seeds: tuple[str, ...]
    matches: Mapping[tuple[int, int], tuple[str, ...]]
    """For each stage and slot, all that were drawn for it, the latest first."""


class League(Struct):
    name: str
    ruleset: RulesetName
    settings: Json
    table_rules: TableRules
    draws: Mapping[str, FixturesDrawn]
    """By id, oldest first, without those that were cancelled."""
    log: tuple[Record, ...]

    @property
    def withdrawn(self) -> dict[str, WithdrawalRule]:
        """In the order that they left."""
        return {gone.team: gone.rule for gone in self.table_rules.withdrawals}

    @property
    def brackets(self) -> dict[str, Bracket]:
        brackets: dict[str, Bracket] = {}
        for draw in self.draws.values():
            if draw.bracket is not None:
                earlier = brackets.get(draw.bracket, Bracket(draw.seeds, {}))
                ties = {
                    drawn.tie: (drawn.id, *earlier.matches.get(drawn.tie, ()))
                    for drawn in draw.matches
                    if drawn.tie
                }
                brackets[draw.bracket] = earlier._replace(matches={**earlier.matches, **ties})
        return brackets

    def standing_draws(self, fixtures: Sequence[Fixture]) -> dict[str, FixturesDrawn]:
        """A Swiss round whose matches were all annulled is as good as cancelled."""
        standing = {fixture.id for fixture in fixtures}
        return {
            name: draw
            for name, draw in self.draws.items()
            if draw.draw != "swiss" or any(drawn.id in standing for drawn in draw.matches)
        }

    def byes(self, fixtures: Sequence[Fixture]) -> list[Bye]:
        """All that stand, also those that an older release paid as adjustments."""
        given = {bye.request: bye for bye in self.table_rules.standing_byes(fixtures)}
        drawn: dict[str | None, Bye] = {
            name: Bye(draw.bye, draw.matches[0].league_round, request=name)
            for name, draw in self.standing_draws(fixtures).items()
            if draw.bye
        }
        return list({**drawn, **given}.values())

    @property
    def player_shape(self) -> type[RosterPlayer]:
        return RULESETS[self.ruleset].player_shape(self.settings)

    def check_not_withdrawn(self, team: str) -> None:
        if team in self.table_rules.withdrawal_of:
            raise Refusal("draw.teams", _("{team} has withdrawn.", team=team))

    def imports(self) -> list[ResultsImported]:
        return [record.event for record in self.log if isinstance(record.event, ResultsImported)]


def fold(league: League | None, records: Sequence[Record]) -> League:
    if league is None:
        founded = records[0].event
        assert isinstance(founded, LeagueFounded)
        rules = TableRules(scoring=founded.scoring)
        league = League(founded.name, founded.ruleset, founded.settings, rules, {}, ())
    for record in records:
        league = _evolve(replace(league, table_rules=_rules(league, record)), record)
    return replace(league, log=(*league.log, *records))


def _rules(league: League, record: Record) -> TableRules:
    rules = league.table_rules
    match event := record.event:
        case LeagueAmended():
            return replace(rules, scoring=event.scoring)
        case CoinTossed():
            return replace(rules, coin_tosses=(*rules.coin_tosses, event.order))
        case PointsAdjusted():
            adjustment = Adjustment(event.team, event.points, event.league_round, record.report)
            return replace(rules, adjustments=(*rules.adjustments, adjustment))
        case ByeGiven():
            draw = league.draws.get(str(record.report))
            others = tuple(drawn.id for drawn in draw.matches) if draw else ()
            bye = Bye(event.team, event.league_round, event.points, record.report, others)
            return replace(rules, byes=(*rules.byes, bye))
        case DrawCancelled():
            byes = tuple(bye for bye in rules.byes if bye.request != event.draw)
            kept = tuple(each for each in rules.adjustments if each.request != event.draw)
            return replace(rules, byes=byes, adjustments=kept)
        case TeamWithdrew():
            withdrawals = dict(rules.withdrawal_of)
            if event.matches == "reinstate":
                withdrawals.pop(event.team, None)
            else:
                reach = event.after_table, frozenset(event.spared)
                withdrawals[event.team] = Withdrawal(event.team, event.matches, *reach)
            return replace(rules, withdrawals=tuple(withdrawals.values()))
        case _:
            return rules


def _evolve(league: League, record: Record) -> League:
    match event := record.event:
        case LeagueAmended():
            return replace(league, name=event.name, settings=event.settings)
        case FixturesDrawn():
            return replace(league, draws={**league.draws, str(record.report): event})
        case DrawCancelled():
            draws = {name: draw for name, draw in league.draws.items() if name != event.draw}
            return replace(league, draws=draws)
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
            fixed = _(
                "The league's {name} is {value}, and is fixed now that it has a team",
                name=name,
                value=now[name],
            )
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
        fields = either(("name", "settings", "scoring"))
        raise invalid(([], _("Name what changes: {fields}", fields=fields)))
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
        raise invalid((["order"], _("A team is named twice")))
    return CoinTossed(**filed_by(actor, raw), order=order)


def adjust(raw: object, actor: Actor) -> PointsAdjusted:
    fields = parse(NewAdjustment, raw).model_dump(exclude={"id"})
    return PointsAdjusted(**filed_by(actor, raw), **fields)


def give_bye(league: League, fixtures: Sequence[Fixture], raw: object, actor: Actor) -> ByeGiven:
    new = parse(NewBye, raw)
    league.check_not_withdrawn(new.team)
    given = {(bye.team, bye.league_round) for bye in league.byes(fixtures)}
    if new.league_round is not None and (new.team, new.league_round) in given:
        raise invalid(
            (
                ["team"],
                _(
                    "{team} has a bye in round {round} already",
                    team=new.team,
                    round=new.league_round,
                ),
            )
        )
    return ByeGiven(**filed_by(actor, raw), **new.model_dump(exclude={"id"}))
