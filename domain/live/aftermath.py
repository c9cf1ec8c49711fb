"""What a live match leaves on a team."""

from typing import cast

from domain.errors import Refusal
from domain.live.breaks import form_objection, returning_form
from domain.live.roster import Form, Settings, form_name
from domain.live.state import State
from domain.play.sheets import Fate
from domain.values import Json, Side, number_of, side_of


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
    wanted = cast("Form | None", form_name(asked))
    if why := form_objection(Settings.model_validate(settings), form, wanted):
        raise Refusal("raise.form", why.tell())
    return returning_form(form, wanted)
