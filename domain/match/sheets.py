"""When a match takes its copy of the team sheets: as late as it can."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from domain.errors import Invalid
from domain.match.docket import Docket
from domain.play.game import parse_report
from domain.play.reports import Annul, Report
from domain.play.ruleset import Ruleset


def need_sheets(reports: Iterable[Report]) -> bool:
    """A play does. A decree waits for one, or for a result that ends the match without any."""
    decreed = ended = False
    for report in reports:
        if report.fixes_sheets:
            return True
        decreed |= report.kind == "sheet" and report.panel_only
        ended |= report.kind == "result" and not isinstance(report, Annul)
    return decreed and ended


def counting(
    ruleset: Ruleset[object], docket: Docket, added: Mapping[str, Report]
) -> Iterator[Report]:
    """The readable reports that count. Those that a revision has `added` are not filed yet."""
    for entry in docket.entries:
        if entry.counts:
            with suppress(Invalid):
                yield added.get(entry.id) or parse_report(ruleset, entry.body)
