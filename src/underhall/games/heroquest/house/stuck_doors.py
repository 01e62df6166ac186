from msgspec.structs import replace

from underhall.dungeon.quest import Quest
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.rules import dice, movement
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.world import Play

_RULE = "heroquest.stuck-doors"


class StuckDoors(HouseRule):
    option = "stuck-doors"
    title = "Jammed doors"
    help = "Some doors need a shoulder or a charge."

    def plain(self, quest: Quest) -> Quest:
        doors = tuple(replace(door, jammed=False) for door in quest.doors)
        return replace(quest, doors=doors)

    def options(self, survey: Survey, turn: Turn, hero: Hero, base: list[str]) -> list[str]:
        if not (survey.state.jammed and turn.acted) or turn.charging:
            return base
        return [
            option for option in base if option.removeprefix("open:") not in survey.state.jammed
        ]

    def holds_door(self, play: Play, hero: Hero, door: str) -> bool:
        return not _forced(play, hero, door)


def _forced(play: Play, hero: Hero, door: str) -> bool:
    """Finding that it is jammed costs nothing, so forcing it is a choice."""
    state, turn = play.state, play.state.turn
    assert turn is not None
    if turn.charging:
        play.record(Did(hero.id, "charges a jammed door."), rule=_RULE)
        return True
    if door not in state.jammed:
        state.jammed += (door,)
        play.record(Did(hero.id, "tries a door. It is jammed, and must be forced."), rule=_RULE)
        return False
    words = "puts a shoulder to the door", "It gives.", "It holds."
    return movement.begin_action(play, turn, hero) and dice.test(
        play, hero, play.world.box.tests["jammed-door"], words, rule=_RULE
    )
