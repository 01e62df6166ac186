"""What `underhall import` and `underhall export` share."""

from pathlib import Path

from underhall.cli import files
from underhall.cli.common import echo, print_json
from underhall.engine import writing
from underhall.engine.words import _


def write_result(
    sources: list[Path | None],
    output: Path,
    data: bytes,
    warnings: list[str],
    *,
    force: bool,
    as_json: bool,
) -> None:
    files.check([output], sources, force)
    writing.write(output, data, replace=force)
    for warning in warnings:
        echo(_("warning: {warning}", warning=warning), stderr=True)
    name = str(output).encode(errors="replace").decode()
    if as_json:
        print_json({"output": name, "warnings": warnings})
    elif not writing.is_stream(output):  # where the line would become part of the data
        echo(_("Wrote {file}", file=name))
