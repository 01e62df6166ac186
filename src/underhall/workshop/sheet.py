"""A quest as a page to print."""

from html import escape

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import Quest


def page(quest: Quest, palette: Palette) -> str:
    """Self-contained HTML, for a quest that has been checked and filled in."""
    title, rows = escape(quest.title), escape("\n".join(quest.rows))
    head = f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
    names = ", ".join(part.name for part in palette.monsters if part.id in quest.roster)
    return f"{head}<h1>{title}</h1><pre>{rows}</pre><p>{escape(names)}</p></html>"
