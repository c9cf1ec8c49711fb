"""A match told step by step: the list of its reports, the panel's replay and the timeline."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from pydantic import Field, SerializationInfo, field_serializer

from domain.errors import Invalid
from domain.events import Names, Record
from domain.match.aggregate import Match
from domain.match.diff import diff_views
from domain.match.docket import Docket, Entry
from domain.match.events import Revised
from domain.messages import ENGLISH, Message, _, joined, words
from domain.play.game import Game, parse_report
from domain.play.phases import Phase
from domain.play.ruleset import Stage
from domain.values import Json, Model, Score, Side


class ListedReport(Model):
    id: str
    type: str
    stage: Stage = Field(description="With `half` and `round`, where the report found the match.")
    half: int
    round: int
    turn: Side | None = Field(description="Whose turn it was, where the sides take turns.")
    phase: Phase | None = Field(description="In a live drive: its own, or else the one reached.")
    counts: bool = Field(description="False once struck or replaced.")
    kept: bool
    actor: str
    body: Json = Field(description="The report as it was sent.")
    events: list[Json] = Field(description="Each with `seq`, `type`, `rule` and a `sentence`.")

    @field_serializer("events", when_used="json")
    def _told_in(self, events: list[Json], info: SerializationInfo) -> list[Json]:
        language = info.context or ENGLISH
        return [event | {"sentence": event["sentence"].told(language)} for event in events]


class Effect(Model):
    score: Score = Field(description="After this report.")
    diff: Json = Field(description="What it changed, as `{before, after}`.")
    changes: list[Message] = Field(description="Each player's change of state, as a sentence.")
    statuses: dict[str, str] = Field(description="Every player's status after it.")


class PastEffect(Effect):
    version: int = Field(description="The last at which the report counted.")


class Step(Effect, ListedReport):
    then: PastEffect | None = Field(description="What a struck report did while it counted.")


def walk(match: Match) -> Iterator[tuple[Entry, Game]]:
    """Each report in playing order, struck ones too, with the game as it found it."""
    return _walk(match.opening(), match.docket().entries)


def _walk(game: Game, entries: Iterable[Entry]) -> Iterator[tuple[Entry, Game]]:
    for entry in entries:
        yield entry, game
        if entry.counts:
            game = game.fold(entry.events)


def reports(match: Match, after: int, limit: int) -> list[ListedReport]:
    names = match.names()
    page = islice(walk(match), after, after + limit)
    return [ListedReport(**_listed(entry, game, names)) for entry, game in page]


def replay(match: Match, wanted: Callable[[int, Entry], bool]) -> Iterator[Step]:
    """The reports for which `wanted(index, entry)` holds, with what each did to the players."""
    names, entries = match.names(), match.docket().entries
    seen: Json | None = None
    struck = (each for index, each in enumerate(entries) if not each.counts and wanted(index, each))
    found_by = _games_when_struck(match, struck)
    for index, (entry, game) in enumerate(_walk(match.opening(), entries)):
        if not wanted(index, entry):
            seen = None
            continue
        before = seen or _seen(game)
        seen = _seen(game.fold(entry.events)) if entry.counts else before
        then = None
        if not entry.counts and entry.struck_at:
            found = found_by[entry.id]
            effect = _effect(_seen(found), _seen(found.fold(entry.events)), names)
            then = PastEffect(**effect, version=entry.struck_at - 1)
        yield Step(**_listed(entry, game, names), **_effect(before, seen, names), then=then)


def timeline(match: Match, names: Names | None = None) -> Iterator[Step]:
    """What a spectator would remember: goals, injuries, cards, kick-offs, the end."""
    names, game = names or match.names(), match.opening()
    glance = _glance(game)
    for entry in match.docket().entries:
        if entry.counts:
            found, game = game, game.fold(entry.events)
            earlier, glance = glance, _glance(game)
            if glance != earlier or entry.body["type"] == "note":
                effect = _effect(_seen(found), _seen(game), names)
                yield Step(**_listed(entry, found, names), **effect, then=None)


def _glance(game: Game) -> object:
    """What only a notable report changes."""
    (score, players), ending = game.ruleset.glance(game.state), game.ending
    stage = "finished" if game.finished else game.position.stage
    played = ending.entered.score if ending.entered else score
    return stage, played.home, played.away, ending.awarded is None, ending.annulled, players


def _games_when_struck(match: Match, entries: Iterable[Entry]) -> dict[str, Game]:
    """The game as each of these reports found it, in the last version at which it counted.

    One pass through the log serves all: a revision costs only the play that follows its edits.
    """
    struck_at = defaultdict[int, list[str]](list)
    for entry in entries:
        if entry.struck_at:
            struck_at[entry.struck_at].append(entry.id)
    docket, games = Docket(()), {}
    walked: dict[str, Game] = {}  # What the first reports find, in playing order.
    for record in match.log[: max(struck_at)] if struck_at else ():
        for report in struck_at.get(record.seq, ()):
            if report not in walked:
                last, game = walked.popitem() if walked else (None, match.opening())
                rest = chain([docket[last]] if last else (), docket.after(last))
                for entry, found in _walk(game, rest):
                    walked[entry.id] = found
                    if entry.id == report:
                        break
            games[report] = walked[report]
        for edit in record.event.edits if isinstance(record.event, Revised) else ():
            if edit.report is None:
                walked.clear()
            while edit.report in walked or edit.new in walked:
                walked.popitem()
        docket.read(record)
    return games


def _effect(before: Json, after: Json, names: Names) -> Json:
    diff = diff_views(before, after)
    return {
        "score": after["score"],
        "diff": diff,
        "changes": [_change(names(player), facets) for player, facets in diff["players"].items()],
        "statuses": {player: facets["status"] for player, facets in after["players"].items()},
    }


def _seen(game: Game) -> Json:
    return game.view().model_dump(mode="json")


def _listed(entry: Entry, game: Game, names: Names) -> Json:
    now = game.position
    return {
        "id": entry.id,
        "type": entry.body["type"],
        "stage": "finished" if game.finished else now.stage,
        "half": now.half,
        "round": now.round,
        "turn": now.turn,
        "phase": phase_of(entry, game),
        "counts": entry.counts,
        "kept": entry.kept_by is not None,
        "actor": entry.reported.actor,
        "body": entry.body,
        "events": [_told(record, names) for record in entry.records],
    }


def phase_of(entry: Entry, game: Game) -> Phase | None:
    reached = game.phase
    if reached is None:
        return None
    with suppress(Invalid):
        return parse_report(game.ruleset, entry.body).phase_of() or reached
    return reached


def _told(record: Record, names: Names) -> Json:
    seq, report, event = record.seq, record.report, record.event
    fields = event.as_json()
    sentence = event.tell(names)
    return {"seq": seq, "type": event.type_name, "report": report, **fields, "sentence": sentence}


def _change(name: str, facets: Json) -> Message:
    if "status" in facets and facets["status"]["before"] is None:
        return _("{player} joins the sheet.", player=name)
    parts = (_facet_change(facet, **change) for facet, change in facets.items())
    return _("{player}: {changes}.", player=name, changes=joined(parts, "; "))


def _facet_change(facet: str, before: object, after: object) -> Message:
    was, now = facet_in_words(facet, before), facet_in_words(facet, after)
    return _("{facet} from {before} to {after}", facet=words(facet), before=was, after=now)


def facet_in_words(facet: str, value: object) -> str:
    """A name is a user's, even where it spells a word of ours."""
    return str(value) if value and facet in ("name", "position") else _word(value)


def _word(value: object) -> Message:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, list) and value:
        return joined(map(_word, value), ", ")
    return words("none" if value in (None, []) else str(value))
