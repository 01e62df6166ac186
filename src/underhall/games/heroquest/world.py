"""What stays the same through a quest: the box, the quest, the party and the options."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from underhall.dungeon.access import out_of_reach
from underhall.dungeon.floor import Floor
from underhall.dungeon.grid import Mask, Square, mask, unpack
from underhall.dungeon.layout import Explored, Layout, Sighted
from underhall.dungeon.quest import Quest
from underhall.engine import play
from underhall.engine.memo import Recent
from underhall.engine.rules import DM, Value
from underhall.engine.stored import StoredValue
from underhall.engine.workings import Workings
from underhall.games.heroquest.box import Box, Character, Gift, Item
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.state import Figure, Hero, Monster, State, Trap

if TYPE_CHECKING:
    from underhall.games.heroquest.rules.survey import Walks

CAMPAIGN_TITLE = "The Bell of Harrowmere"


class Setup(StoredValue, frozen=True):
    box: Box
    quests: tuple[Quest, ...]
    party: tuple[str, ...]
    options: dict[str, Value]
    title: str = ""
    """Of a user's own campaign."""
    skipped: tuple[str, ...] = ()
    """The titles of the bundled campaign's first adventures, if it was taken up after them."""


class Terrain(Struct, frozen=True):
    """What is known of the board before anyone stands on it. It seldom changes."""

    explored: Explored
    floor: Floor
    known: Mask
    ground: Mask
    exit: Mask
    stairs: Mask


class Kit(Struct, frozen=True):
    """The items that a hero may use and has to hand, sorted by what they let the hero do."""

    items: dict[str, Item]
    weapons: dict[str, Item]
    scrolls: dict[str, Item]
    effects: dict[str, Item]
    spare: tuple[str, ...]
    """What can be handed on or lost, whether or not the hero may use it."""
    far: bool
    """A weapon shoots, or can be thrown."""
    long: bool
    """A weapon strikes further than the next square, and not by shooting."""
    slow: bool
    tool: bool


class World:
    def __init__(
        self,
        setup: Setup,
        house: Iterable[HouseRule],
        chapter: int = 0,
        chapters: "dict[int, World] | None" = None,
    ) -> None:
        self.setup, self.box, self.options = setup, setup.box, setup.options
        self._all_rules, self._chapters = tuple(house), chapters or {chapter: self}
        self.house = [rule for rule in self._all_rules if self.plays(rule.option)]
        live = [rule for rule in self.house if rule.concerns(self)]
        self.at = {
            point: [rule for rule in live if getattr(type(rule), name) is not point]
            for name, point in vars(HouseRule).items()
            if callable(point)
        }
        """For each point of `HouseRule`, the rules that are on and attach there."""
        self.by_verb = {verb: rule for rule in self.house for verb in rule.verbs}
        quest = setup.quests[chapter]
        for rule in self._all_rules:
            quest = quest if rule in self.house else rule.plain(quest)
        self.quest, self.goal = quest, quest.goal
        self.seats = (*setup.party, DM)
        self.layout = Layout(quest, low_furniture=True)
        self.grid = self.layout.grid
        self.lookouts = self.layout.corridors | self.layout.thresholds
        """The squares from which more of a corridor might come into sight."""
        self.eu = self.options["edition"] == "eu"
        self.disarming_is_an_action = not self.eu or any(
            rule.disarming_is_an_action for rule in self.house
        )
        self.people = {person.id: person for person in quest.people}
        self.names = {each.id: each.name for each in quest.monsters if each.id}
        """Each is a secret until its bearer appears."""
        self.names |= {person.id: person.name for person in quest.people}
        self.chests = {self.grid.square(chest.at): chest for chest in quest.chests}
        self.furniture = [self.grid.cover(piece.points) for piece in quest.furniture]
        self.kits = Recent[object, Kit](most=1024)
        self.loadouts = Recent[object, list[tuple[str, ...]]](most=1024)
        self.offered: Workings[Walks] = Workings()
        self.terrain = lru_cache(maxsize=256)(self._terrain)
        self.trapped = lru_cache(maxsize=64)(lambda salt: mask(self.traps(salt)))
        self.traps = lru_cache(maxsize=64)(self._traps)
        """Given the salt, the traps as they really are."""

    def turn_to(self, chapter: int) -> "World":
        if chapter not in self._chapters:
            self._chapters[chapter] = World(self.setup, self._all_rules, chapter, self._chapters)
        return self._chapters[chapter]

    @cached_property
    def out_of_reach(self) -> Mask:
        return out_of_reach(self.layout)

    def plays(self, option: str) -> bool:
        return bool(self.options.get(option))

    def explored(self, state: State) -> Explored:
        return self.terrain(state.known, state.doors, state.secret_doors, state.blocks).explored

    def room(self, square: Square) -> str:
        return self.layout.room_at[square]

    def in_corridor(self, square: Square) -> bool:
        return bool(self.layout.corridors >> square & 1)

    def character(self, hero: Hero) -> Character:
        return self.box.heroes.get(hero.kind) or self.box.people[hero.kind]

    def has(self, figure: Figure, gift: Gift) -> bool:
        return type(figure) is Hero and gift in self.character(figure).gifts

    def anyone_has(self, gift: Gift) -> bool:
        """Of the party, and of those who could come to follow it."""
        cast = [*(self.box.heroes[name] for name in self.setup.party), *self.box.people.values()]
        return any(gift in character.gifts for character in cast)

    def most_body(self, figure: Figure) -> int:
        return figure.most_body if isinstance(figure, Monster) else self.character(figure).body

    def mind(self, figure: Figure) -> int:
        if isinstance(figure, Monster):
            return figure.mind
        talismans = sum(self.box.items[name].mind for name in set(figure.items))
        return max(0, self.character(figure).mind + talismans - figure.mind_lost)

    def is_undead(self, figure: Figure) -> bool:
        return isinstance(figure, Monster) and self.box.monsters[figure.kind].undead

    def in_play(self, item: Item) -> bool:
        return not item.needs or self.plays(item.needs)

    def _terrain(
        self,
        known: bytes,
        doors: tuple[str, ...],
        secret: tuple[str, ...],
        blocks: tuple[Square, ...],
    ) -> Terrain:
        layout = self.layout
        explored = layout.explored(doors, (), Sighted(unpack(known), secret, blocks))
        floor, ground = explored.floor, explored.walkable & ~layout.solid_chests
        if not self.options["solid-furniture"]:
            ground = floor.squares & ~explored.blocks
        way_out = layout.exit & floor.squares
        stairs = layout.stairs & floor.squares | way_out
        return Terrain(explored, floor, floor.squares, ground, way_out, stairs)

    def _traps(self, salt: int) -> dict[Square, Trap]:
        """By each square that sets one off."""
        square, traps = self.grid.square, []
        for written in self.quest.traps:
            at = square(written.at)
            furnished = at in self.layout.furniture or at in self.chests
            trap = Trap(written.kind or ("spear" if furnished else "pit"), at)
            trap.squares, trap.magical = () if furnished else (at,), written.magical
            trap.arrow, trap.damage = written.arrow and square(written.arrow), written.damage
            traps.append(trap)
        for rule in self.house:
            traps = rule.hidden_traps(self, traps, salt)
        return {each: trap for trap in traps for each in trap.squares or [trap.at]}


Play = play.Play[World, State]
