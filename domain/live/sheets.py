"""Changes made off the pitch, and what a match leaves on a team."""

from typing import cast

from domain.errors import Refusal
from domain.limits import TEAM_PLAYERS_MAX
from domain.live import sideline
from domain.live.breaks import form_objection, returning_form
from domain.live.events.players import FacetsDecreed, SheetLineSet
from domain.live.fitness import not_on_sheet, require_on_sheet
from domain.live.harm import stun_ends
from domain.live.posture import drop_ball
from domain.live.roster import Form, Settings
from domain.live.state import LiveBench, State
from domain.play.sheets import Fate
from domain.values import Json, Side, number_of, side_of


def change_sheet(bench: LiveBench, report: sideline.SheetChange) -> None:
    state, player = bench.state, report.player
    added = player not in state.players
    if added and report.name is None:
        detail = f"{not_on_sheet(state, player)} A late substitute needs a `name`."
        raise Refusal("play.on_sheet", detail, player=player)
    if added and sum(side_of(p) == side_of(player) for p in state.players) >= TEAM_PLAYERS_MAX:
        raise Refusal("play.on_sheet", f"A sheet holds {TEAM_PLAYERS_MAX} players at most.")
    fields = report.model_dump(include={"name", "traits", "strength", "leaps", "form"})
    bench.emit(SheetLineSet(rule="play.on_sheet", player=player, added=added, **fields))


def decree(bench: LiveBench, report: sideline.Decree) -> None:
    rule, player = "panel.decree", report.player
    require_on_sheet(bench.state, [player])
    facets = report.model_dump(include=set(sideline.FACETS))
    if report.clears_cards:
        facets["card"] = "none"
    if report.stunned:
        facets["stunned_until"] = stun_ends(bench.state)
    bench.emit(FacetsDecreed(rule=rule, player=player, reason=report.reason, **facets))
    man = bench.state.players[player]
    if man.stunned or man.prone or not man.available:
        drop_ball(bench, player, rule)


def aftermath(state: State, side: Side) -> list[Fate]:
    """Death and form carry into the next match, and a serious injury if the league says so."""
    injuries_carry = state.settings.serious_injury_misses_next_match
    fates = [
        Fate(
            number=number_of(player),
            dead=man.health == "dead" if man.crossed_over else None,
            form=man.lasting_form,
            misses_next=injuries_carry and man.health == "seriously_injured" and not man.carried,
        )
        for player, man in state.players.items()
        if side_of(player) == side
    ]
    return [fate for fate in fates if fate.dead is not None or fate.form or fate.misses_next]


def raised_form(settings: Json, player: Json, asked: str | None) -> str:
    """Outside a match nothing is thrown, so the raise cannot fail."""
    form = player.get("form", "living")
    if why := form_objection(Settings.model_validate(settings), form, asked):
        raise Refusal("raise.form", why)
    return returning_form(form, cast("Form | None", asked))
