"""`underhall review`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from underhall.cli import files
from underhall.cli.common import BoxFile, Json, echo, print_json
from underhall.engine.words import _

if TYPE_CHECKING:
    from underhall.workshop.reviewing import Review


def review(
    file: Annotated[Path, typer.Argument(help="An imported quest or campaign.", readable=False)],
    box: BoxFile = None,
    as_json: Json = False,
) -> None:
    """Show each sentence of an imported quest beside what it became. This spoils the quest."""
    from underhall.workshop import reviewing

    files.quest_text(file)  # another kind of file is called what it is
    found = reviewing.review(file, box)
    if as_json:
        print_json(found)
    else:
        _show(found)


def _show(found: "Review") -> None:
    for quest in found.quests:
        echo(f"{quest.file}: {quest.title}", style="bold")
        echo(quest.summary)
        for warning in quest.warnings:
            echo(_("warning: {warning}", warning=warning))
        for sentence in quest.sentences:
            echo(f"{sentence.letter or '-'}  {sentence.text}")
            echo(f"   {sentence.verdict}", style="bold")
            for outcome in sentence.outcomes:
                place = f"{outcome.section} {outcome.number or ''}".strip()
                echo(f"   {place}: {outcome.words}")
