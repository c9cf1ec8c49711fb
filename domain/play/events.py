"""The events of play that mean the same under any ruleset."""

from domain.events import Event, Names, Worded
from domain.format_1_prose import OBJECTIONS, wording_of
from domain.values import Json, Score, Side, opponent
from domain.wording import Wording

Outcome = str | tuple[str, ...]
"""How a contest ended: a word, or the players to whom something happened."""


def _words(outcome: Outcome, names: Names) -> str:
    if isinstance(outcome, str):
        return names(outcome) if ":" in outcome else outcome.replace("_", " ")
    return f"{' and '.join(map(names, outcome)) or 'nobody'} down"


def _contest(contest: str, player: str | None, names: Names) -> str:
    return contest.replace("_", " ") + (f" for {names(player)}" if player else "")


class ContestSettled(Event, name="contest_settled"):
    """A contest's outcome. A correction that changes one has met a conflict."""

    contest: str
    player: str | None
    outcome: Outcome
    called: bool

    def tell(self, names: Names) -> str:
        verb = "is called" if self.called else "ends"
        contest = _contest(self.contest, self.player, names)
        return f"The {contest} {verb}: {_words(self.outcome, names)}."


class DiscrepancyNoted(Event, name="discrepancy_noted"):
    """The call differs from what the hands or dice give. The call stands."""

    contest: str
    player: str | None
    called: Outcome
    judged: Outcome
    kept_by: str | None = None

    def tell(self, names: Names) -> str:
        return (
            f"The {_contest(self.contest, self.player, names)} was called "
            f"{_words(self.called, names)}, but the rules give {_words(self.judged, names)}. "
            "The call stands."
        )


class RuleSetAside(Worded, name="rule_set_aside", schema=2):
    """A rule would have refused the report, and was overridden."""

    prose = "objection"

    objection: str
    reason: str
    kept_by: str | None = None
    wording: Wording | None = None

    @classmethod
    def upcast(cls, fields: Json, schema: int) -> Json:
        return fields | {"wording": wording_of(fields["objection"], OBJECTIONS)}

    def tell(self, names: Names) -> str:
        return f"A rule is set aside ({self.said(names).rstrip('.')}): {self.reason}"


class GoalScored(Event, name="goal_scored"):
    """A goal, or touchdown."""

    player: str
    team: Side

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} scores for {names(self.team)}."


class Noted(Event, name="noted"):
    """A referee's note."""

    text: str

    def tell(self, names: Names) -> str:
        return f"Note: {self.text}"


class ResultEntered(Event, name="result_entered"):
    """The figures of a match that has no plays."""

    score: Score
    casualties: Score
    with_players: bool = False
    completions: Score | None = None

    def tell(self, names: Names) -> str:
        return f"The result is entered as {self.score}."


class FiguresEntered(Event, name="figures_entered"):
    """What the sheet after the match credits a player with, by statistic."""

    player: str
    counts: dict[str, int]

    def tell(self, names: Names) -> str:
        figures = ", ".join(f"{stat} {count}" for stat, count in self.counts.items())
        return f"The sheet credits {names(self.player)} with: {figures}."


class MatchFinished(Event, name="match_finished"):
    """The match is over. `gave_up` conceded or forfeited; `tie_winner` settled a level play-off."""

    ended_by: str
    gave_up: tuple[Side, ...] = ()
    tie_winner: Side | None = None

    def tell(self, names: Names) -> str:
        if len(self.gave_up) == 2:
            return "Both teams forfeit."
        if self.gave_up:
            loser = self.gave_up[0]
            return f"{names(loser)} {self.ended_by}, and {names(opponent(loser))} win."
        if self.tie_winner:
            return f"The match is finished, and {names(self.tie_winner)} go through."
        return "The match is finished."


class ResultConfirmed(Event, name="result_confirmed"):
    """The result is agreed, as it stood then."""

    def tell(self, names: Names) -> str:
        return "The result is confirmed."


class ResultAwarded(Event, name="result_awarded"):
    """A panel's score replaces the played one in the table."""

    score: Score
    reason: str
    tie_winner: Side | None = None

    def tell(self, names: Names) -> str:
        return f"The panel awards the match {self.score}: {self.reason}"


class MatchAnnulled(Event, name="match_annulled"):
    """The match counts for nothing."""

    reason: str

    def tell(self, names: Names) -> str:
        return f"The panel annuls the match: {self.reason}"
