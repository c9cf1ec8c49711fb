"""Changes to a side off the pitch: its sheet, its dugout, and a panel's decrees."""

from domain.classic.casualties import wounds_named
from domain.classic.events.clock import DugoutStocked
from domain.classic.events.players import Decreed, SheetChanged
from domain.classic.fitness import known
from domain.classic.reports.sideline import Decree, Dugout, SheetChange
from domain.classic.roster import as_rostered, player_of
from domain.classic.state import ClassicBench, DugoutState
from domain.classic.wounds import WOUND_OF_HEALTH
from domain.errors import Refusal
from domain.limits import TEAM_PLAYERS_MAX
from domain.messages import _, joined, words
from domain.values import Side, number_of, side_of


def check_room(bench: ClassicBench, side: Side) -> None:
    if sum(side_of(player) == side for player in bench.state.players) >= TEAM_PLAYERS_MAX:
        raise Refusal(
            "sheet.change", _("A sheet holds {most} players at most.", most=TEAM_PLAYERS_MAX)
        )


def change_sheet(bench: ClassicBench, report: SheetChange) -> None:
    rule, edition = "sheet.change", bench.state.edition
    fields = player_of(edition).model_fields
    given = report.model_dump(mode="json", include={*fields, "pa"}, exclude_none=True)
    if "pa" in fields and "pa" in report.model_fields_set:
        given["pa"] = report.pa
    if his := bench.state.players.get(report.player):
        if not given:
            raise Refusal(rule, _("The report changes no roster field."))
        # Only what is given is checked: injuries may have taken the rest past a roster's limits.
        line = {"number": his.roster["number"], "name": his.roster["name"], **edition.zombie}
        changed = as_rostered(edition, line | given)
        roster = {name: changed[name] for name in given}
    else:
        given["number"] = number_of(report.player)
        required = (name for name, field in fields.items() if field.is_required())
        if lacking := [name for name in required if name not in given]:
            detail = _(
                "{player} is new to the sheet, and needs {fields}.",
                player=report.player,
                fields=joined(map(words, lacking), ", "),
            )
            raise Refusal(rule, detail)
        check_room(bench, side_of(report.player))
        roster = as_rostered(edition, given)
    bench.emit(SheetChanged(rule=rule, player=report.player, roster=roster))


def stock_dugout(bench: ClassicBench, report: Dugout) -> None:
    supplies = report.model_dump(include=set(DugoutState.__struct_fields__), exclude_none=True)
    if not supplies:
        raise Refusal("sheet.dugout", _("The report gives no count."))
    if report.rerolls is not None:
        supplies.setdefault("rerolls_left", report.rerolls)
    bench.emit(DugoutStocked(rule="sheet.dugout", team=report.team, supplies=supplies))


def decree(bench: ClassicBench, report: Decree) -> None:
    rule, his = "panel.decree", known(bench, report.player)
    facets = report.model_dump(include={"health", "form", "stunned", "prone"}, exclude_none=True)
    if "card" in report.model_fields_set:
        facets["card"] = report.card
    if report.wound and facets.setdefault("health", "seriously_injured") != "seriously_injured":
        raise Refusal(rule, _("Only a serious injury has a named wound."))
    if not facets:
        raise Refusal(rule, _("The decree sets no facet."))
    health = facets.get("health", "healthy")
    names = [] if health == "healthy" else [report.wound or WOUND_OF_HEALTH.get(health, health)]
    wounds = wounds_named(bench.state.edition, his, (), names)
    bench.emit(
        Decreed(
            rule=rule,
            player=report.player,
            facets=facets,
            wounds=wounds,
            reason=report.reason,
            if_alive=bench.state.stage == "scheduled" and not his.dead,
        )
    )
