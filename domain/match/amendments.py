"""Mending a slip at the desk: a match's place in the schedule, or the result entered for it."""

from domain.errors import Refusal
from domain.events import filed_by
from domain.match.aggregate import Match
from domain.match.docket import Entry
from domain.match.events import MatchAmended
from domain.match.requests import MatchAmendment
from domain.messages import _
from domain.parsing import invalid
from domain.values import Actor, Json, ends_changed

RULES = {
    "result.amend": _(
        "A bare result can be mended, taken off or moved. "
        "A match with plays can be reopened, or have its winner named."
    ),
}

_ABOUT_THE_RESULT = ("result", "forfeit", "concede", "finish", "award")


def amend(match: Match, change: MatchAmendment, raw: object, actor: Actor) -> MatchAmended:
    if not change.model_fields_set - {"id", "reason"}:
        raise invalid(
            ([], _("Name what changes: result, move_result_to, league_round, table or date"))
        )
    if change.move_result_to and "result" in change.model_fields_set:
        raise invalid((["result"], _("Either mend the result or move it")))
    place = {
        name: getattr(change if name in change.model_fields_set else match.scheduled, name)
        for name in ("league_round", "table", "date")
    }
    return MatchAmended(**filed_by(actor, raw), reason=change.reason, **place)


def with_result(match: Match, result: Json | None) -> list[Json]:
    """The changes of a correction that leaves the match with this result, or with none."""
    entries = _result_entries(match)
    changes: list[Json] = [{"op": "strike", "report": entry.id} for entry in entries]
    if result is None:
        return changes
    awards = [entry for entry in entries if entry.body["type"] == "award"]
    if awards and result.keys() == {"winner"}:
        named = awards[-1].body | result | {"id": f"award-{match.version}"}
        return [{"op": "replace", "report": awards[-1].id, "with": named}]
    kind = "result" if match.game.position.stage == "scheduled" else "finish"
    if kind == "finish":
        _check_as_played(match, result)
        result = {"winner": result.get("winner")}
    earlier = next((entry.body for entry in entries if entry.body["type"] == kind), {})
    # Its winner was named for the score that it had.
    body = earlier | ({"winner": None} if "score" in result else {}) | result
    last = match.docket().entries[-1:]
    new = body | {"id": f"result-{match.version}", "type": kind}
    return [*changes, {"op": "insert", "after": last[0].id if last else None, "with": new}]


def moved_result(source: Match, target: Match) -> Json:
    """The source's result as a report for the target, where its teams may have changed ends."""
    entries = _result_entries(source)
    if source.game.position.stage != "scheduled" or not entries:
        raise Refusal(
            "result.amend", _("Only a result that was entered without plays can be moved.")
        )
    if target.game.finished:
        raise Refusal(
            "result.amend", _("The other match has a result already. Take that off first.")
        )
    ours, theirs = source.scheduled, target.scheduled
    body = entries[0].body
    if ours.home == theirs.away or ours.away == theirs.home:
        body = ends_changed(body)
    return body | {"id": f"result-{target.version}"}


def bare_result(match: Match) -> Entry:
    """The `result` report that finished the match."""
    for entry in _result_entries(match):
        if entry.body["type"] == "result":
            return entry
    raise Refusal("result.amend", _("Only a result that was entered without plays takes a sheet."))


def _result_entries(match: Match) -> list[Entry]:
    if match.game.ending.annulled:
        raise Refusal("result.amend", _("The match is annulled, so it has no result to change."))
    counted = (entry for entry in match.docket().entries if entry.counts)
    return [entry for entry in counted if entry.body["type"] in _ABOUT_THE_RESULT]


def _check_as_played(match: Match, result: Json) -> None:
    view = match.game.view()
    played = {"score": dict(view.played_score), "casualties": dict(view.casualties)}
    if any(value != played.get(name) for name, value in result.items() if name != "winner"):
        raise Refusal(
            "result.amend",
            _("This match's figures come from its plays. Correct the plays, or award a score."),
        )
