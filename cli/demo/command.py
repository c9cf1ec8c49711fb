"""`tuomari demo`, and the welcome of `tuomari serve --demo`."""

from typing import Annotated

import typer
from rich.console import Console
from rich.table import Column, Table

from cli.common import DEFAULT_DB, Db, errors, open_ledger, printable
from cli.demo.league import LEAGUE, LIVE_MATCH, hold_league
from cli.demo.swiss import TOURNAMENT, hold_swiss
from ledger.application import Ledger
from ledger.store.tokens import Grant, Tokens
from projections.catalogue import Readers

SEED = 1

_WELCOME = """
Tuomari holds a live league and a tabletop tournament, each with a match under way.

  Pages     {address}/
  Desk      {address}/desk#token={token}
  Console   {address}/leagues/{league}/matches/{match}/referee#token={token}
  API       {address}/docs
  Token     {token}

Try this in another terminal:

  curl {address}/v1/leagues/{league}/matches/{match}/events \\
    -H 'Authorization: Bearer {token}' \\
    -H 'Content-Type: application/json' \\
    -d '{{"id": "try-1", "type": "card", "player": "home:1", "colour": "yellow"}}'
"""


def demo(
    db: Db = DEFAULT_DB,
    seed: Annotated[int, typer.Option(help="The same seed plays the same matches.")] = SEED,
) -> None:
    """Play two made-up leagues through the real rules: `demo`, live, and `demo-open`, tabletop."""
    with open_ledger(db) as ledger:
        _add_leagues(ledger, seed)
        rows = Readers(ledger).standings.of(LEAGUE)[:]
    figures = (Column(heading, justify="right") for heading in ("P", "W", "D", "L", "Score", "Pts"))
    table = Table("", "Team", *figures, box=None)
    for row in rows:
        score = f"{row.score_for}-{row.score_against}"
        cells = (row.rank, row.name, row.played, row.won, row.drawn, row.lost, score, row.points)
        table.add_row(*map(printable, cells))
    Console(markup=False, emoji=False).print(table)


def welcome(db: str, address: str) -> None:
    with open_ledger(db) as ledger:
        _add_leagues(ledger, SEED)
        _, token = Tokens(ledger.store).create(Grant(role="commissioner", name="Demo"))
    print(
        _WELCOME.format(address=address, token=token, league=LEAGUE, match=LIVE_MATCH), flush=True
    )


def _add_leagues(ledger: Ledger, seed: int) -> None:
    for league, hold in ((LEAGUE, hold_league), (TOURNAMENT, hold_swiss)):
        if ledger.draft().exists(league):
            errors.print(f"The store has a league `{league}` already, so it is left as it is.")
        else:
            with errors.status(f"Playing the league `{league}`"):
                hold(ledger, seed)
