"""`underhall check`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from underhall.cli.common import Json, console, print_json
from underhall.dungeon.findings import Finding
from underhall.engine import content
from underhall.engine.errors import BadFile
from underhall.engine.scene import count
from underhall.terminal.screen import printable

if TYPE_CHECKING:
    from underhall.workshop.checking import Checked


def check(
    file: Annotated[Path, typer.Argument(help="A quest, campaign or box file.")],
    box: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The box to play it with.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Check a file. An error, unlike a warning, stops it from being played and gives status 1."""
    from underhall.workshop import checking

    try:
        checked = checking.check(content.read_text(file, content.MAX_TOML_BYTES), file, box)
    except BadFile as error:
        if not as_json:
            raise
        checked = checking.Checked([Finding("error", str(error).removeprefix(f"{file}: "))])
    said: dict[str, list[str]] = {"error": [], "warning": []}
    for each in checked.findings:
        said[each.severity].append(_told(file, each))
    if as_json:
        found = {"errors": said["error"], "warnings": said["warning"], "findings": checked.findings}
        print_json({"kind": checked.kind} | found | _pieces(checked))
    else:
        for line in (*said["error"], *said["warning"]):
            console().print(printable(line), soft_wrap=True)
        totals = " and ".join(count(len(lines), severity) for severity, lines in said.items())
        console().print(printable(f"{file}: {totals}"), style="bold", soft_wrap=True)
    raise typer.Exit(bool(checked.errors))


def _told(file: Path, finding: Finding) -> str:
    """As compilers put it, so that an editor can jump to the line."""
    line = f":{finding.line}" if finding.line else ""
    square = "" if finding.at is None else str(list(finding.at))
    where = f" (at {square})" if square not in finding.message else ""
    return f"{file}{line}: {finding.severity}: {finding.message}{where}"


def _pieces(checked: "Checked") -> dict[str, object]:
    """A monster that the dungeon master places has no square."""
    from underhall.workshop import kits

    if (quest := checked.quest) is None:
        return {"monsters": [], "traps": [], "doors": []} if checked.kind == "quest" else {}
    quest = quest if checked.errors else kits.kit(quest.game).finish(quest)
    unplaced = [{"kind": kind, "at": None} for room in quest.rooms for kind in room.monsters]
    return {
        "monsters": [*({"kind": each.kind, "at": each.at} for each in quest.monsters), *unplaced],
        "traps": [{"kind": each.kind, "at": each.at} for each in quest.traps],
        "doors": [{"between": each.between, "secret": each.secret} for each in quest.doors],
    }
