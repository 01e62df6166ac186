"""The floor plan: rooms that grow from the start, doors that close loops, and a locked wing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from string import ascii_lowercase

from underhall.dungeon.points import STEPS, around, distance
from underhall.dungeon.quest import ROCK
from underhall.engine.scene import Point
from underhall.workshop.generate import shapes
from underhall.workshop.generate.randomness import Randomness
from underhall.workshop.generate.recipe import Recipe, Size
from underhall.workshop.generate.shapes import bounds

Edge = tuple[Point, Point]

_TRIES = 60
_COMPARED = 8
_SHORTEST_PASSAGE = 5


@dataclass(eq=False)
class Zone:
    """A room or a passage."""

    role: str
    """`start`, `room`, `passage`, or `nook`, which has a secret door. Behind the lock come
    `antechamber`, the villain's `lair`, and last the `goal`."""
    mark: str
    squares: list[Point]
    neighbours: list["Zone"] = field(default_factory=list, repr=False)
    thresholds: list[Point] = field(default_factory=list)
    """Its squares that are in front of a door."""

    def distances(self) -> dict["Zone", int]:
        """How many doors away each zone is."""
        found, queue = {self: 0}, [self]
        for zone in queue:
            for each in zone.neighbours:
                if each not in found:
                    found[each] = found[zone] + 1
                    queue.append(each)
        return found


@dataclass(eq=False)
class Link:
    """A door. `near` is on the side of the start."""

    near: Zone
    far: Zone
    between: Edge
    closes_loop: bool = False


class DoesNotFit(Exception):
    """Something that the quest needs has no room, so the generator starts again."""


class Plan:
    def __init__(self, rng: Randomness, recipe: Recipe, size: Size, styles: Sequence[str]) -> None:
        self._rng, self._recipe, self._styles = rng, recipe, styles
        self.zones: list[Zone] = []
        self.links: list[Link] = []
        self._zone_at: dict[Point, Zone] = {}
        self.start = self._add("start", shapes.room(rng, rng.pick(styles), 4, rng.between(4, 5)))
        self._grow(size)
        for _ in range(size.loops):
            self._close_loop()
        depth, outside = self.start.distances(), self.zones[1:]
        last = before_lock = max(rng.shuffled(outside), key=depth.__getitem__)
        for role in [*["antechamber"] * size.antechambers, "lair", "goal"]:
            last = self._attach(role, last)
        self.lair, self.goal_room = self.zones[-2:]
        self.lock = self.links[-size.antechambers - 2]
        rooms, way = rng.shuffled(self.having("room")), before_lock.distances()
        self.key_room = max(
            rooms, key=lambda zone: (zone is not before_lock, 2 * way[zone] + depth[zone])
        )
        for host in rooms[: size.nooks]:
            self._attach("nook", host)
        if recipe.corridors:
            self._trim_dead_ends()
        self._shift_to_origin()

    def having(self, *roles: str) -> list[Zone]:
        return [zone for zone in self.zones if zone.role in roles]

    @property
    def map(self) -> str:
        marks = {at: zone.mark for zone in self.zones for at in zone.squares}
        _, _, right, bottom = bounds(marks)
        return "\n".join(
            " ".join(marks.get((x, y), ROCK) for x in range(right + 1)) for y in range(bottom + 1)
        )

    def _grow(self, size: Size) -> None:
        rng = self._rng
        by_passage = rng.shuffled(range(size.rooms))[: size.passages]
        for number in range(size.rooms):
            parents = [self.start] if number == 0 else self.zones[1:][-4:] + self.having("passage")
            if number in by_passage:
                parents = [zone for zone in parents if zone.role != "passage"]
                parents = [self._attach("passage", rng.pick(parents))]
            self._attach("room", rng.pick(parents))

    def _outline(self, role: str) -> list[Point]:
        rng, (least, most) = self._rng, self._recipe.sides
        if role == "passage":
            return shapes.passage(rng, 1 if self._recipe.corridors else 2)
        special = {"lair": (most, most + 1), "goal": (4, 5), "nook": (2, 3)}
        least, most = special.get(role, (least, most))
        sides = rng.between(least, most), rng.between(max(least, 3), most)
        return shapes.room(rng, rng.pick(self._styles), *sides)

    def _attach(self, role: str, parent: Zone) -> Zone:
        """Of a few places where it fits, the one that best keeps the map tight and makes loops."""
        rng, outline, fits = self._rng, self._outline(role), []
        openings = [
            (at, step)
            for at in parent.squares
            for step, beyond in zip(STEPS, around(at), strict=True)
            if beyond not in self._zone_at
        ]
        if not openings:
            raise DoesNotFit
        # For each direction, the outline's squares that could lie against the parent.
        faces = {
            (x, y): [at for at in outline if (at[0] - x, at[1] - y) not in outline]
            for x, y in STEPS
        }
        for _ in range(_TRIES):
            (x, y), step = rng.pick(openings)
            face = rng.pick(faces[step])
            across, down = x + step[0] - face[0], y + step[1] - face[1]
            squares = [(at[0] + across, at[1] + down) for at in outline]
            if (score := self._score(role, parent, squares)) is not None:
                fits.append((score, squares))
                if len(fits) == _COMPARED:
                    break
        if not fits:
            raise DoesNotFit
        zone = self._add(role, max(fits)[1])
        self._link(parent, zone)
        return zone

    def _score(self, role: str, parent: Zone, squares: list[Point]) -> int | None:
        """Higher is better. None if a zone cannot lie on these squares."""
        if any(at in self._zone_at for at in squares):
            return None
        beside = [near for at in squares for near in around(at) if near in self._zone_at]
        touched = {self._zone_at[at] for at in beside}
        shared = [
            at for at in beside if self._zone_at[at] is parent and _clear_of_doors(parent, at)
        ]
        if role == "passage" and any(zone.role == "passage" for zone in touched):
            return None
        if len(shared) < (1 if role == "passage" else 2):
            return None
        left, top, right, bottom = bounds([*self._zone_at, *squares])
        # A small map, of about four squares across to three down.
        score = -max(3 * (right - left), 4 * (bottom - top)) - (right - left) - (bottom - top)
        if role in ("room", "passage"):  # beside a distant zone, so that a door can close a loop
            way = parent.distances()
            score += 7 * min(3, max(way[zone] for zone in touched))
        if parent.role == "passage" or role in ("lair", "goal"):  # far from the parent's doors
            score += 3 * min(distance(at, door) for at in shared for door in parent.thresholds)
        return score

    def _add(self, role: str, squares: list[Point]) -> Zone:
        zone = Zone(role, ascii_lowercase[len(self.zones)], squares)
        self.zones.append(zone)
        self._zone_at |= dict.fromkeys(squares, zone)
        return zone

    def _edges(self, near: Zone, far: Zone) -> list[Edge]:
        """Where a door could join them."""
        return [
            (a, b)
            for a in near.squares
            for b in around(a)
            if self._zone_at.get(b) is far and _clear_of_doors(near, a) and _clear_of_doors(far, b)
        ]

    def _link(self, near: Zone, far: Zone, *, closes_loop: bool = False) -> None:
        """In the middle of the shared wall, or in a passage far from its other doors."""
        edges = self._edges(near, far)
        between = edges[len(edges) // 2]
        for side, zone in enumerate((near, far)):
            if zone.role == "passage" and zone.thresholds:
                gaps = [min(distance(e[side], door) for door in zone.thresholds) for e in edges]
                between = edges[gaps.index(max(gaps))]
        self.links.append(Link(near, far, between, closes_loop))
        for zone, other, at in zip((near, far), (far, near), between, strict=True):
            zone.neighbours.append(other)
            zone.thresholds.append(at)

    def _close_loop(self) -> None:
        """The first loop runs through at least four rooms; a later one may be a short cut."""
        ways = {zone: zone.distances() for zone in self.zones}
        least = 2 if any(link.closes_loop for link in self.links) else 3
        pairs = [(a, b) for a, b in combinations(self.zones, 2) if ways[a][b] >= least]
        for near, far in sorted(self._rng.shuffled(pairs), key=lambda p: -ways[p[0]][p[1]]):
            if self._edges(near, far):
                self._link(near, far, closes_loop=True)
                return
        raise DoesNotFit

    def _trim_dead_ends(self) -> None:
        for zone in self.having("passage"):
            while ends := [
                at
                for at in zone.squares
                if at not in zone.thresholds and sum(n in zone.squares for n in around(at)) < 2
            ]:
                zone.squares = [at for at in zone.squares if at not in ends]
            if len(zone.squares) < _SHORTEST_PASSAGE:
                raise DoesNotFit

    def _shift_to_origin(self) -> None:
        left, top, _, _ = bounds([at for zone in self.zones for at in zone.squares])

        def shifted(at: Point) -> Point:
            return at[0] - left, at[1] - top

        for zone in self.zones:
            zone.squares = [*map(shifted, zone.squares)]
            zone.thresholds = [*map(shifted, zone.thresholds)]
        for link in self.links:
            link.between = shifted(link.between[0]), shifted(link.between[1])


def _clear_of_doors(zone: Zone, at: Point) -> bool:
    """Doors keep apart, so that a figure in front of one does not block another."""
    return all(distance(at, door) > 1 for door in zone.thresholds)
