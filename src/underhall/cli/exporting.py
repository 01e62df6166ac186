"""`underhall export`"""

from pathlib import Path
from typing import Annotated

import typer

from underhall.cli import files
from underhall.cli.common import BoxFile, Force, Json, Output, echo, print_json
from underhall.engine import content, writing
from underhall.engine.errors import BadFile
from underhall.engine.words import _


def export_quest(
    file: Annotated[Path, typer.Argument(help="A quest file, or a box file.", readable=False)],
    output: Output,
    box: BoxFile = None,
    house_rule: Annotated[
        str | None, typer.Option(metavar="ID", help="Write this house rule of a box file.")
    ] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Make a HeroScribe map from a quest file, or a file to share from one house rule."""
    from underhall.workshop import heroscribe, kits, sharing

    if house_rule is not None:
        text = content.read_text(file, content.MAX_TOML_BYTES)
        shared = sharing.house_rule(text, str(file), house_rule)
        _write([file, box], output, shared.data, [], force=force, as_json=as_json)
        return
    text = files.quest_text(file)
    if "quests" in content.parse_toml(text, file):
        raise BadFile(_("{file}: it is a campaign; export its quests one at a time", file=file))
    kit = kits.kit_for(text, str(file))
    data, warnings = heroscribe.write(kit.read(file, kits.box_for(kit, box)), box)
    _write([file, box], output, data, warnings, force=force, as_json=as_json)


def _write(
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
