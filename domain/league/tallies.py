"""Each team's matches, added up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Bye, Scoring
from domain.structs import Struct
from domain.values import Side

Ending = Literal["win", "walkover", "bye", "draw", "loss", "narrow_loss", "concession", "forfeit"]
"""How a game ended for one team. A walkover is a win by the opponent's forfeit."""

_WINS: set[Ending] = {"win", "walkover", "bye"}
_EARN_NO_BONUS: set[Ending] = {"walkover", "concession", "forfeit"}


class Share(Struct):
    """What one match or bye gives one team."""

    team: str
    opponent: str | None
    ending: Ending
    points: int
    score_for: int
    score_against: int = 0
    casualties_for: int = 0
    casualties_against: int = 0


class Tally(Struct):
    """One team's season so far."""

    shares: tuple[Share, ...] = ()
    earned: int = 0
    """All its points but adjustments."""
    won: int = 0
    score_for: int = 0
    score_against: int = 0
    casualties_for: int = 0
    casualties_against: int = 0

    @property
    def score_difference(self) -> int:
        return self.score_for - self.score_against

    @property
    def casualty_difference(self) -> int:
        return self.casualties_for - self.casualties_against

    def plus(self, shares: Sequence[Share]) -> "Tally":
        earned, won, scored, allowed = self.earned, self.won, self.score_for, self.score_against
        inflicted, suffered = self.casualties_for, self.casualties_against
        for share in shares:
            earned += share.points
            won += share.ending in _WINS
            scored += share.score_for
            allowed += share.score_against
            inflicted += share.casualties_for
            suffered += share.casualties_against
        return Tally((*self.shares, *shares), earned, won, scored, allowed, inflicted, suffered)

    def minus(self, share: Share) -> "Tally":
        at = self.shares.index(share)
        return Tally().plus(self.shares[:at] + self.shares[at + 1 :])


def recounted(
    tallies: Mapping[str, Tally], added: Iterable[Share], taken: Iterable[Share] = ()
) -> dict[str, Tally]:
    tallies, by_team = dict(tallies), defaultdict[str, list[Share]](list)
    for share in taken:
        tallies[share.team] = tallies[share.team].minus(share)
    for share in added:
        by_team[share.team].append(share)
    for team, shares in by_team.items():
        tallies[team] = tallies[team].plus(shares)
    return tallies


def worth(scoring: Scoring) -> dict[Ending, int]:
    """The points for each ending, before bonuses."""
    return {
        "win": scoring.win,
        "walkover": scoring.win,
        "bye": scoring.win if scoring.bye is None else scoring.bye,
        "draw": scoring.draw,
        "loss": scoring.loss,
        "narrow_loss": scoring.loss,
        "concession": scoring.loss if scoring.concession is None else scoring.concession,
        "forfeit": scoring.loss if scoring.forfeit is None else scoring.forfeit,
    }


def shares_of_matches(fixtures: Iterable[Fixture], scoring: Scoring) -> Iterator[Share]:
    """Two for each that is finished."""
    pay = worth(scoring)
    pay["narrow_loss"] += scoring.narrow_loss
    per_score, per_casualty, has_bonuses = scoring.per_score, scoring.per_casualty, scoring.bonuses
    for fixture in fixtures:
        if (outcome := fixture.outcome) is None:
            continue
        teams, endings = (fixture.home, fixture.away), _endings(outcome, scoring.narrow_margin)
        score = _table_score(outcome, scoring)
        casualties = outcome.home_casualties, outcome.away_casualties
        for own, other in (0, 1), (1, 0):
            ending, scored, inflicted = endings[own], score[own], casualties[own]
            points = pay[ending] + per_score * scored + per_casualty * inflicted
            if has_bonuses and ending not in _EARN_NO_BONUS:
                points += scoring.bonus(scored, score[other], inflicted, outcome.completions[own])
            figures = scored, score[other], inflicted, casualties[other]
            yield Share(teams[own], teams[other], ending, points, *figures)


def shares_of_byes(byes: Iterable[Bye], scoring: Scoring) -> Iterator[Share]:
    usual, scored = worth(scoring)["bye"], scoring.walkover_score
    for bye in byes:
        points = usual if bye.points is None else bye.points
        yield Share(bye.team, None, "bye", points + scoring.per_score * scored, scored)


def _table_score(outcome: Outcome, scoring: Scoring) -> tuple[int, int]:
    """The score as the table takes it, which for a match given up is the league's to say."""
    score = outcome.home_score, outcome.away_score
    if outcome.winner is None or outcome.awarded:
        return score
    if outcome.forfeited:
        credited = scoring.walkover_score
    elif outcome.conceded and scoring.concession_score is not None:
        home, away = outcome.played_score or score
        credited = max(scoring.concession_score, home if outcome.winner == "home" else away)
    else:
        return score
    return (credited, 0) if outcome.winner == "home" else (0, credited)


def _endings(outcome: Outcome, narrow_margin: int) -> tuple[Ending, Ending]:
    """The home side's ending and the away side's."""
    if outcome.forfeited:
        return _unplayed(outcome, "home"), _unplayed(outcome, "away")
    if outcome.winner is None:
        return "draw", "draw"
    defeat: Ending = "loss"
    if outcome.conceded:
        defeat = "concession"
    elif abs(outcome.home_score - outcome.away_score) <= narrow_margin:
        defeat = "narrow_loss"
    return ("win", defeat) if outcome.winner == "home" else (defeat, "win")


def _unplayed(outcome: Outcome, side: Side) -> Ending:
    return "forfeit" if side in outcome.forfeited else "walkover"
