"""Each event as a line of the log, with what to animate for it.

A teller gives None for an event that is another's. It is given `who`, the name of the figure that
the event is about.
"""

from underhall.dungeon.script import lines as scripted
from underhall.engine.events import Event
from underhall.engine.scene import Line
from underhall.games.dnd.view import dice, names
from underhall.games.dnd.view.log import combat, course, items
from underhall.games.dnd.world import World

_TELLERS = (*course.TELLERS, *combat.TELLERS, *items.TELLERS)

_SUBJECTS = "figure", "attacker", "healer", "giver", "hero", "monster"
"""The first of these fields that an event has says whom it is about."""


def tell(world: World, event: Event) -> Line:
    subject = next((getattr(event, field) for field in _SUBJECTS if hasattr(event, field)), "")
    who = names.name(world, subject) if subject else ""
    for teller in _TELLERS:
        if line := teller(world, event, who):
            if subject and line.style == "plain":
                line.colour = names.colour(world, subject)
            return line
    if line := scripted.tell(world, event, names.name, dice.whole_die):
        return line
    raise TypeError(event)
