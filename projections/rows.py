"""Each stream's rows in the projection tables: a pure function of that stream."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from domain.audit import AuditNote
from domain.league import league as leagues
from domain.league import league_audit, team_audit
from domain.league import team as teams
from domain.match.aggregate import Match
from domain.match.audit import audit
from domain.match.events import DisputeOpened
from domain.play.ruleset import Stat
from domain.values import Json, Model, number_of, side_of
from ledger.streams import Address, Stream
from projections.models import (
    AuditEntry,
    Grave,
    Identity,
    ListedDispute,
    ListedLeague,
    ListedTeam,
    MatchState,
    listed_match,
    match_state,
)
from projections.schema import STATS


class Stamp(NamedTuple):
    position: int
    recorded_at: str


TableRow = tuple[str, Json]


def notes_of(stream: Stream) -> list[AuditNote]:
    kind, _, name = Address.of(stream.id)
    return list(_AUDITS[kind](name, stream.state))


def rows_of(
    stream: Stream, notes: Iterable[AuditNote], stamps: Mapping[int, Stamp]
) -> Iterator[TableRow]:
    """`stamps` says where and when the first event and those of the notes were stored, by seq."""
    kind, league, name = Address.of(stream.id)
    common = {"stream": stream.id, "league": league, "position": stamps[1].position}
    for table, fields in _PROJECTORS[kind](name, stream.state, stamps):
        yield table, common | fields
    for note in notes:
        entry = AuditEntry(**dict(note), **stamps[note.seq]._asdict())
        fields = {"position": entry.position, "match_id": entry.match, "kind": entry.kind}
        yield "projected_audit", common | _json(entry) | fields
    yield "projected_versions", common | {"version": stream.version}


def _json(model: Model) -> Json:
    return {"json": model.model_dump_json()}


def _line(who: Identity, counts: Counter[Stat], **where: object) -> TableRow:
    return "projected_lines", {**dict(who), **where, **{stat: counts[stat] for stat in STATS}}


def _league(name: str, league: leagues.League, _: Mapping[int, Stamp]) -> Iterator[TableRow]:
    yield (
        "projected_leagues",
        _json(ListedLeague(id=name, name=league.name, ruleset=league.ruleset)),
    )


def _team(name: str, team: teams.Team, _: Mapping[int, Stamp]) -> Iterator[TableRow]:
    yield "projected_teams", _json(ListedTeam(id=name, name=team.name))
    # A line of no match for every career: it lists those who have not played, under today's name.
    for (number, career), member in team.roster().members.items():
        who = Identity(team=name, number=number, career=career, name=member.player["name"])
        yield _line(who, Counter(), match_id=None, side=None)


def _match(name: str, match: Match, stamps: Mapping[int, Stamp]) -> Iterator[TableRow]:
    state = match_state(name, match)
    yield "projected_matches", _json(listed_match(state))
    for record in match.log if match.disputes else ():
        seq, request, event = record.seq, record.report, record.event
        if isinstance(event, DisputeOpened):
            ruling = match.disputes[str(request)].ruling
            listed = ListedDispute(
                **event.given("reports", "reason", "actor"),
                id=str(request),
                match=name,
                recorded_at=stamps[seq].recorded_at,
                open=ruling is None,
                verdict=ruling.verdict if ruling else None,
                ruling_reason=ruling.reason if ruling else None,
            )
            where = {"position": stamps[seq].position, "match_id": name, "open": int(listed.open)}
            yield "projected_disputes", _json(listed) | where
    if not state.annulled and match.game.position.stage != "scheduled":
        yield from _players(match, state)


def _players(match: Match, state: MatchState) -> Iterator[TableRow]:
    sheets = match.fixed.sheets if match.fixed else {}
    careers = {(side, line.number): line.career for side in sheets for line in sheets[side].lines}

    def identity(player: str) -> Identity:
        side, number = side_of(player), number_of(player)
        return Identity(
            team=match.scheduled.team(side),
            number=number,
            career=careers.get((side, number), 0),
            name=state.players[player].name,
        )

    summary = match.ruleset.summary(match.game.state, match.counted_events())
    for player, counts in summary.counts.items():
        yield _line(identity(player), counts, match_id=state.id, side=side_of(player))
    for nth, death in enumerate(summary.deaths):
        grave = Grave(
            **dict(identity(death.player)),
            **death.model_dump(exclude={"player", "by"}),
            match=state.id,
            killer=identity(death.by) if death.by else None,
            when="in_the_match" if death.afterwards else None,
        )
        yield "projected_deaths", _json(grave) | {"nth": nth}


_PROJECTORS: dict[str, Callable[..., Iterator[TableRow]]] = {
    "league": _league,
    "team": _team,
    "match": _match,
}
_AUDITS: dict[str, Callable[..., Iterator[AuditNote]]] = {
    "league": lambda _, league: league_audit.audit(league),
    "team": team_audit.audit,
    "match": audit,
}
