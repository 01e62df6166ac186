"""What the names in a rule stand for, as one happening sets it off."""

from collections.abc import Sequence

from msgspec.structs import replace

from underhall.dungeon.grid import Mask, Square, first, has, mask, only, squares, union
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.happenings import TIMER, Happening
from underhall.dungeon.script.names import Names, Target
from underhall.dungeon.script.plot import Figure, Fixture, Memory
from underhall.dungeon.script.script import Entry
from underhall.dungeon.script.stage import Stage


def fixtures_of(names: Names, secret: Memory, prop: str) -> tuple[Fixture, ...]:
    """Where they are now."""
    fixtures = names.props[prop].fixtures
    return (replace(fixtures[0], at=secret.moved[prop]),) if prop in secret.moved else fixtures


class Scope:
    def __init__(
        self, stage: Stage, entry: Entry, happening: Happening, owner: Figure | None = None
    ) -> None:
        """`owner` is the figure that has the rule, or that holds the item which has it."""
        self.stage, self.entry, self.happening, self.owner = stage, entry, happening, owner
        self.names, self.grid = stage.script.names, stage.script.layout.grid
        self.memory = stage.plot.secret if entry.secret else stage.plot.public
        self.holder = owner.id if owner else entry.owner
        self.raised: list[Happening] = []
        """What the rule has brought about without showing it."""

    def is_(self, figure: Figure | None, target: Target) -> bool:
        """Whether a figure that is concerned answers to the name."""
        if figure is None:
            return False
        if not isinstance(target, str):
            return self.stage.plot.secret.homes.get(figure.id) == self.grid.square(target)
        if self.entry.secret and target in self.names.monsters:
            return target == figure.id
        if target in (v.HERO, v.HEROES):
            return figure.id in self.stage.world.setup.party
        if target in (v.MONSTER, v.MONSTERS):
            return not figure.is_hero
        if target == v.HELD:  # the hold is broken once it is anywhere else
            return self.memory.holds.get(self.holder) == (figure.id, figure.at)
        if target in (v.SELF, v.OTHER):
            return self.owner is not None and (figure is self.owner) == (target == v.SELF)
        return target in (figure.id, figure.kind, v.EVERYONE)

    def concerned(self, target: Target | None) -> Sequence[Figure]:
        """Those who are named, even if they have just left the board."""
        stage, happening = self.stage, self.happening
        at_hand = [each for each in (happening.subject, happening.other) if each]
        if target is None:
            return [self.owner or stage.hero_for(happening)]
        if not (self.entry.secret and target in self.names.monsters):
            if target == v.HERO:
                return [stage.hero_for(happening)]
            if target == v.SELF:
                return [self.owner] if self.owner else []
            if target == v.OTHER and not self.owner:
                return [happening.other] if happening.other else []
            if target in (v.MONSTER, v.OTHER):
                return [each for each in at_hand if self.is_(each, target)][:1]
        party = stage.survivors() if happening.kind == "end" else stage.heroes()
        board = (*party, *stage.followers(), *stage.monsters())
        found = [each for each in board if self.is_(each, target)]
        return found or [each for each in at_hand if self.is_(each, target)]

    def figures(self, target: Target | None, within: Target | None = None) -> list[Figure]:
        """Those of them that are on the board."""
        place = -1 if within is None else self.place(within)
        found = self.concerned(target)
        return [each for each in found if self.stage.figure(each.id) and has(place, each.at)]

    def prop(self, target: Target | None) -> str:
        """Its name among the quest's levers, links and tiles, if it is one."""
        if target in (v.SELF, None) and self.entry.sort == "prop":
            return self.entry.owner
        is_one = self.entry.secret and isinstance(target, str) and target in self.names.props
        return str(target) if is_one else ""

    def door(self, target: Target | None) -> str:
        """Its id in play, if it is one."""
        if target == v.SELF and self.entry.sort == "door":
            return self.entry.owner
        if self.entry.secret and isinstance(target, str):
            return self.names.doors.get(target, "")
        return ""

    def item(self, name: str) -> str:
        return self.entry.owner if name == v.SELF and self.entry.sort == "item" else name

    def owners_name(self) -> str:
        """Of the tile, the door or the label that has the rule, if the players know of it."""
        entry, box = self.entry, self.stage.world.box
        if entry.sort == "label":
            return str(box.conditions[entry.owner].name)
        if entry.sort == "door":
            kind = box.doors[self.names.layout.written[entry.owner].kind]
            return "" if kind.hidden else str(kind.name)
        prop = self.names.props[entry.owner] if entry.sort == "prop" else None
        if prop and self.memory.shown.get(entry.owner, not prop.hidden):
            return str(box.tiles[prop.kind].name)
        return ""

    def flag(self, name: str) -> str:
        """Each figure, tile or door has a flag `self` of its own."""
        if name == v.SELF and self.entry.sort:
            return f"{self.entry.sort} {self.entry.owner} {self.holder}"
        return name

    def is_relative(self, target: Target | None) -> bool:
        """Whether it names a place by way of the rule's owner, and not one of the quest's."""
        if target not in (v.BESIDE, v.EXIT, v.ITS_ROOM):
            return False
        return bool(self.entry.sort) or not self.names.squares(target)

    def _relative(self, target: Target) -> Mask:
        if target == v.EXIT:
            return mask(self.names.exits(self.entry.owner, self.here()))
        layout, own = self.names.layout, self.place(v.SELF)
        if target == v.ITS_ROOM:
            return union(layout.room_of(square) for square in squares(own))
        return own | layout.floor(layout.rooms, self.stage.state.doors).step(own)

    def here(self) -> Square:
        happening = self.happening
        if happening.kind == TIMER:
            return first(happening.where)
        figure = happening.subject or self.owner
        if figure:
            return figure.at
        return first(happening.where) if happening.where > 0 else self.stage.hero_for(happening).at

    def place(self, target: Target) -> Mask:
        if self.is_relative(target):
            return self._relative(target)
        if prop := self.prop(target):
            fixtures = fixtures_of(self.names, self.memory, prop)
            return union(each.squares(self.grid) for each in fixtures)
        if door := self.door(target):
            return self.names.layout.doors[door].sides
        is_a_word = target in (v.START, v.ANYWHERE)
        if (self.entry.secret or is_a_word) and (squares := self.names.squares(target)):
            return squares
        if target == v.ROOM:
            return self.stage.area(self.here()) or self.names.layout.room_of(self.here())
        if target == v.HERE or (target == v.SELF and not self.owner):
            return only(self.here())
        return union(only(each.at) for each in self.concerned(target))

    def landing(self, target: Target | None) -> Square:
        """The square at or near which something that is sent there comes down."""
        target = target or (v.SELF if self.entry.sort else v.HERO)
        if target == v.START or self.names.room(target):
            square = self.names.landing(target)
        elif self.entry.secret and isinstance(target, str) and self.names.resident(target):
            square = next((each.at for each in self.concerned(target)), self.names.landing(target))
        else:
            square = self.names.middle(self.place(target))
        return self.here() if square is None else square
