"""Cards, and the protest against one."""

from collections.abc import Iterator

from domain.live.contests import challenge_referee
from domain.live.events.players import CardLifted, CardShown
from domain.live.fitness import require_break, require_on_sheet
from domain.live.objections import grounds
from domain.live.posture import drop_ball
from domain.live.reports import sideline
from domain.live.roster import Colour, Offence
from domain.live.state import LiveBench, State
from domain.play.bench import Objection
from domain.play.events import DiscrepancyNoted

COLOURS: dict[Offence, Colour] = {
    "weapon_carried": "yellow",
    "ball_kicked": "yellow",
    "minor": "yellow",
    "weapon_used": "red",
    "excessive_kicking": "red",
    "dugout": "red",
    "scuffle": "red",
}


def card(bench: LiveBench, report: sideline.Card) -> None:
    player, offence = report.player, report.offence
    earned = COLOURS[offence] if offence else None
    colour = report.colour or earned
    assert colour is not None, "a card has a colour or an offence"
    rule = f"card.{colour}"
    if report.needs_break():
        require_break(bench)
    require_on_sheet(bench.state, [player])
    moot = colour == "yellow" and bench.state.players[player].card == "red"
    bench.emit(
        CardShown(
            rule=rule,
            player=player,
            colour=colour,
            reason=report.reason,
            moot=moot,
            offence=offence,
        )
    )
    if earned and earned != colour:
        bench.emit(
            DiscrepancyNoted(
                rule="card.offence", contest="card", player=player, called=colour, judged=earned
            )
        )
    drop_ball(bench, player, rule)


def protest(bench: LiveBench, report: sideline.Protest) -> None:
    rule, player = "protest.immediate", report.player
    require_on_sheet(bench.state, [player])
    for objection in protest_objections(bench.state, player):
        bench.object(*objection)
    cards = bench.state.players[player].cards
    if challenge_referee(bench, report, rule) == "won" and cards:
        bench.emit(CardLifted(rule=rule, player=player, colour=cards[-1].colour, which="latest"))


def protest_objections(state: State, player: str) -> Iterator[Objection]:
    """All that stands against a protest for him now."""
    cards = state.players[player].cards
    if not cards:
        yield Objection("break.nothing_to_mend", grounds("no_card", player=player))
    elif cards[-1].period != state.period:
        yield Objection("protest.immediate", grounds("card_too_old", player=player))
    elif cards[-1].protested:
        yield Objection("protest.immediate", grounds("card_protested", player=player))
    elif state.settings.strict and cards[-1].phase != state.phase:
        yield Objection("protest.same_phase", grounds("card_of_earlier_phase", player=player))
