"""Changes to a side off the pitch: its sheet, its dugout, and a panel's decrees."""

from domain.classic.events.clock import DugoutStocked
from domain.classic.events.players import Decreed, SheetChanged
from domain.classic.fitness import known
from domain.classic.harm import wounds_named
from domain.classic.reports.sideline import Decree, Dugout, SheetChange
from domain.classic.roster import Player
from domain.classic.state import ClassicBench, DugoutState
from domain.errors import Refusal
from domain.limits import TEAM_PLAYERS_MAX
from domain.values import Side, number_of, side_of

_WOUND_OF_HEALTH = {"lightly_injured": "badly_hurt"}


def check_room(bench: ClassicBench, side: Side) -> None:
    if sum(side_of(player) == side for player in bench.state.players) >= TEAM_PLAYERS_MAX:
        raise Refusal("sheet.change", f"A sheet holds {TEAM_PLAYERS_MAX} players at most.")


def change_sheet(bench: ClassicBench, report: SheetChange) -> None:
    roster = report.model_dump(mode="json", include=set(Player.model_fields), exclude_none=True)
    if report.player not in bench.state.players:
        roster["number"] = number_of(report.player)
        required = (name for name, field in Player.model_fields.items() if field.is_required())
        if lacking := [name for name in required if name not in roster]:
            detail = f"{report.player} is new to the sheet, and needs {', '.join(lacking)}."
            raise Refusal("sheet.change", detail)
        check_room(bench, side_of(report.player))
        roster = Player(**roster).model_dump(mode="json")
    elif not roster:
        raise Refusal("sheet.change", "The report changes no roster field.")
    bench.emit(SheetChanged(rule="sheet.change", player=report.player, roster=roster))


def stock_dugout(bench: ClassicBench, report: Dugout) -> None:
    supplies = report.model_dump(include=set(DugoutState.__struct_fields__), exclude_none=True)
    if not supplies:
        raise Refusal("sheet.dugout", "The report gives no count.")
    if report.rerolls is not None:
        supplies.setdefault("rerolls_left", report.rerolls)
    bench.emit(DugoutStocked(rule="sheet.dugout", team=report.team, supplies=supplies))


def decree(bench: ClassicBench, report: Decree) -> None:
    rule, his = "panel.decree", known(bench, report.player)
    facets = report.model_dump(include={"health", "form", "stunned", "prone"}, exclude_none=True)
    if "card" in report.model_fields_set:
        facets["card"] = report.card
    if report.wound and facets.setdefault("health", "seriously_injured") != "seriously_injured":
        raise Refusal(rule, "Only a serious injury has a named wound.")
    if not facets:
        raise Refusal(rule, "The decree sets no facet.")
    health = facets.get("health", "healthy")
    names = [] if health == "healthy" else [report.wound or _WOUND_OF_HEALTH.get(health, health)]
    wounds = wounds_named(his, (), names)
    bench.emit(
        Decreed(rule=rule, player=report.player, facets=facets, wounds=wounds, reason=report.reason)
    )
