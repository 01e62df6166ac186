"""A hero's turn: move, fight, and then the other actions in their order."""

from collections.abc import Iterator

from underhall.engine.decision import Decision
from underhall.games.shadow.box import Place
from underhall.games.shadow.events import Did, Rolled
from underhall.games.shadow.land import LAIR
from underhall.games.shadow.questions import END_TURN, PASS, HeroTurn, Lead
from underhall.games.shadow.rules import (
    bag,
    combat,
    counters,
    dragon,
    encounters,
    health,
    items,
    movement,
    places,
    rewards,
    spells,
    tasks,
    trials,
)  # fmt: skip
from underhall.games.shadow.state import ACCEPT, ENCOUNTER, MOVE, PLACE, Hero, Placed, State, Turn
from underhall.games.shadow.world import Play, World

PRAYER = 2
"""The health that the Paladin regains."""

_RULE = "shadow.turn"
_HERO_TURN = HeroTurn()
_ACTIONS = ("fight", "mend", "market", "teleport", "meet", "steal", "accept")


def begin(play: Play, hero: Hero) -> None:
    world, state = play.world, play.state
    state.turn = turn = Turn()
    if state.storm:
        dice = trials.roll(play, hero, rule="shadow.storm")
        state.storm = dice != (6,)
        result = "The storm goes on." if state.storm else "The storm is over."
        play.record(Rolled(hero.id, "watches the sky", dice, result), rule="shadow.storm")
    if hero.misses:
        hero.misses, turn.over = hero.misses - 1, True
        play.record(Did(hero.id, "waits for the smith."), rule="shadow.smithy")
        return
    if "bag-of-gold" in hero.items and not hero.coin:
        dice = trials.roll(play, hero, rule="shadow.items")
        hero.coin = dice[0] <= 2
        result = "A coin!" if hero.coin else "Empty."
        play.record(Rolled(hero.id, "looks in the Bag of Gold", dice, result), rule="shadow.items")
        rewards.earn(play, hero, int(hero.coin), rule="shadow.items")
    if state.dry >= (2 if state.rival_of(hero) else 1):
        bag.draw(play, hero)
    led, hero.led = hero.led, False
    if led and not state.rival_of(hero):
        turn.moved = True
        turn.halt()
        play.record(Did(hero.id, "stands as if turned to stone."), rule="shadow.basilisk")
    elif world.land(state).spaces[hero.at].place == "maze" and "map" not in hero.items:
        places.wander(play, hero)
    else:
        movement.set_out(play, hero)
        turn.led = led and bool(turn.steps) and not turn.cornered


def end(play: Play, hero: Hero) -> None:
    world, state = play.world, play.state
    tasks.fulfil(play, hero)
    if parched(world, state, hero, hero.at):
        play.record(Did(hero.id, "ends the day in the desert."), rule="shadow.desert")
        health.hurt(play, hero, rule="shadow.desert")


def parched(world: World, state: State, hero: Hero, space: str) -> bool:
    return world.land(state).spaces[space].desert and {"camel", "waterskin"}.isdisjoint(hero.items)


def decision(world: World, state: State) -> Decision | None:
    """None once nothing is left that could matter."""
    hero, turn = state.hero, state.now
    if turn.over:
        return None
    if turn.led and (rival := state.rival_of(hero)):
        return Decision(rival.id, (*movement.options(world, state, hero), PASS), Lead())
    place, met = world.land(state).spaces[hero.at].place, counters.here(world, state, hero)
    options = _moves(world, state, hero, place) + _actions(world, state, hero, place, met)
    if not options and not _worth_a_pause(world, state, hero, met):
        return None
    if hero.items or hero.tasks:
        options += _at_any_time(world, state, hero)
    if not turn.cornered:
        options.append(END_TURN)
    return Decision(hero.id, tuple(options), _HERO_TURN)


def act(play: Play, hero: Hero, verb: str, words: list[str]) -> None:
    world, turn = play.world, play.state.now
    if verb in _ACTIONS:
        turn.moved = True
        turn.halt()
    match verb, words:
        case "move", [space]:
            movement.walk(play, hero, space)
        case "jump", [space]:
            movement.jump(play, hero, space)
        case "fly", [space]:
            movement.fly(play, hero, space)
        case "wander", _:
            places.wander(play, hero)
        case "rest" | "pray", _:
            _recover(play, hero, at_home=verb == "rest")
        case "fight", [enemy, way]:
            combat.fight(play, hero, enemy, way)
        case "slip", [enemy]:
            combat.slip(play, hero, enemy)
        case "mend", _:
            places.mend(play, hero)
        case "market", _:
            places.market(play, hero)
        case "teleport", _:
            places.teleport(play, hero)
        case "meet", _:
            encounters.meet(play, hero, *words)
        case "steal", [what]:
            encounters.steal(play, hero, what)
        case "accept", [task]:
            tasks.accept(play, hero, task)
        case "take", [item]:
            items.pick_up(play, hero, item)
        case "drop", [name]:
            (items.drop if name in world.box.items else tasks.drop)(play, hero, name)
        case "use" | "cast", _:
            _use(play, hero, *words)
        case "end-turn", _:
            turn.over = True
            if not turn.moved and turn.stage == MOVE:
                play.record(Did(hero.id, "waits."), rule=_RULE)
    if turn.led:
        turn.led, turn.moved = False, True
        turn.halt()


def _worth_a_pause(world: World, state: State, hero: Hero, met: list[Placed]) -> bool:
    """A potion may save a life, and dropping a task may make room for the one that lies here."""
    if hero.health == 1 and "healing-potion" in hero.items:
        return True
    task = met and state.now.stage < ACCEPT and counters.here(world, state, hero, "task")
    return bool(task) and not counters.beset(world, state, hero)


def _moves(world: World, state: State, hero: Hero, place: Place) -> list[str]:
    turn = state.now
    if turn.cornered or turn.stage != MOVE or "teleport" in turn.once:
        return []
    options = movement.options(world, state, hero) if turn.steps else []
    if place == "corner" and {"wander", "pray"}.isdisjoint(turn.once):
        options.append("wander")
    if turn.moved:
        return options
    if turn.steps and not state.storm:
        if "boots" in hero.items:
            options += [f"jump:{to}" for to in movement.jumps(world, state, hero)]
        if "pegasus" in hero.items:
            options += [f"fly:{to}" for to in movement.landings(world, state, hero)]
    if hero.health < world.most_health(hero):
        options += ["rest"] * (hero.at == hero.home) + ["pray"] * world.has(hero, "healing")
    return options


def _actions(world: World, state: State, hero: Hero, place: Place, met: list[Placed]) -> list[str]:
    turn, options, enemies, open_tasks = state.now, [], [], []
    for each in met:
        if (kind := world.box.counters[each.id].kind) == "enemy":
            enemies.append(each)
        elif kind == "task":
            open_tasks.append(f"accept:{each.id}")
    if counters.FOUGHT not in turn.once and (turn.stage == MOVE or turn.cornered):
        if enemies:
            options += combat.options(world, state, hero, enemies)
        if hero.at == LAIR and dragon.can_attack(world, state, hero):
            options.append("attack")
    for each in enemies:
        if counters.bars(world, state, hero, each):
            return options
    if place and turn.stage < PLACE:
        options += places.options(world, state, hero)
    if turn.stage < ENCOUNTER and (met or world.has(hero, "thieving")):
        options += encounters.options(world, state, hero, met)
    if open_tasks and turn.stage < ACCEPT and len(hero.tasks) < tasks.MOST:
        options += open_tasks
    for space, name in state.lying:
        if space == hero.at and items.may_hold(world, hero, name):
            options.append(f"take:{name}")
    return options


def _at_any_time(world: World, state: State, hero: Hero) -> Iterator[str]:
    for name in hero.items:
        card = world.box.items[name]
        heals = card.type == "potion" and hero.health < world.most_health(hero)
        if heals or (card.dice and name in items.lessons(world, hero)):
            yield f"use:{name}"
    if spells.ready(state, hero, "invisibility"):
        yield "cast:invisibility"
    if spells.ready(state, hero, "vision") and state.now.steps:
        yield from (f"cast:vision:{space}" for space in spells.in_view(world, state, hero))
    for name in (*items.loose(world, hero), *hero.tasks):
        yield f"drop:{name}"


def _recover(play: Play, hero: Hero, at_home: bool) -> None:
    turn = play.state.now
    turn.steps, turn.moved, turn.over = 0, True, at_home
    turn.once += ("pray",)
    play.record(Did(hero.id, "rests at home." if at_home else "prays."), rule="shadow.healing")
    health.heal(play, hero, None if at_home else PRAYER, rule="shadow.healing")


def _use(play: Play, hero: Hero, name: str, space: str = "") -> None:
    if name == "vision":
        spells.peek(play, hero, space)
    elif name == "invisibility":
        spells.turn_invisible(play, hero)
    elif name == "healing-potion":
        health.drink(play, hero)
    else:
        items.study(play, hero, name)
