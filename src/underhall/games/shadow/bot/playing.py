"""The bot's turn: pick the errand that pays best for its distance, and get on with it."""

from collections.abc import Iterator
from typing import NamedTuple

from underhall.engine.decision import Advice
from underhall.games.shadow.bot.mind import Mind
from underhall.games.shadow.bot.travel import DEADLY, FAR, Travel
from underhall.games.shadow.land import CAVE_MOUTH, CITY, DUMP, ISLE, LAIR
from underhall.games.shadow.questions import END_TURN, GOLD
from underhall.games.shadow.rules import encounters, items, movement, spells, tasks, trials, turn

_WORTHWHILE = 0.3


class Errand(NamedTuple):
    worth: float
    space: str
    why: str


def advise(mind: Mind, options: tuple[str, ...]) -> Advice:
    advice = _advise(mind, options)
    if "use:healing-potion" in options and mind.hero.health == 1:
        kept_for_the_dragon = mind.ready(healed=True)
        if not kept_for_the_dragon or _could_kill(mind, advice.option):
            return Advice("use:healing-potion", "on the last point of health")
    return _look_first(mind, advice.option, options) or advice


def _could_kill(mind: Mind, option: str) -> bool:
    """A hero on the last point of health."""
    if option == END_TURN:
        return turn.parched(mind.world, mind.state, mind.hero, mind.hero.at)
    return option.startswith("steal") or (option.startswith("fight") and mind.stamina == 1)


def _look_first(mind: Mind, option: str, options: tuple[str, ...]) -> Advice | None:
    """With Vision, stop one space short of an unknown counter, and peek."""
    world, state, hero = mind.world, mind.state, mind.hero
    verb, _, to = option.partition(":")
    if verb != "move" or not spells.ready(state, hero, "vision"):
        return None
    if f"cast:vision:{to}" in options:
        return Advice(f"cast:vision:{to}", "to look before stepping there")
    unknown = any(each.at == to and not each.known_to(hero.id) for each in state.counters)
    route = movement.routes(world, state, hero)[to]
    if unknown and route.steps > 1 and not (route.risk or route.fare):
        return Advice(f"move:{route.path[-2]}", "to look before going on")
    return None


def _advise(mind: Mind, options: tuple[str, ...]) -> Advice:
    hero, state = mind.hero, mind.state
    at_the_lair = hero.at == LAIR or (hero.at == CAVE_MOUTH and mind.barred)
    if "pray" in options and at_the_lair and mind.ready():
        return Advice("pray", "as the fight here needs no move")
    if "attack" in options and mind.ready():
        return Advice("attack", "as the odds will not get much better")
    worth, deed = max(_deeds(mind, options), default=(-FAR, Advice(END_TURN)))
    if state.now.cornered:
        return deed
    if "rest" in options and mind.healing > 2:
        return Advice("rest", "to get back to full health")
    parched = turn.parched(mind.world, state, hero, hero.at)
    if "pray" in options and mind.healing > 2 and (hero.health == 1 or not parched):
        return Advice("pray", "to get back some health")
    holding_out = state.last_turns is not None
    if holding_out and not (parched or (mind.ready() and not mind.barred)):
        return Advice(END_TURN, "as staying alive is enough to win")
    act = deed if worth > _WORTHWHILE else Advice(END_TURN)
    if deed.option.startswith("take") and worth > _WORTHWHILE:
        return deed
    if not any(
        o.startswith(("move", "jump", "fly", "wander", "teleport", "meet:o")) for o in options
    ):
        return act
    travel = Travel(mind)
    far = travel.from_the_hero()
    errand = max(
        (each for each in _errands(mind) if each.space in far),
        key=lambda each: each.worth / (1 + far[each.space] / travel.pace),
    )
    if errand.space == hero.at and deed.option.startswith("fight") and not holding_out:
        act = deed if worth > _WORTHWHILE else Advice(deed.option, "as it is in the way")
    return _set_about(mind, travel, errand, options) or act


def _errands(mind: Mind) -> Iterator[Errand]:
    world, state, hero = mind.world, mind.state, mind.hero
    yield Errand(mind.healing + 0.01, hero.home, "to rest at home")
    if mind.ready() and not mind.barred:
        yield Errand(60, LAIR, "to face the dragon")
    elif mind.out_of_time:
        yield Errand(60, CAVE_MOUTH, "to get past the Dragon Man in time")
    if state.last_turns is not None or mind.out_of_time:
        return
    curiosity = (2 if mind.chain else 4.5) * (mind.stamina > 1)
    for counter in state.counters:
        # A reason is heard by all, so it must not name what only this hero has seen.
        known = counter.known_to(hero.id)
        worth = mind.appeal(known) if known else curiosity
        if counter.down:
            yield Errand(worth * (counter.at != hero.at), counter.at, "to turn a counter over")
        elif counter.at != hero.at or not state.now.stage:
            yield Errand(worth, counter.at, f"heading for: {world.box.counters[known].name}")
    for task in hero.tasks:
        if space := tasks.next_stop(world, state, hero, task):
            yield Errand(mind.task(task), space, "to get on with a task")
    for space, name in state.lying:
        if items.has_room(world, hero, name) or name in world.chains:
            yield Errand(mind.gain(name), space, f"to pick up: {world.box.items[name].name}")
    yield Errand(_shopping(mind), CITY, "to get to the market")


def _shopping(mind: Mind) -> float:
    """Gold is kept for a trainer while one can still help."""
    hero = mind.hero
    kept = 2 * bool(mind.to_raise())
    free = len(items.in_slots(mind.world, hero)) < items.SLOTS - (not mind.weapon)
    rope = 5 * (mind.barred and hero.gold >= 2 and "rope" in mind.state.market)
    return (min(4, hero.gold - kept) * 1.8 + rope) * free * bool(mind.state.market)


def _set_about(
    mind: Mind, travel: Travel, errand: Errand, options: tuple[str, ...]
) -> Advice | None:
    """The option that brings the errand nearest, unless it is best to stay."""
    world, state, hero = mind.world, mind.state, mind.hero
    if errand.space == hero.at and travel.staying(hero.at) < DEADLY:
        return None
    left = travel.to(errand.space)
    here, stranded = left.get(hero.at, FAR), travel.staying(hero.at) > DEADLY
    # Waiting mends nothing but a storm, so even a deadly step beats it: an heir starts afresh.
    idling = DEADLY if state.storm or state.last_turns is not None else FAR
    costs = {"": here + travel.staying(hero.at) + idling * (not state.now.moved)}
    for option in options:
        verb, _, to = option.partition(":")
        if verb in ("move", "jump", "fly") and (left.get(to, FAR) < here or stranded):
            costs[option] = left.get(to, FAR) + max(travel.tolls.get(to, 0), travel.staying(to))
            costs[option] += 8 * (verb == "fly") + 0.1 * (verb == "jump")
    for to, route in movement.routes(world, state, hero).items():
        if f"move:{to}" in costs:
            costs[f"move:{to}"] += route.risk * travel.pace * (to != errand.space) + route.fare
    maze = world.land(state).spaces[errand.space].place == "maze" and "map" not in hero.items
    for option, leads_on in (
        ("teleport", errand.space == CITY or hero.at == DUMP),
        ("wander", maze),
        ("meet:orchan", errand.space == ISLE),
    ):
        if leads_on and option in options:
            return Advice(option, errand.why)
    best = min(costs, key=costs.__getitem__)
    return Advice(best, errand.why) if best else None


def _deeds(mind: Mind, options: tuple[str, ...]) -> Iterator[tuple[float, Advice]]:
    """What can be done here, each with its worth."""
    world, hero = mind.world, mind.hero
    for option in options:
        verb, *words = option.split(":")
        if verb == "fight":
            worths = mind.fights(world.box.counters[words[0]])
            yield worths.get(words[1], -FAR), Advice(option, "as the best of the odds")
        elif verb == "slip" or option == "cast:invisibility":
            trial = trials.peaceful(world, hero, "ranged" if verb == "slip" else "magic")
            yield trial.chance * 0.1 - 0.2, Advice(option, "rather than risk the fight")
        elif verb in ("meet", "accept"):
            name, *skill = words
            if not skill or skill == [mind.to_raise(encounters.highest_taught(name))]:
                yield mind.appeal(name), Advice(option)
        elif verb == "take" and (items.has_room(world, hero, words[0]) or words[0] in world.chains):
            yield mind.gain(words[0]), Advice(option)
        elif verb == "steal":
            chance = encounters.thieving(world, hero).chance
            loot = mind.gold if words[0] == GOLD else mind.gain(words[0])
            yield chance * loot * 2 - (1 - chance) * (30 if hero.health == 1 else 2), Advice(option)
        elif verb == "market":
            yield 2 * bool(hero.gold), Advice(option)
        elif verb == "mend":
            yield 1 * bool(mind.weapon), Advice(option, "to face the dragon in sound armour")
