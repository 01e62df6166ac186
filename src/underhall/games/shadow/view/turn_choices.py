"""Each option of a turn as something to click, with its odds."""

from collections.abc import Iterator

from msgspec.structs import replace

from underhall.engine.scene import Choice, count, percent
from underhall.games.shadow.box import D6
from underhall.games.shadow.rules import (
    combat,
    counters,
    dragon,
    encounters,
    movement,
    places,
    tasks,
    trials,
    turn,
)
from underhall.games.shadow.state import State
from underhall.games.shadow.view import board, cards, wording
from underhall.games.shadow.ways import Route
from underhall.games.shadow.world import World

_BUTTONS = {
    "wander": Choice(label="Wander the labyrinth", detail="A die picks U1 to U6", icon="maze"),
    "rest": Choice(label="Rest", detail="The whole turn, for all health", icon="house"),
    "pray": Choice(label="Pray: up to +2 health", detail="Instead of moving", icon="prayer"),
    "mend": Choice(label="Mend armour", detail="Miss a turn a point", icon="anvil"),
    "market": Choice(label="Visit the market", icon="two-coins"),
    "pass": Choice(label="Stay here", weight="main"),
}


def choices(world: World, state: State, options: tuple[str, ...]) -> Iterator[Choice]:
    routes = movement.routes(world, state, state.hero)
    for option in options:
        verb, *words = option.split(":")
        if verb in ("move", "jump", "fly"):
            found = _travel(world, state, verb, words[0], routes)
        elif verb in ("use", "cast", "drop"):
            found = _with_a_card(world, state, verb, *words)
        else:
            found = [_BUTTONS.get(verb) or _button(world, state, verb, words)]
        yield from (replace(choice, option=option) for choice in found)


def on_a_space(world: World, state: State, space: str, choice: Choice) -> list[Choice]:
    """The topmost piece comes first, since that is the one that a hint points at."""
    x, y = world.land(state).spaces[space].at
    return [
        replace(choice, target=name) for name in (*board.ids_on(state, space)[::-1], f"{x},{y}")
    ]


def _travel(
    world: World, state: State, verb: str, to: str, routes: dict[str, Route]
) -> list[Choice]:
    hero, spaces = state.hero, world.land(state).spaces
    choice = Choice(label=f"{'Go' if verb == 'move' else verb.title()} to {to}")
    notes, path = list(_waiting_at(world, state, to)), (to,)
    if verb == "move":
        route = routes[to]
        costs = [count(route.steps, "step")] + [f"{route.fare} gold"] * bool(route.fare)
        notes = costs + [f"{percent(1 - route.risk)} to find the way"] * bool(route.risk) + notes
    choice.detail = " · ".join(notes)
    way = routes[to].path if verb == "move" else path
    choice.path = [spaces[space].at for space in (hero.at, *way)]
    if verb == "move":
        return on_a_space(world, state, to, choice)
    choice.weight = "faint"
    if to in routes:  # so that walking there stays one click
        return [replace(choice, target=cards.card_id("boots" if verb == "jump" else "pegasus"))]
    return on_a_space(world, state, to, choice)


def _waiting_at(world: World, state: State, space: str) -> Iterator[str]:
    hero = state.hero
    for counter in (each for each in state.counters if each.at == space):
        if counter.down:
            yield "stop to turn the counter over"
            continue
        card = world.box.counters[counter.id]
        if card.kind == "enemy" and world.sees(hero, counter.id):
            best = max(each.chance for each in combat.ways(world, state, hero, card).values())
            must = "must" if counters.bars(world, state, hero, counter) else "may"
            yield f"{must} fight: {percent(best)} for {wording.reward(world.box, card)}"
        elif card.kind == "trial" and world.sees(hero, counter.id):
            yield f"{percent(encounters.trial_of(world, hero, card).chance)} at the trial"
    for task in hero.tasks:
        if tasks.next_stop(world, state, hero, task) == space:
            yield f"end the turn here for a task: {world.box.counters[task].name}"
    if turn.parched(world, state, hero, space):
        yield "ending here costs 1 health" + ", your last" * (hero.health == 1)


def _with_a_card(world: World, state: State, verb: str, name: str, space: str = "") -> list[Choice]:
    part = world.box.items.get(name) or world.box.counters[name]
    choice = Choice(label=f"{verb.title()} {part.name}", target=cards.card_id(name))
    if verb == "drop":
        choice.weight = "faint"
    elif verb == "cast":
        choice.label += f" on {space}" * bool(space)
        choice.detail = cards.odds(trials.peaceful(world, state.hero, "magic"))
    if name == "invisibility" and verb == "cast" and state.now.cornered:
        choice.label, choice.target = f"Turn invisible, {choice.detail.partition(':')[0]}", ""
    return [choice]


def _button(world: World, state: State, verb: str, words: list[str]) -> Choice:
    hero, box = state.hero, world.box
    match verb:
        case "fight":
            return _fight(world, state, *words)
        case "slip":
            return _trying("Slip past", trials.peaceful(world, hero, "ranged"))
        case "attack":
            skill = box.items[world.magic_weapon(hero)].skill
            label = f"Attack the dragon, {percent(dragon.prospect(world, state, hero, skill))}"
            return Choice(label=label, detail="To the death", icon="dragon-head")
        case "teleport":
            chance = places.chance_of_the_city(hero)
            return Choice(label=f"Teleport, {percent(chance)} for the city", icon="vortex")
        case "meet":
            return _meet(world, state, *words)
        case "steal":
            loot = box.items[words[0]].name if words[0] in box.items else "1 gold"
            return _trying(f"Steal {loot}", encounters.thieving(world, hero))
        case "accept":
            card = cards.counter(world, words[0])
            return Choice(label=f"Take on: {card.name}", detail=card.text, icon=card.icon)
        case "take":
            return Choice(
                label=f"Pick up {box.items[words[0]].name}", icon=box.items[words[0]].icon
            )
    label = "Do the task and end turn" if tasks.due(world, state, hero) else "End turn"
    label += " (−1 health)" * turn.parched(world, state, hero, hero.at)
    return Choice(label=label, weight="main")


def _trying(label: str, trial: trials.Trial) -> Choice:
    look = cards.SKILL_FACTS.get(trial.skill)
    label = f"{label}, {percent(trial.chance)}"
    return Choice(label=label, detail=cards.odds(trial), icon=look.icon if look else "")


def _fight(world: World, state: State, enemy: str, way: str) -> Choice:
    hero, card = state.hero, world.box.counters[enemy]
    whom = f"{card.name}: " * (len(counters.here(world, state, hero, "enemy")) > 1)
    if way != combat.LIGHTNING:
        return _trying(whom + way.title(), combat.ways(world, state, hero, card)[way])
    spell = percent(trials.peaceful(world, hero, "magic").chance)
    trial = combat.by_lightning(world, state, hero, card)
    return _trying(f"{whom}Lightning ({spell}), then magic", trial)


def _meet(world: World, state: State, name: str, skill: str = "") -> Choice:
    hero, card = state.hero, world.box.counters[name]
    if card.kind == "trial":
        return _trying(f"Take the {card.name}'s trial", encounters.trial_of(world, hero, card))
    cost = encounters.price(world, hero, card)
    terms = [f"{cost} gold"] * bool(cost)
    if faces := encounters.WORKS_ON.get(name):
        hope = "for a cube" if name == "juggler" else "to heal"
        terms.append(f"{percent(len(faces) / len(D6))} {hope}")
    label = f"Raise {skill} to {hero.skills[skill] + 1}" if skill else f"Visit {card.name}"
    icon = cards.SKILL_FACTS[skill].icon if skill else card.icon
    return Choice(
        label=", ".join([label, *terms]), detail=wording.counter(world.box, name), icon=icon
    )
