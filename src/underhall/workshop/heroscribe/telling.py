"""Puts into lettered notes what HeroScribe has no object for."""

from collections.abc import Iterator

from underhall.dungeon.kit import Palette
from underhall.dungeon.points import distance
from underhall.dungeon.quest import Effect, Quest
from underhall.engine.scene import Point
from underhall.workshop.heroscribe import ids

_STATS = ("move", "attack", "defend", "body", "mind")


def lettered(quest: Quest, palette: Palette) -> tuple[list[tuple[str, Point]], list[str]]:
    """The marks, and the notes."""
    rows, known = quest.rows, [*ids.LETTERS.values(), *ids.ARROWS.values()]
    marks = [(note.letter, note.at) for note in quest.notes if note.letter in known]
    texts: dict[str, list[str]] = {letter: [] for letter, _ in marks}
    general, unlettered = [f"Goal: {quest.goal.text}."], []
    for note in quest.notes:
        if not (text := _told(note, palette, "Here there is")):
            continue
        if note.letter in ids.LETTERS.values():
            texts[note.letter].append(text)
        elif note.at in (quest.stairs, quest.entrance):
            general.append(text)
        else:
            unlettered.append((note.at, text))
    # An imported chest holds the words of the bare mark beside it.
    bare = [(k, at) for k, at in marks if not texts[k] and k in ids.LETTERS.values()]
    for chest in quest.chests:
        if text := _told(chest, palette, "This chest contains"):
            x, y = chest.at
            near = [
                (distance(at, chest.at), k) for k, at in bare if rows[at[1]][at[0]] == rows[y][x]
            ]
            if near and chest.note:
                texts[min(near)[1]].append(text)
            else:
                unlettered.append((chest.at, text))
    spare = [letter for letter in ids.LETTERS.values() if letter not in texts and "-" not in letter]
    for at, text in [*unlettered, *_others(quest, palette)]:
        letter = next((k for k, held in texts.items() if held == [text]), "")
        if letter := letter or (spare.pop(0) if spare else ""):
            marks.append((letter, at))
            texts[letter] = [text]
        else:
            general.append(f"At column {at[0] + 1}, row {at[1] + 1}: {text}")
    general += _events(quest, palette)
    notes = [f"{k}: {' '.join(dict.fromkeys(texts[k]))}" for k in known if texts.get(k)]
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
    return " ".join(filter(None, parts))


def _others(quest: Quest, palette: Palette) -> Iterator[tuple[Point, str]]:
    rows, kinds = quest.rows, {part.id: part.name for part in palette.monsters}
    for monster in quest.monsters:
        stats = [f"{k} {getattr(monster, k)}" for k in _STATS if getattr(monster, k) is not None]
        stats += [f"spells: {', '.join(monster.spells)}"] * bool(monster.spells)
        stats += ["an archer"] * monster.archer
        if stats or monster.name or monster.kind not in ids.MONSTERS.values():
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
