"""What every import does: found the league, enter and amend teams, and count what is new."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from domain.errors import Problem, TooLarge, Unavailable
from domain.events import filed_by
from domain.league import league as leagues
from domain.league import transfers
from domain.league.competition import Season
from domain.league.team import Team
from domain.league.team_events import TeamAmended
from domain.match.aggregate import Match
from domain.messages import Message, joined, verbatim, words
from domain.rulesets import RulesetName
from domain.values import Actor, Json
from formats.limits import PREVIEW_ROWS_MAX
from formats.tables.faults import Note, bad_row
from ledger.commands import team as teams
from ledger.draft import Draft
from ledger.imports.answer import Effect, Imported, ImportNote, PreviewRow
from ledger.streams import match_stream, team_stream

_FIELDS_OF_IDS = ("form", "health", "hired", "skills", "traits", "wound")


class Importer:
    """One import into one league, which it founds if need be."""

    def __init__(
        self, draft: Draft, league: str, ruleset: RulesetName, actor: Actor, **founding: object
    ) -> None:
        if not draft.exists(league):
            raw = {"id": league, "name": league, "ruleset": ruleset, **founding}
            draft.append(league, None, [leagues.found(raw, actor)])
        self.draft, self.league_id, self.actor = draft, league, actor
        self.league = draft.league(league)
        self.counts = Counter[str]()
        self.amended: set[str] = set()
        self._notes: list[Note] = []
        self._shown: dict[int, tuple[Effect, Mapping[str, object]]] = {}
        self._season: Season | None = None

    # Python 3.11's `cached_property` has one lock for all imports, and this read may be long.
    @property
    def season(self) -> Season:
        """As it is stored, without what this import adds."""
        if self._season is None:
            self._season = self.draft.season(self.league_id)
        return self._season

    def team(self, team: str) -> Team:
        return self.draft.team(self.league_id, team)

    def stream_of(self, match: str) -> str:
        return match_stream(self.league_id, match)

    def match(self, match: str) -> Match:
        return self.draft.match(self.stream_of(match))

    def enter(self, raw: Json) -> bool:
        """Enter the team, unless the league has it."""
        if self.draft.has_team(self.league_id, raw["id"]):
            return False
        teams.enter(self.draft, self.league_id, raw, self.actor)
        self.counts["teams_entered"] += 1
        return True

    def names_of(self, team: str) -> set[str]:
        known = self.draft.has_team(self.league_id, team)
        return self.team(team).names() if known else set()

    def amend(self, team: str, moves: transfers.Transfers, reason: str) -> None:
        if any(moves):
            stream = team_stream(self.league_id, team)
            name = self.team(team).name
            fields = filed_by(self.actor, None) | moves._asdict()
            self.draft.append(stream, None, [TeamAmended(**fields, reason=reason, name=name)])
            self.amended.add(team)

    def add_details(self, team: str, details: Json, reason: str) -> None:
        request = {"id": f"import-{len(self.team(team).log)}", "reason": reason, **details}
        teams.amend(self.draft, self.league_id, team, request, self.actor)
        self.amended.add(team)

    def note(self, line: int | None, message: Message) -> None:
        self._notes.append(Note(line, message))

    def show(self, line: int, effect: Effect, cells: Mapping[str, object]) -> None:
        self._shown[line] = effect, cells

    def answer(self, rows: int, notes: Sequence[Note], fields: Json, *, dry_run: bool) -> Imported:
        """The import's last step. A dry run has done all the same, and is not saved."""
        self.draft.dry_run |= dry_run
        notes = sorted([*notes, *self._notes], key=lambda note: note.row or 0)
        preview = [
            PreviewRow(row=line, effect=effect, cells=_as_text(cells))
            for line, (effect, cells) in sorted(self._shown.items())[:PREVIEW_ROWS_MAX]
        ]
        return Imported(
            **self.counts,
            **fields,
            rows=rows,
            teams_amended=len(self.amended),
            notes=[ImportNote(**note._asdict()) for note in notes[:PREVIEW_ROWS_MAX]],
            preview=preview,
        )


def _as_text(cells: Mapping[str, object]) -> dict[str, Message]:
    return {name: _shown(name, value) for name, value in cells.items() if value is not None}


def _shown(field: str, value: object) -> Message:
    if isinstance(value, list):
        return joined((_shown(field, item) for item in value), ", ")
    if isinstance(value, Message):
        return value
    return words(str(value)) if field in _FIELDS_OF_IDS else verbatim(str(value))


@contextmanager
def at_row(line: int) -> Iterator[None]:
    try:
        yield
    except (Unavailable, TooLarge):
        raise
    except Problem as problem:
        raise bad_row(line, problem.detail) from None
