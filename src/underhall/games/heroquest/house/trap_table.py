"""The D12 table: which trap a roll gives, and whether it fits where it is.

A game's hidden traps are rolled again from its salt whenever it is opened, so the number and the
order of the draws here must not change: see `rules/hidden_traps.py`.
"""

from msgspec.structs import replace

from underhall.dungeon.grid import Mask, Square, first, mask, only, squares, union
from underhall.engine.chance import Chance, derive
from underhall.games.heroquest.box import CODED_TRAPS, D12, Box
from underhall.games.heroquest.rules.setup import start_places
from underhall.games.heroquest.state import Trap
from underhall.games.heroquest.world import World

PLACES = ("any", "room", "corridor", "furniture")
_IN_EVERY_GAME = ("pit", "spear", "falling-block", "needle", "projectile")
ONLY_ON_THE_TABLE = tuple(kind for kind in CODED_TRAPS if kind not in _IN_EVERY_GAME)
"""The kinds of trap that a quest cannot have without the table."""
ROCKS_FROM = 7
"""On this roll or more, a falling block is two squares of falling rocks."""

_QUICKSAND_ROOM = 4
_BOULDER_RUN = 3


def roll_all(world: World, traps: list[Trap], salt: int) -> list[Trap]:
    """A pinned trap that does not fit its place is rolled like any other.

    One that is made of rules is never rolled.
    """
    fitter, rolled = _Fitter(world, traps), []
    for trap, written in zip(traps, world.quest.traps, strict=True):
        chance, fitted = Chance(derive(salt, f"trap {trap.at}")), None
        if written.pinned or trap.kind not in CODED_TRAPS:
            fitted = fitter.fit(trap, trap.kind, chance) if trap.kind in ONLY_ON_THE_TABLE else trap
        while fitted is None:
            _, kind = roll(world.box, fitter.place(trap), chance)
            fitted = fitter.fit(trap, kind, chance)
        rolled.append(fitted)
    return rolled


def roll(parts: Box, place: str, chance: Chance) -> tuple[int, str]:
    """The face and its kind. A kind that cannot be in such a place is rolled again."""
    kinds = {kind.roll: name for name, kind in parts.traps.items()}
    while True:
        face = chance.pick(D12)
        if suits(parts, kinds[face], place):
            return face, kinds[face]


def suits(parts: Box, kind: str, place: str) -> bool:
    if place in ("any", "furniture"):
        return place == "any" or parts.traps[kind].furniture
    return parts.traps[kind].floor and kind != ("giant-boulder" if place == "room" else "quicksand")


class _Fitter:
    """The whole dungeon, as traps are fitted into it one after another."""

    def __init__(self, world: World, traps: list[Trap]) -> None:
        self.world = world
        self.layout = layout = world.layout
        self.ground = layout.shut.squares & ~layout.solid & ~layout.solid_chests
        self.taken = layout.stairs | layout.exit | layout.thresholds | mask(t.at for t in traps)
        self.taken |= (layout.chests | mask(layout.furniture)) & self.ground
        if world.quest.as_drawn:
            self.taken |= mask(start_places(layout)[: len(world.setup.party)])
        self.taken |= world.grid.cover(person.at for person in world.quest.people)
        unlocked = [name for name, door in layout.written.items() if not door.locked]
        self.floors = [layout.floor(layout.rooms, doors) for doors in (layout.doors, unlocked)]

    def place(self, trap: Trap) -> str:
        if not trap.squares:
            return "furniture"
        return "corridor" if self.world.in_corridor(trap.at) else "room"

    def fit(self, trap: Trap, kind: str, chance: Chance) -> Trap | None:
        """The trap as one of this kind, or None if there is no room for it."""
        covered, blocks = mask(trap.squares), [0]
        if not suits(self.world.box, kind, self.place(trap)):
            return None
        if kind == "long-pit" or (kind == "falling-block" and chance.pick(D12) >= ROCKS_FROM):
            beside = list(squares(self.layout.shut.beside(trap.at) & self.ground & ~self.taken))
            covered = covered | only(chance.pick(beside)) if beside else 0
        if kind == "quicksand":
            covered = self._band(trap.at)
        elif kind == "falling-block":
            blocks = [covered]
        elif kind == "giant-boulder":
            blocks = [only(end) for end in self._ends(trap.at)]
        if (trap.squares and not covered) or not blocks or any(map(self._cuts_off, blocks)):
            return None
        self.taken |= covered
        self.ground &= ~union(blocks)
        fitted = replace(trap, kind=kind, squares=tuple(squares(covered)), from_table=True)
        fitted.fixed = kind in ("giant-boulder", "quicksand")
        if kind == "quicksand":
            fitted.status, fitted.magical = "open", False
        return fitted

    def _cuts_off(self, block: Mask) -> bool:
        """Whether any square or chest would be out of reach with this blocked."""
        if not block:
            return False
        room = self.layout.room_squares[self.world.quest.start] & self.ground
        start = only(first(room & self.layout.stairs or room))
        for floor in self.floors:
            before = floor.flood(start, self.ground)[-1] & (self.ground | self.layout.chests)
            if before & ~block & ~floor.flood(start, self.ground & ~block)[-1]:
                return True
        return bool(block & (self.layout.exit | self.layout.thresholds))

    def _ends(self, square: Square) -> list[Square]:
        """Wherever a boulder that is set off here could come to rest."""
        ends = []
        for step in (1, self.world.grid.width):
            lines = [self.layout.shut.line(square, way, self.ground) for way in (step, -step)]
            if sum(map(len, lines)) >= _BOULDER_RUN:
                ends += [line[-1] if line else square for line in lines]
        return ends

    def _band(self, square: Square) -> Mask:
        """Two squares wide from wall to wall, with floor on both sides and no door in it."""
        grid, room = self.world.grid, self.layout.room_of(square)
        points = [grid.points[each] for each in squares(room)]
        spans = [range(min(axis), max(axis) + 1) for axis in zip(*points, strict=True)]
        if min(map(len, spans)) < _QUICKSAND_ROOM:
            return 0
        for axis, span in enumerate(spans):
            at = grid.points[square][axis]
            for low in (at, at - 1):
                band = grid.cover(point for point in points if low <= point[axis] <= low + 1)
                if span[0] < low < span[-1] - 1 and not band & self.taken & ~only(square):
                    return band & self.ground
        return 0
