"""Disputes and revisions told by their plays and players, with no ids."""

from functools import cached_property

from domain.events import Event
from domain.match.aggregate import Match
from domain.match.docket import Entry
from domain.match.events import DisputeOpened, DisputeRuled, Edit, Sanction
from domain.match.history import walk
from domain.match.versions import Version, Versions
from domain.messages import Message, _, joined, unstopped, words
from domain.play.events import MatchAnnulled, ResultAwarded
from domain.play.game import Game
from domain.play.ruleset import OVERTIME
from domain.stock_phrases import recognised
from domain.values import Role

_VERSIONS = {
    "upheld": _("The dispute is upheld: {reason}"),
    "dismissed": _("The dispute is dismissed: {reason}"),
    "correction": _("The match is corrected: {reason}"),
    "reversal_of_ruling": _("A ruling is reversed: {reason}"),
    "reversal_of_correction": _("A correction is reversed: {reason}"),
    "reversal_of_reversal": _("A reversal is taken back: {reason}"),
}
_EDITS = {
    "strike": _("Struck: {play}."),
    "insert": _("Added: {play}."),
    "replace": _("Replaced: {play}. In its place: {new}."),
    "keep": _("Kept as played: {play}."),
    "restore": _("Restored: {play}."),
    "release": _("No longer kept against the rules: {play}."),
}
_PLAYS = {
    "untimed": _("the {type}"),
    "round": _("the {type} in half {half}, round {round}"),
    "turn": _("the {type} in half {half}, turn {round}"),
    "overtime": _("the {type} in overtime"),
}
_NOUNS = {
    "end_round": _("end of the round"),
    "end_turn": _("end of the turn"),
    "concede": _("concession"),
    "annul": _("annulment"),
}


class Accounts:
    def __init__(self, match: Match, versions: Versions) -> None:
        self._match, self._versions = match, versions
        self._names = match.names(with_ids=False)

    def of_event(self, event: Event, role: Role) -> Message:
        match event:
            case DisputeOpened(reports=()):
                return _("A dispute is opened over the whole match: {reason}", reason=event.reason)
            case DisputeOpened():
                opened = _("A dispute is opened: {reason}", reason=event.reason)
                return joined([opened, *self.disputed(event)])
            # The event does not know who gave it, so its own sentence names the panel.
            case MatchAnnulled() if role == "commissioner":
                return _("The commissioner annuls the match: {reason}", reason=event.reason)
            case ResultAwarded(score=score, reason=reason) if role == "commissioner":
                return _(
                    "The commissioner awards the match {score}: {reason}",
                    score=score,
                    reason=recognised(reason),
                )
            case _:
                return event.tell(self._names)

    def of_version(self, version: Version) -> Message:
        head, key, sanctions = version.head, str(version.kind), []
        if isinstance(head, DisputeRuled):
            key, sanctions = head.verdict, [self._sanction(each) for each in head.sanctions]
        elif of := getattr(head, "of", None):
            key = f"reversal_of_{self._versions[of].kind}"
        return joined([_VERSIONS[key].filled(reason=head.why()), *self.edits(version), *sanctions])

    def disputed(self, opened: DisputeOpened) -> list[Message]:
        return [_("In dispute: {play}.", play=self._play(report)) for report in opened.reports]

    def edits(self, version: Version) -> list[Message]:
        return [self._edit(edit) for edit in version.head.edits]

    def _edit(self, edit: Edit) -> Message:
        plays = dict(zip(("play", "new"), map(self._play, edit.touched), strict=False))
        return _EDITS[edit.op].filled(**plays)

    def _sanction(self, sanction: Sanction) -> Message:
        team = self._names("home" if sanction.team == self._match.scheduled.home else "away")
        if sanction.matches is None:
            points = f"{sanction.points:+}"
            return _("Points for {team}: {points}.", team=team, points=points)
        return _(
            "{player} of {team} is banned. Matches to miss: {matches}.",
            player=sanction.name,
            team=team,
            matches=sanction.matches,
        )

    def _play(self, report: str) -> Message:
        (entry, game), shown = self._places[report], self._match.ruleset.PRESENTATION
        now = game.position
        key = "overtime" if now.half >= OVERTIME else shown.round_name
        if now.stage == "scheduled" or game.finished:
            key = "untimed"
        noun = _NOUNS.get(entry.body["type"]) or words(entry.body["type"])
        play = _PLAYS[key].filled(type=noun, half=now.half, round=now.round)
        for event in entry.events:
            if event.type_name in shown.headlines:
                return joined([play, " (", unstopped(event.tell(self._names)), ")"], "")
        return play

    @cached_property
    def _places(self) -> dict[str, tuple[Entry, Game]]:
        return {entry.id: (entry, game) for entry, game in walk(self._match)}
