"""A made-up live match: plays are drawn at random, and the real rules judge every one of them."""

import random
from collections.abc import Callable, Iterator
from typing import Any

from cli.demo.made_up import MadeUpMatch
from domain.play.game import Game
from domain.values import SIDES, Json, Side, opponent, side_of

HANDS = ("rock", "paper", "scissors")
OFFENCES = {
    "yellow": ("Kicked the ball in play", "Moved during the kick-off", "Hid a spiked gauntlet"),
    "red": ("Used a secret weapon", "Kicked a fallen player with relish", "Bit the referee"),
}
NAMED_OFFENCES = {
    "yellow": ("weapon_carried", "ball_kicked", "minor"),
    "red": ("excessive_kicking",),
}
ACCIDENTS = ("A trapdoor opens", "A barrel from the stands", "A misfired spell")

GOALS_PER_ROUND = 0.2
FIT_PLAYERS_MIN = 4
"""With fewer on the pitch the referee stops play, so that a long match does not starve."""
OVERTIME_ROUNDS_MAX = 100
"""Overtime until a goal would never end for teams that have nobody left to score."""


def play_match(game: Game, rng: random.Random) -> list[Json]:
    """The reports of a whole live match, from the kick-off to the finish."""
    strict = game.ruleset.view(game.state).extra["strict"]
    return (_StrictMatch if strict else _Match)(game, rng).play()


class _Match(MadeUpMatch):
    def play(self) -> list[Json]:
        kicker = self.rng.choice(SIDES)
        while not self.view.extra["closing"]:
            if self.game.position.half > 2 and self.game.position.round >= OVERTIME_ROUNDS_MAX:
                self.report("finish", override="Nobody is left to score.")
                return self.reports
            self.kick_off(kicker)
            while self.game.position.stage == "drive":
                kicker = self.play_round() or opponent(kicker)
            self.take_break()
        self.report("finish")
        return self.reports

    def throw(self, raw: Json, awaiting: Json) -> None:
        match awaiting["path"]:
            case ["throws"]:
                throw = {player: self.rng.choice(HANDS) for player in awaiting["players"]}
                raw.setdefault("throws", []).append(throw)
            case ["hands"]:
                raw["hands"] = self.rng.choices(HANDS, k=2)
            case ["harm", index, contest]:
                harm = raw.setdefault("harm", [])
                if index == len(harm):
                    tester = self.rng.choice(awaiting["testers"])
                    harm.append({"victim": awaiting["victim"], "by": tester})
                harm[index].setdefault(contest, []).append(self.rng.choices(HANDS, k=2))
            case [contest]:
                raw.setdefault(contest, []).append(self.rng.choices(HANDS, k=2))

    def facet(self, player: str, name: str) -> Any:
        return getattr(self.view.players[player], name)

    def fit(self) -> Iterator[str]:
        for player, seen in self.view.players.items():
            if seen.available and not seen.stunned and not self.facet(player, "down"):
                yield player

    def pick(
        self, side: Side | None = None, such: Callable[[str], object] = bool, trait: str = ""
    ) -> str | None:
        """Someone who is fit to play, if there is such a one."""
        players = [
            player
            for player in self.fit()
            if side in (None, side_of(player))
            and such(player)
            and (not trait or trait in self.facet(player, "traits"))
        ]
        return self.rng.choice(players) if players else None

    def pick_opponent(self, player: str) -> str | None:
        return self.pick(opponent(side_of(player)))

    def kick_off(self, team: Side) -> None:
        if self.chance(0.15):
            result = self.rng.choice(("low", "close", "out"))
            if self.report("kickoff", team=team, result=result, ball_to=self.pick(opponent(team))):
                return
        if not self.report("kickoff", team=team):
            raise ValueError("A match is played from a game that has not begun.")

    def play_round(self) -> Side | None:
        """Play the four phases and end the round. Gives the side that scored, if one did."""
        self.move()
        for _ in range(self.rng.randint(2, 5)):
            self.leap()
        for _ in range(self.rng.randint(3, 6)):
            self.brawl()
        for _ in range(self.rng.randint(0, 2)):
            self.kick()
        if self.chance(0.6):
            self.throw_pass()
        scorer = self.view.ball or self.pick()
        if scorer and self.chance(GOALS_PER_ROUND) and self.report("end_round", goal=scorer):
            return side_of(scorer)
        starved = sum(seen.available for seen in self.view.players.values()) < FIT_PLAYERS_MIN
        self.report("end_round", **({"stoppage": True} if starved else {}))
        return None

    def move(self) -> None:
        for player in list(self.fit()):
            if self.view.players[player].prone and self.chance(0.8):
                self.report("stand_up", player=player)
        self.run()
        if unlucky := self.pick():
            if self.chance(0.07):
                self.report("crowd", player=unlucky)
            elif self.chance(0.1):
                self.report("fall", player=unlucky)
            elif self.chance(0.04):
                cause = self.rng.choice(ACCIDENTS)
                self.report("armour_test", by=None, victim=unlucky, cause=cause)
            elif self.chance(0.12):
                self.show_card(unlucky, "yellow")

    def run(self) -> None:
        if self.chance(0.8) and (carrier := self.pick()):
            self.report("ball", player=carrier)

    def leap(self) -> None:
        leaper = self.pick(such=lambda player: self.facet(player, "leaps"))
        if leaper is None:
            return
        tackler = self.pick_opponent(leaper)
        if tackler is None or self.chance(0.5):
            self.report("leap", player=leaper)
            return
        for mutation in ("hypnotic_gaze", "tentacles"):
            if mutation in self.facet(tackler, "traits"):
                self.report("mutation", player=tackler, target=leaper, mutation=mutation)
        helper = self.pick_opponent(leaper) if self.chance(0.25) else tackler
        self.report("tackle", leaper=leaper, tacklers=list(dict.fromkeys((tackler, helper))))

    def brawl(self) -> None:
        striker = self.pick()
        target = striker and self.pick_opponent(striker)
        if not striker or not target:
            return
        blows = [(striker, target)]
        if self.chance(0.55):
            blows.append((target, striker))
        if self.chance(0.2) and (helper := self.pick_opponent(target)):
            blows.append((helper, target))
        if "mass_feller" in self.facet(striker, "traits"):
            blows.append((striker, self.pick_opponent(striker) or target))
        self.report("brawl", blows=[{"by": by, "target": at} for by, at in dict.fromkeys(blows)])

    def kick(self) -> None:
        prone = [player for player, seen in self.view.players.items() if seen.prone]
        victim = self.rng.choice(prone) if prone else None
        kicker = victim and self.pick_opponent(victim)
        if kicker and self.report("kick", by=kicker, victim=victim) and self.chance(0.12):
            self.show_card(kicker, "red")

    def throw_pass(self) -> None:
        thrower = self.pick(side_of(self.view.ball) if self.view.ball else None, trait="thrower")
        if thrower:
            self.pass_from(thrower)

    def pass_from(self, thrower: str) -> None:
        side = opponent(side_of(thrower)) if self.chance(0.15) else side_of(thrower)
        catcher = self.pick(side, lambda player: player != thrower, trait="catcher")
        if catcher and self.chance(0.7):
            self.report("pass", thrower=thrower, result="caught", catcher=catcher)
        else:
            self.report("pass", thrower=thrower, result="out" if self.chance(0.25) else "loose")

    def show_card(self, player: str, colour: str) -> None:
        self.report("card", player=player, **self.offence(colour))
        if self.chance(0.7):
            self.report("protest", player=player)

    def offence(self, colour: str) -> Json:
        return {"colour": colour, "reason": self.rng.choice(OFFENCES[colour])}

    def take_break(self) -> None:
        for player, kinds in self.view.extra["attempts"].items():
            kind = "regenerate" if "regenerate" in kinds else kinds[-1]
            if kind == "raise" and self.view.players[player].form == "living":
                form = self.rng.choice(self.view.extra["raise_forms"])
                self.report(kind, player=player, **{"as": form})
            else:
                self.report(kind, player=player)


class _StrictMatch(_Match):
    """The same play, with the ball followed and the whole of each phase reported."""

    def run(self) -> None:
        if self.chance(0.4) and (by := self.pick()) and (target := self.pick_opponent(by)):
            self.report("stop", by=by, target=target)
        trait = "thrower" if self.chance(0.6) else ""
        if (not self.view.ball or self.chance(0.5)) and (carrier := self.pick(trait=trait)):
            self.report("ball", player=carrier)

    def leap(self) -> None:
        super().leap()
        last = self.reports[-1]
        landed = last["type"] == "leap" and self.chance(0.25)
        if landed and (tackler := self.pick_opponent(last["player"])):
            self.report("tackle", leaper=last["player"], tacklers=[tackler], landing=True)

    def throw_pass(self) -> None:
        if self.view.ball:
            self.pass_from(self.view.ball)
        while self.view.extra["ball_out"]:
            if self.chance(0.4) and (catcher := self.pick(trait="catcher")):
                self.report("ball_return", result="caught", catcher=catcher)
            else:
                self.report("ball_return", result="out" if self.chance(0.2) else "loose")

    def offence(self, colour: str) -> Json:
        return {"offence": self.rng.choice(NAMED_OFFENCES[colour])}
