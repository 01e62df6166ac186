"""What `underhall import` and `underhall export` share."""

from pathlib import Path

from underhall.cli import files
from underhall.cli.common import print_json, say
from underhall.engine import writing


def deliver(
    source: Path, output: Path, data: bytes, warnings: list[str], *, force: bool, as_json: bool
) -> None:
    files.check([output], [source], force)
    writing.write(output, data, replace=force)
    for warning in warnings:
        say(f"warning: {warning}", stderr=True)
    name = str(output).encode(errors="replace").decode()
    if as_json:
        print_json({"output": name, "warnings": warnings})
    elif not writing.is_stream(output):  # where the line would become part of the data
        say(f"Wrote {name}")
