"""The events of play that mean the same under any ruleset."""

from functools import reduce

from domain.events import Event, Names, Worded
from domain.format_1_prose import OBJECTIONS, wording_of
from domain.messages import Message, _, joined, listed, unstopped, words
from domain.stock_phrases import recognised
from domain.values import Json, Score, Side, opponent
from domain.wording import Wording

Outcome = str | tuple[str, ...]
"""How a contest ended: a word, or the players to whom something happened."""


def outcome_of(outcome: Outcome, names: Names) -> str:
    if isinstance(outcome, str):
        return names(outcome) if ":" in outcome else words(outcome)
    if not outcome:
        return words("nobody_down")
    fallen = reduce(lambda most, last: listed([most, last]), map(names, outcome))
    return _("{players} down", players=fallen)


def contest_of(contest: str, player: str | None, names: Names) -> Message:
    if player is None:
        return words(contest)
    return _("{contest} for {player}", contest=words(contest), player=names(player))


class ContestSettled(Event, name="contest_settled"):
    """A contest's outcome. A correction that changes one has met a conflict."""

    contest: str
    player: str | None
    outcome: Outcome
    called: bool

    def tell(self, names: Names) -> Message:
        sentence = (
            _("The {contest} is called: {outcome}.")
            if self.called
            else _("The {contest} ends: {outcome}.")
        )
        contest = contest_of(self.contest, self.player, names)
        return sentence.filled(contest=contest, outcome=outcome_of(self.outcome, names))


class DiscrepancyNoted(Event, name="discrepancy_noted"):
    """The call differs from what the hands or dice give. The call stands."""

    contest: str
    player: str | None
    called: Outcome
    judged: Outcome
    kept_by: str | None = None

    def tell(self, names: Names) -> Message:
        return _(
            "The {contest} was called {called}, but the rules give {judged}. The call stands.",
            contest=contest_of(self.contest, self.player, names),
            called=outcome_of(self.called, names),
            judged=outcome_of(self.judged, names),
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

    def tell(self, names: Names) -> Message:
        objection = unstopped(self.said(names))
        return _(
            "A rule is set aside ({objection}): {reason}",
            objection=objection,
            reason=recognised(self.reason),
        )


class GoalScored(Event, name="goal_scored"):
    """A goal, or touchdown."""

    player: str
    team: Side

    def tell(self, names: Names) -> Message:
        return _("{player} scores for {team}.", player=names(self.player), team=names(self.team))


class Noted(Event, name="noted"):
    """A referee's note."""

    text: str

    def tell(self, names: Names) -> Message:
        return _("Note: {text}", text=recognised(self.text))


class ResultEntered(Event, name="result_entered"):
    """The figures of a match that has no plays."""

    score: Score
    casualties: Score
    with_players: bool = False
    completions: Score | None = None

    def tell(self, names: Names) -> Message:
        return _("The result is entered as {score}.", score=self.score)


class FiguresEntered(Event, name="figures_entered"):
    """What the sheet after the match credits a player with, by statistic."""

    player: str
    counts: dict[str, int]

    def tell(self, names: Names) -> Message:
        figures = joined((joined([words(stat), str(n)]) for stat, n in self.counts.items()), ", ")
        return _(
            "The sheet credits {player} with: {figures}.",
            player=names(self.player),
            figures=figures,
        )


class MatchFinished(Event, name="match_finished"):
    """The match is over. `gave_up` conceded or forfeited; `tie_winner` settled a level play-off."""

    ended_by: str
    gave_up: tuple[Side, ...] = ()
    tie_winner: Side | None = None

    def tell(self, names: Names) -> Message:
        if len(self.gave_up) == 2:
            return _("Both teams forfeit.")
        if self.gave_up:
            loser = self.gave_up[0]
            teams = {"loser": names(loser), "winner": names(opponent(loser))}
            if self.ended_by == "forfeit":
                return _("{loser} forfeit, and {winner} win.", **teams)
            return _("{loser} concede, and {winner} win.", **teams)
        if self.tie_winner:
            return _("The match is finished, and {team} go through.", team=names(self.tie_winner))
        return _("The match is finished.")


class ResultConfirmed(Event, name="result_confirmed"):
    """The result is agreed, as it stood then."""

    def tell(self, names: Names) -> Message:
        return _("The result is confirmed.")


class ResultAwarded(Event, name="result_awarded"):
    """A panel's score replaces the played one in the table."""

    score: Score
    reason: str
    tie_winner: Side | None = None

    def tell(self, names: Names) -> Message:
        return _(
            "The panel awards the match {score}: {reason}",
            score=self.score,
            reason=recognised(self.reason),
        )


class MatchAnnulled(Event, name="match_annulled"):
    """The match counts for nothing."""

    reason: str

    def tell(self, names: Names) -> Message:
        return _("The panel annuls the match: {reason}", reason=self.reason)
