"""Searching for traps, disabling them and springing them."""

from collections.abc import Sequence

from underhall.dungeon.grid import Square, squares
from underhall.games.dnd.box import STOP_SEARCHING
from underhall.games.dnd.events import DisableTried, Searched, TrapSprung
from underhall.games.dnd.questions import PASS, Hindsight
from underhall.games.dnd.rules import gear, harm
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Hero, State, Trap
from underhall.games.dnd.world import Play, World

TOKENS_NEEDED = 3
TOKENS_HEAL = 2

_Found = tuple[tuple[Square, str], ...]


def is_searcher(world: World, hero: Hero) -> bool:
    return world.can(hero, "search") or "search" in world.kit(hero).effects


def can_search(world: World, state: State, hero: Hero) -> bool:
    room = world.room(hero.at)
    return room not in state.cleared and room not in hero.searched_out and is_searcher(world, hero)


def search(play: Play, hero: Hero) -> None:
    world, state, room = play.world, play.state, play.world.room(hero.at)
    eyes = play.roll(world.box.dice["search"].faces, by=hero.id, rule="dnd.search")
    found: _Found = ()
    if eyes == STOP_SEARCHING:
        hero.searched_out += (room,)
    elif eyes:
        survey, inside = Survey(world, state), world.layout.room_of(hero.at)
        rings = survey.floor.rings(1 << hero.at, survey.explored.walkable & ~survey.chests)
        walled_off = inside & ~sum(rings)
        nearest_first = [s for ring in (*rings, walled_off) for s in squares(ring & inside)]
        found = _uncover(play, hero, nearest_first, eyes, rule="dnd.search")
        if len(found) < eyes:
            state.cleared += (room,)
    play.record(Searched(hero.id, eyes, found), rule="dnd.search")


def disable(play: Play, hero: Hero) -> None:
    """The hero stands on the trap."""
    trap = play.state.traps[hero.at]
    disabled = bool(play.roll(play.world.box.dice["disable"].faces, by=hero.id, rule="dnd.disable"))
    play.record(DisableTried(hero.id, trap.kind, disabled), rule="dnd.disable")
    if not disabled:
        spring(play, hero)
        return
    trap.armed = False
    hero.trap_tokens += 1
    if hero.trap_tokens == TOKENS_NEEDED:
        hero.trap_tokens = 0
        harm.heal(play, hero, TOKENS_HEAL, rule="dnd.trap-tokens")


def first_on(play: Play, hero: Hero, path: Sequence[Square]) -> Square | None:
    """The first armed trap that a hero would tread on. A monster on a trap keeps it shut."""
    world, state = play.world, play.state
    rooms, cleared = world.layout.room_at, state.cleared
    if unknown := [s for s in path if rooms[s] not in cleared and s not in state.traps]:
        for monster in state.monsters.values():
            if monster.at in unknown:
                unknown.remove(monster.at)
    if unknown and (found := _uncover(play, hero, unknown, 1, rule="dnd.trap")):
        return found[0][0]
    # No route treads on a known trap before its last square.
    known = state.traps.get(path[-1])
    return path[-1] if known and known.armed else None


def spring(play: Play, hero: Hero) -> bool:
    """Spring the trap under the hero. False if a potion cancels it."""
    trap = play.state.traps[hero.at]
    trap.armed = False
    play.state.halt_walks()
    play.record(TrapSprung(hero.id, trap.kind, hero.at), rule="dnd.trap")
    if cancelled(play, hero, trap.kind):
        return False
    harm.wound(play, hero, play.world.box.traps[trap.kind].damage, rule="dnd.trap")
    harm.cut_turn_short(play, hero, rule="dnd.trap")
    return True


def cancelled(play: Play, victim: Hero, trap: str) -> bool:
    for hero in play.state.living():
        if potion := play.world.kit(hero).effects.get("hindsight"):
            options = [f"use:{potion}", PASS]
            if play.ask(hero.id, Hindsight(victim.id, trap), options, PASS) != PASS:
                gear.expend(play, hero, potion)
                return True
    return False


def _uncover(play: Play, hero: Hero, places: list[Square], most: int, *, rule: str) -> _Found:
    hidden, known = play.world.layout.traps, play.state.traps
    there = [(s, hidden[s]) for s in places if s in hidden and s not in known]
    found = play.peek(tuple(there[:most]), _Found, by=hero.id, rule=rule)
    for square, kind in found:
        known[square] = Trap(kind, armed=True)
        play.state.halt_walks()
    return found
