"""`underhall serve`"""

import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path


def serve(
    host: Annotated[str, typer.Option(help="A loopback address.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="0 is any free port.", show_default="8642, if free"),
    ] = None,
    data_dir: Annotated[Path | None, typer.Option(help="Where the tables are kept.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open it.")] = False,
) -> None:
    """Start the table, print its address and open it in the browser."""
    from underhall.server import run  # slow to import, and the other commands do not need it

    def announce(address: str) -> None:
        typer.echo(f"Underhall is at {address}")
        typer.echo("Every move is saved. Press Ctrl-C to stop.", err=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    run.serve(host, port, data_dir or user_data_path("underhall", appauthor=False), announce)
