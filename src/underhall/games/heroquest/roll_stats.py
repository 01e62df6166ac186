"""How well each roll went, for the table of each seat's luck."""

from collections.abc import Iterator

from underhall.engine.events import Event
from underhall.engine.luck import Trial
from underhall.engine.rules import DM
from underhall.engine.words import _
from underhall.games.heroquest import events as e
from underhall.games.heroquest.box import BLACK, D6, SKULL, WHITE
from underhall.games.heroquest.world import World


def trials(world: World, event: Event) -> Iterator[Trial]:
    match event:
        case e.Attacked(attacker=figure, dice=dice):
            yield from _combat(world, figure, _("Skulls in attack"), dice, SKULL)
        case e.Defended(figure=figure, dice=dice):
            shield = WHITE if figure in world.seats else BLACK
            yield from _combat(world, figure, _("Shields in defence"), dice, shield)
        case e.MoveRolled(hero=hero, dice=dice, kept=kept) if hero in world.seats and dice[kept:]:
            each = [Trial.among(hero, "", face, D6) for face in dice[kept:]]
            yield Trial.total(hero, _("Movement rolled"), each)


def _combat(world: World, figure: str, what: str, dice: e.Faces, wanted: str) -> Iterator[Trial]:
    """A follower has no seat, and so no luck."""
    if dice and figure not in world.people:
        seat = figure if figure in world.seats else DM
        scores = {face: 1 if face == wanted else 0 for face in world.box.combat_die}
        die = [scores[face] for face in world.box.combat_die]
        yield Trial.total(seat, what, [Trial.among(seat, "", scores[str(f)], die) for f in dice])
