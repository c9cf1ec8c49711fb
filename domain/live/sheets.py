"""Changes made off the pitch: a side's sheet, and a panel's decrees."""

from domain.errors import Refusal
from domain.limits import TEAM_PLAYERS_MAX
from domain.live.events.players import FacetsDecreed, SheetLineSet
from domain.live.fitness import not_on_sheet, require_on_sheet
from domain.live.harm import stun_ends
from domain.live.posture import drop_ball
from domain.live.reports import sideline
from domain.live.state import LiveBench
from domain.messages import _, joined
from domain.values import side_of


def change_sheet(bench: LiveBench, report: sideline.SheetChange) -> None:
    state, player = bench.state, report.player
    added = player not in state.players
    if added and report.name is None:
        detail = joined([not_on_sheet(state, player), _("A late substitute needs a `name`.")])
        raise Refusal("play.on_sheet", detail, player=player)
    if added and sum(side_of(p) == side_of(player) for p in state.players) >= TEAM_PLAYERS_MAX:
        detail = _("A sheet holds {most} players at most.", most=TEAM_PLAYERS_MAX)
        raise Refusal("play.on_sheet", detail)
    fields = report.model_dump(include={"name", "traits", "strength", "leaps", "form"})
    fields["plays_as"] = report.position
    bench.emit(SheetLineSet(rule="play.on_sheet", player=player, added=added, **fields))


def decree(bench: LiveBench, report: sideline.Decree) -> None:
    rule, player = "panel.decree", report.player
    require_on_sheet(bench.state, [player])
    facets = report.model_dump(include=set(sideline.FACETS))
    if report.clears_cards:
        facets["card"] = "none"
    if report.stunned:
        facets["stunned_until"] = stun_ends(bench.state)
    is_ahead = bench.state.stage == "scheduled"
    facets["if_alive"] = is_ahead and bench.state.players[player].health != "dead"
    bench.emit(FacetsDecreed(rule=rule, player=player, reason=report.reason, **facets))
    man = bench.state.players[player]
    if man.stunned or man.prone or not man.available:
        drop_ball(bench, player, rule)
