"""Which letter on the map stands for a chest.

An import moves a lettered note that is about a chest onto the chest, and leaves the letter with no
note. The printed sheet and the export put the two together again.
"""

from collections import defaultdict

from underhall.dungeon.points import distance
from underhall.dungeon.quest import Note, Quest
from underhall.engine.scene import Point

FARTHEST = 10
"""How many squares a chest may be from its letter."""


def chest_marks(quest: Quest) -> dict[Point, Note]:
    """By the square of each chest that has a note, a lettered mark in its room that has none."""
    floor = quest.floor
    texts_by_letter: dict[str, set[str]] = {}
    bare_by_room = defaultdict[str, list[Note]](list)
    for note in quest.notes:
        if note.note:
            texts_by_letter.setdefault(note.letter, set()).add(note.note)
        elif note.when == "never" and note.letter[:1].isalnum():
            bare_by_room[floor[note.at]].append(note)
    pairs = [
        (chest, mark)
        for chest in quest.chests
        for mark in bare_by_room[floor[chest.at]]
        if chest.note and distance(chest.at, mark.at) <= FARTHEST
    ]
    # Letters before numbers, which more often mark a passage or a die roll. Then the nearest.
    pairs.sort(key=lambda pair: (not pair[1].letter.isalpha(), distance(pair[0].at, pair[1].at)))
    found: dict[Point, Note] = {}
    for chest, mark in pairs:
        if chest.at in found:
            continue
        # A letter says the same wherever it stands.
        texts = texts_by_letter.setdefault(mark.letter, {chest.note})
        if chest.note in texts:
            found[chest.at] = mark
    return found
