"""A quest made harder or easier, one monster or trap at a time."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from underhall.dungeon import quest as quests
from underhall.dungeon.grid import has
from underhall.dungeon.kit import Kit, Review
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Posted, Quest, Room, Trap
from underhall.engine import toml_text
from underhall.engine.chance import derive
from underhall.engine.problems import OtherFile, Place, Text
from underhall.engine.scene import Point

_TRAP_EVERY = 4
_SQUARES_A_MONSTER = 3  # the rest is room to fight in
_MOST_TRIED = 12


class Edit(Struct, frozen=True):
    action: Literal["add", "remove"]
    what: Literal["monster", "trap"]
    kind: str
    room: str
    at: Point | None = None


class Rung(NamedTuple):
    quest: Quest
    """As written, without what the box fills in."""
    text: str
    edits: tuple[Edit, ...]


_Candidates = Iterator[tuple[Quest, Edit]]


class Ladder:
    """Rung 0 is the quest itself, those above are harder and those below easier.

    Every rung passes the checker with no new warning.
    """

    def __init__(self, kit: Kit[Any], text: str, box: Any, seed: int) -> None:
        """The quest must have no errors."""
        self._kit, self._box, self._seed = kit, box, seed
        review = kit.review(text, box)
        assert review.quest
        self._layout, self._warnings = Layout(review.quest), _warnings(review)
        self._first = quests.parse(text, "", kit.game, **kit.defaults)
        self._rungs = {0: Rung(self._first, text, ())}

    def __getitem__(self, number: int) -> Rung:
        return self._rungs[number]

    def reach(self, number: int) -> int:
        """Builds toward that rung, and gives the nearest that there is."""
        direction = 1 if number > 0 else -1
        for step in range(direction, number + direction, direction):
            if step not in self._rungs:
                rung = self._after(self._rungs[step - direction], step)
                if rung is None:
                    return step - direction
                self._rungs[step] = rung
        return number

    def _after(self, last: Rung, step: int) -> Rung | None:
        sources = [self._with_monster, self._with_trap]
        if step < 0:
            sources = [self._without_monster, self._without_trap]
        if step % _TRAP_EVERY == 0:
            sources.reverse()
        elif step > 0:  # or a full dungeon would go on to be paved with traps
            sources.pop()
        for source in sources:
            for quest, edit in islice(source(last.quest), _MOST_TRIED):
                spelled_out = {key: getattr(quest, key) for key in self._kit.defaults}
                text = toml_text.dumps(to_builtins(quest) | spelled_out)
                if self._passes(self._kit.review(text, self._box)):
                    return Rung(quest, text, (*last.edits, edit))
        return None

    def _passes(self, review: Review) -> bool:
        return not review.errors and _warnings(review) <= self._warnings

    def _with_monster(self, quest: Quest) -> _Candidates:
        kinds, held = self._kit.kinds(self._box), Counter(quest.roster)
        crowds = self._monsters_by_room(quest)
        rooms = sorted(self._open_rooms(), key=lambda room: crowds[room.mark])
        for kind in self._kinds_to_add(held):
            if held[kind] == kinds.pieces.get(kind):  # one more would be a new shortage
                continue
            for room in rooms:
                space = len(self._free(room)) // _SQUARES_A_MONSTER
                if crowds[room.mark] < space and kinds.monsters[kind] != room.ground:
                    now = next(each for each in quest.rooms if each.mark == room.mark)
                    more = _with_monsters(quest, now, (*now.monsters, kind))
                    yield more, Edit("add", "monster", kind, room.name)

    def _kinds_to_add(self, held: Counter[str]) -> list[str]:
        """The quest's own unnamed monsters, in its own mix, and then others from the box."""
        villains = Counter(each.kind for each in self._first.monsters if each.name)
        own = Counter(self._first.roster) - villains
        others = (each.id for each in self._kit.palette(self._box).monsters)
        return [
            *sorted(own, key=lambda kind: held[kind] / own[kind]),
            *(kind for kind in others if kind not in own and kind not in villains),
        ]

    def _with_trap(self, quest: Quest) -> _Candidates:
        usual = [trap.kind for trap in quest.traps if not trap.arrow]
        if not usual:
            usual = [each.id for each in self._kit.palette(self._box).traps[:1]]
        taken = {trap.at for trap in quest.traps}
        taken |= {each.at for each in (*quest.monsters, *quest.people)}
        places = [(at, room) for room in self._open_rooms() for at in self._free(room)]
        for at, room in sorted(places, key=lambda place: derive(self._seed, f"trap {place[0]}")):
            if usual and at not in taken:
                kind = usual[derive(self._seed, f"kind {at}") % len(usual)]
                more = replace(quest, traps=(*quest.traps, Trap(kind=kind, at=at)))
                yield more, Edit("add", "trap", kind, room.name, at)

    def _without_monster(self, quest: Quest) -> _Candidates:
        """From the most crowded room. One that has a name or anything else of its own stays."""
        crowds, held, goal = self._monsters_by_room(quest), Counter(quest.roster), quest.goal

        def spare(kind: str) -> bool:
            """The goal needs at least one monster to defeat."""
            if goal.kind != "defeat-all" or goal.monster not in ("", kind):
                return True
            return (held[kind] if goal.monster else held.total()) > 1

        for room in sorted(quest.rooms, key=lambda room: -crowds[room.mark]):
            if room.walled_off:
                continue
            for n, kind in reversed(list(enumerate(room.monsters))):
                if spare(kind):
                    fewer = _with_monsters(quest, room, room.monsters[:n] + room.monsters[n + 1 :])
                    yield fewer, Edit("remove", "monster", kind, room.name)
            for each in quest.monsters:
                plain = each == Posted(each.kind, each.at)
                if plain and self._room(each.at).mark == room.mark and spare(each.kind):
                    rest = tuple(other for other in quest.monsters if other is not each)
                    edit = Edit("remove", "monster", each.kind, room.name, each.at)
                    yield replace(quest, monsters=rest), edit

    def _without_trap(self, quest: Quest) -> _Candidates:
        for trap in reversed(quest.traps):
            if not trap.pinned:
                rest = tuple(other for other in quest.traps if other is not trap)
                edit = Edit("remove", "trap", trap.kind, self._room(trap.at).name, trap.at)
                yield replace(quest, traps=rest), edit

    def _open_rooms(self) -> list[Room]:
        start = self._first.start
        return [r for r in self._first.rooms if not (r.mark == start or r.corridor or r.walled_off)]

    def _free(self, room: Room) -> list[Point]:
        layout = self._layout
        taken = layout.solid | layout.chests | layout.thresholds | layout.stairs | layout.exit
        free = layout.room_squares[room.mark] & ~taken
        return [at for square, at in enumerate(layout.grid.points) if has(free, square)]

    def _room(self, at: Point) -> Room:
        return self._layout.rooms[self._layout.room_at[self._layout.grid.square(at)]]

    def _monsters_by_room(self, quest: Quest) -> Counter[str]:
        posted = Counter(self._room(each.at).mark for each in quest.monsters)
        return posted + Counter({room.mark: len(room.monsters) for room in quest.rooms})


def _with_monsters(quest: Quest, room: Room, monsters: tuple[str, ...]) -> Quest:
    rooms = (replace(each, monsters=monsters) if each is room else each for each in quest.rooms)
    return replace(quest, rooms=tuple(rooms))


def _warnings(review: Review) -> set[object]:
    """Without their counts and the numbers of their entries, which an edit shifts."""
    return {(each.place.section, _without_numbers(each.cause)) for each in review.warnings}


def _without_numbers(cause: Text | OtherFile) -> object:
    if isinstance(cause, OtherFile):
        return cause
    return cause.template, *(
        each for _name, each in cause.holes if not isinstance(each, int | Place)
    )
