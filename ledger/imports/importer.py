"""What every import does: found the league, enter and amend teams, and count what is new."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from domain.errors import Problem, TooLarge, Unavailable
from domain.events import filed_by
from domain.league import league as leagues
from domain.league import transfers
from domain.league.team_events import TeamAmended
from domain.rulesets import RulesetName
from domain.values import Actor, Json, Model
from formats.tables.faults import bad_row
from ledger.draft import Draft
from ledger.streams import team_stream


class Imported(Model):
    """What a file added. Everything else in it was there already."""

    rows: int
    teams_entered: int = 0
    teams_amended: int = 0
    matches_scheduled: int = 0
    results_entered: int = 0


class Importer:
    """One import into one league, which it founds if need be."""

    def __init__(self, draft: Draft, league: str, ruleset: RulesetName, actor: Actor) -> None:
        if not draft.exists(league):
            raw = {"id": league, "name": league, "ruleset": ruleset}
            draft.append(league, None, [leagues.found(raw, actor)])
        self.draft, self.league_id, self.actor = draft, league, actor
        self.league = draft.league(league)
        self.counts = Counter[str]()

    def enter(self, raw: Json) -> bool:
        """Enter the team, unless the league has it."""
        if self.draft.has_team(self.league_id, raw["id"]):
            return False
        entered = transfers.enter(self.league, raw, self.actor)
        self.draft.append(team_stream(self.league_id, raw["id"]), None, [entered])
        self.counts["teams_entered"] += 1
        return True

    def names_of(self, team: str) -> set[str]:
        known = self.draft.has_team(self.league_id, team)
        return self.draft.team(self.league_id, team).names() if known else set()

    def amend(self, team: str, moves: transfers.Transfers, reason: str) -> None:
        if any(moves):
            stream = team_stream(self.league_id, team)
            name = self.draft.team(self.league_id, team).name
            fields = filed_by(self.actor, None) | moves._asdict()
            self.draft.append(stream, None, [TeamAmended(**fields, reason=reason, name=name)])
            self.counts["teams_amended"] += 1


@contextmanager
def at_row(line: int) -> Iterator[None]:
    try:
        yield
    except (Unavailable, TooLarge):
        raise
    except Problem as problem:
        raise bad_row(line, problem.detail) from None
