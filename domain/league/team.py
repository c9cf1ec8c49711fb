"""The Team aggregate, and its dealings with matches: the sheet in, the aftermath out."""

from collections.abc import Iterator, Mapping, Sequence

from domain.events import Event, Record, filed_by
from domain.league.roster import Ban, Roster, Slot, Step
from domain.league.team_events import (
    AftermathRecorded,
    BansLifted,
    Career,
    CareerFate,
    ContradictionFound,
    PlayerBanned,
    PlayerRejoined,
    Profile,
    RaisedBetweenMatches,
    RosterImported,
    TeamAmended,
    TeamEntered,
    TeamLinedUp,
    TeamRemoved,
)
from domain.play.sheets import Fate, Sheet, SheetLine
from domain.structs import Struct, replace
from domain.values import Actor


class Team(Struct):
    name: str
    history: tuple[Step, ...]
    slots: Mapping[str, int]
    """Where in `history` each match is."""
    careers: Mapping[int, int]
    """How many have worn each number, counting recruits whom a correction took away."""
    log: tuple[Record, ...]
    profile: Profile = Profile()
    coach_named_at: int | None = None
    """The seq of the event that last named its coach."""
    bans: tuple[Ban, ...] = ()

    @property
    def removed(self) -> bool:
        return not self.history

    def roster(self) -> Roster:
        return Roster(self.history, self.bans)

    def next_career(self, number: int) -> Career:
        return number, self.careers.get(number, 0) + 1

    def slot(self, match: str) -> Slot:
        step = self.history[self.slots[match]] if match in self.slots else Slot(match)
        assert isinstance(step, Slot)
        return step

    def names(self) -> set[str]:
        """Every name that it has had."""
        return {step.name for step in self.history if isinstance(step, TeamEntered | TeamAmended)}

    def wearers_names(self, number: int) -> dict[int, set[str]]:
        """Every name that each wearer of the number has been given."""
        names: dict[int, set[str]] = {}
        for step in self.history:
            if isinstance(step, TeamEntered | TeamAmended):
                for posting in (*step.hires, *getattr(step, "changes", ())):
                    if posting.career[0] == number and "name" in posting.player:
                        names.setdefault(posting.career[1], set()).add(posting.player["name"])
        return names

    def imported_rows(self) -> dict[int, str]:
        """The digest of the row that a roster file last gave for each number."""
        files = (record.event for record in self.log if isinstance(record.event, RosterImported))
        return dict(row for file in files for row in file.rows)


NO_TEAM = Team("", (), {}, {}, ())


def fold(team: Team | None, records: Sequence[Record]) -> Team:
    team = team or NO_TEAM
    for record in records:
        team = _evolve(team, event := record.event)
        if isinstance(event, TeamEntered | TeamAmended):
            named_at = record.seq if event.names_coach else team.coach_named_at
            team = replace(team, profile=event.profile or team.profile, coach_named_at=named_at)
    return replace(team, log=(*team.log, *records))


def _evolve(team: Team, event: Event) -> Team:
    match event:
        case AftermathRecorded():
            slot = team.slot(event.of_match)
            recruits = [carried.career for carried in event.fates or () if carried.fate.recruit]
            slot = replace(
                slot,
                fates=event.fates,
                annulled=event.annulled,
                played=event.played,
                recruits=tuple(dict.fromkeys([*slot.recruits, *recruits])),
            )
            return _with_slot(_with_careers(team, recruits), slot, resumes=event.resumes)
        case TeamLinedUp():
            slot = team.slot(event.of_match)
            return _with_slot(team, replace(slot, fielded=event.fielded, dead=event.dead))
        case TeamAmended() if event.hires and team.slots and not team.careers:
            # Its first roster has come after its first results, whose sheets may yet name them.
            entered, *rest = team.history
            team = _with_careers(team, [hire.career for hire in event.hires])
            team = replace(team, history=(replace(entered, hires=event.hires), *rest))
            return _evolve(team, replace(event, hires=()))
        case TeamEntered() | TeamAmended():
            team = _with_careers(team, [hire.career for hire in event.hires])
            return replace(team, name=event.name, history=(*team.history, event))
        case TeamRemoved():
            return replace(NO_TEAM, name=team.name, log=team.log)
        case RaisedBetweenMatches():
            return replace(team, history=(*team.history, event))
        case PlayerRejoined():
            team = _with_careers(team, [event.new_career])
            return replace(team, history=(*team.history, event))
        case PlayerBanned():
            # A ban from a match that is yet to be played runs from now.
            after_steps = min(_place(team, event.of_match) + 1, len(team.history))
            return replace(team, bans=(*team.bans, Ban(after_steps, event)))
        case BansLifted():
            lifted = event.of_match, event.ruling
            bans = (b for b in team.bans if (b.imposed.of_match, b.imposed.ruling) != lifted)
            return replace(team, bans=tuple(bans))
        case _:
            return team


def _with_careers(team: Team, careers: Sequence[Career]) -> Team:
    newer = {number: nth for number, nth in careers if nth > team.careers.get(number, 0)}
    return replace(team, careers={**team.careers, **newer}) if newer else team


def _with_slot(team: Team, slot: Slot, *, resumes: bool = False) -> Team:
    index = team.slots.get(slot.match, len(team.history)) if resumes else _place(team, slot.match)
    history = (*team.history[:index], slot, *team.history[index + 1 :])
    return replace(team, history=history, slots={**team.slots, slot.match: index})


def _place(team: Team, match: str) -> int:
    return len(team.history) if team.slot(match).vacant else team.slots[match]


def sheet_of(team: Team, match: str) -> Sheet:
    """The team as it comes to the match, or as it came, if that has a bare result already."""
    roster = Roster(team.history[: _place(team, match)], team.bans)
    lines = (
        SheetLine(
            player=roster.members[career].player,
            career=career[1],
            dead=roster.members[career].dead,
            missing=career in roster.missing,
            injuries=roster.members[career].injuries,
            banned=roster.banned[career] > 0,
        )
        for career in roster.wearers.values()
    )
    return Sheet(name=team.name, lines=tuple(lines))


def line_up(match: str, sheet: Sheet | None) -> TeamLinedUp:
    """With no sheet, the match gives back the one that it had."""
    careers = {(line.number, line.career): line for line in (sheet.lines if sheet else ())}
    return TeamLinedUp(
        of_match=match,
        fielded=tuple(
            career
            for career, line in careers.items()
            if not (line.dead or line.missing or line.banned)
        ),
        dead=tuple(career for career, line in careers.items() if line.dead),
    )


def settle(
    team: Team,
    match: str,
    sheet: Sheet | None,
    fates: Sequence[Fate] | None,
    *,
    annulled: bool,
    played: bool,
    resumes: bool,
) -> Iterator[AftermathRecorded]:
    """Fill, replace or empty the match's slot, unless it holds just this already."""
    slot = team.slot(match)
    carried = None if fates is None else tuple(_by_career(team, slot, sheet, fates))
    played = played or carried is None
    if (carried, annulled, played) != (slot.fates, slot.annulled, slot.played):
        yield AftermathRecorded(
            rule="aftermath.carried",
            of_match=match,
            fates=carried,
            annulled=annulled,
            played=played,
            resumes=resumes,
        )


def contradicted(before: Team, after: Team, match: str, actor: Actor) -> list[ContradictionFound]:
    """What the match, as it now stands, newly contradicts in the team's history."""
    # The usual case, which needs no fold of the season: nothing has followed this match.
    is_latest = after.slots.get(match) == len(after.history) - 1
    if after is before or (is_latest and not before.slot(match).annulled):
        return []
    known = before.roster().contradictions
    return [
        ContradictionFound(
            **filed_by(actor, None),
            rule="panel.sanction" if new.was == "banned" else "aftermath.carried",
            of_match=new.match,
            because_of=match,
            career=new.career,
            was=new.was,
        )
        for new in after.roster().contradictions
        if new not in known
    ]


def _by_career(
    team: Team, slot: Slot, sheet: Sheet | None, fates: Sequence[Fate]
) -> Iterator[CareerFate]:
    """Leaves out a late substitute, who belongs to that match alone."""
    careers = {line.number: (line.number, line.career) for line in (sheet.lines if sheet else ())}
    recruited = {career[0]: career for career in slot.recruits}
    for fate in fates:
        if fate.recruit:
            career = recruited.get(fate.number, team.next_career(fate.number))
            yield CareerFate(career=career, fate=fate)
        elif fate.number in careers:
            yield CareerFate(career=careers[fate.number], fate=fate)
