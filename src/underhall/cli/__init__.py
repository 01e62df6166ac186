"""The `underhall` command: one thin module for each subcommand."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from underhall.cli import (
    check,
    compare,
    exporting,
    games,
    generate,
    importing,
    odds,
    play,
    printing,
    roll,
    serve,
    simulate,
    tune,
)
from underhall.engine.errors import UnderhallError
from underhall.terminal.screen import printable

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(play.play)
app.command()(games.games)
app.command()(simulate.simulate)
app.command()(compare.compare)
app.command()(tune.tune)
app.command()(check.check)
app.command("import")(importing.import_quest)
app.command("export")(exporting.export_quest)
app.command()(generate.generate)
app.command("print")(printing.print_sheet)
app.add_typer(odds.commands(), name="odds")
app.add_typer(roll.commands(), name="roll")


@app.callback(invoke_without_command=True)
def _default(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """An open table for classic dungeon-crawl board games. With no command, it starts the table."""
    if show_version:
        typer.echo(f"underhall {version('underhall')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    try:
        app(prog_name="underhall")
    except UnderhallError as error:
        typer.echo(printable(f"underhall: {error}"), err=True)
        sys.exit(1)
