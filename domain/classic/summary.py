"""What a classic match gives to the statistics and to the audit trail."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from domain.classic.events import players as befell
from domain.classic.events.clock import (
    CoachBanned,
    KickedOff,
    MvpNamed,
    PointsEarned,
    PointsForfeited,
    TouchdownClaimed,
    TurnStarted,
)
from domain.classic.events.plays import PassCompleted, PassIntercepted
from domain.classic.state import State
from domain.classic.wounds import Wound, worst
from domain.events import Event
from domain.messages import words
from domain.play.events import FiguresEntered, GoalScored
from domain.play.figures import has_sheet
from domain.play.ruleset import Death, Remark, Remarks, Stat, Summary
from domain.values import side_of


def summary(state: State, events: Sequence[Event]) -> Summary:
    counts: dict[str, Counter[Stat]] = {player: Counter() for player in state.players}

    def count(player: str | None, stat: Stat, amount: int = 1) -> None:
        if player in counts:
            counts[player][stat] += amount

    for event in events:
        match event:
            case GoalScored() | TouchdownClaimed():
                count(event.player, "scores")
            case FiguresEntered():
                for stat, amount in event.counts.items():
                    count(event.player, cast("Stat", stat), amount)
            case PassCompleted():
                count(event.player, "completions")
            case PassIntercepted():
                count(event.player, "interceptions")
            case MvpNamed():
                count(event.player, "mvps")
            case PointsEarned():
                count(event.player, "star_player_points", event.points)
                if event.deed == "superb_throw":
                    count(event.player, "completions")
            case PointsForfeited():
                for player in counts:
                    if side_of(player) == event.team:
                        del counts[player]["star_player_points"]
            case befell.CasualtySuffered(credited=True):
                count(event.by, "casualties")
    played = state.stage != "scheduled" or has_sheet(events)
    for player, his in state.players.items():
        if played and his.place != "missing":
            count(player, "appearances")
        if his.sent_off:
            count(player, "red_cards")
    # He who came dead has his grave already, whatever an override or a decree does to him.
    still_dead = {p for p, his in state.players.items() if his.came_dead and not his.revived}
    deaths = [death for death in _deaths(events) if death.player not in still_dead]
    for death in deaths:
        if death.afterwards in (None, "raised_as_zombie"):
            count(death.player, "deaths")
            if death.by and side_of(death.by) != side_of(death.player):
                count(death.by, "kills")
    return Summary(counts, deaths)


def _deaths(events: Sequence[Event]) -> list[Death]:
    deaths: list[Death] = []
    lying: dict[str, int] = {}
    blamed: dict[str, tuple[str | None, str]] = {}
    half = turn = 0

    def follow(player: str, wounds: tuple[Wound, ...], afterwards: str | None) -> None:
        if worst(wounds) == "dead" and player not in lying:
            by, cause = blamed[player]
            lying[player] = len(deaths)
            deaths.append(Death(player=player, by=by, cause=cause, half=half, round=turn))
        elif worst(wounds) != "dead" and afterwards and player in lying:
            index = lying.pop(player)
            deaths[index] = deaths[index].model_copy(update={"afterwards": afterwards})

    for event in events:
        match event:
            case KickedOff():
                half = event.half
            case TurnStarted():
                turn = event.turns.of(event.team)
            case befell.CasualtySuffered():
                blamed[event.player] = event.by, event.cause
                follow(event.player, event.wounds, None)
            case befell.Treated():
                blamed.setdefault(event.player, (None, "other"))
                follow(event.player, event.wounds, "treated")
            case befell.RegenerationTried(healed=True):
                follow(event.player, (), "regenerated")
            case befell.Raised():
                follow(event.player, (), "raised_as_zombie")
            case befell.Decreed() if "health" in event.facets:
                blamed[event.player] = None, "decree"
                follow(event.player, event.wounds, "decreed_alive")
    return deaths


REMARKS: Remarks = {
    befell.SentOff: lambda sent: Remark("card", sent.player, words(sent.cause), "red"),
    CoachBanned: lambda ban: Remark("sanction", outcome="coach_banned"),
    befell.Treated: lambda treated: Remark("treat", treated.player, outcome=treated.outcome),
    befell.RegenerationTried: lambda tried: Remark(
        "regenerate", tried.player, outcome="won" if tried.healed else "lost"
    ),
    befell.Raised: lambda raised: Remark("raise", raised.player, outcome="zombie"),
    befell.SheetChanged: lambda line: Remark("sheet", line.player),
    befell.Decreed: lambda decree: Remark("decree", decree.player, decree.reason),
}
