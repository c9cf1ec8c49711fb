"""Common ways to score, to start a league's own from."""

from domain.league.scoring import Bonus, Scoring
from domain.messages import Message, _
from domain.values import Model


class Preset(Model):
    id: str
    name: Message
    description: Message
    scoring: Scoring


PRESETS = (
    Preset(
        id="league",
        name=_("League"),
        description=_("3 for a win and 1 for a draw."),
        scoring=Scoring(),
    ),
    Preset(
        id="league_with_bonuses",
        name=_("League with bonuses"),
        description=_(
            "3 for a win and 1 for a draw, and 1 more each for scoring three, "
            "for letting none in and for three casualties."
        ),
        scoring=Scoring(
            walkover_score=2,
            concession_score=2,
            bonuses=(
                Bonus(stat="score_for", at_least=3, points=1),
                Bonus(stat="score_against", at_most=0, points=1),
                Bonus(stat="casualties_for", at_least=3, points=1),
            ),
        ),
    ),
    Preset(
        id="swiss",
        name=_("Swiss tournament"),
        description=_(
            "2 for a win and 1 for a draw, and then the opponents' points. "
            "A bye or a concession is a win by two."
        ),
        scoring=Scoring(
            win=2,
            walkover_score=2,
            concession_score=2,
            tie_breaks=("strength_of_schedule", "score_and_casualty_difference", "score_for"),
        ),
    ),
    Preset(
        id="close_games",
        name=_("Close games pay"),
        description=_("5 for a win, 2 for a draw and 1 for losing by one, and then head-to-head."),
        scoring=Scoring(
            win=5,
            draw=2,
            narrow_loss=1,
            tie_breaks=("sweep", "score_difference", "casualty_difference", "strength_of_schedule"),
        ),
    ),
)
