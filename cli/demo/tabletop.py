"""A made-up tabletop match: each turn has a few blocks and a try at moving the ball."""

import random

from cli.demo.dice import supply
from cli.demo.made_up import MadeUpMatch
from domain.play.game import Game
from domain.values import SIDES, Json, Side, opponent, side_of

_FACES_BY_MERIT = ("pow", "stumble", "push_back", "both_down", "player_down")
_TOUCHDOWN_CHANCE = 0.25


def play_tabletop(game: Game, rng: random.Random) -> list[Json]:
    """The reports of a whole classic match, from the weather up to its `finish`."""
    return _Tabletop(game, rng).play()


class _Tabletop(MadeUpMatch):
    def play(self) -> list[Json]:
        self.report("weather")
        for side in SIDES:
            self.report("dugout", team=side, rerolls=3)
        while (due := self.view.extra["open"][0])["type"] != "finish":
            if due["type"] == "kickoff":
                self.treat()
                self.report("kickoff", team=due["team"])
            else:
                self.play_turn(due["turn"])
        for side in SIDES:
            self.report("mvp", player=self.rng.choice(self.fit(side)))
        return self.reports

    def throw(self, raw: Json, awaiting: Json) -> None:
        if awaiting["dice"] == "block_choice":
            pick = min if awaiting["players"] == [raw["by"]] else max
            raw["chosen"] = pick(awaiting["options"], key=_FACES_BY_MERIT.index)
        else:
            supply(self.rng, raw, awaiting)

    def fit(self, side: Side) -> list[str]:
        players = self.view.players.items()
        return [p for p, his in players if side_of(p) == side and his.available and not his.stunned]

    def treat(self) -> None:
        for owed in self.view.extra["open"]:
            if "player" in owed:
                self.report(owed["type"], player=owed["player"])

    def play_turn(self, side: Side) -> None:
        """After a turnover the rules refuse the rest of it."""
        team = [player for player in self.fit(side) if player != self.view.ball]
        for blocker in self.rng.sample(team, min(2, len(team))):
            if targets := self.fit(opponent(side)):
                self.report("block", by=blocker, target=self.rng.choice(targets), assists=1)
        if not (self.fit(side) and self.advance(side)):
            self.report("end_turn")

    def advance(self, side: Side) -> bool:
        """Go for the ball, or on with it. True if that scores."""
        team, holder = self.fit(side), self.view.ball
        if holder is None:
            self.report("pick_up", player=team[0])
        elif holder in team and len(team) > 1:
            self.throw_pass(holder, self.rng.choice([mate for mate in team if mate != holder]))
        elif holder not in team:
            self.report("block", by=team[-1], target=holder)
        scores = self.view.ball in team and self.chance(_TOUCHDOWN_CHANCE)
        return scores and self.report("touchdown", player=self.view.ball)

    def throw_pass(self, thrower: str, receiver: str) -> None:
        side, y = side_of(thrower), self.rng.randint(4, 10)
        forward = 1 if side == "home" else -1
        to = [12 + forward * self.rng.randint(3, 6), y + self.rng.randint(-2, 2)]
        squares = {marker: [to[0] + forward, to[1]] for marker in self.fit(opponent(side))[:1]}
        aim = {"from": [12, y], "to": to, "squares": squares}
        self.report("pass", thrower=thrower, receiver=receiver, **aim)
