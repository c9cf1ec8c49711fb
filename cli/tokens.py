"""`tuomari token`."""

from contextlib import closing
from typing import Annotated

import typer

from cli.common import DEFAULT_DB, Db, printable
from domain.parsing import parse
from domain.values import Role
from ledger.application import Ledger
from ledger.issuing import issue
from ledger.store.migrations import open_store
from ledger.store.tokens import Grant, Tokens

app = typer.Typer(help="Create, list and revoke tokens.", no_args_is_help=True)


@app.command()
def create(
    role: Annotated[Role, typer.Option()],
    league: Annotated[str | None, typer.Option(help="Without one it serves in all.")] = None,
    name: Annotated[str | None, typer.Option(help="Its holder. This is never public.")] = None,
    team: Annotated[str | None, typer.Option(help="A coach's team, in --league.")] = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Print a new token. Only its hash is kept, so it cannot be shown again."""
    grant = parse(Grant, {"role": role, "league": league, "name": name, "team": team})
    with closing(open_store(db)) as store:
        print(issue(Ledger(store), grant)[1])


@app.command("list")
def list_tokens(league: str | None = None, db: Db = DEFAULT_DB) -> None:
    """Print each token's id, role, league, state, holder and any team, separated by tabs."""
    with closing(open_store(db, create=False)) as store:
        for token in Tokens(store).all(league):
            state = "revoked" if token.revoked_at else "valid"
            holder = printable(token.name or "")
            team = [token.team] if token.team else []
            print(token.id, token.role, token.league or "*", state, holder, *team, sep="\t")


@app.command()
def revoke(
    token: Annotated[str, typer.Argument(help="Its id, or the token itself.")], db: Db = DEFAULT_DB
) -> None:
    """Refuse a token from now on, on every node."""
    with closing(open_store(db, create=False)) as store:
        print(f"Revoked {Tokens(store).revoke(token).id}.")
