"""The dice, as they are shown."""

from collections.abc import Iterable

from underhall.engine.dice import Die
from underhall.engine.scene import Face
from underhall.engine.words import N_, _, ngettext, translate
from underhall.games.dnd.box import PIPS, SPECIAL, STOP_SEARCHING
from underhall.games.dnd.world import World

_IN_A_SENTENCE = {
    "Yellow": N_("yellow"),
    "Orange": N_("orange"),
    "Red": N_("red"),
    "Purple": N_("purple"),
    "Special": N_("special"),
    "Search": N_("search"),
    "Disable": N_("disable"),
    "Turn Undead": N_("turn undead"),
}
"""The standard dice's names, as in "2 yellow dice". A user's own name stays as it is."""


def kind(world: World, die: str) -> str:
    name = world.box.dice[die].name
    return translate(_IN_A_SENTENCE.get(name, name))


def shows(die: str, shown: int) -> str:
    if shown == STOP_SEARCHING:
        return _("stop")
    if not shown:
        return _("sprung") if die == "disable" else _("blank")
    if die == SPECIAL:
        return ngettext("{n} star", "{n} stars", shown)
    if die == "search":
        return ngettext("{n} eye", "{n} eyes", shown)
    if die == "disable":
        return ngettext("{n} cog", "{n} cogs", shown)
    if die == "turn-undead":
        return ngettext("{n} skull", "{n} skulls", shown)
    return ngettext("{n} sword", "{n} swords", shown)


def face(world: World, die: str, shown: int) -> Face:
    part = world.box.dice[die]
    label = _("{name} die: {face}", name=translate(part.name), face=shows(die, shown))
    if shown == STOP_SEARCHING:
        return Face(label, part.colour, icon="hand", count=1)
    if die == "disable" and not shown:
        return Face(label, part.colour, icon="wolf-trap", count=1)
    return Face(label, part.colour, part.icon, shown)


def faces(world: World, rolled: Iterable[tuple[str, int]]) -> list[Face]:
    return [face(world, die, shown) for die, shown in rolled]


def whole_die(world: World, die: str) -> Die:
    if die not in world.box.dice:
        return Die(
            _("six-sided"), {pips: Face(str(pips), "#efe6d0", text=str(pips)) for pips in PIPS}
        )
    sides = world.box.dice[die].faces
    return Die(kind(world, die), {shown: face(world, die, shown) for shown in sides})


def unrolled(world: World, dice: Iterable[str]) -> list[Face]:
    """Each die by its best face, so that its colour is not all that tells it from the others."""
    return [
        Face(_("{name} die", name=translate(part.name)), part.colour, part.icon, max(part.faces))
        for part in map(world.box.dice.__getitem__, dice)
    ]
