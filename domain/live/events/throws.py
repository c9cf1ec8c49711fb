"""A throw, with all that went into judging it."""

from domain.events import Event, Names
from domain.live.events.phrases import listed, spaced, who
from domain.live.roster import Hand
from domain.structs import Struct

_TIE_GOES = {
    "contest.special": "{winner} always wins such a tie",
    "contest.traits": "{winner} wins on tie points",
    "contest.larger_side": "{winner} wins for being on the larger side",
    "contest.rethrow": "they throw again",
    "contest.pro": "{winner} wins the second tie as the only pro",
    "contest.no_effect": "nothing comes of a second tie",
    "contest.direct": "{winner} wins ties",
}


class TiePoint(Struct):
    """What one trait is worth in a tie."""

    source: str
    points: int


class JudgedPair(Struct):
    """One attacker against one defender in a throw. `rule` settled it, or called a rethrow."""

    attacker: str
    defender: str
    tied: bool
    winner: str | None
    rule: str
    attacker_points: tuple[TiePoint, ...] = ()
    defender_points: tuple[TiePoint, ...] = ()

    def tell(self, names: Names) -> str:
        attacker, defender = who(self.attacker, names), who(self.defender, names)
        if self.winner == self.attacker and not self.tied:
            return f"{attacker} beats {defender}"
        if not self.tied:
            return f"{defender} beats {attacker}"
        tie = f"{attacker} and {defender} tie"
        if self.attacker_points or self.defender_points:
            tie += f", with {_sum(self.attacker_points)} against {_sum(self.defender_points)}"
        if self.rule not in _TIE_GOES:
            return tie
        winner = who(self.winner, names) if self.winner else None
        return f"{tie}, and {_TIE_GOES[self.rule].format(winner=winner)}"


def total(points: tuple[TiePoint, ...]) -> int:
    return sum(point.points for point in points)


def _sum(points: tuple[TiePoint, ...]) -> str:
    if not points:
        return "no tie points"
    sources = ", ".join(f"{spaced(point.source)} {point.points:+}" for point in points)
    return f"{total(points)} tie point{'' if total(points) == 1 else 's'} ({sources})"


class HandsThrown(Event, name="hands_thrown"):
    """One simultaneous showing of hands, and how each pair in it was judged."""

    contest: str
    test: int | None = None
    """Which of the three injury tests it belongs to."""
    rethrow: bool = False
    hands: dict[str, Hand]
    pairs: tuple[JudgedPair, ...]
    """Empty for a throw beside a call that the rules could not judge or did not ask for."""

    def tell(self, names: Names) -> str:
        contest = self.contest.capitalize() + (f" test {self.test}" if self.test else "")
        shown = listed(f"{who(party, names)} shows {hand}" for party, hand in self.hands.items())
        judged = "; ".join(pair.tell(names) for pair in self.pairs) or "the call decides"
        return f"{contest}{', rethrow' if self.rethrow else ''}: {shown}; {judged}."
