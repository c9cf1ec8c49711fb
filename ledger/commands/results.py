"""Changing a match's result without naming its reports: by an amendment, or by a withdrawal."""

from domain.match import amendments, forfeits
from domain.match.requests import MatchAmendment
from domain.messages import _
from domain.parsing import invalid, parse, stated_id
from domain.values import Actor, Json
from ledger.commands.match import report
from ledger.commands.panel import correct
from ledger.commands.team import check_not_forfeited, forfeiting
from ledger.draft import Answer, Draft
from ledger.streams import Address, match_stream


def amend(
    draft: Draft, stream: str, raw: object, actor: Actor, expect: int | None = None
) -> Answer:
    match, request = draft.match(stream), stated_id(raw)
    if earlier := draft.earlier(stream, request, raw):
        return draft.answer_again(stream, earlier)
    draft.expect(stream, expect)
    change = parse(MatchAmendment, raw)
    draft.append(stream, request, [amendments.amend(match, change, raw, actor)])
    if change.move_result_to or "result" in change.model_fields_set:
        check_not_forfeited(draft, stream)
        _revise(draft, stream, amendments.with_result(match, change.result), change.reason, actor)
    if change.move_result_to:
        league = Address.of(stream).league
        target = match_stream(league, change.move_result_to)
        if target == stream or not draft.exists(target):
            raise invalid((["move_result_to"], _("The league has no such other match")))
        report(draft, target, amendments.moved_result(match, draft.match(target)), actor)
    return draft.answer(stream)


def settle_forfeit(draft: Draft, stream: str, reason: str, actor: Actor) -> None:
    """Make a match that has not begun agree with who has withdrawn."""
    match = draft.match(stream)
    ending, sides = match.game.ending, forfeiting(draft, stream)
    if forfeits.has_begun(match) or ending.annulled or ending.awarded or sides == ending.gave_up:
        return
    if earlier := forfeits.by_withdrawal(match):
        _revise(draft, stream, [{"op": "strike", "report": earlier}], reason, actor)
    if sides:
        report(draft, stream, forfeits.forfeit(draft.match(stream), sides), actor)


def _revise(draft: Draft, stream: str, changes: list[Json], reason: str, actor: Actor) -> None:
    if changes:
        name = f"correction-{draft.version(stream)}"
        correct(draft, stream, {"id": name, "reason": reason, "changes": changes}, actor)
