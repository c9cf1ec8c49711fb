"""A random tabletop match, played as a console plays one: by rolling the dice that are awaited."""

from copy import deepcopy

from cli.demo.dice import supply
from domain.errors import Refusal
from tests.domain.classic.match import CLASSIC, Match

SKILLS = """block block dodge dodge tackle wrestle mighty_blow claw stunty thick_skull decay
    regeneration sneaky_git dirty_player accurate cannoneer safe_pass safe_throw nerves_of_steel"""
SIZE = 8


def random_match(rng, edition, plays=50):
    """The match, finished, and the reports that it took."""
    names = [f"{side}{number}" for side in ("home", "away") for number in range(1, SIZE + 1)]
    players = {name: _player(rng, edition) for name in names}
    match, reports = Match(edition, kickoff=False, size=SIZE, **players), []
    while len(reports) < plays and (play := _play(rng, match.view)):
        if report := with_dice(rng, match, play):
            reports.append({"id": f"r{len(reports)}", **report})
    ending = rng.choice([{"type": "finish"}, {"type": "concede", "team": "home"}])
    return match, [*reports, {"id": "end", **with_dice(rng, match, ending)}]


def _player(rng, edition):
    line = {"st": rng.randint(2, 4), "ag": rng.randint(2, 4), "av": rng.randint(4, 8)}
    if "pa" in CLASSIC.player_shape({"edition": edition}).model_fields:
        line["pa"] = rng.choice([2, 3, 4, 6, None])
    return line | {"skills": rng.sample(SKILLS.split(), 3)}


def _play(rng, view):
    owed = [invited for invited in view.open if "player" in invited]
    if owed and rng.random() < 0.4:
        return rng.choice(owed)
    if view.turn is None:
        return next((invited for invited in view.open if invited["type"] == "kickoff"), None)
    ours, theirs = (
        [
            p
            for p, his in view.players.items()
            if (his.side == view.turn) == active and his.available
        ]
        for active in (True, False)
    )
    if view.turnover or len(ours) < 2 or not theirs:
        return {"type": "end_turn"}
    (player, mate), rival = rng.sample(ours, 2), rng.choice(theirs)
    again = rng.choice([{}, {}, {"reroll": {"source": "team"}}])
    y = rng.choice([0, 7])
    aim = {"from": [2, y], "to": [rng.randint(5, 14), y], "squares": {rival: [4, y]}}
    interference = rng.choice([{}, {"interception": {"player": rival}}])
    down = [other for other in theirs if view.players[other].prone]
    block = {"type": "block", "by": player, "target": rival, "assists": rng.randint(0, 2), **again}
    return rng.choice(
        [
            *[block] * 4,
            *[{"type": "pass", "thrower": player, "receiver": mate, **aim, **interference}] * 2,
            {"type": "foul", "by": player, "victim": rng.choice(down or [rival])},
            {"type": "pick_up", "player": player, **again},
            {"type": "touchdown", "player": player},
            {"type": "end_turn"},
        ]
    )


def with_dice(rng, match, play):
    """The play as the match took it, or None if a rule is against it."""
    report = deepcopy(play)
    while True:
        try:
            match.play(report["type"], **{k: v for k, v in report.items() if k != "type"})
        except Refusal as refusal:
            if "awaiting" not in refusal.facts:
                return None
            supply(rng, report, refusal.facts["awaiting"])
        else:
            return report
