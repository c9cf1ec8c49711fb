"""A live match to test on, and short ways to write its reports.

Each side has players 1 to 8 with no traits. Only number 7 can leap, twice a round.
"""

from contextlib import contextmanager

import pytest

from domain.errors import Refusal
from domain.live import ruleset as live
from domain.play.bench import Keep, outcomes_of
from domain.play.game import Game, parse_report
from domain.play.judge import judge
from domain.play.sheets import Sheet, SheetLine
from tests.domain.fates import changed
from tests.languages import untranslated

H1, H2, H3, H7 = "home:1", "home:2", "home:3", "home:7"
A1, A2, A3, A7 = "away:1", "away:2", "away:3", "away:7"
ROCK, PAPER, SCISSORS = HANDS = ("rock", "paper", "scissors")
WIN, TIE, LOSS = [PAPER, ROCK], [ROCK, ROCK], [SCISSORS, ROCK]
NAMES = ("Home", "Away")


class Match:
    def __init__(self, dead=(), missing=(), **settings):
        def line(side, number):
            player = {"number": number, "name": f"{side.title()} {number}"}
            player["leaps"] = 2 if number == 7 else 0
            key = f"{side}:{number}"
            return SheetLine(player=player, dead=key in dead, missing=key in missing)

        sheets = {
            side: Sheet(name=side, lines=tuple(line(side, number) for number in range(1, 9)))
            for side in ("home", "away")
        }
        self.game = Game.start(live, settings, sheets)
        self.history = []
        self.events = []

    def play(self, *reports, keep=None):
        """Judge and fold each report. `events` are then those of the last one."""
        for raw in reports:
            self.events = judge(self.game, parse_report(live, {"id": "r1", **raw}), keep)
            self.game = self.game.fold(self.events)
            self.history += self.events
        return self

    def keep(self, raw, as_played_in):
        """Let the report stand here as it was played in another match."""
        outcomes = outcomes_of(as_played_in.play(raw).events)
        return self.play(raw, keep=Keep("panel", "It was played so.", outcomes))

    @property
    def view(self):
        return self.game.view()

    @property
    def clock(self):
        return self.view.stage, self.view.half, self.view.round

    @property
    def rules(self):
        return [event.rule for event in self.events]

    @property
    def summary(self):
        return live.summary(self.game.state, self.history)

    def of(self, type_name):
        return [event for event in self.events if event.type_name == type_name]

    def aftermath(self, side):
        fates = live.aftermath(self.game.state, side)
        return [changed(fate) for fate in fates]

    def __getitem__(self, player):
        return self.view.players[player]


def given(*reports, **options):
    """A match that has kicked off and then taken these reports."""
    return Match(**options).play(KICKOFF, *reports)


@contextmanager
def refused(rule):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.rule == rule, caught.value.detail
    assert untranslated(caught.value.detail, *NAMES) == []


def report(kind, player=None, /, **fields):
    return {"type": kind, **({"player": player} if player else {}), **fields}


KICKOFF = report("kickoff", team="home")
END = report("end_round")
BREAK = report("end_round", stoppage=True)
FINISH = report("finish")
OVERRIDE = {"override": "The referee saw it."}


def goal(player):
    return report("end_round", goal=player)


def has(player, *traits, **fields):
    return report("sheet", player, traits=list(traits), **fields)


def card(player, colour):
    return report("card", player, colour=colour)


def hurt(victim, called, by=None):
    return report("armour_test", by=by, victim=victim, called=called)


def kick(by, victim, **fields):
    return report("kick", by=by, victim=victim, **(fields or {"called": "unhurt"}))


def stop(by, target):
    return report("stop", by=by, target=target)


def pass_(thrower, result, catcher=None):
    return report("pass", thrower=thrower, result=result, catcher=catcher)


def challenge(kind, player, hands=WIN):
    return report(kind, player, hands=hands)


def tackle(*throws, tacklers=(A1,), leaper=H7, **fields):
    """Each throw is [the first tackler's hand, the leaper's], or a whole throw."""
    throws = _whole(throws, tacklers[0], leaper)
    return report("tackle", leaper=leaper, tacklers=list(tacklers), throws=throws, **fields)


def brawl(blows, *throws, **fields):
    """Each throw is [the first striker's hand, his target's], or a whole throw."""
    throws = _whole(throws, *blows[0])
    blows = [{"by": by, "target": target} for by, target in blows]
    return report("brawl", blows=blows, throws=throws, **fields)


def miss(by, target):
    return brawl([(by, target)], LOSS)


def unhurt(*victims, **fields):
    return [{"victim": victim, "called": "unhurt", **fields} for victim in victims]


def _whole(throws, *players):
    return [t if isinstance(t, dict) else dict(zip(players, t, strict=True)) for t in throws]
