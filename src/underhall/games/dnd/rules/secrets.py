"""What stands in for the secrets when a seat imagines the game."""

from msgspec.structs import replace

from underhall.dungeon import seals
from underhall.dungeon.grid import mask, union
from underhall.dungeon.guess import Dangers, Seen, blank, guess
from underhall.dungeon.script.plot import Memory
from underhall.engine.chance import Chance
from underhall.engine.rules import DM
from underhall.games.dnd.box import Box
from underhall.games.dnd.rules import goals
from underhall.games.dnd.rules.survey import current
from underhall.games.dnd.state import State
from underhall.games.dnd.world import Setup, World


def imagine(world: World, before: State, shown: State, seat: str | None, chance: Chance) -> Setup:
    """The dungeon master knows the dungeon."""
    if seat == DM:
        return world.setup
    survey = current(world, shown)
    safe = mask([*shown.traps, *shown.looted, *(hero.at for hero in before.heroes.values())])
    safe |= union(world.layout.room_squares[room] for room in shown.cleared)
    goal, commonest = world.goal, _commonest(world.box)
    monster = goal.monster if goal.kind == "defeat-all" and goal.monster else commonest
    quarry = any(world.is_quarry(m.kind, m.id) for m in shown.monsters.values())
    unsure = survey.free & ~safe
    before.plot.secret = Memory()
    met = [*shown.monsters, *(monster.id for monster in (*shown.slain, *shown.withdrawn))]
    seen = Seen(
        shown.doors,
        shown.locks,
        shown.looted,
        unsure,
        quarry,
        met,
        shown.plot,
        goals.is_main_goal_met(world, shown),
        survey.heroes,
    )
    dangers = Dangers(monster, _plainest(world.box))
    quests = [blank(quest, commonest) for quest in world.setup.quests]
    guessed = guess(world.layout, survey.explored, seen, dangers, chance)
    quests[shown.chapter] = seals.veiled(guessed)
    if shown.camp:  # the heroes have been read the ending of the adventure that they just played
        last = shown.attempts[-1]
        played = world.setup.quests[last.chapter]
        if last.won:
            quests[last.chapter] = replace(quests[last.chapter], victory=played.victory)
        elif len(last.fallen) == len(shown.heroes):
            quests[last.chapter] = replace(quests[last.chapter], defeat=played.defeat)
    return replace(world.setup, quest=quests[0], sequels=tuple(quests[1:]))


def _commonest(box: Box) -> str:
    """The kind of monster with the most figures in the box."""
    return min((-card.figures, card.hit_points, kind) for kind, card in box.monsters.items())[-1]


def _plainest(box: Box) -> str:
    """A kind of trap that only does damage, if there is one."""
    return min((key.effect, key.curse, key.die, kind) for kind, key in box.traps.items())[-1]
