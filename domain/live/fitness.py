"""Who may take part in a play, checked in the order in which refusals take precedence."""

from collections.abc import Iterable, Sequence

from domain.errors import Refusal
from domain.live.objections import grounds
from domain.live.state import LiveBench, State
from domain.messages import Message, _, listed, words
from domain.values import number_of, player_id, side_of
from domain.wording import Wording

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
            both = {"one": state.label(one), "other": state.label(other)}
            raise Refusal("play.opponents", _("{one} and {other} are not opponents.", **both))
    standing = [victim for victim in victims if not state.players[victim].lies_injured]
    require_fit(bench, actors=actors, testers=testers, targets=(*targets, *standing))


def require_drive(bench: LiveBench) -> None:
    if bench.state.stage != "drive":
        why = "drive_in_break" if bench.state.stage == "break" else "drive_not_begun"
        bench.object("play.in_drive", grounds(why))


def require_break(bench: LiveBench) -> None:
    if bench.state.stage != "break":
        why = "break_in_drive" if bench.state.stage == "drive" else "break_not_begun"
        bench.object("break.only", grounds(why))


def require_on_sheet(state: State, players: Iterable[str]) -> None:
    for player in players:
        if player not in state.players:
            raise Refusal("play.on_sheet", not_on_sheet(state, player), player=player)


def not_on_sheet(state: State, player: str) -> Message:
    side, number = side_of(player), number_of(player)
    numbers = sorted(number_of(other) for other in state.players if side_of(other) == side)
    nearest = sorted(numbers, key=lambda other: abs(other - number))[:NEAREST_SHOWN]
    absent = {"player": player, "side": words(side)}
    if not nearest:
        return _("{player} is not on the {side} sheet, which is empty.", **absent)
    shown = listed(state.label(player_id(side, other)) for other in nearest)
    return _(
        "{player} is not on the {side} sheet. Nearest by number: {nearest}.",
        **absent,
        nearest=shown,
    )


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
            bench.object("stun.helpless", grounds("stunned", player=player))
    for player in actors:
        if state.is_felled(player):
            bench.object("prone.down", grounds("down", player=player))
    for player in actors:
        if state.is_kept_down(player) and not state.is_felled(player):
            bench.object("prone.stays", grounds("kicked_prone", player=player))


def why_unavailable(state: State, player: str) -> Wording | None:
    man = state.players[player]
    if man.available:
        return None
    earlier = man.carried and man.status != "banned"
    return grounds(f"{man.status}_earlier" if earlier else man.status, player=player)


def require_trait(bench: LiveBench, rule: str, player: str, trait: str) -> None:
    man = bench.state.players[player]
    if not man.has(trait):
        why = "trait_stunned" if trait in man.traits else "lacks_trait"
        bench.object(rule, grounds(why, player=player, trait=trait))


def require_hands(bench: LiveBench, player: str) -> None:
    if bench.state.players[player].has("no_hands"):
        bench.object("ball.no_hands", grounds("no_hands", player=player))
