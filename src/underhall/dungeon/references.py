"""Whether each name in a quest stands for something: in the box, or elsewhere in the quest."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import FieldInfo, fields

from underhall.dungeon.quest import Quest
from underhall.engine.errors import unknown
from underhall.engine.rules import DM

# For each kind of goal, the keys that it must have and those that it may.
GOAL_KEYS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "defeat-all": ((), ("monster",)),
    "defeat": (("monster",), ("weapon",)),
    "find": (("items",), ()),
    "collect": (("items",), ()),
    "open": (("door",), ()),
    "escape": (("exit",), ()),
    "escort": (("person",), ()),
}


class Kinds(NamedTuple):
    """What a game's box lets a quest name."""

    heroes: Collection[str]
    monsters: Mapping[str, str]
    """Each with the ground that it cannot stand on, if there is one."""
    traps: Collection[str]
    furniture: Collection[str]
    items: Collection[str]
    weapons: Collection[str]
    goals: Collection[str]
    keys: Mapping[str, str]
    """For the file (`""`) and each of its sections, the optional keys that the game reads."""
    people: Collection[str] = ()
    spells: Collection[str] = ()
    furniture_traps: Collection[str] = ()
    pieces: Mapping[str, int] = {}
    """How many a real box holds of each kind of piece, of `chest` and of `door`."""


def errors(quest: Quest, kinds: Kinds) -> Iterator[str]:
    if foreign := list(_foreign_keys(quest, kinds)):
        yield from foreign
        return
    yield from _box_errors(quest, kinds)
    yield from _naming_errors(quest, kinds)
    doors = [door.id for door in quest.doors if door.id]
    chests = [chest.id for chest in quest.chests if chest.id]
    villains = [monster.id for monster in quest.monsters if monster.id]
    for number, trigger in enumerate(quest.triggers, 1):
        place = f"triggers #{number}"
        if not (trigger.opened or trigger.slain):
            yield f"{place}: nothing sets it off; fill in `opened`"
        yield from _unknown(f"{place}, opened", "door or chest", trigger.opened, doors + chests)
        yield from _unknown(f"{place}, slain", "villain", trigger.slain, villains)
    keys = [effect.key for _, effect in quest.effects if effect.key]
    for number, door in enumerate(quest.doors, 1):
        yield from _unknown(f"doors #{number}", "key", filter(None, [door.key]), keys)
    for place, effect in quest.effects:
        yield from _unknown(f"{place}, open", "door", effect.open, doors)
        if effect.reputation and not effect.deed:
            yield f"{place}: a change of reputation needs the name of a `deed`"
    yield from _goal_errors(quest, kinds, doors)


def _foreign_keys(quest: Quest, kinds: Kinds) -> Iterator[str]:
    """The format serves several games, and what one of them would ignore is most likely a slip."""
    parts: list[tuple[str, str, Any]] = [("", "", quest), ("goal", "goal: ", quest.goal)]
    for section in kinds.keys.keys() - {"", "goal"}:
        parts += [
            (section, f"{section} #{n}: ", p) for n, p in enumerate(getattr(quest, section), 1)
        ]
    for section, place, part in sorted(parts, key=lambda each: each[0]):
        for field in _optional(part.__class__):
            given = getattr(part, field.name) != field.default
            if given and field.encode_name not in kinds.keys[section].split():
                yield f"{place}this game has no use for the key `{field.encode_name}`"


@cache
def _optional(kind: Any) -> list[FieldInfo]:
    return [field for field in fields(kind) if not field.required]


def _unknown(place: str, what: str, given: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for name in given:
        if name not in known:
            yield f"{place}: {unknown(what, name, known)}"


def _box_errors(quest: Quest, kinds: Kinds) -> Iterator[str]:
    for section, what in (
        ("monsters", "monster"),
        ("traps", "trap"),
        ("furniture", "furniture"),
        ("people", "kind of person"),
    ):
        for number, piece in enumerate(getattr(quest, section), 1):
            yield from _unknown(f"{section} #{number}", what, [piece.kind], getattr(kinds, section))
    for number, room in enumerate(quest.rooms, 1):
        yield from _unknown(f"rooms #{number}, monsters", "monster", room.monsters, kinds.monsters)
    for place, effect in quest.effects:
        yield from _unknown(f"{place}, monsters", "monster", effect.monsters, kinds.monsters)
        yield from _unknown(place, "item", filter(None, [effect.item]), kinds.items)
    for number, monster in enumerate(quest.monsters, 1):
        yield from _unknown(f"monsters #{number}", "spell", monster.spells, kinds.spells)
    yield from _unknown("wandering", "monster", filter(None, [quest.wandering]), kinds.monsters)
    for number, gear in enumerate(quest.gear, 1):
        yield from _unknown(f"gear #{number}", "hero", [gear.hero], kinds.heroes)
        yield from _unknown(f"gear #{number}", "item", gear.items, kinds.items)


def _naming_errors(quest: Quest, kinds: Kinds) -> Iterator[str]:
    taken: dict[str, str] = {}
    for section in ("doors", "chests", "monsters", "people"):
        for number, each in enumerate(getattr(quest, section), 1):
            place = f"{section} #{number}"
            if each.id and taken.setdefault(each.id, place) != place:
                yield f"{place}: {taken[each.id]} is already called {each.id!r}"
    for section in ("monsters", "people"):
        for number, each in enumerate(getattr(quest, section), 1):
            name = each.id
            if name and (":" in name or not name[0].isalpha()):
                yield f"{section} #{number}: a name begins with a letter and has no colon"
            elif (
                name in (DM, *kinds.heroes, *kinds.people)
                or name.rstrip("0123456789-") in kinds.monsters
            ):
                yield f"{section} #{number}: {each.name!r} could be taken for another figure"


def _goal_errors(quest: Quest, kinds: Kinds, doors: Collection[str]) -> Iterator[str]:
    goal = quest.goal
    yield from _unknown("goal", "kind of goal in this game", [goal.kind], kinds.goals)
    needed, allowed = GOAL_KEYS[goal.kind]
    allowed += ("exit",)
    for key in ("monster", "weapon", "items", "door", "person", "exit"):
        if key in needed and not getattr(goal, key) and not (key == "exit" and quest.as_drawn):
            yield f"goal: {goal.kind!r} needs the key `{key}`"
        elif getattr(goal, key) and key not in (*needed, *allowed):
            yield f"goal: {goal.kind!r} has no use for the key `{key}`"
    if goal.kind == "defeat-all" and not quest.roster:
        yield "goal: the quest has no monster to defeat"
        return
    names = [monster.id for monster in quest.monsters if monster.id]
    monsters = names if goal.kind == "defeat" else sorted(set(quest.roster))
    hidden = [effect.item for _, effect in quest.effects if effect.item]
    wards = [p.id for p in quest.people if not p.answers or any(a.follows for a in p.answers)]
    for what, given, known in (
        ("monster", [goal.monster], monsters),
        ("chest with the item", goal.needs, hidden),
        ("door", [goal.door], doors),
        ("person who could follow called", [goal.person], wards),
    ):
        for name in filter(None, given):
            if name not in known:
                yield f"goal: in this quest {unknown(what, name, known)}"
    if goal.weapon in hidden and goal.weapon not in kinds.weapons:
        yield f"goal: {goal.weapon!r} is not a weapon"
