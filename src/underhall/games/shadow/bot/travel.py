"""How far each space is for a hero, in steps, counting delays and dangers as steps too."""

from heapq import heappop, heappush

from underhall.games.shadow.bot.mind import Mind
from underhall.games.shadow.land import CAVE_MOUTH, CITY, ISLE, LAIR
from underhall.games.shadow.rules import counters, movement, places, turn

FAR, DEADLY = 1e6, 50

Edges = dict[str, list[tuple[str, float]]]


class Travel:
    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        world, state, hero = mind.world, mind.state, mind.hero
        self.pace = world.box.heroes[hero.id].move
        self.tolls = self._tolls()
        """What entering a space costs, besides the step."""
        self.edges: Edges = {
            space: [
                (to, 1 + self.tolls.get(to, 0) + 2 * fare)
                for to, fare in movement.exits(world, state, hero, space)
                if fare <= hero.gold and not (space == CAVE_MOUTH and to == LAIR and mind.guarded)
            ]
            + self._rolls(space)
            for space in world.land(state).spaces
        }

    def from_the_hero(self) -> dict[str, float]:
        return _distances(self.edges, self.mind.hero.at)

    def to(self, target: str) -> dict[str, float]:
        back: Edges = {space: [] for space in self.edges}
        for space, edges in self.edges.items():
            for to, cost in edges:
                back[to].append((space, cost))
        return _distances(back, target)

    def staying(self, space: str) -> float:
        """What ending the turn on a space costs."""
        mind = self.mind
        if not turn.parched(mind.world, mind.state, mind.hero, space):
            return 0
        return 4 * DEADLY if mind.hero.health == 1 else 7 / mind.hero.health

    def _tolls(self) -> dict[str, float]:
        mind, tolls = self.mind, {}
        world, state, hero = mind.world, mind.state, mind.hero
        for space in world.land(state).spaces.values():
            trial = (
                movement.obstacle(world, state, hero, space.id) if space.colour != "tan" else None
            )
            if trial or space.desert:
                tolls[space.id] = (1 - trial.chance) * self.pace * 1.5 if trial else 0.4
        for counter in state.counters:
            if not counter.known_to(hero.id):
                toll = 1 + self.staying(counter.at) + 6 * (mind.stamina == 1)
            elif counters.bars(world, state, hero, counter):
                toll = 1.5 + self.staying(counter.at)
                toll += max(0, -mind.best_fight(world.box.counters[counter.id])[0]) * 2
            elif counter.down:
                toll = 1 + self.staying(counter.at)
            else:
                continue
            tolls[counter.at] = tolls.get(counter.at, 0) + toll
        return tolls

    def _rolls(self, space: str) -> list[tuple[str, float]]:
        """The ways on that are not walked."""
        mind = self.mind
        place, tile = mind.world.land(mind.state).spaces[space].place, space[0]
        if place in ("teleporter", "dump"):
            tries = 1 / places.chance_of_the_city(mind.hero)
            return [(CITY, self.pace * (tries - 0.5))] + [(f"{tile}3", self.pace)] * (
                place == "dump"
            )
        if place == "maze":
            return [(f"{tile}1", 2.0 * self.pace)]
        if place == "corner":
            return [(f"{tile}{number}", 5.0 * self.pace) for number in (5, 6)]
        ferry = mind.state.face_up("orchan") if space == mind.box.counters["orchan"].at else None
        return [(ISLE, self.pace)] if ferry and mind.hero.gold else []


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
