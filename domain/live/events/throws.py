"""A throw, with all that went into judging it."""

from domain.events import Event, Names
from domain.live.events.phrases import who
from domain.live.roster import Hand
from domain.messages import Message, _, capitalised, joined, listed, ngettext, pgettext, words
from domain.structs import Struct

_TIE_GOES = {
    "contest.special": _("{tie}, and {winner} always wins such a tie"),
    "contest.traits": _("{tie}, and {winner} wins on tie points"),
    "contest.larger_side": _("{tie}, and {winner} wins for being on the larger side"),
    "contest.rethrow": _("{tie}, and they throw again"),
    "contest.pro": _("{tie}, and {winner} wins the second tie as the only pro"),
    "contest.no_effect": _("{tie}, and nothing comes of a second tie"),
    "contest.direct": _("{tie}, and {winner} wins ties"),
}

_SHOWN = {
    "rock": pgettext("as the object of shows", "rock"),
    "paper": pgettext("as the object of shows", "paper"),
    "scissors": pgettext("as the object of shows", "scissors"),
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

    def tell(self, names: Names) -> Message:
        attacker, defender = who(self.attacker, names), who(self.defender, names)
        if not self.tied:
            winner, loser = (
                (attacker, defender) if self.winner == self.attacker else (defender, attacker)
            )
            return _("{winner} beats {loser}", winner=winner, loser=loser)
        tie = _("{attacker} and {defender} tie", attacker=attacker, defender=defender)
        if self.attacker_points or self.defender_points:
            his, theirs = _sum(self.attacker_points), _sum(self.defender_points)
            tie = _("{tie}, with {points} against {others}", tie=tie, points=his, others=theirs)
        if self.rule not in _TIE_GOES:
            return tie
        return _TIE_GOES[self.rule].filled(tie=tie, winner=self.winner and who(self.winner, names))


def total(points: tuple[TiePoint, ...]) -> int:
    return sum(point.points for point in points)


def _sum(points: tuple[TiePoint, ...]) -> Message:
    if not points:
        return _("no tie points")
    sources = joined((joined([words(each.source), f"{each.points:+}"]) for each in points), ", ")
    return ngettext(
        "{count} tie point ({sources})",
        "{count} tie points ({sources})",
        total(points),
        sources=sources,
    )


class HandsThrown(Event, name="hands_thrown"):
    """One simultaneous showing of hands, and how each pair in it was judged."""

    contest: str
    test: int | None = None
    """Which of the three injury tests it belongs to."""
    rethrow: bool = False
    hands: dict[str, Hand]
    pairs: tuple[JudgedPair, ...]
    """Empty for a throw beside a call that the rules could not judge or did not ask for."""

    def tell(self, names: Names) -> Message:
        contest = words(self.contest)
        if self.test:
            contest = _("injury test {number}", number=self.test)
        if self.rethrow:
            contest = _("{contest}, rethrow", contest=contest)
        shown = listed(
            _("{party} shows {hand}", party=who(party, names), hand=_SHOWN[hand])
            for party, hand in self.hands.items()
        )
        judged = joined((pair.tell(names) for pair in self.pairs), "; ") or _("the call decides")
        return _(
            "{contest}: {hands}; {result}.",
            contest=capitalised(contest),
            hands=shown,
            result=judged,
        )
