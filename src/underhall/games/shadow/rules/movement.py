"""Walking, hidden spaces, the lake, and the ways of moving that items give."""

from collections.abc import Iterator

from underhall.games.shadow.events import Moved, Rolled
from underhall.games.shadow.land import CAVE_MOUTH, LAIR, SECRET, WATER
from underhall.games.shadow.rules import counters, items, rewards, trials
from underhall.games.shadow.rules.trials import Trial
from underhall.games.shadow.state import Hero, State
from underhall.games.shadow.ways import Routes, Step, Ways
from underhall.games.shadow.world import Play, World

JUMP = 4
FARE = 1
STORM_MOVE = 1

_RULE = "shadow.move"
_LABYRINTH = "U"


def allowance(world: World, state: State, hero: Hero) -> int:
    if state.storm:
        return STORM_MOVE
    steps = world.box.heroes[hero.id].move
    for name in hero.items:
        steps += world.box.items[name].move
    return steps


def set_out(play: Play, hero: Hero) -> None:
    """The turn's movement, after the Camel has had its say and a hidden path is settled."""
    state, turn = play.state, play.state.now
    turn.steps = allowance(play.world, state, hero)
    if "camel" in hero.items and not state.storm:
        dice = trials.roll(play, hero, rule="shadow.mounts")
        result = "It will not budge." if dice == (1,) else "It goes."
        play.record(Rolled(hero.id, "urges the Camel on", dice, result), rule="shadow.mounts")
        if dice == (1,):
            turn.halt()
    if hero.toward and turn.steps:
        found = _finds_the_way(play, hero, hero.toward)
        turn.steps = (turn.steps - 1) * found
        carry(play, hero, hero.toward, "comes through to", rule="shadow.hidden")
    turn.over = bool(hero.toward)


def obstacle(world: World, state: State, hero: Hero, space: str) -> Trial | None:
    """The roll that it takes this hero to enter a hidden space."""
    colour = world.land(state).spaces[space].colour
    if colour not in world.box.hidden or world.has(hero, "pathfinding"):
        return None
    if "map" in hero.items and colour in ("red", "green"):
        return None
    return Trial("", world.box.hidden[colour])


def fare(world: World, state: State, hero: Hero) -> int:
    flies = "broom" in hero.items and not state.storm
    return 0 if flies or world.has(hero, "pathfinding") or state.face_up("boat") else FARE


def exits(world: World, state: State, hero: Hero, space: str) -> Iterator[tuple[str, int]]:
    """Each space that is a step away, with the gold that the step costs."""
    for to, way in _paths(world, state, hero, space):
        yield to, fare(world, state, hero) if way == WATER else 0


def routes(world: World, state: State, hero: Hero) -> Routes:
    """The best to each space in reach. Whoever leads a hero cannot spend gold or enter the lair."""
    turn = state.now
    if not turn.steps:
        return Routes()
    outfit = state.rows, world.has(hero, "pathfinding"), "map" in hero.items, "rope" in hero.items
    if (ways := world.ways.get(outfit)) is None:
        ways = world.ways[outfit] = Ways(_steps(world, state, hero))
    near = ways.around(hero.at, turn.steps)
    price = fare(world, state, hero) if near.water else 0
    gold = 0 if turn.led or not price else min(hero.gold, turn.steps * price)
    shut = near.lair_doors and _shut(world, state, hero, near.lair_doors)
    stops = counters.stops(world, state, hero, near.passed)
    return ways.best(hero.at, turn.steps, price, gold, shut, stops)


def options(world: World, state: State, hero: Hero) -> list[str]:
    return list(world.offered.keep(state, routes(world, state, hero)).options)


def _paths(world: World, state: State, hero: Hero, space: str) -> Iterator[tuple[str, str]]:
    for to, way in world.land(state).exits[space]:
        if way != SECRET or ("rope" if to == LAIR else "map") in hero.items:
            yield to, way


def _steps(world: World, state: State, hero: Hero) -> dict[str, list[Step]]:
    def chance(space: str) -> float | None:
        trial = obstacle(world, state, hero, space)
        return trial.chance if trial else None

    return {
        space: [Step(to, way == WATER, chance(to)) for to, way in _paths(world, state, hero, space)]
        for space in world.land(state).spaces
    }


def walk(play: Play, hero: Hero, to: str) -> None:
    world, state, turn = play.world, play.state, play.state.now
    route = (world.offered.take(state) or routes(world, state, hero))[to]
    turn.steps -= route.steps
    walked: list[str] = []
    for space in route.path:
        if route.hidden and obstacle(world, state, hero, space):
            _pass_along(play, hero, walked, "goes to", rule=_RULE)
            walked = []
            if not _finds_the_way(play, hero, space):
                hero.toward, turn.over = space, True
                return
        if route.fare:
            cost = dict(exits(world, state, hero, walked[-1] if walked else hero.at))[space]
            rewards.pay(play, hero, cost, rule="shadow.lake")
        walked.append(space)
    _pass_along(play, hero, walked, "goes to", rule=_RULE)
    counters.arrive(play, hero)


def jumps(world: World, state: State, hero: Hero) -> dict[str, tuple[str, ...]]:
    """Where the Boots land, each with the spaces that are jumped."""
    land = world.land(state)
    paths: list[tuple[str, ...]] = [(hero.at,)]
    for _ in range(JUMP):
        paths = [
            (*path, to)
            for path in paths
            for to, way in land.exits[path[-1]]
            if way != SECRET and to not in path and to[0] != _LABYRINTH
            if land.spaces[to].colour == "tan"
            if not (path[-1] == CAVE_MOUTH != hero.at and state.face_up("dragon-man"))
        ]
    over_water = [to for to, _ in land.exits[hero.at] if land.spaces[to].colour == "blue"]
    if land.spaces[hero.at].colour == "blue" or land.spaces[hero.at].place == "isle":
        paths += [(hero.at, to) for to in over_water]
    return {path[-1]: path[1:] for path in paths}


def jump(play: Play, hero: Hero, to: str) -> None:
    play.state.now.steps = 0
    path = jumps(play.world, play.state, hero)[to]
    _pass_along(play, hero, list(path), "jumps to", rule="shadow.mounts")
    counters.arrive(play, hero)


def landings(world: World, state: State, hero: Hero) -> list[str]:
    return [s.id for s in world.land(state).open_spaces if s.id != hero.at]


def fly(play: Play, hero: Hero, to: str) -> None:
    play.state.now.steps = 0
    items.use_up(play, hero, "pegasus", "back in the market", rule="shadow.mounts")
    carry(play, hero, to, "flies to", rule="shadow.mounts")


def carry(play: Play, hero: Hero, to: str, how: str, *, rule: str) -> None:
    """Put a hero on a space without walking there."""
    hero.toward = ""
    _pass_along(play, hero, [to], how, rule=rule)
    counters.arrive(play, hero)


def _shut(world: World, state: State, hero: Hero, lair_doors: tuple[str, ...]) -> tuple[str, ...]:
    """Even a hero who began the turn on the Dragon Man's space cannot walk on into the lair."""
    if state.now.led:
        return lair_doors
    guard = state.face_up("dragon-man")
    return (CAVE_MOUTH,) if guard and counters.bars(world, state, hero, guard) else ()


def _finds_the_way(play: Play, hero: Hero, space: str) -> bool:
    trial, words = obstacle(play.world, play.state, hero, space), f"looks for the way into {space}"
    return not trial or trials.attempt(play, hero, trial, words, rule="shadow.hidden")


def _pass_along(play: Play, hero: Hero, path: list[str], how: str, *, rule: str) -> None:
    play.state.now.moved = True
    if path:
        spaces = play.world.land(play.state).spaces
        hero.at = path[-1]
        play.record(Moved(hero.id, how, hero.at, tuple([spaces[s].at for s in path])), rule=rule)
