"""What others read from a match: its view, its statistics, its audit entries, its aftermath."""

from collections import Counter
from collections.abc import Sequence

from domain.classic import player_events as befell
from domain.classic.ball_events import PassCompleted, PassIntercepted, words
from domain.classic.match_events import KickedOff, MvpNamed, PointsEarned, TurnStarted
from domain.classic.state import PlayerState, State
from domain.classic.wounds import Wound, worst
from domain.events import Event
from domain.play.events import GoalScored
from domain.play.ruleset import Death, PlayerView, Remark, Remarks, Stat, Summary, View
from domain.play.sheets import Fate
from domain.structs import asdict
from domain.values import SIDES, Json, Side, number_of, side_of

_ROSTER_MAX = 16
_HEALTH = {None: "healthy", "badly_hurt": "lightly_injured"}


def view(state: State) -> View:
    players = {player: _player_view(state, player, his) for player, his in state.players.items()}
    extra = {
        "turn": state.turn.side,
        "turns": state.turns.model_dump(),
        "turnover": state.turn.turnover,
        "weather": state.weather,
        "dugouts": {side: asdict(state.dugouts[side]) for side in SIDES},
        "open": _open(state),
    }
    return View(state.score, state.casualties, state.ball, players, extra)


def _player_view(state: State, player: str, his: PlayerState) -> PlayerView:
    severity = worst(his.wounds) or ("seriously_injured" if his.place == "missing" else None)
    facets = {
        "side": side_of(player),
        "status": his.status,
        "health": "dead" if his.dead else _HEALTH.get(severity, severity),
        "form": his.form,
        "card": "red" if his.sent_off else None,
        "stunned": his.stunned,
        "prone": his.prone,
        "available": his.status == ("playing" if state.stage == "drive" else "reserves"),
        "wounds": [wound.name for wound in his.wounds],
    }
    return PlayerView(**his.roster | facets)


def _open(state: State) -> list[Json]:
    """The reports that the rules invite now, each short only of its dice or its players."""
    invited: list[Json] = []
    if side := state.turn.side:
        actions = () if state.turn.turnover else ("pass", "hand_off", "foul")
        invited += [{"type": a, "turn": side} for a in actions if (side, a) not in state.turn.used]
        invited.append({"type": "end_turn", "turn": side})
    elif _more_to_play(state):
        kickers = [state.kicks_next] if state.kicks_next else SIDES
        invited += [{"type": "kickoff", "team": kicker} for kicker in kickers]
    else:
        invited.append({"type": "finish"})
    for player, his in state.players.items():
        invited += [{"type": kind, "player": player} for kind in _owed(state, player, his)]
    return invited


def _more_to_play(state: State) -> bool:
    overtime = state.half == 2 and state.settings.overtime and not state.score.leader
    return not state.half_over or state.half < 2 or overtime


def _owed(state: State, player: str, his: PlayerState) -> list[str]:
    in_break = state.stage == "break" and _more_to_play(state)
    rolls = in_break and player not in state.rolled_in_break and not his.sent_off
    hurt = his.place == "knocked_out" or bool(his.fresh_wounds)
    treatable = hurt and not his.tried and his.roster.get("hired") != "star"
    regenerates = "regeneration" in his.skills and "regeneration" not in his.tried
    owed = {
        "apothecary": treatable and state.dugouts[side_of(player)].apothecaries > 0,
        "regenerate": bool(his.fresh_wounds) and regenerates,
        "recovery": rolls and his.place == "knocked_out",
        "heat": rolls and state.weather == "sweltering_heat" and player in state.finished_drive,
        "send_off": in_break and player in state.secret_weapons and not his.dead,
    }
    return [kind for kind, due in owed.items() if due]


def summary(state: State, events: Sequence[Event]) -> Summary:
    counts: dict[str, Counter[Stat]] = {player: Counter() for player in state.players}

    def count(player: str | None, stat: Stat, amount: int = 1) -> None:
        if player in counts:
            counts[player][stat] += amount

    for event in events:
        match event:
            case GoalScored():
                count(event.player, "scores")
            case PassCompleted():
                count(event.player, "completions")
            case PassIntercepted():
                count(event.player, "interceptions")
            case MvpNamed():
                count(event.player, "mvps")
            case PointsEarned():
                count(event.player, "star_player_points", event.points)
            case befell.CasualtySuffered(credited=True):
                count(event.by, "casualties")
    for player, his in state.players.items():
        if state.stage != "scheduled" and his.place != "missing":
            count(player, "appearances")
        if his.sent_off:
            count(player, "red_cards")
    deaths = _deaths(events)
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
    befell.Treated: lambda treated: Remark("treat", treated.player, outcome=treated.outcome),
    befell.RegenerationTried: lambda tried: Remark(
        "regenerate", tried.player, outcome="won" if tried.healed else "lost"
    ),
    befell.Raised: lambda raised: Remark("raise", raised.player, outcome="zombie"),
    befell.SheetChanged: lambda line: Remark("sheet", line.player),
    befell.Decreed: lambda decree: Remark("decree", decree.player, decree.reason),
}


def aftermath(state: State, side: Side) -> Sequence[Fate]:
    team = {
        number_of(player): his
        for player, his in state.players.items()
        if side_of(player) == side and his.joined != "late" and not his.roster.get("hired")
    }
    room = _ROSTER_MAX - sum(his.joined == "roster" and not his.dead for his in team.values())
    fates = []
    for number, his in team.items():
        if his.joined == "raised":
            if his.dead or room <= 0:
                continue
            room -= 1
        if (fate := _fate(number, his)) != Fate(number=number):
            fates.append(fate)
    return fates


def _fate(number: int, his: PlayerState) -> Fate:
    severity = worst(his.wounds)
    return Fate(
        number=number,
        dead=True if severity == "dead" else False if his.revived else None,
        form=None if his.form == "living" else his.form,
        misses_next=severity == "seriously_injured",
        injuries=tuple(wound.name for wound in his.wounds if wound.lasting),
        losses=dict(Counter(wound.loses for wound in his.wounds if wound.loses)),
        recruit=his.roster if his.joined == "raised" else None,
    )
