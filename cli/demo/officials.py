"""Who runs the demo's leagues."""

from domain.play.game import Game
from domain.values import Actor
from ledger.commands.team import line_up
from ledger.draft import Draft

COMMISSIONER = Actor("demo-commissioner", "commissioner")
REFEREE = Actor("demo-referee", "referee")
PANEL = Actor("demo-panel", "panel")


def game_of(draft: Draft, stream: str) -> Game:
    """A match that has not begun, with the sheets that its referee would be handed now."""
    return draft.match(stream).with_sheets(line_up(draft, stream)).game
