"""`tuomari judge`: a match file through the rules, with no server and no store."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from cli.common import OPERATOR, printable, read_start
from domain.errors import IdTaken, Invalid, Problem
from domain.events import numbered
from domain.league.league import settings_with
from domain.match import history, reporting
from domain.match.aggregate import Match, fold
from domain.match.events import SheetsFixed
from domain.messages import verbatim
from domain.parsing import invalid, parse
from domain.play.game import parse_report
from domain.play.sheets import Sheet, SheetLine
from domain.rulesets import RULESETS
from domain.values import SIDES, Json, Side
from formats.match_file import MatchFile, read_match_file

_HEADINGS = {
    "drive": "Half {half}, round {round}",
    "break": "Break after half {half}, round {round}",
    "finished": "After the finish",
}


def judge(file: Path) -> None:
    """Judge a hand-written match in YAML or JSON, and tell it with the rule behind each line."""
    try:
        written = read_match_file(read_start(file))
        match = _opened(written)
    except Problem as problem:
        raise Invalid(verbatim(f"{file}: {problem.detail}")) from None
    used: set[str] = set()
    for number, fields in enumerate(written.reports, 1):
        try:
            match = _with_report(match, {"id": f"r{number}", **fields}, used)
        except Problem as problem:
            _show(match)
            rule = f" [{problem.facts['rule']}]" if "rule" in problem.facts else ""
            raise Invalid(
                verbatim(f"{file}: report {number} is refused{rule}: {problem.detail}")
            ) from None
    _show(match)


def _opened(written: MatchFile) -> Match:
    billing = {"id": "match", "home": "home", "away": "away", "playoff": written.playoff}
    fixed = SheetsFixed(
        settings=settings_with(written.ruleset, written.settings),
        sheets={side: _sheet(written, side) for side in SIDES},
    )
    scheduled = reporting.schedule(written.ruleset, billing, OPERATOR)
    return fold(None, numbered(0, None, [scheduled, fixed]))


def _sheet(written: MatchFile, side: Side) -> Sheet:
    team, lines = getattr(written, side), {}
    shape = RULESETS[written.ruleset].player_shape(written.settings)
    for index, fields in enumerate(team.players):
        player = parse(shape, fields, [side, "players", index])
        if player.number in lines:
            raise invalid(
                ([side, "players", index], verbatim(f"Number {player.number} is given twice"))
            )
        lines[player.number] = SheetLine(player=player.model_dump(mode="json"))
    return Sheet(name=team.name, lines=tuple(lines.values()))


def _with_report(match: Match, body: Json, used: set[str]) -> Match:
    def line_up() -> SheetsFixed:
        assert match.fixed is not None
        return match.fixed

    report = parse_report(match.ruleset, body)
    if report.id in used:
        raise IdTaken(verbatim(f"The id {report.id!r} is used twice."))
    used.add(report.id)
    return fold(match, reporting.take(match, report, body, OPERATOR, line_up))


def _show(match: Match) -> None:
    for line in _play_by_play(match):
        print(printable(line))


def _play_by_play(match: Match) -> Iterator[str]:
    names, view = match.names(), match.game.view()
    yield f"{names('home')} v {names('away')}"
    reports = history.reports(match, 0, match.version)
    for (stage, half, round_), played in groupby(reports, attrgetter("stage", "half", "round")):
        if stage != "scheduled":
            yield from ("", _HEADINGS[stage].format(half=half, round=round_))
        for report in played:
            yield f"  {report.id} {report.type}"
            for event in report.events:
                rule = f"  [{event['rule']}]" if event["rule"] else ""
                yield f"      {event['sentence']}{rule}"
    standing = "Final score" if match.game.finished else "Score so far"
    yield from ("", f"{standing}: {names('home')} {view.score} {names('away')}")
    for player, seen in view.players.items():
        if seen.status != "ready":
            yield f"  {names(player)}: {seen.status.replace('_', ' ')}"
