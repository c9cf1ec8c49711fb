"""Scheduling a match and taking its reports, those that come late or out of phase included."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from domain.errors import Forbidden, TooLarge
from domain.events import Event, Record, filed_by, numbered
from domain.limits import MATCH_EVENTS_MAX, MATCH_EVENTS_RESERVED
from domain.match.aggregate import LineUp, Match
from domain.match.confirmation import check_confirmer
from domain.match.corrections import settled
from domain.match.events import MatchCorrected, MatchScheduled, Reported
from domain.match.history import walk
from domain.match.requests import Insert, NewMatch
from domain.match.revision import appended
from domain.match.sheets import counting, need_sheets
from domain.messages import _, joined, words
from domain.parsing import invalid, parse
from domain.play.game import Game
from domain.play.judge import is_on_time, judge, named_round, wrong_round
from domain.play.phases import is_past
from domain.play.reports import Concede, Confirm, Report
from domain.rulesets import RULESETS, RulesetName
from domain.values import Actor, Json
from domain.wording import sentences

_because = sentences(
    "match",
    {
        "late": _("Late for half {half:d}, round {round:d}."),
        "phase_order": _("The play takes its place before those of a later phase."),
    },
)


class _Place(NamedTuple):
    after: str | None
    game: Game


def schedule(ruleset: RulesetName, raw: object, actor: Actor) -> MatchScheduled:
    new = parse(NewMatch, raw)
    if new.home == new.away:
        raise invalid((["away"], _("A team cannot meet itself")))
    parse(RULESETS[ruleset].Settings, new.settings, ["settings"])
    return MatchScheduled(**filed_by(actor, raw), ruleset=ruleset, **new.model_dump(exclude={"id"}))


def take(match: Match, report: Report, body: Json, actor: Actor, line_up: LineUp) -> list[Record]:
    """The report as it was sent, then its throws and consequences."""
    if report.panel_only and not actor.is_panel:
        raise Forbidden(_("Only a panel may give a {type}.", type=words(report.type)))
    if report.kind == "play" and actor.role == "panel" and not _is_late(match, report):
        raise Forbidden(_("Plays are for referees to report. A panel adds one by a correction."))
    if isinstance(report, Confirm):
        check_confirmer(match, actor)
    if goes_back(match, report):
        return appended(match, _moved(match, report, body, actor, line_up))
    events: list[Event] = [Reported(**filed_by(actor, body), body=body, coach_of=actor.team)]
    if not match.fixed and report.kind != "note":
        fixes = need_sheets(chain([report], counting(match.ruleset, match.docket(), {})))
        # The score of a concession goes by the league's settings, though it fixes no sheets.
        if fixes or report.kind == "sheet" or isinstance(report, Concede):
            match = match.with_sheets(sheets := line_up())
            events += [sheets] if fixes else []
    return numbered(match.version, report.id, events + judge(match.game, report))


def goes_back(match: Match, report: Report) -> bool:
    """Whether its place is before reports that came earlier. Only then is the log read."""
    return _is_late(match, report) or _missed_its_phase(match.game, report)


def _missed_its_phase(game: Game, report: Report) -> bool:
    missed = game.ruleset.phase_missed(game.state, report)
    return missed is not None and not game.finished and is_on_time(game.position, report)


def _is_late(match: Match, report: Report) -> bool:
    if report.round is None or not report.may_be_late:
        return False
    now = match.game.position
    if not is_on_time(now, report):
        return named_round(now, report) <= (now.half, now.round)
    # Where the sides take turns, the present round may hold a turn that is over.
    side = report.turn_of()
    if now.stage != "drive" or side in (None, now.turn):
        return False
    return any(game.position == now._replace(turn=side) for _entry, game in walk(match))


def check_room(version: int, *, reserved: bool) -> None:
    """Refuse a write that takes a match past its limit. The end and the panel have a reserve."""
    if version > MATCH_EVENTS_MAX + (MATCH_EVENTS_RESERVED if reserved else 0):
        full = _("A match holds {limit:n} events at most.", limit=MATCH_EVENTS_MAX)
        raise TooLarge(
            full if reserved else joined([full, _("It can still be finished and ruled on.")])
        )


def _moved(
    match: Match, report: Report, body: Json, actor: Actor, line_up: LineUp
) -> Iterator[tuple[str, Event]]:
    """A report that goes in before others, which are then judged again."""
    if _is_late(match, report):
        half, round_ = named_round(match.game.position, report)
        rule, why = "time.round", _because("late", half=half, round=round_)
    else:
        rule, why = "phase.order", _because("phase_order")
    head = MatchCorrected(
        **filed_by(actor, body), rule=rule, reason=str(why.tell()), wording=why, coach_of=actor.team
    )
    insert = Insert.model_validate({"op": "insert", "after": _anchor(match, report), "with": body})
    revision = settled(match, head, [insert], line_up)
    # Like any report's write, this one opens with the report.
    yield revision.stored.pop(0)
    yield from revision.events(report.id)


def _anchor(match: Match, report: Report) -> str | None:
    """The report after which it goes: as late as it can in its break, its round or its phase."""
    places = _places(match, report)
    if phase := match.ruleset.phase_missed(places[-1].game.state, report):
        places = [place for place in places if not is_past(place.game.phase, phase)]
    return places[-1].after


def _places(match: Match, report: Report) -> list[_Place]:
    """The place before each report of the round that it names, or of the break after that."""
    named = named_round(match.game.position, report)
    places: dict[str, list[_Place]] = defaultdict(list)
    previous = None
    for entry, game in walk(match):
        now = game.position
        in_turn = report.turn_of() in (None, now.turn)
        if entry.counts and (now.half, now.round) == named and (in_turn or now.stage != "drive"):
            places[now.stage].append(_Place(previous, game))
        # To go after a replaced report is to go after its replacement too.
        if not entry.replaced_by:
            previous = entry.id
    # With no such break, its round is where the rules can say why it does not belong.
    for stage in ("break" if report.needs_break() else "drive", "drive", "break"):
        if stage in places:
            return places[stage]
    raise wrong_round(match.game, report)
