from msgspec.structs import replace

from underhall.dungeon.actions import OpenDoor
from underhall.dungeon.quest import Quest
from underhall.engine.actions import Action
from underhall.engine.words import N_
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.kinds import Check, Doing
from underhall.games.heroquest.rules import dice, movement
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play

_RULE = "heroquest.stuck-doors"


class StuckDoors(HouseRule):
    option = "stuck-doors"
    title = N_("Jammed doors")
    help = N_("Some doors need a shoulder or a charge.")

    def when_off(self, quest: Quest) -> Quest:
        doors = tuple(replace(door, jammed=False) for door in quest.doors)
        return replace(quest, doors=doors)

    def offer(self, survey: Survey, turn: Turn, hero: Hero, base: list[Action]) -> list[Action]:
        if not (survey.state.jammed and turn.acted) or turn.charging:
            return base
        return [a for a in base if type(a) is not OpenDoor or a.door not in survey.state.jammed]

    def holds_door(self, play: Play, hero: Hero, door: str) -> bool:
        return not _forced(play, hero, door)


def _forced(play: Play, hero: Hero, door: str) -> bool:
    """Finding that it is jammed costs nothing, so forcing it is a choice."""
    state, turn = play.state, play.state.turn
    assert turn is not None
    if turn.charging:
        play.record(Did(hero.id, Doing.CHARGES_DOOR), rule=_RULE)
        return True
    if door not in state.jammed:
        state.jammed += (door,)
        play.record(Did(hero.id, Doing.FINDS_JAM), rule=_RULE)
        return False
    if not movement.begin_action(play, turn, hero):
        return False
    return dice.test(play, hero, Check.FORCE_DOOR, play.world.box.tests["jammed-door"], rule=_RULE)
