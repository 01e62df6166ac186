"""Puts into lettered notes what HeroScribe has no object for."""

from collections.abc import Iterator

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import Effect, Quest
from underhall.engine.scene import Point
from underhall.workshop import lettering
from underhall.workshop.heroscribe import finds, ids
from underhall.workshop.heroscribe.drawing import Originals

_STATS = ("move", "attack", "defend", "body", "mind")


def lettered(
    quest: Quest, palette: Palette, originals: Originals
) -> tuple[list[tuple[str, Point]], list[str]]:
    """The marks, and the notes."""
    known = [*ids.LETTERS.values(), *ids.ARROWS.values()]
    marks = [
        (note.letter, note.at)
        for note in quest.notes
        if note.letter in known or originals.mark(note.letter, note.at)
    ]
    texts: dict[str, list[str]] = {letter: [] for letter, _ in marks}
    general, unlettered = [f"Goal: {quest.goal.text}."], []
    chest_marks = lettering.chest_marks(quest)
    for chest in quest.chests:
        if text := _told(chest, palette, "This chest contains"):
            mark = chest_marks.get(chest.at)
            if mark and mark.letter in texts:
                texts[mark.letter].append(text)
            else:
                unlettered.append((chest.at, text))
    for note in quest.notes:
        if originals.scenery(note) or not (text := _told(note, palette, "Here there is")):
            continue
        if note.letter in texts and note.letter not in ids.ARROWS.values():
            texts[note.letter].append(text)
        elif note.at in (quest.stairs, quest.entrance):
            general.append(text)
        else:
            unlettered.append((note.at, text))
    spare = [letter for letter in ids.LETTERS.values() if letter not in texts and "-" not in letter]
    for at, text in [*unlettered, *_others(quest, palette, originals)]:
        letter = next((k for k, held in texts.items() if held == [text]), "")
        if letter := letter or (spare.pop(0) if spare else ""):
            marks.append((letter, at))
            texts[letter] = [text]
        else:
            general.append(f"At column {at[0] + 1}, row {at[1] + 1}: {text}")
    general += _events(quest, palette)
    order = dict.fromkeys([*known, *texts])
    notes = [f"{k}: {' '.join(dict.fromkeys(texts[k]))}" for k in order if texts.get(k)]
    return list(dict.fromkeys(marks)), general + notes


def _told(effect: Effect, palette: Palette, lead: str) -> str:
    """Its own words, and any find that they do not name."""
    items, said = {part.id: part.name for part in palette.items}, effect.note.lower()
    things = [f"{effect.gold} gold coins"] * (effect.gold > 0 and str(effect.gold) not in said)
    names = [effect.key, items.get(effect.item, effect.item)]
    things += [name for name in names if name and name.lower() not in said]
    parts = [effect.note, f"{lead}: {' and '.join(things)}." * bool(things)]
    parts += [f"It costs {-effect.gold} gold coins."] * (effect.gold < 0)
    parts += [f"These doors open: {', '.join(effect.open)}."] * bool(effect.open)
    parts += [f"At the start appear: {', '.join(effect.monsters)}."] * bool(effect.monsters)
    told = " ".join(filter(None, parts))
    if effect.sealed and finds.is_plain(told, palette.items):
        return f"{told} Keep this from the heroes."  # or an import would read it out
    return told


def _others(quest: Quest, palette: Palette, originals: Originals) -> Iterator[tuple[Point, str]]:
    rows, kinds = quest.rows, {part.id: part.name for part in palette.monsters}
    for monster in quest.monsters:
        stats = [f"{k} {getattr(monster, k)}" for k in _STATS if getattr(monster, k) is not None]
        stats += [f"spells: {', '.join(monster.spells)}"] * bool(monster.spells)
        stats += ["an archer"] * monster.archer
        has_an_icon = monster.kind in ids.MONSTERS.values() or originals.monster(monster)
        if stats or monster.name or not has_an_icon:
            who = [*filter(None, [monster.name]), kinds.get(monster.kind, monster.kind)]
            yield monster.at, f"This is {', '.join(who + stats)}."
    for person in quest.people:
        answers = [f"({a.text}) {_told(a, palette, 'The party gets')}" for a in person.answers]
        yield person.at, " ".join([f"{person.name} is here.", person.says, *answers]).strip()
    for room in quest.rooms:
        at = next((row.index(room.mark), y) for y, row in enumerate(rows) if room.mark in row)
        if room.note:
            yield at, f"{room.name}. {room.note}"
        if room.treasure and (text := _told(room.treasure, palette, "The hero finds")):
            yield at, f"On a search for treasure: {text}"
    for door in quest.doors:
        facts = [f"called {door.id}"] * bool(door.id) + ["jammed"] * door.jammed
        facts += [f"locked, and needs the {door.key or 'key'}"] * door.locked
        facts += ["one that locks behind the party"] * door.locks_behind
        if facts:
            yield door.between[0], f"This door is {', '.join(facts)}."


def _events(quest: Quest, palette: Palette) -> Iterator[str]:
    for trigger in quest.triggers:
        causes = [f"{name} opens" for name in trigger.opened]
        causes += [f"{name} falls" for name in trigger.slain]
        yield f"When {' or '.join(causes)}: {_told(trigger, palette, 'The party gets')}"
    if quest.victory:
        yield f"When the quest is won: {quest.victory}"
