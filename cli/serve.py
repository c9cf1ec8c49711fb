"""`tuomari serve`."""

from typing import Annotated

import typer

from cli.common import DEFAULT_DB, Db
from cli.demo.command import welcome


def serve(
    db: Db = DEFAULT_DB,
    host: str = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    workers: Annotated[
        int, typer.Option(min=1, max=64, envvar="TUOMARI_WORKERS", help="Processes to serve in.")
    ] = 1,
    access_log: Annotated[
        bool, typer.Option("--access-log", envvar="TUOMARI_ACCESS_LOG", help="Log each request.")
    ] = False,
    demo: Annotated[
        bool, typer.Option("--demo", help="Add the demo leagues, and print a token for them.")
    ] = False,
) -> None:
    """Create or migrate the store, then serve the API and the pages."""
    # Here, so that the other commands start without loading the web stack.
    from cli import server
    from cli.settings import Settings

    settings = Settings(db=db)
    with server.listen(host, port) as listener:
        if demo:
            welcome(db, server.address_of(listener))
        server.run(settings, listener, workers=workers, access_log=access_log)
