"""The commands, and how a failure ends."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer
from pydantic import ValidationError

from cli import imports, interpreter, judge, serve, store, tokens
from cli.common import errors, printable
from cli.demo import command as demo
from cli.logs import without_secrets
from domain.errors import Problem
from ledger.chain.verify import Broken, UnmetReceipt
from ledger.store.database import StoreError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (serve.serve, demo.demo, judge.judge):
    app.command()(command)
app.add_typer(tokens.app, name="token")
app.add_typer(imports.app, name="import")
app.add_typer(store.app)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(version("tuomari"))
        raise typer.Exit


@app.callback()
def tuomari(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """An event-sourced match ledger for Blood Bowl leagues."""


def main() -> None:
    interpreter.tune()
    # Names are in any script, whatever the locale.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app()
    except (Problem, StoreError, Broken, UnmetReceipt) as failure:
        _fail(str(failure))
    except OSError as failure:
        _fail(f"{failure.filename}: {failure.strerror}." if failure.filename else str(failure))
    except ValidationError as failure:
        error = failure.errors()[0]
        name = ".".join(map(str, error["loc"]))
        if failure.title == "Settings":
            name = f"TUOMARI_{name.upper()}"
        _fail(f"{name}: {error['msg']}.")


def _fail(message: str) -> None:
    errors.print(f"tuomari: {printable(without_secrets(message))}")
    sys.exit(1)
