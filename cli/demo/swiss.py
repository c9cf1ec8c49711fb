"""The demo's tabletop tournament: three Swiss rounds, and a knockout whose final is under way."""

import random

from cli.demo.officials import PANEL, REFEREE, draw, found, game_of
from cli.demo.tabletop import play_tabletop
from cli.demo.tabletop_teams import TABLETOP_TEAMS
from domain.play.game import Game
from domain.values import SIDES, Json, Side, opponent, side_of
from ledger.application import Ledger
from ledger.commands import evidence, panel
from ledger.commands import match as matches
from ledger.draft import Draft

TOURNAMENT = "demo-open"

_ROUNDS = 3
_FOUNDING = {
    "id": TOURNAMENT,
    "name": "Mudfield Tabletop Open",
    "ruleset": "classic",
    "settings": {"edition": "2025"},
    "scoring": {"tie_breaks": ["strength_of_schedule", "score_difference", "casualty_difference"]},
}
_HARMS = (
    *[{"health": "lightly_injured"}] * 3,
    {"wound": "seriously_hurt"},
    {"wound": "smashed_knee"},
    {"health": "dead"},
)


def hold_swiss(ledger: Ledger, seed: int) -> None:
    """The last round's top table and the final are play by play. The rest are result sheets."""
    rng = random.Random(seed)
    found(ledger, _FOUNDING, TABLETOP_TEAMS)
    for number in range(1, _ROUNDS + 1):
        swiss = {"id": f"round{number}", "type": "swiss", "seed": seed, "keep_apart": ["club"]}
        tables = draw(ledger, TOURNAMENT, swiss)
        if number == _ROUNDS:
            _play_top_table(ledger, tables.pop(0), rng)
        ledger.write(_enter_results, tables, rng)
    semi_finals = draw(ledger, TOURNAMENT, {"id": "cup", "type": "knockout", "size": 4})
    ledger.write(_enter_results, semi_finals, rng, True)
    [final] = draw(ledger, TOURNAMENT, {"id": "cup-final", "type": "next_ties", "bracket": "cup"})
    plays = play_tabletop(game_of(ledger.draft(), final), rng)
    so_far = plays[: len(plays) * 3 // 4]
    ledger.write(matches.report, final, so_far, REFEREE)
    _dispute(ledger, final, so_far, "block", "The blocker had no assist, so one die was due.")


def _play_top_table(ledger: Ledger, stream: str, rng: random.Random) -> None:
    plays = play_tabletop(game_of(ledger.draft(), stream), rng)
    ledger.write(matches.report, stream, [*plays, {"id": "end", "type": "finish"}], REFEREE)
    _dispute(ledger, stream, plays, "pass", "The pass was measured a square short.")
    ruling = {"id": "v1", "verdict": "dismissed", "reason": "The photograph bears the ruler out."}
    ledger.write(panel.rule, stream, "d1", ruling, PANEL)


def _dispute(ledger: Ledger, stream: str, plays: list[Json], kind: str, reason: str) -> None:
    """Over the last play of that kind."""
    reports = [play["id"] for play in plays if play["type"] == kind][-1:]
    dispute = {"id": "d1", "reports": reports, "reason": reason}
    ledger.write(panel.open_dispute, stream, dispute, REFEREE)
    photograph = {
        "id": "e1",
        "text": "A photograph of the board, taken from the next table.",
        "url": "https://example.org/board.jpg",
    }
    ledger.write(evidence.give, stream, "d1", photograph, REFEREE)


def _enter_results(
    draft: Draft, streams: list[str], rng: random.Random, decisive: bool = False
) -> None:
    for stream in streams:
        score = {side: rng.randint(0, 3) for side in SIDES}
        if decisive and score["home"] == score["away"]:
            score["home"] += 1
        game = game_of(draft, stream)
        players = {side: _fit(game, side, rng) for side in SIDES}
        lines = [
            line
            for side in SIDES
            for line in (
                {"player": players[side][0], "scores": score[side], "mvp": True},
                {"player": players[side][1], "casualties": 1},
                {"player": players[side][2], "by": players[opponent(side)][1]} | rng.choice(_HARMS),
            )
        ]
        sheet = {"score": score, "casualties": dict.fromkeys(SIDES, 1), "players": lines}
        matches.report(draft, stream, {"id": "result", "type": "result", **sheet}, REFEREE)


def _fit(game: Game, side: Side, rng: random.Random) -> list[str]:
    """A scorer, a bruiser and a victim."""
    players = game.view().players.items()
    return rng.sample([p for p, his in players if side_of(p) == side and his.available], 3)
