"""A team's part of the audit trail."""

from collections.abc import Iterator

from domain.audit import AuditNote
from domain.league.knock_on import KnockOn
from domain.league.roster import Contradiction, Roster
from domain.league.team import Team
from domain.league.team_events import (
    Career,
    CoachErased,
    ContradictionFound,
    PlayerBanned,
    PlayerRejoined,
    RaisedBetweenMatches,
    TeamAmended,
    TeamRemoved,
)
from domain.messages import _, words
from domain.stock_phrases import recognised
from domain.values import Json

_ACCOUNTS = {
    "dead": _("{player} of {team} was fielded while dead."),
    "injured": _("{player} of {team} was fielded while injured."),
    "banned": _("{player} of {team} was fielded while banned."),
    "replaced": _("{player} of {team} was alive when a newcomer took his number."),
}
_CONTRADICTED = {
    "dead": _("{player} was fielded while dead, as {match} now stands."),
    "injured": _("{player} was fielded while injured, as {match} now stands."),
    "banned": _("{player} was fielded while banned, as {match} now stands."),
    "replaced": _("{player} was alive when a newcomer took his number, as {match} now stands."),
}


def audit(team_id: str, team: Team) -> Iterator[AuditNote]:
    roster = team.roster()
    # One that was undone and then came back has two entries, and only the later holds.
    latest = {
        Contradiction(event.of_match, event.career, event.was): record.seq
        for record in team.log
        if isinstance(event := record.event, ContradictionFound)
    }
    holding = {latest.get(contradiction) for contradiction in roster.contradictions}
    for record in team.log:
        seq, event = record.seq, record.event
        own: Json
        match event:
            case TeamAmended():
                sentence = _(
                    "{team} are amended: {reason}", team=event.name, reason=recognised(event.reason)
                )
                own = {"kind": "amendment", "sentence": sentence}
            case TeamRemoved():
                sentence = _(
                    "{team} are removed: {reason}", team=team.name, reason=recognised(event.reason)
                )
                own = {"kind": "removal", "sentence": sentence}
            case CoachErased():
                sentence = _("The coach of {team} is erased.", team=team.name)
                own = {"kind": "erasure", "sentence": sentence}
            case RaisedBetweenMatches():
                own = _raise(roster, event)
            case ContradictionFound():
                own = _contradiction(team, roster, event) | {"superseded": seq not in holding}
            case PlayerBanned():
                own = _ban(team, roster, event)
            case PlayerRejoined():
                player, number = _name(roster, event.career), event.new_career[0]
                sentence = _(
                    "{player} rejoins {team} as number {number}.",
                    player=player,
                    team=team.name,
                    number=number,
                )
                own = {"kind": "rejoin", "number": number, "sentence": sentence}
            case _:
                continue
        fields = event.as_json(without={"digest", "of_match", "profile", "names_coach"}) | own
        yield AuditNote(**fields, seq=seq, report=record.report, team=team_id)


def knock_on(team: Team, found: ContradictionFound) -> KnockOn:
    """A contradiction in the very words of its entry."""
    entry = _contradiction(team, team.roster(), found)
    return KnockOn(match=entry["match"], was=found.was, detail=entry["account"])


def _ban(team: Team, roster: Roster, event: PlayerBanned) -> Json:
    sentence = _(
        "{player} of {team} is banned. Matches to miss: {matches}. {reason}",
        player=_name(roster, event.career),
        team=team.name,
        matches=event.matches,
        reason=event.reason,
    )
    return {
        "kind": "sanction",
        "match": event.of_match,
        "number": event.career[0],
        "sentence": sentence,
        # By identity: a ban that was lifted and then came back has two entries that are equal.
        "superseded": not any(ban.imposed is event for ban in team.bans),
    }


def _raise(roster: Roster, event: RaisedBetweenMatches) -> Json:
    return {
        "kind": "raise",
        "number": event.career[0],
        "sentence": _(
            "{player} is raised between matches as a {form}.",
            player=_name(roster, event.career),
            form=words(event.form),
        ),
        "superseded": event in roster.lapsed,
    }


def _contradiction(team: Team, roster: Roster, event: ContradictionFound) -> Json:
    player = _name(roster, event.career)
    sentence = _CONTRADICTED[event.was].filled(player=player, match=event.because_of)
    return {
        "kind": "contradiction",
        "match": event.of_match or event.because_of,
        "number": event.career[0],
        "reason": sentence,
        "sentence": sentence,
        "account": _ACCOUNTS[event.was].filled(player=player, team=team.name),
    }


def _name(roster: Roster, career: Career) -> str:
    member = roster.members.get(career)
    return str(member.player["name"]) if member else _("Number {number}", number=career[0])
