"""Playing a report in every way that hands or dice can fall, to count its chances."""

from collections import defaultdict
from fractions import Fraction

from domain.match.luck import chances_in
from domain.play.game import parse_report
from domain.play.judge import judge


def weighed(game, report):
    """The report's events, and its chances."""
    raw = {"id": "r", **report}
    events = judge(game, parse_report(game.ruleset, raw))
    return events, chances_in(game, raw, events)


def counted(ways):
    """Each contest's (side, chance) in order, once that is seen to be how often the side wins.

    `ways` has the probability of each way, and its chances.
    """
    reached, won, claimed = defaultdict(Fraction), defaultdict(Fraction), {}
    assert sum(probability for probability, _ in ways) == 1
    for probability, chances in ways:
        for nth, (side, has_won, chance) in enumerate(chances):
            assert claimed.setdefault(nth, (side, chance)) == (side, chance)
            reached[nth] += probability
            won[nth] += probability * has_won
    for nth, (_, chance) in claimed.items():
        assert won[nth] / reached[nth] == chance
    return " ".join(f"{side} {chance}" for side, chance in claimed.values())
