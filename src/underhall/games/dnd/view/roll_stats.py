"""How well each roll went. A roll counts as it first fell, since only poor ones are made again."""

from collections.abc import Iterator

from underhall.engine.events import Event
from underhall.engine.luck import Trial
from underhall.engine.rules import DM
from underhall.engine.words import N_, _, translate
from underhall.games.dnd import events as e
from underhall.games.dnd.box import SPECIAL
from underhall.games.dnd.world import World

_COUNTED = {
    "search": N_("Eyes in searches"),
    "disable": N_("Traps disabled"),
    "turn-undead": N_("Skulls against the undead"),
}


def trials(world: World, event: Event) -> Iterator[Trial]:
    match event:
        case e.Attacked(attacker=attacker, dice=dice):
            seat = attacker if attacker in world.seats else DM
            each = [_die(world, seat, "", die, face) for die, face in dice if die != SPECIAL]
            yield Trial.total(seat, _("Swords in attack"), each)
        case e.Searched(hero=hero, face=face):
            yield _single(world, hero, "search", face)
        case e.DisableTried(hero=hero, disabled=disabled):
            yield _single(world, hero, "disable", 1 if disabled else 0)
        case e.UndeadFaced(hero=hero, skulls=skulls):
            yield _single(world, hero, "turn-undead", skulls)
        # The events above hold only the roll that stood, so the one taken back counts as well.
        case e.RollReplaced(hero=hero, before=[(die, face)]) if hero and die in _COUNTED:
            yield _single(world, hero, die, face)


def _single(world: World, hero: str, die: str, face: int) -> Trial:
    return _die(world, hero, translate(_COUNTED[die]), die, face)


def _die(world: World, seat: str, what: str, die: str, face: int) -> Trial:
    """The hand that stops a search counts as a blank."""
    faces = [max(0, each) for each in world.box.dice[die].faces]
    return Trial.among(seat, what, max(0, face), faces)
