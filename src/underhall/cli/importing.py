"""`underhall import`"""

from pathlib import Path
from typing import Annotated

import typer

from underhall.cli.common import BoxFile, Force, Json, Output
from underhall.cli.converting import write_result
from underhall.engine.errors import BadFile
from underhall.engine.words import _


def import_quest(
    file: Annotated[Path, typer.Argument(help="A HeroScribe XML file.", readable=False)],
    output: Output,
    box: BoxFile = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Make a quest file from a HeroScribe map."""
    from underhall.workshop import heroscribe

    try:
        with file.open("rb") as opened:
            data = opened.read(heroscribe.MAX_BYTES + 1)
    except OSError as error:
        raise BadFile(_("{file}: cannot read it: {why}", file=file, why=error.strerror)) from error
    text, _quest, cautions = heroscribe.read(data, str(file), box)
    warnings = [each.text for each in cautions]
    write_result([file, box], output, text.encode(), warnings, force=force, as_json=as_json)
