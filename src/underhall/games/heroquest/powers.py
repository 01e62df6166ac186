"""The rules that a box holds, and what they may name."""

from underhall.dungeon.script.checks import Vocabulary
from underhall.dungeon.script.script import Parts, Power
from underhall.games.heroquest.box import BLACK, COMBAT_DIE, RED_DIE, SKULL, WHITE, Box
from underhall.games.heroquest.state import Condition

CONDITIONS = {each.value: each for each in Condition if each != Condition.UNSHIELDED}
"""Those that a rule can set."""


def parts(box: Box) -> Parts:
    figures = box.people | box.heroes
    powers = [Power("figure", name, card.rules) for name, card in figures.items()]
    powers += [Power("figure", name, card.rules) for name, card in box.monsters.items()]
    powers += [Power("item", name, item.rules) for name, item in box.items.items()]
    powers += [Power("trap", name, trap.rules) for name, trap in box.traps.items()]
    powers += [Power("label", name, kind.rules) for name, kind in box.conditions.items()]
    return Parts(powers, box.house_rules, box.tiles, box.doors)


def vocabulary(box: Box) -> Vocabulary:
    spells = {**box.spells, **box.chaos_spells}
    elements = sorted({spell.element for spell in spells.values() if spell.element})
    known = {
        "figure": [*box.heroes, *box.monsters, *box.people],
        "monster": list(box.monsters),
        "item": [name for name, item in box.items.items() if not item.own],
        "spell": list(box.spells),
        "trap": list(box.traps),
        "die": [RED_DIE, COMBAT_DIE],
        "face": [SKULL, WHITE, BLACK],
        "means": [*elements, *box.items, *spells, *box.traps, *box.tiles],
    }
    rules = [rule for tile in box.tiles.values() for rule in tile.rules]
    rules += [rule for door in box.doors.values() for rule in door.rules]
    flags = {then.set or then.add or "" for rule in rules for then in rule.consequences}
    return Vocabulary(known, conditions=[*CONDITIONS, *box.conditions], flags=flags)
