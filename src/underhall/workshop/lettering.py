"""Which letter on the map stands for a chest or a rule.

An import moves a lettered note that is about a chest onto the chest, and leaves the letter as a
bare mark. The printed sheet and the export put the two together again.
"""

from collections import defaultdict

from underhall.dungeon.points import distance
from underhall.dungeon.quest import Chest, Quest
from underhall.dungeon.script.vocabulary import Rule, When
from underhall.engine.scene import Point

FARTHEST = 10
"""How many squares a chest may be from its letter."""


def is_bare(rule: Rule) -> bool:
    """It does nothing, and is only a mark on the map."""
    return not rule.consequences


def words_of(rule: Rule) -> str:
    """All that it says."""
    return " ".join(then.say for then in rule.consequences if then.say)


def fills(rule: Rule, chest: Chest) -> bool:
    """It goes off when a hero looks into that chest, and has no mark of its own."""
    return rule.at is None and rule.when in (When(looted=chest.at), When(looted=chest.id))


def chest_marks(quest: Quest) -> dict[Point, Rule]:
    """By the square of each chest whose rule says something, a bare lettered mark in its room."""
    floor = quest.floor
    texts_by_letter: dict[str, set[str]] = {}
    bare_by_room = defaultdict[str, list[tuple[Point, Rule]]](list)
    for rule in quest.rules:
        if text := words_of(rule):
            texts_by_letter.setdefault(rule.letter, set()).add(text)
        elif is_bare(rule) and rule.at in floor and rule.letter[:1].isalnum():
            bare_by_room[floor[rule.at]].append((rule.at, rule))
    texts = _chest_texts(quest)
    pairs = [
        (chest, at, mark)
        for chest in texts
        for at, mark in bare_by_room[floor[chest]]
        if distance(chest, at) <= FARTHEST
    ]
    # Letters before numbers, which more often mark a passage or a die roll. Then the nearest.
    pairs.sort(key=lambda pair: (not pair[2].letter.isalpha(), distance(pair[0], pair[1])))
    found: dict[Point, Rule] = {}
    for chest, _at, mark in pairs:
        if chest in found:
            continue
        # A letter says the same wherever it stands.
        if texts[chest] in texts_by_letter.setdefault(mark.letter, {texts[chest]}):
            found[chest] = mark
    return found


def _chest_texts(quest: Quest) -> dict[Point, str]:
    """By the square of each chest for which a rule says something."""
    looting = [rule for rule in quest.rules if rule.when.looted and words_of(rule)]
    texts = {
        chest.at: " ".join(words_of(rule) for rule in looting if fills(rule, chest))
        for chest in quest.chests
    }
    return {at: text for at, text in texts.items() if text}
