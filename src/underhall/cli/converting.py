"""What `underhall import` and `underhall export` share."""

import contextlib
from pathlib import Path
from typing import Annotated

import typer

from underhall.cli.common import print_json
from underhall.engine.errors import BadFile
from underhall.terminal.screen import printable

Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")]


def deliver(source: Path, output: Path, data: bytes, warnings: list[str], as_json: bool) -> None:
    from underhall.engine import writing

    with contextlib.suppress(OSError):
        if output.samefile(source):
            raise BadFile(f"{output}: that is the file being read; name another")
    writing.write(output, data)
    for warning in warnings:
        typer.echo(printable(f"warning: {warning}"), err=True)
    name = str(output).encode(errors="replace").decode()
    if as_json:
        print_json({"output": name, "warnings": warnings})
    else:
        typer.echo(printable(f"Wrote {name}"))
