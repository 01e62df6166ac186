"""Whether each name in a quest stands for something: in the box, or elsewhere in the quest."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import FieldInfo, fields

from underhall.dungeon.quest import Quest
from underhall.dungeon.script import checks
from underhall.dungeon.script.checks import Vocabulary
from underhall.dungeon.script.vocabulary import WHOLE_GOAL
from underhall.engine.errors import no_such, with_hint
from underhall.engine.problems import WHOLE_FILE, Place, Problem, Text
from underhall.engine.rules import DM
from underhall.engine.words import N_

# For each kind of goal, the keys that it must have and those that it may.
GOAL_KEYS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "defeat-all": ((), ("monster",)),
    "defeat": (("monster",), ("weapon",)),
    "find": (("items",), ()),
    "collect": (("items",), ()),
    "open": (("door",), ()),
    "escape": (("exit",), ()),
    "escort": (("person",), ()),
    "goals": ((), ()),
}

_NAMED = ("doors", "chests", "monsters", "people", "levers", "links", "tiles")
"""The sections whose entries share one set of names."""

FOREIGN_KEY = N_("this game has no use for the key `{key}`")
GOAL_NEEDS_KEY = N_("{kind!r} needs the key `{key}`")
GOAL_IGNORES_KEY = N_("{kind!r} has no use for the key `{key}`")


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
    tiles: Collection[str] = ()
    doors: Collection[str] = ()
    vocabulary: Vocabulary = Vocabulary()


def errors(quest: Quest, kinds: Kinds) -> Iterator[Problem]:
    if foreign := list(_foreign_keys(quest, kinds)):
        yield from foreign
        return
    yield from _box_errors(quest, kinds)
    yield from _naming_errors(quest, kinds)
    doors = [door.id for door in quest.doors if door.id]
    keys = [then.key for _place, then in quest.consequences if then.key]
    for place, door in quest.entries("doors"):
        if door.key:
            yield from _unknown(place, "key", [door.key], keys)
    yield from checks.quest_errors(quest, kinds.vocabulary)
    yield from _goal_key_errors(quest, kinds)
    yield from _goal_name_errors(quest, kinds, doors)


def _foreign_keys(quest: Quest, kinds: Kinds) -> Iterator[Problem]:
    """The format serves several games, and what one of them would ignore is most likely a slip."""
    parts: list[tuple[Place, Any]] = [(WHOLE_FILE, quest), (Place("goal"), quest.goal)]
    parts += quest.entries(*(kinds.keys.keys() - {"", "goal"}))
    for place, part in sorted(parts, key=lambda each: each[0].section):
        for field in _optional(part.__class__):
            given = getattr(part, field.name) != field.default
            if given and field.encode_name not in kinds.keys[place.section].split():
                yield Problem(place, Text(FOREIGN_KEY, (("key", field.encode_name),)))


@cache
def _optional(kind: Any) -> list[FieldInfo]:
    return [field for field in fields(kind) if not field.required]


def _unknown(
    place: Place, kind: str, given: Iterable[str], known: Collection[str]
) -> Iterator[Problem]:
    for name in given:
        if name not in known:
            yield Problem(place, no_such(kind, name, known))


def _box_errors(quest: Quest, kinds: Kinds) -> Iterator[Problem]:
    for section, kind in (
        ("monsters", "monster"),
        ("traps", "trap"),
        ("furniture", "furniture"),
        ("people", "kind of person"),
    ):
        for place, piece in quest.entries(section):
            yield from _unknown(place, kind, [piece.kind], getattr(kinds, section))
    for place, room in quest.entries("rooms"):
        yield from _unknown(place["monsters"], "monster", room.monsters, kinds.monsters)
    for place, chest in quest.entries("chests"):
        yield from _unknown(place, "item", filter(None, [chest.item]), kinds.items)
    for section, sort, known in (
        ("tiles", "tile", [*kinds.tiles, *kinds.furniture]),
        ("links", "tile", kinds.tiles),
        ("doors", "kind of door", kinds.doors),
    ):
        for place, piece in quest.entries(section):
            yield from _unknown(place, sort, filter(None, [piece.kind]), known)
    for place, monster in quest.entries("monsters"):
        yield from _unknown(place, "spell", monster.spells, kinds.spells)
    if quest.wandering:
        yield from _unknown(Place("wandering"), "monster", [quest.wandering], kinds.monsters)
    for place, gear in quest.entries("gear"):
        yield from _unknown(place, "hero", [gear.hero], kinds.heroes)
        yield from _unknown(place, "item", gear.items, kinds.items)


def _naming_errors(quest: Quest, kinds: Kinds) -> Iterator[Problem]:
    taken: dict[str, Place] = {}
    for place, each in quest.entries(*_NAMED):
        if each.id in taken:
            yield place.problem(
                "{other} is already called {name!r}", other=taken[each.id], name=each.id
            )
        elif each.id:
            taken[each.id] = place
    goals = [WHOLE_GOAL]
    for place, goal in quest.entries("goals"):
        if goal.id in goals:
            yield place.problem("another goal is already called {name!r}", name=goal.id)
        goals.append(goal.id)
    for place, figure in quest.entries("monsters", "people"):
        name = figure.id
        if name and (":" in name or not name[0].isalpha()):
            yield place.problem("a name begins with a letter and has no colon")
        elif (
            name in (DM, *kinds.heroes, *kinds.people)
            or name.rstrip("0123456789-") in kinds.monsters
        ):
            yield place.problem("{name!r} could be taken for another figure", name=figure.name)


def _goal_key_errors(quest: Quest, kinds: Kinds) -> Iterator[Problem]:
    goal, place = quest.goal, Place("goal")
    yield from _unknown(place, "kind of goal in this game", [goal.kind], kinds.goals)
    needed, allowed = GOAL_KEYS[goal.kind]
    for key in ("monster", "weapon", "items", "door", "person", "exit"):
        given, holes = getattr(goal, key), (("kind", goal.kind), ("key", key))
        if key in needed and not given and not (key == "exit" and quest.as_drawn):
            yield Problem(place, Text(GOAL_NEEDS_KEY, holes))
        elif given and key not in (*needed, *allowed, "exit"):
            yield Problem(place, Text(GOAL_IGNORES_KEY, holes))


def _goal_name_errors(quest: Quest, kinds: Kinds, doors: Collection[str]) -> Iterator[Problem]:
    goal, place = quest.goal, Place("goal")
    if goal.kind == "defeat-all" and not quest.roster:
        yield place.problem("the quest has no monster to defeat")
        return
    names = [monster.id for monster in quest.monsters if monster.id]
    monsters = names if goal.kind == "defeat" else sorted(set(quest.roster))
    hidden = [then.give for _place, then in quest.consequences if then.give]
    followers = [
        person.id
        for person in quest.people
        if not person.answers or any(answer.follows for answer in person.answers)
    ]
    for template, given, known in (
        (N_("in this quest there is no monster {name!r}"), [goal.monster], monsters),
        (N_("in this quest there is no chest with the item {name!r}"), goal.needs, hidden),
        (N_("in this quest there is no door {name!r}"), [goal.door], doors),
        (
            N_("in this quest there is no person who could follow called {name!r}"),
            [goal.person],
            followers,
        ),
    ):
        for name in given:
            if name and name not in known:
                yield Problem(place, with_hint(template, name, known))
    if goal.weapon in hidden and goal.weapon not in kinds.weapons:
        yield place.problem("{item!r} is not a weapon", item=goal.weapon)
