"""Judging one report against a game: the clock and the ending here, the plays in the ruleset."""

from functools import partial
from typing import Any

from domain.errors import Refusal
from domain.events import Event
from domain.messages import Message, _, words
from domain.play import figures
from domain.play.bench import Bench, Keep
from domain.play.events import (
    MatchAnnulled,
    MatchFinished,
    Noted,
    ResultAwarded,
    ResultConfirmed,
    ResultEntered,
)
from domain.play.game import Game
from domain.play.reports import (
    Annul,
    Award,
    Concede,
    Confirm,
    Finish,
    Forfeit,
    Note,
    Report,
    Result,
)
from domain.play.ruleset import Position, Stage
from domain.values import SIDES, Score, Side
from domain.wording import sentences

RULES = {
    "time.round": _("A report is judged in the half and round that it gives."),
    "time.finish": _("A match is finished once, and no play follows."),
    "time.concede": _("Either side can give up at any moment, and then loses even if it leads."),
    "result.no_plays": _("A bare result or a forfeit finishes a match that has no plays."),
    figures.RULE: _(
        "Players' figures may fall short of their side's totals, and never exceed them."
    ),
    "result.winner": _("Only a level play-off has its winner named."),
    "panel.award": _("A panel may award a score. The table takes it, and the plays stay."),
    "panel.annul": _("A panel may annul a match. It then counts for nothing."),
}

_NOT_NOW: dict[Stage, Message] = {
    "scheduled": _("{named}, but the match has not kicked off."),
    "drive": _("{named}, but the match is in half {half}, round {round}."),
    "break": _("{named}, but the match is in the break after half {half}, round {round}."),
    "finished": _("{named}, but the match finished after half {half}, round {round}."),
}

_grounds = sentences("play", {"finished": _("The match is finished, and no play follows.")})


def judge(game: Game, report: Report, keep: Keep | None = None) -> list[Event]:
    """The report's throws and consequences, or a `Refusal` that names it."""
    bench = Bench(game.state, game.ruleset.evolve, partial(_name, game), report.override, keep)
    try:
        if not is_on_time(game.position, report):
            raise wrong_round(game, report)
        _decide(game, bench, report)
    except Refusal as refusal:
        refusal.facts["report"] = report.id
        raise
    return bench.events


def _name(game: Game, state: object, player: str) -> str:
    return f"{game.ruleset.view(state).players[player].name} ({player})"


def named_round(now: Position, report: Report) -> tuple[int, int]:
    return (
        now.half if report.half is None else report.half,
        now.round if report.round is None else report.round,
    )


def is_on_time(now: Position, report: Report) -> bool:
    if report.half is None and report.round is None:
        return True
    if named_round(now, report) != (now.half, now.round):
        return False
    return not (now.stage == "break" and report.belongs_to == "drive" and report.round is not None)


def wrong_round(game: Game, report: Report) -> Refusal:
    now = game.position
    stage: Stage = "finished" if game.finished else now.stage
    half, round_ = named_round(now, report)
    named = _(
        "This {type} is for half {half}, round {round}",
        type=words(report.type),
        half=half,
        round=round_,
    )
    return Refusal(
        "time.round",
        _NOT_NOW[stage].filled(named=named, half=now.half, round=now.round),
        report=report.id,
        half=now.half,
        round=now.round,
        position={"stage": stage, "half": now.half, "round": now.round},
    )


def _decide(game: Game, bench: Bench[Any], report: Report) -> None:
    match report:
        case Note():
            bench.emit(Noted(text=report.text))
        case Confirm():
            bench.emit(ResultConfirmed(rule="result.confirm"))
        case Award():
            score, reason = report.score, report.reason
            named = _tie_winner(game, score, report.winner)
            bench.emit(
                ResultAwarded(rule="panel.award", score=score, reason=reason, tie_winner=named)
            )
            _end_if_open(game, bench, report)
        case Annul():
            if game.ending.annulled:
                raise Refusal("panel.annul", _("The match is annulled already."))
            bench.emit(MatchAnnulled(rule="panel.annul", reason=report.reason))
            _end_if_open(game, bench, report)
        case Finish() | Concede() | Result() | Forfeit():
            if game.finished:
                raise Refusal("time.finish", _("The match is finished already."))
            bench.emit(_ending(game, bench, report))
        case _:
            if game.finished and not report.panel_only:
                bench.object("time.finish", _grounds("finished"))
            game.ruleset.decide(bench, report)


def _end_if_open(game: Game, bench: Bench[Any], report: Award | Annul) -> None:
    if not game.finished:
        bench.emit(MatchFinished(rule=f"panel.{report.type}", ended_by=report.type))


def _ending(
    game: Game, bench: Bench[Any], report: Finish | Concede | Result | Forfeit
) -> MatchFinished:
    if isinstance(report, Finish | Concede):
        game.ruleset.decide(bench, report)
    elif game.position.stage != "scheduled":
        detail = _("The match has kicked off, so it takes no {type}.", type=words(report.type))
        raise Refusal("result.no_plays", detail)
    match report:
        case Concede():
            return _conceded(report.team)
        case Forfeit():
            sides = SIDES if report.team == "both" else (report.team,)
            return MatchFinished(rule="result.no_plays", ended_by="forfeit", gave_up=sides)
        case Result():
            rule, score = "result.no_plays", report.score
            _enter(game, bench, report)
            if report.conceded:
                return _conceded(report.conceded, report.winner)
        case Finish():
            rule, score = "time.finish", game.ruleset.view(bench.state).score
    winner = _tie_winner(game, score, report.winner)
    return MatchFinished(rule=rule, ended_by=report.type, tie_winner=winner)


def _enter(game: Game, bench: Bench[Any], result: Result) -> None:
    figures.check_sums(result)
    entered = ResultEntered(
        rule="result.no_plays",
        score=result.score,
        casualties=result.casualties,
        with_players=bool(result.players),
        completions=result.completions,
    )
    bench.emit(entered)
    game.ruleset.decide(bench, result)


def _conceded(side: Side, winner: Side | None = None) -> MatchFinished:
    if winner == side:
        raise Refusal("result.winner", _("A side that concedes cannot be the winner."))
    return MatchFinished(rule="time.concede", ended_by="concede", gave_up=(side,))


def _tie_winner(game: Game, score: Score, named: Side | None) -> Side | None:
    if named is None or named == score.leader:
        return None
    if score.leader:
        detail = _(
            "A winner is named only in a level play-off, and the score is {score}.", score=score
        )
        raise Refusal("result.winner", detail)
    if not game.playoff:
        detail = _("A winner is named only in a level play-off, and this is no play-off.")
        raise Refusal("result.winner", detail)
    return named
