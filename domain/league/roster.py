"""A team's roster: the fold of its history, in which each match has a slot that may be refilled."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from domain.league.team_events import (
    Career,
    CareerFate,
    Posting,
    RaisedBetweenMatches,
    TeamAmended,
    TeamEntered,
)
from domain.values import Json


class Slot(NamedTuple):
    """A match in the team's playing order. `fates` is None until it counts as played."""

    match: str
    fielded: tuple[Career, ...] = ()
    dead: tuple[Career, ...] = ()
    fates: tuple[CareerFate, ...] | None = None
    struck: bool = False
    """It counted as played once, and no longer does."""


Step = TeamEntered | TeamAmended | RaisedBetweenMatches | Slot


class Member(NamedTuple):
    player: Json
    injuries: tuple[str, ...] = ()
    left: bool = False
    died_in: str | None = None
    raises: tuple[tuple[str, str], ...] = ()
    """For each death that he came back from after its match: that match, and his new form."""

    @property
    def dead(self) -> bool:
        return self.died_in is not None


class Contradiction(NamedTuple):
    match: str
    career: Career
    was: Literal["dead", "injured"]


class Roster:
    """Everybody who has ever worn a shirt of the team."""

    def __init__(self, history: Iterable[Step]) -> None:
        self.members: dict[Career, Member] = {}
        self.missing: set[Career] = set()
        """Those whom an injury keeps out of the next match."""
        self.contradictions: list[Contradiction] = []
        self.lapsed: list[RaisedBetweenMatches] = []
        for step in history:
            self._take(step)

    @property
    def wearers(self) -> dict[int, Career]:
        """Who has each number now. The dead keep theirs until a newcomer takes it."""
        current = (career for career, member in self.members.items() if not member.left)
        return {career[0]: career for career in sorted(current)}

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

    def _is_dead(self, career: Career) -> bool:
        return career in self.members and self.members[career].dead

    def _set(self, career: Career, **fields: object) -> None:
        # A recruit is gone altogether once the match that brought him is overturned.
        if career in self.members:
            self.members[career] = self.members[career]._replace(**fields)  # type: ignore[arg-type]

    def _alter(self, career: Career, fields: Json) -> None:
        if member := self.members.get(career):
            self._set(career, player=member.player | fields)

    def _hire(self, hires: Iterable[Posting]) -> None:
        wearers = self.wearers
        for hire in hires:
            if hire.career[0] in wearers:
                self._set(wearers[hire.career[0]], left=True)
            self.members[hire.career] = Member(hire.player)

    def _raise(self, career: Career, form: str | None) -> None:
        member = self.members.get(career)
        if member and member.died_in is not None:
            form = form or member.player.get("form", "living")
            raises = (*member.raises, (member.died_in, form))
            self._set(career, died_in=None, raises=raises)
            self._alter(career, {"form": form} if "form" in member.player else {})

    def _play(self, slot: Slot) -> None:
        for career in () if slot.struck else slot.fielded:
            if self._is_dead(career):
                self.contradictions.append(Contradiction(slot.match, career, "dead"))
            elif career in self.missing:
                self.contradictions.append(Contradiction(slot.match, career, "injured"))
        if slot.fates is not None:
            self.missing = set()
            for carried in slot.fates:
                self._carry(slot, carried)

    def _carry(self, slot: Slot, carried: CareerFate) -> None:
        career, fate = carried.career, carried.fate
        if fate.recruit is not None:
            wearer = self.wearers.get(fate.number)
            if wearer is None or self.members[wearer].dead:
                self._hire([Posting(career=career, player=fate.recruit)])
        member = self.members.get(career)
        # He came to the match dead and was raised there, but the death has been overturned.
        if member is None or (career in slot.dead and not member.dead):
            return
        if fate.dead is False or (fate.dead and career in slot.dead):
            self._raise(career, fate.form)
        if fate.dead:
            self._set(career, died_in=slot.match)
        elif fate.misses_next:
            self.missing.add(career)
        lowered = {name: max(1, member.player[name] - by) for name, by in fate.losses.items()}
        self._alter(career, lowered | ({"form": fate.form} if fate.form else {}))
        self._set(career, injuries=member.injuries + fate.injuries)
