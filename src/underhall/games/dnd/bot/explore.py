"""A hero's turn with nothing to fight: recover, search, loot, gather, and open the door."""

from underhall.dungeon.floor import ANY_DISTANCE
from underhall.dungeon.grid import Mask, Square, mask, squares
from underhall.dungeon.layout import Doorway
from underhall.engine.chance import Chance
from underhall.engine.decision import Advice
from underhall.games.dnd.bot import care, packing
from underhall.games.dnd.bot.mind import Mind
from underhall.games.dnd.questions import END_TURN
from underhall.games.dnd.rules import doors, traps
from underhall.games.dnd.state import ACTIONS, Hero, Turn

_GATHERED = 3
"""A hero this many squares from a door is ready for it to open."""


def advise(mind: Mind, turn: Turn) -> Advice | None:
    urgent = care.revive(mind) or care.drink(mind) or care.go_to_the_fallen(mind)
    if urgent or _in_haste(mind):
        return urgent or _loot(mind) or press_on(mind, turn)
    return (
        care.heal(mind, at_or_below=mind.nearly_dead + 1)
        or packing.equip(mind)
        or packing.share(mind)
        or _clear_traps(mind)
        or _wait_for_the_search(mind, turn)
        or care.go_to_the_hurt(mind, at_or_below=mind.nearly_dead)
        or packing.deliver(mind)
        or _loot(mind)
        or press_on(mind, turn)
    )


def shuffle(mind: Mind, chance: Chance) -> Advice | None:
    free = list(squares(mind.reach.ends & ~mind.survey.traps))
    return Advice(mind.move_to(chance.pick(free)), "to make room") if free else None


def _in_haste(mind: Mind) -> bool:
    """Nobody waits after an idle round, or with a monster about that nothing in hand can harm."""
    return bool(mind.state.lull or mind.impatient or mind.survey.monsters & mind.region)


def _clear_traps(mind: Mind) -> Advice | None:
    for option in mind.magic("reveal").values():
        return Advice(option, "to see every trap at once")
    if mind.offered("search"):
        return Advice("search", "before anyone treads on a trap")
    survey = mind.survey
    if not (survey.traps and mind.world.can(mind.hero, "disable")):
        return None
    wanted = _worth_disabling(mind)
    for [trap] in mind.offered("disable"):
        if wanted >> mind.world.grid.named[trap] & 1:
            return Advice(f"disable:{trap}", "to make the way safe")
    if survey.floor.beside(mind.hero.at) & wanted:
        return Advice(END_TURN)
    move = mind.toward(survey.floor.step(wanted))
    return Advice(move, "to deal with a trap") if move else None


def _worth_disabling(mind: Mind) -> Mask:
    """A slip springs the trap, so one that could do grave harm is left unless it is in the way."""
    survey, found = mind.survey, mind.survey.traps & mind.region
    cross = survey.explored.walkable & ~(survey.chests | survey.traps)
    reached = survey.floor.flood(1 << mind.hero.at, cross)[-1]
    beyond = survey.explored.walkable & mind.region & ~reached
    in_the_way = survey.floor.step(beyond | survey.chests) | survey.explored.thresholds
    return found & in_the_way | mask(s for s in squares(found) if not _is_grave(mind, s))


def _is_grave(mind: Mind, trap: Square) -> bool:
    box = mind.world.box
    key = box.traps[mind.state.traps[trap].kind]
    worst = key.damage + (max(box.dice[key.die].faces) if key.die else 0)
    return worst >= mind.hero.hp or (key.effect == "resurrect" and bool(mind.state.slain))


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
    """How far each living hero is from a square, by ways clear of traps while doors are left."""
    survey = mind.survey
    avoided = survey.traps if _doors(mind) else 0
    rings = survey.floor.rings(
        1 << square, (survey.free | survey.heroes | survey.monsters) & ~avoided
    )
    return {
        hero.id: steps
        for steps, ring in enumerate(rings)
        if ring & survey.heroes
        for hero in mind.state.living()
        if ring >> hero.at & 1
    }


def press_on(mind: Mind, turn: Turn) -> Advice | None:
    """Everyone makes for the same door. It is opened once the party has caught up."""
    survey, hero = mind.survey, mind.hero
    chosen = _next_door(mind)
    if chosen is None:
        return None
    door, square = chosen
    far = _distances(mind, square)
    ready = not any(_busy(mind, other, far) for other in mind.state.living() if other is not hero)
    ready = ready and not any(_distances(mind, chest) for chest in squares(survey.chests))
    why = "now that the party is ready" if ready else "as there is nothing to gain by waiting"
    ready = ready or _in_haste(mind)
    if ready and [door.id] in mind.offered("open"):
        return Advice(f"open:{door.id}", why)
    # Under a curse nobody can pass a friend, so those in front must go all the way.
    needed = (
        ready
        or hero.curse == "burden"
        or far.get(hero.id, _GATHERED + 1) > _GATHERED
        or survey.traps >> square & 1
    )
    if needed and (move := mind.toward(1 << square)):
        return Advice(move, "toward the next door")
    return Advice(END_TURN, "to let the others catch up" if turn.actions == ACTIONS else "")


def _busy(mind: Mind, hero: Hero, far: dict[str, int]) -> bool:
    lagging = far.get(hero.id, 0) > _GATHERED + 1
    tending = bool(care.patients(mind, hero, mind.nearly_dead) and hero.id in far)
    return lagging or tending or _misplaces_the_weapon(mind, hero)


def _misplaces_the_weapon(mind: Mind, hero: Hero) -> bool:
    """Whether the hero has yet to draw the weapon that the goal needs, or to hand it over."""
    weapon = mind.world.goal.weapon
    if weapon not in hero.in_use:
        return weapon in hero.knapsack
    return any(
        mind.worth(weapon, h.id) > mind.worth(weapon, hero.id) + 1 for h in mind.state.living()
    )


def _doors(mind: Mind) -> list[Doorway]:
    """First a lock that the party has the key to, then the unknown, and then any other door."""
    known = mind.survey.floor.squares
    shut = [door for door in doors.openable(mind.survey) if door.sides & mind.region]
    unknown = [door for door in shut if door.sides & ~known]
    return [door for door in unknown if door.id in mind.state.locks] or unknown or shut


def _next_door(mind: Mind) -> tuple[Doorway, Square] | None:
    """The door that is nearest to the party as a whole.

    Villains live deep, so a party without the weapon that it needs tries the outer doors first.
    """
    survey, world = mind.survey, mind.world
    cross = survey.free | survey.heroes | survey.monsters
    origin = survey.heroes
    if world.goal.weapon and not mind.state.holder(world.goal.weapon):
        origin = world.layout.room_squares[world.quest.start] & cross

    def distance(side: Square) -> int:
        rings = survey.floor.rings(1 << side, cross)
        steps = [n * (ring & origin).bit_count() for n, ring in enumerate(rings)]
        return sum(steps) if sum(rings) & survey.heroes else ANY_DISTANCE

    sides = [(door, side) for door in _doors(mind) for side in squares(door.sides & mind.region)]
    return min(sides, key=lambda pair: distance(pair[1]), default=None)
