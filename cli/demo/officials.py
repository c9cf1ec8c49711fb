"""Who runs the demo's leagues, and what they do in both."""

from domain.play.game import Game
from domain.values import Actor, Json
from ledger.application import Ledger
from ledger.commands import league as leagues
from ledger.commands import team as teams
from ledger.commands.team import line_up
from ledger.draft import Draft
from ledger.streams import match_stream
from projections.catalogue import attach_readers

COMMISSIONER = Actor("demo-commissioner", "commissioner")
REFEREE = Actor("demo-referee", "referee")
PANEL = Actor("demo-panel", "panel")


def found(ledger: Ledger, founding: Json, entries: list[Json]) -> None:
    attach_readers(ledger)
    ledger.write(leagues.found, founding, COMMISSIONER)
    for team in entries:
        ledger.write(teams.enter, founding["id"], team, COMMISSIONER)


def draw(ledger: Ledger, league: str, request: Json) -> list[str]:
    """Gives the streams of its matches."""
    ledger.write(leagues.draw, league, request, COMMISSIONER)
    drawn = ledger.draft().league(league).draws[request["id"]]
    return [match_stream(league, match.id) for match in drawn.matches]


def game_of(draft: Draft, stream: str) -> Game:
    """A match that has not begun, with the sheets that its referee would be handed now."""
    return draft.match(stream).with_sheets(line_up(draft, stream)).game
