"""Which of a league's teams a file means, and entering those that it lacks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cached_property
from itertools import count, islice

from domain.errors import Invalid, quoted
from domain.league.coaches import Coach
from domain.league.team_events import Profile
from domain.messages import _, either, words
from domain.stock_phrases import FROM_FILE
from domain.values import Json
from formats.limits import NEAR_MISSES_SOUGHT_MAX
from formats.naf.coaches import NON_NAF, is_registered
from formats.tables import Entrant
from formats.tables.names import as_typed, hashed_id, keyword, spelling, team_id
from ledger.coaches import coaches_of
from ledger.imports.answer import NearMiss
from ledger.imports.importer import Importer

_NEUTRAL_NAME = re.compile(r"Team \d+")
_LIKENESS_MIN = 0.75  # One wrong letter in four.


class Teams:
    """Finds a team by its id, its name in any letter case, its coach, or a name that it had."""

    def __init__(self, importer: Importer) -> None:
        season = importer.season
        self.names = dict(season.teams)
        """By id, those that are yet to be entered too."""
        self._entered: list[str] = []
        self._importer, self._season = importer, season
        kept = coaches_of(importer.draft, importer.league_id)
        self.coaches = {team: coach for team, coach in kept.items() if team in season.teams}
        self._by_name = defaultdict[str, set[str]](set)
        self._by_coach = defaultdict[str | int, set[str]](set)
        self._resolved: dict[Entrant, str] = {}
        self._described: set[tuple[str, Entrant]] = set()
        self._neutral_numbers = count(len(season.teams) + 1)
        for id_, name in season.teams.items():
            self._by_name[spelling(name)].add(id_)
            # An id made from Örkit must not claim the name Orkit.
            if id_ != team_id(name):
                self._by_name[spelling(id_)].add(id_)
        for id_, coach in self.coaches.items():
            self._index(id_, coach)

    def find(self, entrant: Entrant) -> str | None:
        """Among the league's teams, and those that this file has named so far."""
        if entrant in self._resolved or entrant.unregistered:
            return self._resolved.get(entrant)
        if entrant.team in self.names:
            return entrant.team
        written, coach = spelling(str(entrant)), entrant.coach
        if entrant.team is None:
            found = (coach and self._coached_by(coach)) or self._by_name[written]
        else:
            found = (
                self._by_name[written]
                or self._by_coach[as_typed(written)]
                or self._ever_called[as_typed(written)]
            )
            if entrant.name and not found:
                found = self._by_name[spelling(entrant.name)] & self._season.teams.keys()
            if coach and not found:
                found = set(filter(self._is_neutral, self._coached_by(coach)))
        if len(found) > 1 and entrant.race:
            found = {team for team in found if self._profile(team).race == entrant.race} or found
        if len(found) > 1:
            raise Invalid(
                _(
                    "{name} may be {teams}. Write the team's id.",
                    name=quoted(str(entrant)),
                    teams=either(sorted(found)),
                )
            )
        return min(found, default=None)

    def __getitem__(self, entrant: Entrant) -> str:
        """Its id, which for a new team is made now and takes effect with `enter`."""
        if (id_ := self.find(entrant)) is None:
            id_, name = self._named(entrant) if entrant.team else self._neutral()
            self.names[id_] = name
            self._by_name[spelling(entrant.team or name)].add(id_)
            if entrant.team:
                self._ever_called[as_typed(entrant.team)].add(id_)
            if entrant.coach and not entrant.team:
                self.coaches[id_] = entrant.coach
                self._index(id_, entrant.coach)
        return self._resolved.setdefault(entrant, id_)

    def take_for(self, entrant: Entrant, team: str) -> None:
        self._resolved.setdefault(entrant, team)

    @cached_property
    def erased(self) -> list[str]:
        """The teams whose coach was erased."""
        coachless = (team for team in self._season.teams if team not in self.coaches)
        return [team for team in coachless if self._importer.team(team).coach_named_at is not None]

    def enter(
        self, team: str, entrant: Entrant, line: int | None, players: list[Json] | None = None
    ) -> bool:
        """Whether it is new. A team that is not gains the details that it lacks, and no others."""
        if (team, entrant) in self._described:
            return False
        self._described.add((team, entrant))
        fields = {name: getattr(entrant, name) for name in Profile.__struct_fields__}
        fields["coach"] = entrant.coach and entrant.coach.model_dump()
        details = {name: value for name, value in fields.items() if value is not None}
        roster = {} if players is None else {"players": players}
        if self._importer.enter({"id": team, "name": self.names[team], **details, **roster}):
            self._entered.append(team)
            self.coaches |= {team: entrant.coach} if entrant.coach else {}
            return True
        if details and not entrant.unregistered:
            self._fill_in(team, details, line)
        return False

    def news(self) -> Json:
        """The fields of an answer that tell of the teams that were entered."""
        names = [self.names[team] for team in self._entered]
        return {"new_teams": names, "near_misses": list(self._near_misses())}

    def _near_misses(self) -> Iterator[NearMiss]:
        """New names that are like another, unless a number is all that tells them apart."""
        old = self._season.teams
        named = [(coach.name, team) for team, coach in self.coaches.items() if team in old]
        known = {
            keyword(name): (name, team)
            for name, team in (*named, *zip(old.values(), old, strict=True))
        }
        for team in islice(self._entered, NEAR_MISSES_SOUGHT_MAX):
            name, coach = self.names[team], self.coaches.get(team)
            if coach == NON_NAF:
                continue
            if coach and self._is_neutral(team):
                name = coach.name
            elif coach and (his := self._coached_by(coach) & self._season.teams.keys()):
                yield NearMiss(name=name, like=self.names[min(his)], team=min(his))
                continue
            word = keyword(name)
            for near in get_close_matches(word, known, n=1, cutoff=_LIKENESS_MIN):
                if near == word or _without_numbers(near) != _without_numbers(word):
                    yield NearMiss(name=name, like=known[near][0], team=known[near][1])
            known.setdefault(word, (name, team))

    def _fill_in(self, team: str, details: Json, line: int | None) -> None:
        importer = self._importer
        state = importer.team(team)
        held = {name: getattr(state.profile, name, None) for name in details}
        if coach := details.get("coach"):
            known = self.coaches.get(team)
            if state.coach_named_at is not None and known is None:
                del details["coach"]
            elif known and as_typed(known.name) == as_typed(coach["name"]):
                lacks_number = coach["naf_number"] and known.naf_number is None
                held["coach"] = None if lacks_number else coach
            else:
                held["coach"] = known
        for name in sorted(details):
            if held[name] not in (None, details[name]) and name != "rating":
                importer.note(
                    line,
                    _(
                        "{team} have another {detail} already, which stays.",
                        team=state.name,
                        detail=words(name),
                    ),
                )
        if lacking := {name: value for name, value in details.items() if held[name] is None}:
            importer.add_details(team, lacking, str(FROM_FILE))
            self.coaches |= {team: Coach(**coach)} if coach and "coach" in lacking else {}

    def _index(self, team: str, coach: Coach) -> None:
        if coach != NON_NAF:
            self._by_coach[as_typed(coach.name)].add(team)
        # In one file two names are two coaches, whatever their numbers.
        if coach.naf_number and is_registered(coach) and team in self._season.teams:
            self._by_coach[coach.naf_number].add(team)

    def _coached_by(self, coach: Coach) -> set[str]:
        def may_be(team: str) -> bool:
            known = self.coaches[team]
            return known.naf_number == coach.naf_number or not all(
                map(is_registered, (known, coach))
            )

        namesakes = set(filter(may_be, self._by_coach[as_typed(coach.name)]))
        return namesakes or self._by_coach[coach.naf_number or 0]

    @cached_property
    def _ever_called(self) -> defaultdict[str, set[str]]:
        found = defaultdict[str, set[str]](set)
        for team in self._season.teams:
            for name in self._importer.names_of(team):
                found[as_typed(name)].add(team)
        return found

    def _profile(self, team: str) -> Profile:
        return self._season.profiles.get(team, Profile())

    def _is_neutral(self, team: str) -> bool:
        return bool(_NEUTRAL_NAME.fullmatch(self.names[team]))

    def _named(self, entrant: Entrant) -> tuple[str, str]:
        """Its plain id, unless that belongs to another team."""
        written = str(entrant)
        id_ = team_id(written)
        return hashed_id(written) if id_ in self.names else id_, entrant.name or written

    def _neutral(self) -> tuple[str, str]:
        """For a team that is known only by its coach, from whom nothing may be made."""
        draft, league = self._importer.draft, self._importer.league_id
        while True:
            id_, name = f"team-{(number := next(self._neutral_numbers))}", f"Team {number}"
            if not (
                id_ in self.names or self._by_name[spelling(name)] or draft.team_log(league, id_)
            ):
                return id_, name


def _without_numbers(word: str) -> str:
    return re.sub(r"\d", "", word)
