"""Which letter on the map stands for a chest. An import gives the chest that letter's words."""

from underhall.dungeon.points import distance
from underhall.dungeon.quest import Note, Quest
from underhall.engine.scene import Point

FARTHEST = 10
"""How many squares a chest may be from its letter."""


def chest_marks(quest: Quest) -> dict[Point, Note]:
    """By the square of each chest that has words, a lettered mark in its room that has none."""
    floor = quest.floor
    said: dict[str, set[str]] = {}
    for note in quest.notes:
        if note.note:
            said.setdefault(note.letter, set()).add(note.note)
    bare: dict[str, list[Note]] = {}
    for note in quest.notes:
        if note.when == "never" and not note.note and note.letter[:1].isalnum():
            bare.setdefault(floor[note.at], []).append(note)
    pairs = [
        (chest, mark)
        for chest in quest.chests
        for mark in bare.get(floor[chest.at], [])
        if chest.note and distance(chest.at, mark.at) <= FARTHEST
    ]
    found: dict[Point, Note] = {}
    # A number is more often a passage or a die roll than a note.
    pairs.sort(key=lambda pair: (not pair[1].letter.isalpha(), distance(pair[0].at, pair[1].at)))
    for chest, mark in pairs:
        # A letter says the same wherever it stands.
        if chest.at not in found and chest.note in said.setdefault(mark.letter, {chest.note}):
            found[chest.at] = mark
    return found
