"""`underhall export`"""

from pathlib import Path
from typing import Annotated

import typer

from underhall.cli import files
from underhall.cli.common import BoxFile, Force, Json, Output
from underhall.cli.converting import write_result
from underhall.engine import content
from underhall.engine.errors import BadFile
from underhall.engine.words import _


def export_quest(
    file: Annotated[Path, typer.Argument(help="A quest file.", readable=False)],
    output: Output,
    box: BoxFile = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Make a HeroScribe map from a quest file."""
    from underhall.workshop import heroscribe, kits

    text = files.quest_text(file)
    if "quests" in content.parse_toml(text, file):
        raise BadFile(_("{file}: it is a campaign; export its quests one at a time", file=file))
    kit = kits.kit_for(text, str(file))
    data, warnings = heroscribe.write(kit.read(file, kits.box_for(kit, box)), box)
    write_result([file, box], output, data, warnings, force=force, as_json=as_json)
