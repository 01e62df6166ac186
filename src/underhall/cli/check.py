"""`underhall check`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from underhall.cli.common import Json, console, print_json
from underhall.engine import content
from underhall.engine.errors import BadFile, problems_in
from underhall.engine.problems import Problem
from underhall.engine.scene import count
from underhall.terminal.screen import printable

if TYPE_CHECKING:
    from underhall.workshop.checking import Checked


def check(
    file: Annotated[Path, typer.Argument(help="A quest, campaign or box file, or a zip of them.")],
    box: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The box to play it with.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Check a file. An error, unlike a warning, stops it from being played and gives status 1."""
    from underhall.workshop import checking, zip_checking

    zipped = file.suffix.lower() == ".zip"
    try:
        if zipped:
            files = zip_checking.check(file, box)
        else:
            text = content.read_text(file, content.MAX_TOML_BYTES)
            files = {str(file): checking.check(text, file, box)}
    except BadFile as error:
        if not as_json:
            raise
        files = {str(file): checking.Checked(problems_in(file, error))}
    said = _said(files)
    if as_json and zipped:
        each = {name: _details(name, checked) for name, checked in files.items()}
        print_json(
            {"kind": "zip", "errors": said["error"], "warnings": said["warning"], "files": each}
        )
    elif as_json:
        print_json(_details(str(file), files[str(file)]))
    else:
        for line in (*said["error"], *said["warning"]):
            console().print(printable(line), soft_wrap=True)
        totals = " and ".join(count(len(lines), severity) for severity, lines in said.items())
        console().print(printable(f"{file}: {totals}"), style="bold", soft_wrap=True)
    raise typer.Exit(bool(said["error"]))


def _said(files: dict[str, "Checked"]) -> dict[str, list[str]]:
    said: dict[str, list[str]] = {"error": [], "warning": []}
    for name, checked in files.items():
        for each in checked.findings:
            said[each.severity].append(_told(name, each))
    return said


def _details(name: str, checked: "Checked") -> dict[str, object]:
    said = _said({name: checked})
    findings = [_finding(each) for each in checked.findings]
    found = {"errors": said["error"], "warnings": said["warning"], "findings": findings}
    return {"kind": checked.kind} | found | _pieces(checked)


def _finding(found: Problem) -> dict[str, object]:
    return {
        "severity": found.severity,
        "message": found.message,
        "section": found.place.section,
        "number": found.place.number,
        "at": found.at,
        "line": found.line,
    }


def _told(file: str, finding: Problem) -> str:
    """As compilers put it, so that an editor can jump to the line."""
    line = f":{finding.line}" if finding.line else ""
    where = f" (at {list(finding.at)})" if finding.at and not finding.square else ""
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
