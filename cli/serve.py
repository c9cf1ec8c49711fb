"""`tuomari serve`."""

from typing import Annotated

import typer

from cli.common import DEFAULT_DB, Db
from cli.demo.command import welcome


def serve(
    db: Db = DEFAULT_DB,
    host: str = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    demo: Annotated[
        bool, typer.Option("--demo", help="Add the demo league, and print a token for it.")
    ] = False,
) -> None:
    """Create or migrate the store, then serve the API and the pages."""
    # Here, so that the other commands start without loading the web stack.
    import uvicorn

    from cli.settings import Settings
    from cli.wiring import wire

    if demo:
        welcome(db, f"http://{host}:{port}")
    uvicorn.run(wire(Settings(db=db)), host=host, port=port, access_log=False)
