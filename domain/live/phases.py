"""The order of a strict round's phases."""

from domain.live.reports import plays
from domain.live.state import State
from domain.play.phases import Phase, is_past
from domain.play.reports import Report


def phase_reached(state: State) -> Phase | None:
    return state.phase


def phase_missed(state: State, report: Report) -> Phase | None:
    phase = report.phase_of()
    if not state.settings.strict or phase is None or not is_past(state.phase, phase):
        return None
    # Moved to the movement phase, a pick-up would undo the very drop that forbids it.
    if isinstance(report, plays.Ball) and state.ball_dead:
        return None
    return phase
