"""What a hero finds on a space."""

from collections.abc import Collection

from underhall.games.shadow.events import Did, Seen
from underhall.games.shadow.rules import bag, items, rewards, spells
from underhall.games.shadow.state import Hero, Placed, State, without
from underhall.games.shadow.world import Play, World


def here(world: World, state: State, hero: Hero, *kinds: str) -> list[Placed]:
    """The face-up counters of these kinds, or of any, on the hero's space."""
    found, space = [], hero.at
    for each in state.counters:
        if each.at == space and not each.down:
            wanted = not kinds or world.box.counters[each.id].kind in kinds
            if wanted and world.sees(hero, each.id):
                found.append(each)
    return found


def blocks(world: World, state: State, hero: Hero, counter: Placed) -> bool:
    """Whether this face-up counter is an enemy that the hero cannot ignore."""
    if counter.id not in world.enemies or world.has(hero, "charming"):
        return False
    turn = state.turn if hero is state.hero else None
    unseen = turn and (turn.invisible or counter.id in turn.slipped)
    return world.sees(hero, counter.id) and not unseen


def is_blocked(world: World, state: State, hero: Hero) -> bool:
    space = hero.at
    for each in state.counters:
        if each.at == space and not each.down and blocks(world, state, hero, each):
            return True
    return False


def stops(world: World, state: State, hero: Hero, among: Collection[str]) -> frozenset[str]:
    """Those of these spaces on which this hero's move would end."""
    if not among:
        return frozenset()
    found = []
    for each in state.counters:
        if each.at not in among:
            continue
        if each.down or each.id in world.peaceful_pa or blocks(world, state, hero, each):
            found.append(each.at)
    return frozenset(found)


def arrive(play: Play, hero: Hero) -> None:
    """Turn over what lies on the hero's space, whether or not the hero walked there."""
    state, turn, space = play.state, play.state.now, hero.at
    hero.trained = False
    met = [counter for counter in state.counters if counter.at == space]
    for counter in met:
        if counter.down:
            _turn_over(play, hero, counter)
        elif counter.id in play.world.peaceful_pa:
            turn.halt()
    if state.face_down:
        _find_items(play, hero)
    turn.must_fight = bool(met) and not turn.has_fought and is_blocked(play.world, state, hero)


def _find_items(play: Play, hero: Hero) -> None:
    """Turn up those that a dead hero left here."""
    state = play.state
    for space, name in state.lying:
        if space == hero.at and name in state.face_down:
            state.face_down = without(state.face_down, name)
            play.record(Did(hero.id, "finds-item", name), rule="shadow.death")


def _turn_over(play: Play, hero: Hero, counter: Placed) -> None:
    world = play.world
    spells.identify(play, hero, counter, audience=None)
    counter.down, counter.seen_by = False, ()
    play.state.now.halt()
    play.record(Seen(hero.id, "turned", counter.id), rule="shadow.pa")
    card = world.box.counters[counter.id]
    is_clue = card.kind == "trial" or card.item in world.chains  # a box may make any keeper PA
    if is_clue and world.has(hero, "pure"):
        play.record(Did(hero.id, "worthy"), rule="shadow.powers")
        claim(play, hero, counter)


def claim(play: Play, hero: Hero, counter: Placed) -> None:
    """It becomes the item on its back, or gives its reward, and is replaced from the bag."""
    card = play.world.box.counters[counter.id]
    play.state.counters.remove(counter)
    play.state.gone += (counter.id,)
    if card.item:
        items.offer(play, hero, card.item)
    for _ in range(card.cubes):
        rewards.gain_cube(play, hero, list(card.spots))
    rewards.earn(play, hero, card.gold, rule="shadow.clues")
    bag.draw(play, hero)
