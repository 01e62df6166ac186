"""The board as everyone sees it: who stands where, and who can get to or see what."""

from functools import lru_cache

from msgspec import Struct

from underhall.dungeon.corridors import passage
from underhall.dungeon.floor import Flood, whole_flood
from underhall.dungeon.grid import Mask, Square, mask
from underhall.games.heroquest import box
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.state import Figure, Hero, Monster, State
from underhall.games.heroquest.world import World

ARMS_LENGTH = 2
"""How far off anything but a missile can strike, which is from the second rank."""

_covered = lru_cache(maxsize=1024)(mask)


class Walks(Struct):
    """Those that a figure can make with the steps that it has."""

    survey: "Survey"
    cross: Mask
    """The squares that it may pass through."""
    stops: Mask
    """Those on which it may stand, however far off."""
    flood: Flood
    ends: Mask
    """Those of them that are within its steps."""

    def way(self, to: Square) -> list[Square]:
        """The squares of a shortest walk, even one that takes more steps."""
        floor, flood = self.survey.floor, self.flood
        if not flood[-1] >> to & 1:
            flood = whole_flood(floor, flood[0], self.cross)
        return floor.way(flood, to, self.cross)[1:]


class Survey:
    """Made afresh after anything moves. It holds no secret."""

    __slots__ = (
        "exit", "explored", "floor", "free", "grid", "ground", "hazards", "heroes", "holes",
        "known", "monsters", "people", "sand", "stairs", "state", "world",
    )  # fmt: skip

    def __init__(self, world: World, state: State) -> None:
        self.world, self.state, self.grid = world, state, world.grid
        terrain = world.terrain(state.known, state.doors, state.secret_doors, state.blocks)
        self.explored, self.floor, self.known = terrain.explored, terrain.floor, terrain.known
        self.exit, self.stairs, ground = terrain.exit, terrain.stairs, terrain.ground
        bit = world.grid.bits
        heroes = monsters = people = hazards = holes = sand = 0
        for hero in state.heroes.values():
            if hero.body and not hero.gone:
                heroes |= bit[hero.at]
        for monster in state.monsters.values():
            monsters |= bit[monster.at]
        for trap in state.traps:
            if trap.status != "gone":
                hazards |= (covered := _covered(trap.squares))
                if trap.status == "open":
                    holes |= covered
                if trap.kind == "quicksand":
                    sand |= covered
        taken = heroes | monsters
        if state.people:
            taken |= (people := mask(state.people.values()))
        if state.boulders:
            ground &= ~mask(boulder.at for boulder in state.boulders)
        self.heroes, self.monsters, self.people = heroes, monsters, people
        self.hazards, self.holes, self.sand = hazards, holes, sand
        """Every known trap in the floor; those of them that are open pits; and quicksand."""
        self.ground, self.free = ground, ground ^ ground & taken

    def crossable(self, figure: Figure) -> Mask:
        """Friends let one another pass. A hero has to jump a known trap, or stop on it."""
        if type(figure) is Monster:
            shunned = self.sand | self.stairs if self.world.eu else self.sand
            cross = self.free | self.monsters
            return cross & ~shunned if shunned else cross
        if "commanded" in figure.conditions:
            return (self.free | self.monsters) & ~self.hazards
        cross = self.ground if "mist" in figure.conditions else self.ground & ~self.monsters
        if not self.hazards:
            return cross
        own = self.state.trap_on(figure.at) if self.holes >> figure.at & 1 else None
        return cross & ~self.hazards | (mask(own.squares) & cross if own else 0)

    def walks(self, figure: Figure, steps: int) -> Walks:
        start, cross, stops = self.grid.bits[figure.at], self.crossable(figure), self.free
        if type(figure) is Monster or "commanded" in figure.conditions:
            stops &= cross
            if self.holes and self.world.eu:  # in NA monsters enter pits
                stops &= ~self.holes
        elif not self.world.eu:  # in NA heroes share the pits and the stairs
            stops |= self.heroes & (self.stairs | self.holes) & ~start
        flood = self.floor.flood(start, cross, steps) if steps else [start]
        return Walks(self, cross, stops, flood, flood[-1] & stops)

    def ends(self, figure: Figure, steps: int) -> Mask:
        """Where a move of up to so many steps can finish."""
        return self.walks(figure, steps).ends

    def in_time(self, hero: Hero) -> Mask:
        """The safe squares that a hero could walk to, given any number of turns."""
        flood = whole_flood(self.floor, 1 << hero.at, self.crossable(hero))
        return flood[-1] & self.free & ~self.hazards

    def way(self, figure: Figure, to: Square) -> list[Square]:
        """The squares of a shortest walk, however long."""
        return self.walks(figure, 0).way(to)

    def next_to(self, a: Square, b: Square) -> bool:
        return bool(self.floor.beside(a) >> b & 1)

    def area(self, square: Square) -> Mask:
        """Its room, or the passage that can be seen from it."""
        if self.explored.corridors >> square & 1:
            return passage(self.floor, self.explored.corridors, square)
        return self.world.layout.room_of(square) & self.known

    def sees(self, a: Square, b: Square) -> bool:
        """For a spell or a missile. In EU, nothing in a room hides anything else in it."""
        world, rooms = self.world, self.world.layout.room_at
        if a == b or (world.eu and rooms[a] == rooms[b] and not world.in_corridor(a)):
            return True
        return self.explored.sight.clear(a, b, self.heroes | self.monsters)

    def in_view(self, a: Square, b: Square) -> bool:
        """Whether it can be seen at all, past any figures."""
        return bool(self.area(a) >> b & 1) or self.explored.sight.clear(a, b)

    def monster_in_view(self, square: Square) -> bool:
        if not self.monsters or self.area(square) & self.monsters:
            return bool(self.monsters)
        clear = self.explored.sight.clear
        return any(clear(square, monster.at) for monster in self.state.monsters.values())

    def ways_to_hit(self, start: Square, target: Figure, far: bool = True) -> list[box.Reach]:
        """The kinds of reach that get from this square to the target; missiles only if `far`."""
        across, down = self.grid.apart(start, target.at)
        ways: list[box.Reach] = []
        if abs(across) + abs(down) == 1:
            return ["adjacent"] if self.next_to(start, target.at) else []
        diagonal = abs(across) == abs(down) == 1
        if diagonal and self.explored.sight.clear(start, target.at):
            ways.append("diagonal")
        if far and not (diagonal and self.world.eu) and self.sees(start, target.at):
            ways.append("ranged")
        for rule in self.world.at[HouseRule.reach]:
            ways = rule.reach(self, start, target, ways)
        return ways

    def nearest_free(self, square: Square) -> Square | None:
        """One that is safe to stand on, and not the stairs."""
        wanted = self.free & ~self.hazards & ~self.stairs
        return self.floor.nearest(square, self.ground, wanted)

    def within(self, area: Mask) -> list[Figure]:
        return [figure for figure in self.state.figures() if area >> figure.at & 1]
