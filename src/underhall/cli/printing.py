"""`underhall print`"""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from underhall.dungeon.kit import Kit
from underhall.engine import content, writing
from underhall.engine.errors import BadFile, tidy_id, unknown
from underhall.terminal.screen import printable
from underhall.workshop import kits


def print_sheet(
    file: Annotated[str, typer.Argument(help="A quest file, a campaign file or a bundled id.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The HTML file; else standard output.")
    ] = None,
    box: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The box to play it with.")
    ] = None,
) -> None:
    """Make a page to print, with the dungeon master's map, key and notes."""
    from underhall.workshop import sheet  # Jinja would slow the start of every other command

    kit, path = _found(file)
    parts = kits.box_for(kit, box)
    title, quests = kit.own(path, parts)
    title = title or quests[0].title
    page = sheet.booklet(title, quests, kit.palette(parts)).encode()
    if not output:
        typer.echo(page)
        return
    if os.path.exists(output) and output.samefile(path):
        raise BadFile(f"{output}: the page would replace the quest; choose another file")
    writing.write(output, page)
    typer.echo(printable(f"{title}: open {output} in a browser, and print it"), err=True)


def _found(name: str) -> tuple[Kit[Any], Path]:
    bundled = {each: kit for kit in kits.kits().values() for each in kit.files}
    if not os.path.isfile(name):
        if kit := bundled.get(tidy_id(name)):
            return kit, kit.files[tidy_id(name)]
        if not (Path(name).suffix or os.path.exists(name)):
            raise BadFile(unknown("file or bundled quest", name, bundled))
    kit = kits.kit_for(content.read_text(name, content.MAX_TOML_BYTES), name)
    return kit, Path(name)
