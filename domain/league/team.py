"""The Team aggregate, and its dealings with matches: the sheet in, the aftermath out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from domain.audit import AuditNote
from domain.events import Event, Record, filed_by
from domain.league.roster import Contradiction, Roster, Slot, Step
from domain.league.team_events import (
    AftermathRecorded,
    Career,
    CareerFate,
    ContradictionFound,
    RaisedBetweenMatches,
    TeamAmended,
    TeamEntered,
    TeamLinedUp,
)
from domain.play.sheets import Fate, Sheet, SheetLine
from domain.values import Actor


class Team(NamedTuple):
    name: str
    history: tuple[Step, ...]
    slots: Mapping[str, int]
    """Where in `history` each match is."""
    careers: Mapping[int, int]
    """How many have worn each number, counting recruits whom a correction took away."""
    log: tuple[Record, ...]

    def roster(self) -> Roster:
        return Roster(self.history)

    def next_career(self, number: int) -> Career:
        return number, self.careers.get(number, 0) + 1

    def slot(self, match: str) -> Slot:
        step = self.history[self.slots[match]] if match in self.slots else Slot(match)
        assert isinstance(step, Slot)
        return step


NO_TEAM = Team("", (), {}, {}, ())


def fold(team: Team | None, records: Sequence[Record]) -> Team:
    team = team or NO_TEAM
    for record in records:
        team = _evolve(team, record.event)
    return team._replace(log=(*team.log, *records))


def _evolve(team: Team, event: Event) -> Team:
    match event:
        case AftermathRecorded():
            team = _with_careers(team, [carried.career for carried in event.fates or ()])
            slot = team.slot(event.of_match)
            return _with_slot(team, slot._replace(fates=event.fates, struck=event.fates is None))
        case TeamLinedUp():
            slot = team.slot(event.of_match)
            return _with_slot(team, slot._replace(fielded=event.fielded, dead=event.dead))
        case TeamEntered() | TeamAmended():
            team = _with_careers(team, [hire.career for hire in event.hires])
            return team._replace(name=event.name, history=(*team.history, event))
        case RaisedBetweenMatches():
            return team._replace(history=(*team.history, event))
        case _:
            return team


def _with_careers(team: Team, careers: Sequence[Career]) -> Team:
    newer = {number: nth for number, nth in careers if nth > team.careers.get(number, 0)}
    return team._replace(careers={**team.careers, **newer}) if newer else team


def _with_slot(team: Team, slot: Slot) -> Team:
    index = team.slots.get(slot.match, len(team.history))
    history = (*team.history[:index], slot, *team.history[index + 1 :])
    return team._replace(history=history, slots={**team.slots, slot.match: index})


def sheet_of(team: Team) -> Sheet:
    roster = team.roster()
    lines = (
        SheetLine(
            player=roster.members[career].player,
            career=career[1],
            dead=roster.members[career].dead,
            missing=career in roster.missing,
            injuries=roster.members[career].injuries,
        )
        for career in roster.wearers.values()
    )
    return Sheet(name=team.name, lines=tuple(lines))


def line_up(match: str, sheet: Sheet) -> TeamLinedUp:
    careers = {(line.number, line.career): line for line in sheet.lines}
    return TeamLinedUp(
        of_match=match,
        fielded=tuple(
            career for career, line in careers.items() if not (line.dead or line.missing)
        ),
        dead=tuple(career for career, line in careers.items() if line.dead),
    )


def settle(
    team: Team, match: str, sheet: Sheet | None, fates: Sequence[Fate] | None, actor: Actor
) -> list[Event]:
    """Fill, replace or empty the match's slot, and name what that contradicts in later matches."""
    slot = team.slot(match)
    carried = None if fates is None else tuple(_by_career(team, slot, sheet, fates))
    if carried == slot.fates:
        return []
    recorded = AftermathRecorded(rule="aftermath.carried", of_match=match, fates=carried)
    if team.slots.get(match, len(team.history)) >= len(team.history) - 1:
        return [recorded]
    known = team.roster().contradictions
    found = (
        ContradictionFound(
            **filed_by(actor, None),
            rule="aftermath.carried",
            of_match=new.match,
            because_of=match,
            career=new.career,
            was=new.was,
        )
        for new in _evolve(team, recorded).roster().contradictions
        if new not in known
    )
    return [recorded, *found]


def _by_career(
    team: Team, slot: Slot, sheet: Sheet | None, fates: Sequence[Fate]
) -> Iterator[CareerFate]:
    """Leaves out a late substitute, who belongs to that match alone."""
    careers = {line.number: (line.number, line.career) for line in (sheet.lines if sheet else ())}
    recruited = {old.fate.number: old.career for old in slot.fates or () if old.fate.recruit}
    for fate in fates:
        if fate.recruit:
            career = recruited.get(fate.number, team.next_career(fate.number))
            yield CareerFate(career=career, fate=fate)
        elif fate.number in careers:
            yield CareerFate(career=careers[fate.number], fate=fate)


def audit(team_id: str, team: Team) -> Iterator[AuditNote]:
    roster = team.roster()
    for seq, request, event in team.log:
        if not isinstance(event, TeamAmended | RaisedBetweenMatches | ContradictionFound):
            continue
        fields = event.model_dump(mode="json", exclude={"digest"})
        if isinstance(event, TeamAmended):
            fields.update(kind="amendment", sentence=f"{event.name} are amended: {event.reason}")
        else:
            member = roster.members.get(event.career)
            who = member.player["name"] if member else f"Number {event.career[0]}"
            fields["number"] = event.career[0]
            if isinstance(event, RaisedBetweenMatches):
                sentence = f"{who} is raised between matches as a {event.form}."
                fields.update(kind="raise", sentence=sentence, superseded=event in roster.lapsed)
            else:
                sentence = f"{who} was fielded while {event.was}, as {event.because_of} now stands."
                holds = Contradiction(event.of_match, event.career, event.was)
                fields.update(kind="contradiction", match=fields.pop("of_match"), reason=sentence)
                fields.update(sentence=sentence, superseded=holds not in roster.contradictions)
        yield AuditNote(**fields, seq=seq, report=request, team=team_id)
