"""Folding one event into the state. It knows no rules and never refuses."""

from typing import Any

from domain.events import Event
from domain.live.events import clock, players, plays
from domain.live.roster import LEVEL_MAX, Health
from domain.live.state import NO_DEEDS, Card, PlayerState, State, with_card
from domain.play.events import GoalScored, MatchFinished
from domain.play.folds import Folds
from domain.play.phases import Phase, is_past
from domain.structs import replace

_FOLDS = Folds[State]()
_STRANGER = PlayerState(name="?")


def evolve(state: State, event: Event) -> State:
    fold = _FOLDS.get(type(event))
    return fold(state, event) if fold else state


def _man(state: State, player: str) -> PlayerState:
    return state.players.get(player, _STRANGER)


# These two are half of a fold's time, so they call neither `_man` nor `deeds_of`.
def _set(state: State, player: str, **facets: Any) -> State:
    men = dict(state.players)
    men[player] = replace(men.get(player, _STRANGER), **facets)
    return replace(state, players=men)


def _did(state: State, player: str, **done: Any) -> State:
    deeds = dict(state.deeds)
    deeds[player] = replace(deeds.get(player, NO_DEEDS), **done)
    return replace(state, deeds=deeds)


def _reach(state: State, phase: Phase) -> State:
    if state.phase and is_past(phase, state.phase):
        return replace(state, phase=phase)
    return state


def _loose(state: State, *, out: bool) -> State:
    return replace(state, ball=None, ball_out=out, ball_dead=is_past(state.phase, "movement"))


def _set_health(state: State, player: str, health: Health) -> State:
    man = _man(state, player)
    if health == man.health:
        return state
    if "dead" in (health, man.health):
        state = _set(state, player, crossed_over=True, regeneration_spent=False)
    return _set(state, player, health=health, carried=False)


@_FOLDS.on(clock.RoundBegan)
def _round_began(state: State, event: clock.RoundBegan) -> State:
    return replace(
        state,
        stage="drive",
        half=event.half,
        round=event.round,
        phase="movement",
        ball_out=False,
        ball_dead=False,
        period=state.period + 1,
        deeds={},
        half_over=False,
        closing=False,
    )


@_FOLDS.on(clock.BreakBegan)
def _break_began(state: State, event: clock.BreakBegan) -> State:
    return replace(
        state,
        stage="break",
        phase=None,
        ball_out=False,
        ball_dead=False,
        period=state.period + 1,
        deeds={},
        half_over=event.half_over,
        closing=event.closing,
    )


@_FOLDS.on(clock.PitchCleared)
def _pitch_cleared(state: State, event: clock.PitchCleared) -> State:
    cleared = {
        player: replace(man, stunned_until=None, prone=False, in_crowd=False)
        for player, man in state.players.items()
    }
    return replace(state, players=cleared, ball=None)


@_FOLDS.on(GoalScored)
def _goal_scored(state: State, event: GoalScored) -> State:
    return replace(state, score=state.score.plus(event.team))


@_FOLDS.on(MatchFinished)
def _match_finished(state: State, event: MatchFinished) -> State:
    return replace(state, finished=True)


@_FOLDS.on(plays.LeapTaken)
def _leap_taken(state: State, event: plays.LeapTaken) -> State:
    done = state.deeds_of(event.player)
    state = _did(
        state, event.player, leapt=True, leaps=done.leaps + 1, flight=done.flight.reported()
    )
    return _reach(state, "leap")


@_FOLDS.on(plays.MutationUsed)
def _mutation_used(state: State, event: plays.MutationUsed) -> State:
    return _reach(state, "leap")


@_FOLDS.on(plays.TackleAttempted)
def _tackle_attempted(state: State, event: plays.TackleAttempted) -> State:
    for tackler in event.tacklers:
        done = state.deeds_of(tackler)
        if event.landing:
            landings = (*done.landing_tackles, event.leaper)[-LEVEL_MAX:]
            state = _did(state, tackler, tackled=True, landing_tackles=landings)
        else:
            state = _did(state, tackler, tackled=True, repeats=done.repeats | {event.repeat})
    repeat = 0 if event.landing else event.repeat
    flight = replace(state.deeds_of(event.leaper).flight, tackled_in=repeat)
    return _reach(_did(state, event.leaper, flight=flight), "leap")


@_FOLDS.on(plays.TackleEvaded)
def _tackle_evaded(state: State, event: plays.TackleEvaded) -> State:
    return _did(
        state, event.player, leapt=True, flight=state.deeds_of(event.player).flight.evaded()
    )


@_FOLDS.on(plays.BlowsStruck)
def _blows_struck(state: State, event: plays.BlowsStruck) -> State:
    for blow in event.blows:
        state = _did(_did(state, blow.by, struck=True, brawled=True), blow.target, brawled=True)
    return _reach(state, "brawl")


@_FOLDS.on(plays.VictimKicked)
def _victim_kicked(state: State, event: plays.VictimKicked) -> State:
    state = _did(state, event.victim, kicked_prone=_man(state, event.victim).prone)
    if event.repeat is None:
        return _reach(_did(state, event.by, struck=True), "brawl")
    repeats = state.deeds_of(event.by).repeats | {event.repeat}
    return _reach(_did(state, event.by, repeats=repeats), "leap")


@_FOLDS.on(plays.PlayerFell)
def _player_fell(state: State, event: plays.PlayerFell) -> State:
    return _did(_set(state, event.player, prone=True), event.player, fell=True)


@_FOLDS.on(plays.PlayerRose)
def _player_rose(state: State, event: plays.PlayerRose) -> State:
    return _did(_set(state, event.player, prone=False), event.player, rose=True)


@_FOLDS.on(plays.PlayerStopped)
def _player_stopped(state: State, event: plays.PlayerStopped) -> State:
    return _did(state, event.by, stopped=True)


@_FOLDS.on(plays.BallHeld)
def _ball_held(state: State, event: plays.BallHeld) -> State:
    return replace(
        state, ball=event.player, ball_period=state.period, ball_out=False, ball_dead=False
    )


@_FOLDS.on(plays.BallLoosed)
def _ball_loosed(state: State, event: plays.BallLoosed) -> State:
    return _loose(state, out=state.ball_out)


@_FOLDS.on(plays.BallWentOut)
def _ball_went_out(state: State, event: plays.BallWentOut) -> State:
    return _loose(state, out=True)


@_FOLDS.on(plays.PassMade)
def _pass_made(state: State, event: plays.PassMade) -> State:
    return _loose(_reach(state, "pass"), out=event.result == "out")


@_FOLDS.on(plays.BallReturned)
def _ball_returned(state: State, event: plays.BallReturned) -> State:
    return _loose(_reach(state, "pass"), out=event.result == "out")


@_FOLDS.on(players.StunBegan)
def _stun_began(state: State, event: players.StunBegan) -> State:
    return _set(state, event.player, stunned_until=(event.until_half, event.until_round))


@_FOLDS.on(players.StunEnded)
def _stun_ended(state: State, event: players.StunEnded) -> State:
    return _set(state, event.player, stunned_until=None)


@_FOLDS.on(players.InjurySuffered)
def _injury_suffered(state: State, event: players.InjurySuffered) -> State:
    return _set_health(state, event.player, event.health)


@_FOLDS.on(players.CasualtyCounted)
def _casualty_counted(state: State, event: players.CasualtyCounted) -> State:
    return replace(state, casualties=state.casualties.plus(event.team))


@_FOLDS.on(players.CrowdEntered)
def _crowd_entered(state: State, event: players.CrowdEntered) -> State:
    return _set(state, event.player, in_crowd=True)


@_FOLDS.on(players.CardShown)
def _card_shown(state: State, event: players.CardShown) -> State:
    card = Card(event.colour, state.period, state.phase, moot=event.moot)
    return _set(state, event.player, cards=with_card(_man(state, event.player).cards, card))


@_FOLDS.on(players.CardLifted)
def _card_lifted(state: State, event: players.CardLifted) -> State:
    cards = _man(state, event.player).cards
    if event.which == "latest":
        return _set(state, event.player, cards=cards[:-1])
    left = tuple(card for card in cards if card.colour != event.colour and not card.moot)
    return _set(state, event.player, cards=left)


@_FOLDS.on(players.RefereeChallenged)
def _referee_challenged(state: State, event: players.RefereeChallenged) -> State:
    player = event.player
    if event.challenge == "protest":
        cards = _man(state, player).cards
        protested = tuple(replace(card, protested=True) for card in cards[-1:])
        return _set(state, player, cards=cards[:-1] + protested)
    if event.challenge == "regenerate":
        state = _set(state, player, regeneration_spent=True)
    return _did(state, player, attempts=state.deeds_of(player).attempts | {event.challenge})


@_FOLDS.on(players.HealthRestored)
def _health_restored(state: State, event: players.HealthRestored) -> State:
    return _set_health(state, event.player, event.health)


@_FOLDS.on(players.DeadRaised)
def _dead_raised(state: State, event: players.DeadRaised) -> State:
    if event.form != _man(state, event.player).form:
        state = _set(state, event.player, form=event.form, lasting_form=event.form)
    return _set_health(state, event.player, "healthy")


@_FOLDS.on(players.SheetLineSet)
def _sheet_line_set(state: State, event: players.SheetLineSet) -> State:
    return _set(state, event.player, **event.line)


@_FOLDS.on(players.FacetsDecreed)
def _facets_decreed(state: State, event: players.FacetsDecreed) -> State:
    if event.player not in state.players:  # The sheets are not fixed, or he left before they were.
        return state
    if event.if_alive and state.players[event.player].came == "dead":
        return state
    facets = event.given("form", "prone", "in_crowd")
    if event.form:
        facets["lasting_form"] = event.form
    if event.card:
        facets["cards"] = (
            () if event.card == "none" else (Card(event.card, state.period, protested=True),)
        )
    if event.stunned is not None:
        facets["stunned_until"] = event.stunned_until
    state = _set(state, event.player, **facets)
    return _set_health(state, event.player, event.health) if event.health else state
