"""A quest as a page to print: the dungeon master's map, its key and the notes; or a handout."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import ROCK, Quest
from underhall.engine import pages
from underhall.workshop.printing import frames, icons, lines, outlines, powers
from underhall.workshop.printing.briefing import Briefing
from underhall.workshop.printing.tokens import Tokens


def page(quest: Quest, palette: Palette) -> str:
    return booklet(quest.title, [quest], palette)


def booklet(title: str, quests: Sequence[Quest], palette: Palette) -> str:
    """Self-contained HTML, for quests that are checked and filled in. Each begins a new page."""
    sheets = [_sheet(quest, palette) for quest in quests]
    shown = {entry.sign.icon for sheet in sheets for entry in (*sheet["monsters"], *sheet["key"])}
    pictures = {name: path for name, path in icons.paths().items() if name in shown}
    return pages.render(
        "underhall.workshop.printing",
        "sheet.html",
        title=title,
        sheets=sheets,
        icons=pictures,
        textures=outlines.TEXTURES,
    )


def handout(title: str, quests: Sequence[Quest], palette: Palette) -> str:
    """For the players: only what the table tells them as each quest begins."""
    sheets = [
        {
            "title": quest.title,
            "story": quest.story,
            "aims": list(lines.aims(quest)),
            "party": list(Briefing(quest, palette).party),
        }
        for quest in quests
    ]
    return pages.render("underhall.workshop.printing", "handout.html", title=title, sheets=sheets)


def _sheet(quest: Quest, palette: Palette) -> dict[str, Any]:
    rows, tokens = quest.rows, Tokens(quest, palette)
    grounds = {room.mark: room.ground for room in quest.rooms if not room.corridor}
    return {
        "quest": quest,
        "whole": frames.whole(rows),
        "parts": frames.parts(rows),
        "board": _unused_walls(quest, palette),
        "floor": outlines.floor(rows, "".join(grounds)),
        "corridors": outlines.floor(rows, "".join(r.mark for r in quest.rooms if r.corridor)),
        "textures": {
            ground: outlines.texture(rows, grounds, ground)
            for ground in outlines.TEXTURES
            if ground in grounds.values()
        },
        "joints": outlines.joints(rows),
        "walls": outlines.walls(rows) + outlines.partitions(quest.walls),
        "arrows": "".join(outlines.arrow(trap) for trap in quest.traps if trap.arrow),
        "tokens": tokens.drawn,
        "monsters": tokens.monsters,
        "key": tokens.key,
        "aims": list(lines.aims(quest)),
        "briefing": Briefing(quest, palette),
        "powers": [*powers.of_the_box(quest, palette), *powers.of_the_quest(quest)],
    }


def _unused_walls(quest: Quest, palette: Palette) -> str:
    """The whole of the game's own board, faintly, to find one's place on the real one."""
    board, rows = replace(quest, map=palette.board).rows, quest.rows
    if [*map(len, board)] != [*map(len, rows)]:
        return ""
    marks = zip("".join(rows), "".join(board), strict=True)
    return outlines.walls(board) if all(own in (ROCK, its) for own, its in marks) else ""
