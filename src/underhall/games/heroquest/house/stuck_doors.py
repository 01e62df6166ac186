from msgspec.structs import replace

from underhall.dungeon.actions import OpenDoor
from underhall.dungeon.grid import has
from underhall.dungeon.quest import Quest
from underhall.engine.actions import Action
from underhall.engine.words import N_
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.kinds import Check, Doing
from underhall.games.heroquest.rules import dice, movement
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.stuck-doors"


class StuckDoors(HouseRule):
    option = "stuck-doors"
    title = N_("Jammed doors")
    help = N_("Some doors need a shoulder or a charge.")

    def when_off(self, quest: Quest) -> Quest:
        doors = tuple(replace(door, jammed=False) for door in quest.doors)
        return replace(quest, doors=doors)

    def offer(self, survey: Survey, turn: Turn, hero: Hero, base: list[Action]) -> list[Action]:
        jammed = survey.state.jammed
        if not (jammed and turn.acted):
            return base
        stuck = [OpenDoor(door) for door in jammed if not charges(survey.world, turn, hero, door)]
        return [action for action in base if type(action) is not OpenDoor or action not in stuck]

    def holds_door(self, play: Play, hero: Hero, door: str) -> bool:
        return not _forced(play, hero, door)


def charges(world: World, turn: Turn, hero: Hero, door: str) -> bool:
    """It takes a charging roll and a run at the door, which may be yet to come."""
    return turn.charging and (turn.moving or not has(world.layout.doors[door].sides, hero.at))


def _forced(play: Play, hero: Hero, door: str) -> bool:
    """Finding that it is jammed costs nothing, so forcing it is a choice."""
    state, turn = play.state, play.state.turn
    assert turn is not None
    if charges(play.world, turn, hero, door):
        play.record(Did(hero.id, Doing.CHARGES_DOOR), rule=_RULE)
        return True
    if door not in state.jammed:
        state.jammed += (door,)
        play.record(Did(hero.id, Doing.FINDS_JAM), rule=_RULE)
        return False
    if not movement.begin_action(play, turn, hero):
        return False
    return dice.test(play, hero, Check.FORCE_DOOR, play.world.box.tests["jammed-door"], rule=_RULE)
