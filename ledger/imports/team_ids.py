"""Which of a league's teams a file means by a name."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from domain.errors import Invalid
from formats.tables.names import hashed_id, spelling, team_id


class TeamIds:
    """Finds a team by its id or its name in any letter case, and makes an id for a new one."""

    def __init__(self, teams: Mapping[str, str], names_of: Callable[[str], Iterable[str]]) -> None:
        """`names_of(id)` gives every name that the team has had; none if there is no such team."""
        self.names = dict(teams)
        self._names_of = names_of
        self._known = defaultdict[str, set[str]](set)
        for id_, name in teams.items():
            self._known[spelling(name)].add(id_)
            # An id made from Örkit must not claim the name Orkit.
            if id_ != team_id(name):
                self._known[spelling(id_)].add(id_)

    def __getitem__(self, written: str) -> str:
        if written in self.names:
            return written
        found = self._known[spelling(written)]
        if len(found) > 1:
            raise Invalid(f"{written!r} may be {' or '.join(sorted(found))}. Write the team's id.")
        if not found:
            found.add(id_ := self._id_for(written))
            self.names.setdefault(id_, written)
        return min(found)

    def _id_for(self, name: str) -> str:
        """Its plain id, unless that belongs to a team that never had this name."""
        id_ = team_id(name)
        names = {*self._names_of(id_), *([self.names[id_]] if id_ in self.names else [])}
        return id_ if not names or spelling(name) in map(spelling, names) else hashed_id(name)
