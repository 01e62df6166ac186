"""What stays the same through an adventure: the box, the quest, the party and the options."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from underhall.dungeon import checker, quest
from underhall.dungeon.grid import Square
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Quest
from underhall.engine import play
from underhall.engine.errors import BadFile
from underhall.engine.rules import DM, Value
from underhall.games.dnd import box
from underhall.games.dnd.box import Attack, Box, Item
from underhall.games.dnd.state import Figure, Hero, Monster, State, Turn

_ERRORS_SHOWN = 10


class Setup(Struct, frozen=True):
    box: Box
    quest: Quest
    party: tuple[str, ...]
    options: dict[str, Value]


class Kit(NamedTuple):
    """A hero's items, sorted by what they let the hero do."""

    attacks: tuple[tuple[str, Attack, int], ...]
    """Each weapon and attacking spell in use, with its cost in spell points."""
    spells: tuple[str, ...]
    """The other spells in use."""
    any_time: tuple[str, ...]
    """The potions, and the artifacts in use, that the hero may call on at will."""
    effects: Mapping[str, str]
    """For each effect at hand, the item that has it."""


class World:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.box, self.quest = setup, setup.box, setup.quest
        self.seats = (*setup.party, DM)
        self.layout = Layout(setup.quest)
        self.grid = self.layout.grid
        self.repeat_actions = bool(setup.options["repeat-actions"])
        self.turn_all_undead = setup.options["turn-undead"] == "all"
        self.cards = [
            name for name, item in self.box.items.items() if item.level <= self.quest.level
        ]
        """Every item card in this adventure, wherever it is."""
        kinds = [kind for room in self.quest.rooms for kind in room.monsters]
        self.quarry = sum(map(self.is_quarry, kinds + [m.kind for m in self.quest.monsters]))
        """How many monsters the goal asks for. A secret."""
        self._kits = lru_cache(maxsize=4096)(self._kit)

    def is_quarry(self, kind: str) -> bool:
        return self.quest.goal.monster in ("", kind)

    def room(self, square: Square) -> str:
        return self.layout.room_at[square]

    def most_hp(self, figure: Figure) -> int:
        if isinstance(figure, Monster):
            return self.box.monsters[figure.kind].hit_points
        return self.box.heroes[figure.id].hit_points[self.quest.level - 1]

    def most_sp(self, hero: Hero) -> int:
        return self.box.heroes[hero.id].spell_points[self.quest.level - 1]

    def speed(self, figure: Figure) -> int:
        if isinstance(figure, Monster):
            return self.box.monsters[figure.kind].move
        return self.box.heroes[figure.id].move

    def armour(self, figure: Figure, extra_sp: int = 0) -> int:
        if isinstance(figure, Monster):
            return 0 if figure.weakened else self.box.monsters[figure.kind].armour
        armour = self.box.heroes[figure.id].armour
        return armour[min(figure.sp + extra_sp, len(armour) - 1)]

    def can(self, hero: Hero, ability: box.Ability) -> bool:
        return ability in self.box.heroes[hero.id].abilities

    def allows(self, turn: Turn, action: str) -> bool:
        """Whether a hero has an action left, and may spend it on this kind."""
        return bool(turn.actions) and (self.repeat_actions or action not in turn.taken)

    def cost(self, hero: str, item: Item) -> int:
        return item.cost.get(self.box.heroes[hero].caster, 0)

    def slots(self, hero: str, item: Item) -> int:
        """How many items of its type the hero may have in use; 0 if this one is barred."""
        board = self.box.heroes[hero]
        return 0 if item.cost and board.caster not in item.cost else board.slots.get(item.type, 0)

    def kit(self, hero: Hero) -> Kit:
        return self._kits(hero.id, hero.in_use, hero.knapsack)

    def _kit(self, hero: str, in_use: tuple[str, ...], knapsack: tuple[str, ...]) -> Kit:
        items = self.box.items
        potions = tuple(name for name in knapsack if items[name].type == "potion")
        at_hand = {name: items[name] for name in in_use + potions}
        return Kit(
            tuple((n, i.attack, self.cost(hero, i)) for n, i in at_hand.items() if i.attack),
            tuple(n for n, i in at_hand.items() if i.type == "spell" and not i.attack),
            tuple(
                n
                for n, i in at_hand.items()
                if i.type in ("potion", "artifact") and i.effect not in box.NOT_BY_CHOICE
            ),
            {item.effect: name for name, item in at_hand.items() if item.effect},
        )


Play = play.Play[World, State]


@cache
def adventures() -> dict[str, Quest]:
    """The bundled adventures by id, in the order of the campaign."""
    files = sorted((box.DATA / "quests").glob("*.toml"))
    return {file.stem.partition("-")[2]: read_quest(file) for file in files}


def read_quest(path: Path) -> Quest:
    adventure, parts = quest.read(path), box.standard()
    if adventure.game != "dnd":
        raise BadFile(f"{path}: game: this quest is for {adventure.game!r}, not for 'dnd'")
    kinds = checker.Kinds(parts.monsters, parts.traps, parts.furniture)
    errors = checker.errors(adventure, kinds, len(parts.heroes))
    top = min(len(hero.basic_items) for hero in parts.heroes.values())
    if not 1 <= adventure.level <= top:
        errors.append(f"level: the box has no cards for level {adventure.level}")
    if errors:
        raise BadFile("\n".join(f"{path}: {error}" for error in errors[:_ERRORS_SHOWN]))
    return adventure


def prepare(scenario: str | Path, party: Sequence[str], options: Mapping[str, Value]) -> Setup:
    adventure = read_quest(scenario) if isinstance(scenario, Path) else adventures()[scenario]
    return Setup(box.standard(), adventure, tuple(party), dict(options))
