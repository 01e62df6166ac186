"""Jumping a trap or a tile."""

from typing import NamedTuple

from underhall.dungeon.actions import Use
from underhall.dungeon.events import Used
from underhall.dungeon.grid import Mask, Square, has, mask, only, squares
from underhall.engine.actions import PASS
from underhall.games.heroquest.box import BLACK
from underhall.games.heroquest.kinds import Check
from underhall.games.heroquest.questions import Leaping
from underhall.games.heroquest.rules import dice, gear, movement, traps
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.jump"
_Faces = tuple[str, ...]


class Leap(NamedTuple):
    """One way to jump."""

    over: tuple[Square, ...]
    faces: _Faces
    """Those on which it succeeds, unaided."""


def jumps(survey: Survey, start: Square, steps: int) -> dict[Square, Leap]:
    """By where they land. A long pit can be jumped either way, and quicksand only across."""
    found: dict[Square, Leap] = {}
    obstacles = survey.hazards | survey.tiles.jumpable
    landings = survey.free & ~obstacles
    # In NA, a hero who falls short can share the pit with a friend.
    friends = survey.heroes if survey.world.eu else survey.heroes & ~survey.pits
    taken = survey.monsters | friends
    for over in squares(survey.floor.beside(start) & obstacles):
        covered, faces = _obstacle(survey, over)
        if has(covered, start):
            continue
        line = survey.floor.line(start, over - start, survey.ground)
        clear = len(line) > 2 and has(landings, line[2]) and not mask(line[:2]) & taken
        if steps >= 3 and clear and has(covered, line[1]):
            found[line[2]] = Leap(tuple(line[:2]), (BLACK,))
        if steps >= 2 and faces and not has(taken, over):
            for landing in squares(survey.floor.beside(over) & landings & ~only(start)):
                found.setdefault(landing, Leap((over,), faces))
    return found


def _obstacle(survey: Survey, square: Square) -> tuple[Mask, _Faces]:
    """Its squares, and the faces on which one of them is jumped."""
    if trap := survey.state.trap_on(square):
        return mask(trap.squares), () if trap.kind == "quicksand" else traps.SHIELDS
    tile = survey.tiles.on(square)
    assert tile is not None
    return tile[0], tile[1].jump


def _aid(world: World, turn: Turn, hero: Hero, faces: _Faces, potion: bool) -> str:
    """The item that would do most to better the chance of a jump, if any would."""
    chances = {
        name: dice.chance(world, item.jump)
        for name, item in gear.usable(world, hero).items.items()
        if item.jump and name not in turn.used and (item.type == "potion") == potion
    }
    best = max(chances, key=chances.__getitem__, default="")
    return best if best and chances[best] > dice.chance(world, faces) else ""


def faces_for(world: World, turn: Turn, hero: Hero, leap: Leap) -> _Faces:
    """Those on which the hero clears it, with any gear but without a potion."""
    aid = _aid(world, turn, hero, leap.faces, potion=False)
    return world.box.items[aid].jump if aid else leap.faces


def jump(play: Play, survey: Survey, turn: Turn, hero: Hero, landing: Square) -> None:
    world, leap = play.world, jumps(survey, hero.at, turn.steps)[landing]
    faces = faces_for(world, turn, hero, leap)
    potion = _aid(world, turn, hero, faces, potion=True)
    if potion and play.ask(hero.id, Leaping(), [Use(potion), PASS], PASS) != PASS:
        play.record(Used(hero.id, potion), rule="heroquest.potion")
        gear.remove(play, hero, potion)
        faces, turn.used = world.box.items[potion].jump, (*turn.used, potion)
    elif aid := _aid(world, turn, hero, leap.faces, potion=False):
        turn.used += (aid,)
    if dice.chance(world, faces) == 1 or dice.test(play, hero, Check.JUMP, faces, rule=_RULE):
        movement.leap_along(play, turn, hero, (*leap.over, landing), rule=_RULE)
    else:
        movement.leap_along(play, turn, hero, leap.over[:1], rule=_RULE, blundered=True)
        turn.over = True  # even if it was the table's spear, and was dodged
