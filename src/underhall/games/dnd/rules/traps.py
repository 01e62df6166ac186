"""Searching for traps, disabling them and springing them."""

from collections.abc import Sequence

from underhall.dungeon.actions import To, Use
from underhall.dungeon.events import Transported, TrapSprung
from underhall.dungeon.grid import Square, only, squares, union
from underhall.dungeon.script import running
from underhall.engine.actions import PASS
from underhall.engine.rules import DM
from underhall.games.dnd.box import STOP_SEARCHING, TrapKey
from underhall.games.dnd.events import Cursed, DamageRolled, DisableTried, Searched, TrapsShown
from underhall.games.dnd.questions import Hindsight, Slide
from underhall.games.dnd.rules import dice, gear, harm
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Hero, State, Trap
from underhall.games.dnd.world import Play, World

TOKENS_NEEDED = 3
TOKENS_HEAL = 2
"""Each disabled trap gives a token, and a full set gives back hit points."""

_Found = tuple[tuple[Square, str], ...]


def is_searcher(world: World, hero: Hero) -> bool:
    return world.can(hero, "search") or "search" in world.kit(hero).effects


def can_search(world: World, state: State, hero: Hero) -> bool:
    room = world.room(hero.at)
    return room not in state.cleared and room not in hero.searched_out and is_searcher(world, hero)


def search(play: Play, survey: Survey, hero: Hero) -> None:
    world, state, room = play.world, play.state, play.world.room(hero.at)
    eyes = dice.roll(play, hero, "search", lambda face: 1 if face < 1 else 0, rule="dnd.search")
    found: _Found = ()
    if eyes == STOP_SEARCHING:
        hero.searched_out += (room,)
    elif eyes:
        inside = world.layout.room_of(hero.at)
        rings = survey.floor.rings(only(hero.at), survey.explored.walkable & ~survey.chests)
        walled_off = inside & ~union(rings)
        nearest_first = [s for ring in (*rings, walled_off) for s in squares(ring & inside)]
        found = _uncover(play, hero, nearest_first, eyes, rule="dnd.search")
        if len(found) < eyes:
            state.cleared += (room,)
    play.record(Searched(hero.id, eyes, found), rule="dnd.search")
    running.later(play, "searched", hero, where=world.layout.room_of(hero.at), means=("treasure",))


def show_all(play: Play, hero: Hero) -> None:
    """Every trap in the hero's room."""
    inside = list(squares(play.world.layout.room_of(hero.at)))
    found = _uncover(play, hero, inside, len(inside), rule="dnd.artifact")
    play.state.cleared += (play.world.room(hero.at),)
    play.record(TrapsShown(found), rule="dnd.artifact")


def disable(play: Play, hero: Hero) -> None:
    """The hero stands on the trap."""
    trap = play.state.traps[hero.at]
    face = dice.roll(
        play, hero, "disable", lambda cog: 0 if cog else dice.GRAVE, rule="dnd.disable"
    )
    disabled = face > 0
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
    rooms, unknown = world.layout.room_at, []
    for square in path:
        if rooms[square] not in state.cleared and square not in state.traps:
            unknown.append(square)
    if unknown and world.can(hero, "sneak"):
        for monster in state.monsters.values():
            if monster.at in unknown:
                unknown.remove(monster.at)
    if unknown and (found := _uncover(play, hero, unknown, 1, rule="dnd.trap")):
        return found[0][0]
    # No route treads on a known trap before its last square.
    known = state.traps.get(path[-1])
    if known and known.armed and all(each.at != path[-1] for each in state.monsters.values()):
        return path[-1]
    return None


def spring(play: Play, hero: Hero) -> bool:
    """Spring the trap under the hero. False if a potion cancels it."""
    trap = play.state.traps[hero.at]
    trap.armed = False
    play.state.halt_walks()
    play.record(TrapSprung(hero.id, trap.kind, hero.at), rule="dnd.trap")
    if cancelled(play, hero, trap.kind):
        return False
    running.later(play, "sprung", hero, where=only(hero.at), thing=trap.kind)
    lift_curse(play)
    _suffer(play, hero, trap.kind, play.world.box.traps[trap.kind])
    harm.cut_turn_short(play, hero, rule="dnd.trap")
    return True


def land(play: Play, hero: Hero) -> None:
    """A hero who appears on a trap springs it."""
    hero.heading = None
    if first_on(play, hero, [hero.at]) is not None:
        spring(play, hero)


def lift_curse(play: Play) -> None:
    heroes = play.state.heroes.values()
    if any(hero.curse for hero in heroes):
        for hero in heroes:
            hero.curse = ""
        play.record(Cursed(), rule="dnd.curse")


def cancelled(play: Play, victim: Hero, trap: str) -> bool:
    """Offer each potion that cancels a trap or a booby trap. True if one is drunk."""
    for hero in play.state.living():
        for potion in play.world.kit(hero).having("hindsight"):
            if play.ask(hero.id, Hindsight(victim.id, trap), [Use(potion), PASS], PASS) != PASS:
                gear.expend(play, hero, potion)
                return True
    return False


def _suffer(play: Play, hero: Hero, kind: str, key: TrapKey) -> None:
    rule, damage = "dnd.trap-key", key.damage
    if key.die:
        face = dice.roll(play, hero, key.die, lambda swords: swords, rule=rule)
        damage += face
        play.record(DamageRolled(((key.die, face),), key.damage), rule=rule)
    if key.effect == "blast":
        harm.wound_the_living(play, Survey(play.world, play.state), hero, damage, rule=rule)
    else:
        harm.wound(play, hero, damage, rule=rule)
    if key.curse:
        for each in play.state.heroes.values():
            each.curse = key.curse
        play.record(Cursed(kind), rule="dnd.curse")
    if key.effect == "hold":
        harm.daze(play, hero, rule=rule)
    elif key.effect == "resurrect":
        harm.raise_last_slain(play, rule=rule)
    elif key.effect == "slide":
        _slide(play, hero)


def _slide(play: Play, hero: Hero) -> None:
    survey, grid = Survey(play.world, play.state), play.world.grid
    if grass := survey.explored.grass & survey.free:
        answer = play.ask(DM, Slide(hero.id), grid.actions(To, grass))
        hero.at = grid.square(answer.at)
        play.record(Transported(hero.id, hero.at), rule="dnd.trap-key")
        running.later(play, "entered", hero, where=only(hero.at), landed=True)
        land(play, hero)


def _uncover(play: Play, hero: Hero, places: list[Square], most: int, *, rule: str) -> _Found:
    hidden, known = play.world.layout.traps, play.state.traps
    there = [(s, hidden[s]) for s in places if s in hidden and s not in known]
    found = play.peek(tuple(there[:most]), _Found, by=hero.id, rule=rule)
    for square, kind in found:
        known[square] = Trap(kind, armed=True)
        play.state.halt_walks()
    return found
