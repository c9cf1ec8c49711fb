"""What differs between two states of a game."""

from domain.play.game import Game
from domain.values import Json


def diff(before: Game, after: Game) -> Json:
    """`{before, after}` for the score, and for each other field or facet that differs."""
    return diff_views(before.view().model_dump(mode="json"), after.view().model_dump(mode="json"))


def diff_views(before: Json, after: Json) -> Json:
    old, new = before["players"], after["players"]
    players = {
        player: _changed(old.get(player, {}), new.get(player, {}))
        for player in {**old, **new}
        if old.get(player) != new.get(player)
    }
    score = {"before": before["score"], "after": after["score"]}
    fields = _changed(before, after)
    # How far a round has come is no consequence of a play: each step tells its own phase.
    fields.pop("phase", None)
    return {"score": score, **fields, "players": players}


def _changed(before: Json, after: Json) -> Json:
    return {
        key: {"before": before.get(key), "after": after.get(key)}
        for key in {**before, **after}
        if before.get(key) != after.get(key)
    }
