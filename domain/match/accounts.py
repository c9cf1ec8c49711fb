"""Disputes and revisions told by their plays and players, with no ids."""

from functools import cached_property

from domain.events import Event
from domain.match.aggregate import Match
from domain.match.docket import Entry
from domain.match.events import DisputeOpened, DisputeRuled, Edit, Sanction
from domain.match.history import walk
from domain.match.versions import Version, Versions
from domain.messages import _
from domain.play.game import Game
from domain.play.ruleset import OVERTIME
from domain.wording import sentences

_say = sentences(
    "account",
    {
        "dispute": _("A dispute is opened: {reason}"),
        "dispute_of_match": _("A dispute is opened over the whole match: {reason}"),
        "upheld": _("The dispute is upheld: {reason}"),
        "dismissed": _("The dispute is dismissed: {reason}"),
        "correction": _("The match is corrected: {reason}"),
        "reversal_of_ruling": _("A ruling is reversed: {reason}"),
        "reversal_of_correction": _("A correction is reversed: {reason}"),
        "reversal_of_reversal": _("A reversal is taken back: {reason}"),
        "play": _("the {type:words}"),
        "play_in_round": _("the {type:words} in half {half:d}, round {round:d}"),
        "play_in_turn": _("the {type:words} in half {half:d}, turn {round:d}"),
        "play_in_overtime": _("the {type:words} in overtime"),
        "play_with_outcome": _("{play} ({outcome})"),
        "disputed": _("In dispute: {play}."),
        "strike": _("Struck: {play}."),
        "insert": _("Added: {play}."),
        "replace": _("Replaced: {play}. In its place: {new}."),
        "keep": _("Kept as played: {play}."),
        "restore": _("Restored: {play}."),
        "release": _("No longer kept against the rules: {play}."),
        "points": _("Points for {team}: {points}."),
        "ban": _("{player} of {team} is banned. Matches to miss: {matches:d}."),
    },
)
_NOUNS = {
    "end_round": "end_of_the_round",
    "end_turn": "end_of_the_turn",
    "concede": "concession",
    "annul": "annulment",
}


class Accounts:
    def __init__(self, match: Match, versions: Versions) -> None:
        self._match, self._versions = match, versions
        self._names = match.names(with_ids=False)

    def of_event(self, event: Event) -> str:
        if not isinstance(event, DisputeOpened):
            return event.tell(self._names)
        opened = _say("dispute" if event.reports else "dispute_of_match", reason=event.reason)
        return " ".join([opened.tell(), *self.disputed(event)])

    def of_version(self, version: Version) -> str:
        head, key, sanctions = version.head, str(version.kind), []
        if isinstance(head, DisputeRuled):
            key, sanctions = head.verdict, [self._sanction(each) for each in head.sanctions]
        elif of := getattr(head, "of", None):
            key = f"reversal_of_{self._versions[of].kind}"
        return " ".join([_say(key, reason=head.reason).tell(), *self.edits(version), *sanctions])

    def disputed(self, opened: DisputeOpened) -> list[str]:
        return [_say("disputed", play=self._play(report)).tell() for report in opened.reports]

    def edits(self, version: Version) -> list[str]:
        return [self._edit(edit) for edit in version.head.edits]

    def _edit(self, edit: Edit) -> str:
        plays = dict(zip(("play", "new"), map(self._play, edit.touched), strict=False))
        return _say(edit.op, **plays).tell()

    def _sanction(self, sanction: Sanction) -> str:
        team = self._names("home" if sanction.team == self._match.scheduled.home else "away")
        if sanction.matches is None:
            return _say("points", team=team, points=f"{sanction.points:+}").tell()
        return _say("ban", player=sanction.name, team=team, matches=sanction.matches).tell()

    def _play(self, report: str) -> str:
        (entry, game), shown = self._places[report], self._match.ruleset.PRESENTATION
        now = game.position
        key = f"play_in_{'overtime' if now.half >= OVERTIME else shown.round_name}"
        if now.stage == "scheduled" or game.finished:
            key = "play"
        noun = _NOUNS.get(entry.body["type"], entry.body["type"])
        play = _say(key, type=noun, half=now.half, round=now.round).tell()
        for event in entry.events:
            if event.type_name in shown.headlines:
                outcome = event.tell(self._names).rstrip(".")
                return _say("play_with_outcome", play=play, outcome=outcome).tell()
        return play

    @cached_property
    def _places(self) -> dict[str, tuple[Entry, Game]]:
        return {entry.id: (entry, game) for entry, game in walk(self._match)}
