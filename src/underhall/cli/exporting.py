"""`underhall export`"""

from pathlib import Path
from typing import Annotated

import typer

from underhall.cli.common import Force, Json, Output
from underhall.cli.converting import BoxFile, deliver
from underhall.engine import content


def export_quest(
    file: Annotated[Path, typer.Argument(help="A quest file.", readable=False)],
    output: Output,
    box: BoxFile = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Make a HeroScribe map from a quest file."""
    from underhall.workshop import heroscribe, kits

    kit = kits.kit_for(content.read_text(file, content.MAX_TOML_BYTES), str(file))
    data, warnings = heroscribe.write(kit.read(file, kits.box_for(kit, box)), box)
    deliver([file, box], output, data, warnings, force=force, as_json=as_json)
