"""Reads a quest's story and the dungeon master's notes into goals, villains and rules.

It knows no file format. An importer draws the map as a `Quest`, and calls:

    written = prose.Written(story, notes, letters)
    quest, warnings = prose.apply(quest, written, prose.Marks(letters_on_squares, exits), kit, box)

The phrases that it knows are data, in `languages/`. What it is unsure of stays sealed.
"""

from underhall.workshop.prose.notes import Written
from underhall.workshop.prose.reading import Read, apply
from underhall.workshop.prose.site import Exit, Marks

__all__ = ["Exit", "Marks", "Read", "Written", "apply"]
