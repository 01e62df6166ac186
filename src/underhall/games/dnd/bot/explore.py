"""A hero's turn with no monster on the board: recover, search, loot, gather, and open the door."""

from underhall.dungeon.grid import Mask, Square, squares
from underhall.dungeon.layout import Doorway
from underhall.engine.decision import Advice
from underhall.games.dnd.bot import care
from underhall.games.dnd.bot.mind import Mind
from underhall.games.dnd.questions import END_TURN
from underhall.games.dnd.rules import traps
from underhall.games.dnd.state import ACTIONS, Hero, Turn

_GATHERED = 3
"""A hero this many squares from a door is ready for it to open."""
_WORTH_HEALING = 3


def advise(mind: Mind, turn: Turn) -> Advice | None:
    return (
        care.revive(mind)
        or care.drink(mind)
        or care.go_to_the_fallen(mind)
        or care.heal(mind, at_or_below=_WORTH_HEALING)
        or care.equip(mind)
        or care.share(mind)
        or _clear_traps(mind)
        or _wait_for_the_search(mind, turn)
        or care.go_to_the_hurt(mind, at_or_below=care.NEARLY_DEAD)
        or care.deliver(mind)
        or _loot(mind)
        or _press_on(mind, turn)
    )


def _clear_traps(mind: Mind) -> Advice | None:
    if mind.offered("search"):
        return Advice("search", "before anyone treads on a trap")
    for [trap] in mind.offered("disable"):
        return Advice(f"disable:{trap}", "to make the way safe")
    survey = mind.survey
    if not mind.world.can(mind.hero, "disable"):
        return None
    if survey.floor.beside(mind.hero.at) & survey.traps:
        return Advice(END_TURN)
    move = mind.toward(survey.floor.step(survey.traps))
    return Advice(move, "to deal with a trap") if move else None


def _wait_for_the_search(mind: Mind, turn: Turn) -> Advice | None:
    """A searcher steps just inside a new room, and the others keep still until that is done."""
    world, state, survey = mind.world, mind.state, mind.survey
    for hero in state.living():
        if traps.is_searcher(world, hero):
            rooms = set(survey.explored.rooms) - {*state.cleared, *hero.searched_out}
            unsearched = sum(world.layout.room_squares[room] for room in rooms)
            if hero is mind.hero and unsearched >> hero.at & 1:
                return Advice(END_TURN)
            if hero is mind.hero and (move := mind.toward(unsearched & survey.free)):
                return Advice(move, "to search the room")
            if unsearched & (survey.in_time(hero) | 1 << hero.at):
                return Advice(
                    END_TURN, "until the room is searched" if turn.actions == ACTIONS else ""
                )
    return None


def _loot(mind: Mind) -> Advice | None:
    mine = _my_chests(mind)
    for [chest] in mind.offered("chest"):
        if mine >> mind.world.grid.named[chest] & 1:
            return Advice(f"chest:{chest}", "while all is quiet")
    if not mine:
        return None
    beside = mind.survey.floor.step(mine)
    move = None if beside >> mind.hero.at & 1 else mind.toward(beside)
    return Advice(move, "toward a chest") if move else Advice(END_TURN)


def _my_chests(mind: Mind) -> Mask:
    """Each chest is left to the nearest hero, counting a full pack as a longer walk."""
    mine = 0
    for chest in squares(mind.survey.chests):
        far = _distances(mind, chest)
        if far and min(far, key=lambda name: far[name] + _reluctance(mind, name)) == mind.hero.id:
            mine |= 1 << chest
    return mine


def _reluctance(mind: Mind, name: str) -> int:
    hero = mind.state.heroes[name]
    return 4 * (len(hero.items) == mind.world.box.heroes[name].max_items) + 6 * (hero.hp == 1)


def _distances(mind: Mind, square: Square) -> dict[str, int]:
    """How far each living hero is from a square, by ways clear of traps."""
    survey = mind.survey
    rings = survey.floor.rings(1 << square, (survey.free | survey.heroes) & ~survey.traps)
    return {
        hero.id: steps
        for steps, ring in enumerate(rings)
        if ring & survey.heroes
        for hero in mind.state.living()
        if ring >> hero.at & 1
    }


def _press_on(mind: Mind, turn: Turn) -> Advice | None:
    """Everyone makes for the same door. It is opened once the party has caught up."""
    survey, hero = mind.survey, mind.hero
    chosen = _next_door(mind)
    if chosen is None:
        return None
    door, square = chosen
    far = _distances(mind, square)
    ready = not any(_busy(mind, other, far) for other in mind.state.living() if other is not hero)
    ready = ready and not any(_distances(mind, chest) for chest in squares(survey.chests))
    if ready and [door.id] in mind.offered("open"):
        return Advice(f"open:{door.id}", "now that the party is ready")
    needed = ready or far.get(hero.id, _GATHERED + 1) > _GATHERED or survey.traps >> square & 1
    if needed and (move := mind.toward(1 << square)):
        return Advice(move, "toward the next door")
    return Advice(END_TURN, "to let the others catch up" if turn.actions == ACTIONS else "")


def _busy(mind: Mind, hero: Hero, far: dict[str, int]) -> bool:
    lagging = far.get(hero.id, 0) > _GATHERED + 1
    return lagging or bool(care.patients(mind, hero, care.NEARLY_DEAD) and hero.id in far)


def _next_door(mind: Mind) -> tuple[Doorway, Square] | None:
    """The door to the unknown that is nearest to the party as a whole."""
    survey = mind.survey
    known, cross = survey.floor.squares, survey.free | survey.heroes
    doors = [door for door in survey.explored.shut_doors if door.sides & ~known]

    def distance(side: Square) -> int:
        rings = survey.floor.rings(1 << side, cross)
        return sum(n * (ring & survey.heroes).bit_count() for n, ring in enumerate(rings))

    sides = [(door, side) for door in doors for side in squares(door.sides & known)]
    return min(sides, key=lambda pair: distance(pair[1]), default=None)
