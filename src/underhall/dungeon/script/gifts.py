"""When a campaign tries a quest again, what a rule gave on an earlier try is not given twice."""

from underhall.dungeon.script.scope import Scope
from underhall.dungeon.script.script import ONCE
from underhall.dungeon.script.vocabulary import EVERYTHING, Then


def is_one(scope: Scope, then: Then) -> bool:
    """What the goal or a rule asks for is always to be had, or the quest could not be won."""
    stage, item = scope.stage, then.give
    if item is None:
        return (then.gold or 0) > 0
    if item == EVERYTHING or stage.is_needed(item):
        return False
    return item not in stage.script.asked_for or any(item in h.items for h in stage.survivors())


def were_given(scope: Scope, consequences: tuple[Then, ...], held: bool) -> bool:
    """If not, they are noted as given now. What can be had again and again is never noted."""
    entry, memory = scope.entry, scope.memory
    is_done_once = entry.repeat in ONCE if held else entry.repeat == "never"
    if not (scope.stage.pays_once and entry.secret and is_done_once):
        return False
    if entry.bought or any((then.gold or 0) < 0 for then in consequences):
        return False
    if entry.key in memory.paid:
        return any(is_one(scope, then) for then in consequences)
    if any(then.give or then.gold for then in consequences):
        memory.paid += (entry.key,)
    return False
