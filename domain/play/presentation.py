"""What a ruleset tells the pages, so that none of them has to know which ruleset it shows."""

from pydantic import Field

from domain.events import Event
from domain.messages import Message, _
from domain.play import events
from domain.values import Model


class PassDiagram(Model):
    """The types of the events from which a pass is drawn on the pitch."""

    aimed: str
    player_moved: str
    ball_moved: str
    ball_held: str


class Presentation(Model):
    """A ruleset's words and statistics, and the types of event that readers single out."""

    title: Message = Field(description="The way of playing, as a league's card names it.")
    round_name: str = Field(description="The id of what a match's `round` counts.")
    stats: dict[str, Message] = Field(
        description="The player figures worth a column, with headings."
    )
    abilities: list[str] = Field(description="The traits or skills that the rules know.")
    scoring: list[str] = Field(description="The events that change the score.")
    headlines: list[str] = Field(description="The events that a spectator wants first.")
    workings: list[str] = Field(description="The throws and rolls, which a summary leaves out.")
    round_end: str | None = Field(None, description="The event that ends a round of phases.")
    pass_diagram: PassDiagram | None = Field(None, description="Null if passes have no squares.")


COMMON_STATS = {
    "casualties": _("Casualties"),
    "kills": _("Kills"),
    "completions": _("Completions"),
    "interceptions": _("Interceptions"),
    "cards": _("Cards"),
    "deaths": _("Deaths"),
}
COMMON_HEADLINES = (
    events.GoalScored,
    events.Noted,
    events.ResultEntered,
    events.MatchFinished,
    events.ResultAwarded,
    events.MatchAnnulled,
)


def type_names(*types: type[Event]) -> list[str]:
    return [event.type_name for event in types]
