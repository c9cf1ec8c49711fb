"""What FUMBBL recorded of a game's result. It checks an import, and gives it no figure."""

from collections.abc import Iterator
from contextlib import suppress

from domain.classic.reports.plays import TURNS_PER_HALF
from domain.play.ruleset import Stat, Summary
from domain.stock_phrases import DIFFERS
from domain.values import SIDES, Json, Side
from formats.fumbbl.field import Field
from formats.fumbbl.harm import wound_of
from formats.fumbbl.scribe import Scribe
from formats.fumbbl.unpack import MALFORMED

_FIGURES: dict[str, Stat] = {
    "touchdowns": "scores",
    "completions": "completions",
    "interceptions": "interceptions",
    "casualties": "casualties",
}
_PRAYED_FOR = tuple(f"{deed}WithAdditionalSpp" for deed in ("completions", "casualties", "catches"))


def conceder(game: Json, last: Field) -> Side | None:
    """As the log has it. The result is asked only why a game stopped short without a word."""
    conceded = last.conceded
    stopped_short = last.half < 2 or min(last.turns.values()) < TURNS_PER_HALF
    if stopped_short and not any(conceded.values()):
        with suppress(*MALFORMED):
            conceded = {side: _result(game, side)["conceded"] for side in SIDES}
    return next((side for side in SIDES if conceded.get(side)), None)


def compare(game: Json, scribe: Scribe) -> None:
    """Raise a doubt wherever the reports and the recorded result disagree."""
    summary = scribe.game.ruleset.summary(scribe.game.state, scribe.events)
    for side in SIDES:
        with suppress(*MALFORMED):
            for what, player, ours, theirs in _figures(_result(game, side), side, scribe, summary):
                if ours != theirs:
                    shown = f"{theirs!a:.24}"
                    scribe.doubt(DIFFERS[what].filled(player=player, ours=ours, theirs=shown))


def _figures(
    result: Json, side: Side, scribe: Scribe, summary: Summary
) -> Iterator[tuple[str, str | None, object, object]]:
    view = scribe.game.view()
    if not (view.gave_up and scribe.edition.conceded_score == "as_played"):
        yield side, None, view.score.of(side), result["score"]
    for his in result["playerResults"]:
        entrant = scribe.entrants.get(his["playerId"])
        if entrant is None or entrant.id not in summary.counts:
            continue
        player = entrant.id
        for figure, stat in _FIGURES.items():
            yield figure, player, summary.counts[player][stat], his.get(figure, 0)
        prayed = sum(his.get(figure) or 0 for figure in _PRAYED_FOR)
        yield "prayers", player, 0, prayed
        yield "injury", player, *_injuries(scribe, player, his.get("seriousInjury"))


def _injuries(scribe: Scribe, player: str, recorded: str | None) -> tuple[str, str]:
    """Ours and FUMBBL's. It records one of the two that Decay gives, and Badly Hurt as none."""
    wounds = scribe.game.state.players[player].wounds
    ours = [wound.name.replace("badly_hurt", "none") for wound in wounds] or ["none"]
    theirs = wound_of(scribe.edition, recorded) or (recorded or "none").partition(" (")[0].lower()
    agrees = theirs in ours or theirs == "poisoned"  # A note tells of a Weeping Dagger.
    return theirs if agrees else " and ".join(ours), theirs


def _result(game: Json, side: Side) -> Json:
    result: Json = game["gameResult"][f"teamResult{side.title()}"]
    return result
