"""Tasks of one part and of two."""

from underhall.games.shadow.box import Counter
from underhall.games.shadow.events import Did
from underhall.games.shadow.rules import bag, counters, items, rewards
from underhall.games.shadow.state import ACCEPT, Hero, Placed, State, without
from underhall.games.shadow.world import Play, World

MOST = 4
COOKIES = "cookies"
"""The one artifact that is taken to a person, and not to a place."""

_RULE = "shadow.tasks"


def next_stop(world: World, state: State, hero: Hero, task: str) -> str:
    """Empty while what it needs next is in the bag."""
    awaited = awaits(world, hero, task)
    if not awaited:
        return world.box.counters[task].to
    counter = state.face_up(awaited)
    return counter.at if counter else ""


def awaits(world: World, hero: Hero, task: str) -> str:
    """The counter that it leads to next: its artifact, or the Healer. Empty if it is a place."""
    artifact = world.box.counters[task].find
    if artifact not in hero.artifacts:
        return artifact
    return "healer" if artifact == COOKIES else ""


def due(world: World, state: State, hero: Hero) -> list[str]:
    """Those that the hero will carry out by ending the turn here."""
    if not hero.tasks or hero.toward:
        return []
    found = [task for task in hero.tasks if next_stop(world, state, hero, task) == hero.at]
    return [] if found and counters.is_blocked(world, state, hero) else found


def accept(play: Play, hero: Hero, task: str) -> None:
    state, counter = play.state, play.state.face_up(task)
    assert counter is not None
    state.now.stage = ACCEPT
    state.counters.remove(counter)
    hero.tasks += (task,)
    play.record(Did(hero.id, "accepts-task", task), rule=_RULE)
    bag.draw(play, hero)


def needs_room(world: World, state: State, hero: Hero) -> bool:
    """Whether the hero could take a task here, but for holding the most already."""
    if len(hero.tasks) < MOST or state.now.stage >= ACCEPT:
        return False
    here = counters.here(world, state, hero, "task")
    return bool(here) and not counters.is_blocked(world, state, hero)


def drop(play: Play, hero: Hero, task: str) -> None:
    card = play.world.box.counters[task]
    left = [task, card.find] if card.find in hero.artifacts else [task]
    hero.tasks, hero.artifacts = without(hero.tasks, task), without(hero.artifacts, card.find)
    play.state.counters += [Placed(name, hero.at) for name in left]
    play.record(Did(hero.id, "drops-task", task), rule=_RULE)


def fulfil(play: Play, hero: Hero) -> None:
    """It comes last in a turn and can only help, so nobody is asked."""
    world, state = play.world, play.state
    for task in due(world, state, hero):
        card = world.box.counters[task]
        if artifact := state.face_up(card.find):
            _collect(play, hero, card, artifact)
        else:
            _deliver(play, hero, task)
            bag.draw(play, hero)


def _collect(play: Play, hero: Hero, card: Counter, artifact: Placed) -> None:
    """The first part pays once, even if the artifact is dropped and found again."""
    play.state.counters.remove(artifact)
    hero.artifacts += (artifact.id,)
    play.record(Did(hero.id, "finds-artifact", artifact.id), rule=_RULE)
    if artifact.id not in play.state.collected:
        play.state.collected += (artifact.id,)
        _reward(play, hero, card)


def _deliver(play: Play, hero: Hero, task: str) -> None:
    state, card = play.state, play.world.box.counters[task]
    hero.tasks, hero.tasks_done = without(hero.tasks, task), hero.tasks_done + 1
    state.gone += (task,)
    play.record(Did(hero.id, "completes-task", task), rule=_RULE)
    if not card.find:
        _reward(play, hero, card)
        return
    hero.artifacts, state.gone = without(hero.artifacts, card.find), (*state.gone, card.find)
    item = play.world.box.counters[card.find].item
    items.offer(play, hero, item)
    if item == "bag-of-gold":  # a hero who leaves the Bag still has the gold
        hero.coin = item in hero.items
        rewards.earn(play, hero, 1, rule=_RULE)


def _reward(play: Play, hero: Hero, card: Counter) -> None:
    for _ in range(card.cubes):
        rewards.gain_cube(play, hero)
    rewards.earn(play, hero, card.gold, rule=_RULE)
