"""The bot's turn: pick the errand that pays best for its distance, and get on with it."""

from collections.abc import Iterator
from typing import NamedTuple

from underhall.engine.decision import Advice
from underhall.games.shadow.bot.mind import Mind
from underhall.games.shadow.bot.travel import DEADLY, FAR, Travel
from underhall.games.shadow.land import CITY, DUMP, ISLE, LAIR
from underhall.games.shadow.questions import END_TURN, GOLD
from underhall.games.shadow.rules import combat, encounters, items, movement, tasks, trials

_WORTHWHILE = 0.3


class Errand(NamedTuple):
    worth: float
    space: str
    why: str


def advise(mind: Mind, options: tuple[str, ...]) -> Advice:
    hero, turn = mind.hero, mind.state.now
    if "use:healing-potion" in options and hero.health == 1 and not mind.ready(healed=True):
        return Advice("use:healing-potion", "on the last point of health")
    if "attack" in options and mind.ready():
        return Advice("attack", "as the odds will not get much better")
    worth, deed = max(_deeds(mind, options), default=(-FAR, Advice(END_TURN)))
    if turn.cornered:
        return deed
    if "rest" in options and mind.healing > 2:
        return Advice("rest", "to get back to full health")
    if "pray" in options and mind.healing > 2:
        return Advice("pray", "to get back some health")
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
    holding_out = mind.state.last_turns is not None
    if errand.space == hero.at and deed.option.startswith("fight") and not holding_out:
        act = deed if worth > _WORTHWHILE else Advice(deed.option, "as it is in the way")
    return _set_about(mind, travel, errand, options) or act


def _errands(mind: Mind) -> Iterator[Errand]:
    world, state, hero = mind.world, mind.state, mind.hero
    yield Errand(mind.healing + 0.01, hero.home, "to rest at home")
    if mind.ready() and not mind.barred:
        yield Errand(60, LAIR, "to face the dragon")
    if state.last_turns is not None:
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
    kept = 2 * bool(mind.to_raise("hermit"))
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
    world, state, hero = mind.world, mind.state, mind.hero
    for option in options:
        verb, *words = option.split(":")
        if verb == "fight" and words[1] != combat.LIGHTNING:
            enemy = world.box.counters[words[0]]
            chance = combat.ways(world, state, hero, enemy)[words[1]].chance
            yield mind.fight(enemy, words[1], chance), Advice(option, "as the best of the odds")
        elif verb == "slip" or option == "cast:invisibility":
            trial = trials.peaceful(world, hero, "ranged" if verb == "slip" else "magic")
            yield trial.chance * 0.1 - 0.2, Advice(option, "rather than risk the fight")
        elif verb in ("meet", "accept") and words[1:] in ([], [mind.to_raise(words[0])]):
            yield mind.appeal(words[0]), Advice(option)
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
