"""Opening doors, and finding secret ones."""

from underhall.dungeon.grid import Mask, pack, unpack
from underhall.dungeon.layout import Doorway
from underhall.games.heroquest.events import DoorOpened, SecretDoorFound
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.rules import reveal, rewards
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero
from underhall.games.heroquest.world import Play


def openable(survey: Survey) -> list[Doorway]:
    return [door for door in survey.explored.shut_doors if door.id not in survey.state.tried]


def try_door(play: Play, hero: Hero, door: str) -> None:
    if not any(rule.holds_door(play, hero, door) for rule in play.world.at[HouseRule.holds_door]):
        open_door(play, hero, door)


def open_door(play: Play, hero: Hero, door: str) -> None:
    play.record(DoorOpened(hero.id, door), rule="heroquest.door")
    reveal.swing_open(play, hero, door)
    rewards.after_opening(play, hero, door)


def find(play: Play, hero: Hero, where: Mask, *, rule: str) -> bool:
    """From either side. In EU a secret door opens as it is found."""
    world, state, layout = play.world, play.state, play.world.layout
    state.sounded = pack(unpack(state.sounded) | where)
    there = tuple(
        name
        for name, door in layout.doors.items()
        if layout.written[name].secret and door.sides & where and name not in state.secret_doors
    )
    found = play.peek(there, tuple[str, ...], by=hero.id, rule=rule)
    for door in found:
        state.secret_doors += (door,)
        state.alert()
        play.record(SecretDoorFound(door), rule="heroquest.secret-door")
        if world.eu or any(each.opens_secret_doors for each in world.house):
            reveal.swing_open(play, hero, door)
            rewards.after_opening(play, hero, door)
    return bool(found)
