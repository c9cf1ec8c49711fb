"""A team's roster: the fold of its history, in which each match has a slot that may be refilled."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from domain.league.team_events import (
    Career,
    CareerFate,
    PlayerBanned,
    PlayerRejoined,
    Posting,
    RaisedBetweenMatches,
    TeamAmended,
    TeamEntered,
    Upset,
)
from domain.structs import Struct, replace
from domain.values import Json


class Slot(Struct):
    """A match in the team's playing order. `fates` is None until it counts as played."""

    match: str
    fielded: tuple[Career, ...] = ()
    dead: tuple[Career, ...] = ()
    fates: tuple[CareerFate, ...] | None = None
    annulled: bool = False
    played: bool = True
    recruits: tuple[Career, ...] = ()
    """All that it ever brought, so that one who is struck and restored is the same man."""

    @property
    def vacant(self) -> bool:
        """It holds nothing, as after a result that was struck: the match is yet to be played."""
        return not (self.fielded or self.dead or self.fates is not None)


Step = TeamEntered | TeamAmended | RaisedBetweenMatches | PlayerRejoined | Slot


class Ban(NamedTuple):
    after_steps: int
    """How much of the team's history comes before it begins."""
    imposed: PlayerBanned


class Member(Struct):
    player: Json
    injuries: tuple[str, ...] = ()
    left: bool = False
    died_in: str | None = None
    raises: tuple[tuple[str, str], ...] = ()
    """For each death that he came back from after its match: that match, and his new form."""
    formerly: Career | None = None
    """His career under the number that he lost, if he has rejoined."""

    @property
    def dead(self) -> bool:
        return self.died_in is not None


class Contradiction(NamedTuple):
    match: str | None
    career: Career
    was: Upset


def _worsened(value: int, by: int) -> int:
    """A correction may stack up losses that no match saw together. A target stops at a die's 6."""
    return max(1, value - by) if by > 0 else min(6, value - by)


class Roster:
    """Everybody who has ever worn a shirt of the team."""

    def __init__(self, history: Iterable[Step], bans: Sequence[Ban]) -> None:
        self.members: dict[Career, Member] = {}
        self.missing: set[Career] = set()
        """Those whom an injury keeps out of the next match."""
        self.banned: Counter[Career] = Counter()
        """How many matches each has yet to miss. Bans are served one after the other."""
        self.contradictions: list[Contradiction] = []
        self.lapsed: list[RaisedBetweenMatches] = []
        for steps, step in enumerate(history, 1):
            self._take(step)
            for after_steps, imposed in bans:
                if after_steps == steps:
                    self.banned[imposed.career] += imposed.matches

    @property
    def wearers(self) -> dict[int, Career]:
        """Who has each number now. The dead keep theirs until a newcomer takes it."""
        current = (career for career, member in self.members.items() if not member.left)
        return {career[0]: career for career in sorted(current)}

    def careers_up_to(self, career: Career) -> list[Career]:
        """One man's, the oldest first: he has had several if he has rejoined."""
        formerly = self.members[career].formerly
        return [*(self.careers_up_to(formerly) if formerly else ()), career]

    def may_rejoin(self, career: Career) -> bool:
        return Contradiction(None, career, "replaced") in self.contradictions

    def _take(self, step: Step) -> None:
        match step:
            case Slot():
                self._play(step)
            case TeamEntered():
                self._hire(step.hires)
            case TeamAmended():
                for career in step.departures:
                    self._set(career, left=True)
                self._hire(step.hires)
                for change in step.changes:
                    self._alter(change.career, change.player)
            case RaisedBetweenMatches() if self._is_dead(step.career):
                self._raise(step.career, step.form)
            case RaisedBetweenMatches():
                self.lapsed.append(step)
            case PlayerRejoined():
                self._rejoin(step.career, step.new_career)

    def _rejoin(self, career: Career, new: Career) -> None:
        """He comes as he is, and so dead if the ruling that spared him is reversed."""
        if (member := self.members.get(career)) is None:
            return
        if self.may_rejoin(career):
            self.contradictions.remove(Contradiction(None, career, "replaced"))
        player = member.player | {"number": new[0]}
        self._hire([Posting(career=new, player=player)])
        self.members[new] = replace(member, player=player, left=False, formerly=career)
        self.banned[new] = self.banned.pop(career, 0)
        if career in self.missing:
            self.missing.add(new)

    def _is_dead(self, career: Career) -> bool:
        return career in self.members and self.members[career].dead

    def _set(self, career: Career, **fields: object) -> None:
        # A recruit is gone altogether once the match that brought him is overturned.
        if career in self.members:
            self.members[career] = replace(self.members[career], **fields)

    def _alter(self, career: Career, fields: Json) -> None:
        if member := self.members.get(career):
            self._set(career, player=member.player | fields)

    def _hire(self, hires: Iterable[Posting]) -> None:
        wearers = self.wearers
        for hire in hires:
            if wearer := wearers.get(hire.career[0]):
                if not self._is_dead(wearer):
                    self.contradictions.append(Contradiction(None, wearer, "replaced"))
                self._set(wearer, left=True)
            self.members[hire.career] = Member(hire.player)

    def _raise(self, career: Career, form: str | None) -> None:
        member = self.members.get(career)
        if member and member.died_in is not None:
            form = form or member.player.get("form", "living")
            raises = (*member.raises, (member.died_in, form))
            self._set(career, died_in=None, raises=raises)
            self._alter(career, {"form": form} if "form" in member.player else {})

    def _play(self, slot: Slot) -> None:
        for career in () if slot.annulled else slot.fielded:
            if self._is_dead(career):
                self.contradictions.append(Contradiction(slot.match, career, "dead"))
            elif self.banned[career]:
                self.contradictions.append(Contradiction(slot.match, career, "banned"))
            elif career in self.missing:
                self.contradictions.append(Contradiction(slot.match, career, "injured"))
        if slot.fates is not None and slot.played:
            self.missing = set()
            self.banned -= Counter(self.banned.keys())
        for carried in slot.fates or ():
            self._carry(slot, carried)

    def _carry(self, slot: Slot, carried: CareerFate) -> None:
        career, fate = carried.career, carried.fate
        if fate.recruit is not None:
            wearer = self.wearers.get(fate.number)
            if wearer is None or self.members[wearer].dead:
                self._hire([Posting(career=career, player=fate.recruit)])
        if (member := self.members.get(career)) is None:
            return
        if career in slot.dead and not member.dead:
            # He came dead, but that death is overturned. His raise lapses; what followed stands.
            fate = replace(fate, form=None)
        if fate.dead is False or (fate.dead and career in slot.dead):
            self._raise(career, fate.form)
        if fate.dead:
            self._set(career, died_in=slot.match)
        elif fate.misses_next:
            self.missing.add(career)
        lowered = {
            name: _worsened(value, by)
            for name, by in fate.losses.items()
            if (value := member.player.get(name)) is not None
        }
        self._alter(career, lowered | ({"form": fate.form} if fate.form else {}))
        self._set(career, injuries=member.injuries + fate.injuries)
