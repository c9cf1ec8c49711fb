"""Who may take part in a play, checked in the order in which refusals take precedence."""

from collections.abc import Iterable, Sequence

from domain.errors import Refusal
from domain.live.events.phrases import listed
from domain.live.state import LiveBench, State
from domain.values import number_of, side_of

NEAREST_SHOWN = 3


def admit(
    bench: LiveBench,
    *,
    actors: Sequence[str] = (),
    testers: Sequence[str] = (),
    targets: Sequence[str] = (),
    victims: Sequence[str] = (),
    named: Iterable[str] = (),
    pairs: Iterable[tuple[str, str]] = (),
) -> None:
    """The checks that come before any play's own rules.

    `actors` act on their feet and `testers` from any posture. `targets` need only be available,
    and `victims` may also lie injured. Anyone else `named` need only be on a sheet.
    """
    require_drive(bench)
    state = bench.state
    require_on_sheet(state, (*actors, *testers, *targets, *victims, *named))
    for one, other in pairs:
        if side_of(one) == side_of(other):
            raise Refusal(
                "play.opponents", f"{state.label(one)} and {state.label(other)} are not opponents."
            )
    standing = [victim for victim in victims if not state.players[victim].lies_injured]
    require_fit(bench, actors=actors, testers=testers, targets=(*targets, *standing))


def require_drive(bench: LiveBench) -> None:
    if bench.state.stage != "drive":
        bench.object("play.in_drive", f"This belongs to a drive, and {stage_words(bench.state)}.")


def stage_words(state: State) -> str:
    if state.stage == "scheduled":
        return "the match has not kicked off"
    return "the match is in a break" if state.stage == "break" else "a drive is under way"


def require_on_sheet(state: State, players: Iterable[str]) -> None:
    for player in players:
        if player not in state.players:
            raise Refusal("play.on_sheet", not_on_sheet(state, player), player=player)


def not_on_sheet(state: State, player: str) -> str:
    side, number = side_of(player), number_of(player)
    numbers = sorted(number_of(other) for other in state.players if side_of(other) == side)
    nearest = sorted(numbers, key=lambda other: abs(other - number))[:NEAREST_SHOWN]
    if not nearest:
        return f"{player} is not on the {side} sheet, which is empty."
    shown = listed(state.label(f"{side}:{other}") for other in nearest)
    return f"{player} is not on the {side} sheet. Nearest by number: {shown}."


def require_fit(
    bench: LiveBench,
    *,
    actors: Sequence[str],
    testers: Sequence[str] = (),
    targets: Sequence[str] = (),
) -> None:
    state = bench.state
    for player in (*actors, *testers, *targets):
        if why := why_unavailable(state, player):
            bench.object("play.available", why)
    for player in (*actors, *testers):
        if state.players[player].stunned:
            bench.object("stun.helpless", f"{state.label(player)} is stunned and can do nothing.")
    for player in actors:
        if state.is_down(player):
            bench.object("prone.down", f"{state.label(player)} is down and cannot get up yet.")


def why_unavailable(state: State, player: str) -> str | None:
    man = state.players[player]
    if man.available:
        return None
    why = {
        "sent_off": "sent off",
        "suspended": "out on a yellow card",
        "in_crowd": "lost to the crowd until the break",
    }.get(man.status, man.status.replace("_", " "))
    return f"{state.label(player)} is {why}{' from an earlier match' if man.carried else ''}."


def require_trait(bench: LiveBench, rule: str, player: str, trait: str) -> None:
    man, label = bench.state.players[player], bench.state.label(player)
    if not man.has(trait):
        lack = "is stunned and cannot use" if trait in man.traits else "does not have"
        bench.object(rule, f"{label} {lack} the trait {trait}.")


def require_hands(bench: LiveBench, player: str) -> None:
    if bench.state.players[player].has("no_hands"):
        bench.object("ball.no_hands", f"{bench.state.label(player)} has no hands for the ball.")
