"""How far each space is for a hero, in steps, counting delays and dangers as steps too."""

from collections.abc import Sequence
from heapq import heappop, heappush

from underhall.engine.actions import Action
from underhall.games.shadow.actions import TAKE_FERRY, TELEPORT, WANDER
from underhall.games.shadow.bot.values import Values
from underhall.games.shadow.land import CAVE_MOUTH, CITY, DUMP, ISLE, LAIR, Space
from underhall.games.shadow.rules import counters, movement, places, turn

FAR, DEADLY = 1e6, 50
"""In steps: a space that cannot be reached, and a risk of death."""

Edges = dict[str, list[tuple[str, float]]]


class Travel:
    def __init__(self, values: Values) -> None:
        self.values = values
        world, state, hero = values.world, values.state, values.hero
        self.pace = world.box.heroes[hero.id].move
        self.tolls = self._tolls()
        """What entering a space costs, besides the step."""
        self.edges: Edges = {}
        for space in world.land(state).spaces.values():
            self.edges[space.id] = [
                (to, 1 + self.tolls.get(to, 0) + 2 * fare)
                for to, fare in movement.exits(world, state, hero, space.id)
                if fare <= hero.gold
                if not (to == LAIR and space.id == CAVE_MOUTH and values.guarded)
            ]
            if space.place:
                self.edges[space.id] += self._rolls(space)
        if state.face_up("orchan") and hero.gold:
            self.edges[world.box.counters["orchan"].at].append((ISLE, self.pace))

    def from_the_hero(self) -> dict[str, float]:
        return _distances(self.edges, self.values.hero.at)

    def to(self, target: str) -> dict[str, float]:
        back: Edges = {space: [] for space in self.edges}
        for space, edges in self.edges.items():
            for to, cost in edges:
                back[to].append((space, cost))
        return _distances(back, target)

    def staying(self, space: str) -> float:
        """What ending the turn on a space costs."""
        values = self.values
        if not turn.harmed_by_desert(values.world, values.state, values.hero, space):
            return 0
        return 4 * DEADLY if values.hero.health == 1 else 7 / values.hero.health

    def ride(self, target: str, options: Sequence[Action]) -> Action | None:
        """The one of these, if any, that leads toward a space which cannot be walked to."""
        world, state, hero = self.values.world, self.values.state, self.values.hero
        in_the_maze = world.land(state).spaces[target].place == "maze"
        if (target == CITY or hero.at == DUMP) and TELEPORT in options:
            return TELEPORT
        if in_the_maze and "map" not in hero.items and WANDER in options:
            return WANDER
        return TAKE_FERRY if target == ISLE and TAKE_FERRY in options else None

    def _tolls(self) -> dict[str, float]:
        values, tolls = self.values, {}
        world, state, hero = values.world, values.state, values.hero
        for space in world.land(state).spaces.values():
            if space.colour != "tan" and (trial := movement.obstacle(world, state, hero, space.id)):
                tolls[space.id] = (1 - trial.chance) * self.pace * 1.5
            elif space.desert:
                tolls[space.id] = 0.4
        for counter in state.counters:
            if not counter.known_to(hero.id):
                toll = 1 + self.staying(counter.at) + (6 if values.stamina == 1 else 0)
            elif counters.blocks(world, state, hero, counter):
                toll = 1.5 + self.staying(counter.at)
                toll += max(0, -values.best_fight(world.box.counters[counter.id])[0]) * 2
            elif counter.down:
                toll = 1 + self.staying(counter.at)
            else:
                continue
            tolls[counter.at] = tolls.get(counter.at, 0) + toll
        return tolls

    def _rolls(self, space: Space) -> list[tuple[str, float]]:
        """The ways on from a place that take a roll of the dice."""
        place, tile = space.place, space.tile
        if place in ("teleporter", "dump"):
            tries = 1 / places.chance_of_the_city(self.values.hero)
            to_the_city = CITY, self.pace * (tries - 0.5)
            return [to_the_city, (f"{tile}3", self.pace)] if place == "dump" else [to_the_city]
        if place == "maze":
            return [(f"{tile}1", 2.0 * self.pace)]
        if place == "corner":
            return [(f"{tile}{number}", 5.0 * self.pace) for number in (5, 6)]
        return []


def _distances(edges: Edges, start: str) -> dict[str, float]:
    found: dict[str, float] = {}
    ahead = [(0.0, start)]
    while ahead:
        distance, space = heappop(ahead)
        if space not in found:
            found[space] = distance
            for to, cost in edges[space]:
                if to not in found:
                    heappush(ahead, (distance + cost, to))
    return found
