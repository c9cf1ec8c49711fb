"""Breaks: what mends by itself, and the assistants' four attempts."""

from collections.abc import Iterator

from domain.errors import Refusal
from domain.live.contests import challenge_referee
from domain.live.events.clock import PitchCleared
from domain.live.events.players import CardLifted, DeadRaised, HealthRestored
from domain.live.fitness import require_break, require_on_sheet
from domain.live.objections import grounds
from domain.live.reports import sideline
from domain.live.roster import Challenge, Form, Settings
from domain.live.state import LiveBench, PlayerState, State
from domain.play.bench import Objection
from domain.wording import Wording

ATTEMPT_RULES: dict[Challenge, str] = {
    "loophole": "loophole.red",
    "treat": "treat.outcome",
    "regenerate": "regeneration.death",
    "raise": "raise.outcome",
}


def mend_at_break(bench: LiveBench) -> None:
    """What happens by itself when a break begins."""
    players = bench.state.players.items()
    for player, man in players:
        if any(card.colour == "yellow" for card in man.cards):
            rule = "break.yellow_returns"
            bench.emit(CardLifted(rule=rule, player=player, colour="yellow", which="every"))
    for player, man in players:
        if man.health == "lightly_injured":
            bench.emit(HealthRestored(rule="break.light_recovers", player=player, health="healthy"))
    for player, man in players:
        if man.health == "seriously_injured" and man.has("regeneration") and not man.sits_out:
            bench.emit(HealthRestored(rule="regeneration.wounds", player=player, health="healthy"))
    bench.emit(PitchCleared(rule="break.reset"))


def attempt(bench: LiveBench, report: sideline.Attempt) -> None:
    state, player, rule = bench.state, report.player, ATTEMPT_RULES[report.type]
    require_break(bench)
    require_on_sheet(state, [player])
    for broken, wording in attempt_objections(state, report.type, player):
        if broken == "aftermath.carried":  # No override sets this one aside.
            raise Refusal(broken, wording.tell(state.label))
        bench.object(broken, wording)
    man = state.players[player]
    if report.type == "raise" and (why := form_objection(state.settings, man.form, report.as_)):
        bench.object("raise.form", why)

    match report, challenge_referee(bench, report, rule):
        case sideline.Loophole(), "won" if man.card == "red":
            bench.emit(CardLifted(rule=rule, player=player, colour="red", which="every"))
        case sideline.Treat() | sideline.Regenerate(), "won":
            bench.emit(HealthRestored(rule=rule, player=player, health="healthy"))
        case sideline.Treat(), "tied":
            bench.emit(HealthRestored(rule=rule, player=player, health="lightly_injured"))
        case sideline.Raise(as_=asked), "won":
            bench.emit(DeadRaised(rule=rule, player=player, form=returning_form(man.form, asked)))


def attempt_objections(state: State, kind: Challenge, player: str) -> Iterator[Objection]:
    """All that stands against this attempt for him in this break."""
    man = state.players[player]
    if lack := _nothing_to_mend(man, kind):
        yield Objection("break.nothing_to_mend", grounds(lack, player=player))
    if man.sits_out and kind != "loophole":
        yield Objection("aftermath.carried", grounds("sits_out", player=player))
    made = state.deeds_of(player).attempts
    if kind in made or (made and state.settings.break_attempts == "per_player"):
        yield Objection("break.one_attempt", grounds("attempt_used", player=player))
    if kind == "regenerate" and not man.has("regeneration"):
        yield Objection(
            "regeneration.death", grounds("lacks_trait", player=player, trait="regeneration")
        )
    elif kind == "regenerate" and man.health == "dead" and man.regeneration_spent:
        yield Objection("regeneration.death", grounds("regeneration_used", player=player))


def _nothing_to_mend(man: PlayerState, kind: Challenge) -> str | None:
    if kind == "loophole":
        return None if man.card == "red" else "no_red_card"
    if kind == "treat":
        return None if man.health == "seriously_injured" else "not_seriously_injured"
    return None if man.health == "dead" else "not_dead"


def returning_form(form: Form, asked: Form | None) -> Form:
    """The living return as zombies unless asked otherwise, and the undead as themselves."""
    return (asked or "zombie") if form == "living" else form


def form_objection(settings: Settings, form: str, asked: str | None) -> Wording | None:
    if form != "living" or asked is None or asked in ("zombie", *settings.raise_forms):
        return None
    return grounds("form_not_allowed", form=asked)
