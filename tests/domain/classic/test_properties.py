"""Seeded random matches in every edition."""

import random
from collections import Counter

import pytest

from domain.classic.editions import EDITIONS
from tests.domain.classic.random_match import random_match
from tests.domain.classic.told import english_in


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_awaited_dice_lead_every_play_to_its_end(edition):
    """`Match.play` checks besides that each event is stored, told and kept without loss."""
    seen = Counter()
    for seed in range(4):
        match, reports = random_match(random.Random(seed), edition)
        seen.update(report["type"] for report in reports)
        assert english_in(match.history) == set()
        counts = match.summary.counts
        for side in ("home", "away"):
            own = sum((counts[player] for player in counts if player.startswith(side)), Counter())
            assert own["scores"] == match.view.played_score.of(side)
            assert own["casualties"] == match.view.casualties.of(side)
    assert min(seen[kind] for kind in ("block", "pass", "pick_up", "touchdown")) > 0
