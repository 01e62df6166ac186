"""What a quest file says of one piece, as short sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import Answer, Door, Person, Posted, Quest, Store, Trap
from underhall.dungeon.script import wording
from underhall.engine.scene import Point
from underhall.engine.words import N_, _, ngettext, translate

_SCORES = {
    "move": N_("Move {score}."),
    "attack": N_("Attack {score}."),
    "defend": N_("Defend {score}."),
    "body": N_("Body {score}."),
    "mind": N_("Mind {score}."),
}
_SECTIONS = (
    "furniture", "tiles", "doors", "traps", "spells", "items", "people", "heroes", "monsters",
)  # fmt: skip
_STORES = {
    "town": N_("Town."),
    "city": N_("City."),
    "merchant": N_("Merchant."),
    "trade-merchant": N_("Trade merchant."),
}


def square(point: Point) -> str:
    return f"[{point[0]},\N{NO-BREAK SPACE}{point[1]}]"


def door_squares(door: Door) -> str:
    return "/".join(map(square, door.between))


def own_scores(monster: Posted) -> Iterator[str]:
    """Those that differ from its card."""
    for key, text in _SCORES.items():
        score = getattr(monster, key)
        if score is not None:
            yield translate(text, score=score)


def of_door(door: Door) -> Iterator[str]:
    if door.secret:
        yield _("Secret.")
    if door.jammed:
        yield _("Jammed.")
    if door.ajar:
        yield _("Found open.")
    if door.locked and door.key:
        yield _("Locked; it takes the {key}.", key=translate(door.key))
    elif door.locked:
        yield _("Locked; it takes any key.")
    if door.locks_behind:
        yield _("It shuts for good once every living hero is through.")
    if door.blind:
        yield _("It leads nowhere, and never opens.")


def of_store(store: Store) -> Iterator[str]:
    if store.name:
        yield f"{translate(store.name)}."
    yield translate(_STORES[store.kind])
    if store.cards:
        yield ngettext("{n} card.", "{n} cards.", store.cards)
    if store.test:
        yield _("A test finds it.")


class Facts:
    """The sentences that need a name from the box, or another piece of the quest."""

    def __init__(self, quest: Quest, palette: Palette) -> None:
        self._doors = {door.id: door_squares(door) for door in quest.doors}
        """Where the door of each id is."""
        self.villains = {monster.id: translate(monster.name) for monster in quest.monsters}
        self._names = {
            section: {part.id: translate(part.name) for part in getattr(palette, section)}
            for section in _SECTIONS
        }
        of_the_box = {
            part.id: part.name for section in _SECTIONS for part in getattr(palette, section)
        }
        self.wording = wording.Wording(of_the_box | wording.names_in(None, quest))

    def name(self, section: str, kind: str) -> str:
        """`section` is a field of the palette."""
        return self._names[section][kind]

    def counted(self, section: str, kinds: Iterable[str]) -> str:
        """Such as "Orc ×2, Goblin"."""
        counts = [(self.name(section, kind), n) for kind, n in Counter(kinds).items()]
        return ", ".join(name if n == 1 else f"{name} ×{n}" for name, n in counts)

    def of_monster(self, monster: Posted) -> Iterator[str]:
        if monster.name:
            yield f"{self.name('monsters', monster.kind)}."
        yield from own_scores(monster)
        if monster.archer:
            yield _("An archer.")
        if monster.spells:
            yield _("Casts {spells}.", spells=self.counted("spells", monster.spells))
        if monster.escape:
            yield _("Escapes to {square}.", square=square(monster.escape))
        if monster.loot:
            yield _("Leaves loot.")

    def of_person(self, person: Person) -> Iterator[str]:
        yield f"{self.name('people', person.kind)}."
        if not person.answers:
            yield _("Comes along once seen.")

    def of_answer(self, answer: Answer, person: Person) -> Iterator[str]:
        if answer.price:
            yield _("Costs {gold} gold.", gold=answer.price)
        if answer.follows:
            yield _("{person} comes along.", person=translate(person.name))
        if answer.needs_reputation:
            least, most = answer.needs_reputation
            yield _("Needs a reputation from {least} to {most}.", least=least, most=most)

    def of_trap(self, trap: Trap) -> Iterator[str]:
        yield f"{self.name('traps', trap.kind)}." if trap.kind else _("Of any kind.")
        if trap.magical:
            yield _("Magical.")
        if trap.pinned:
            yield _("Never rolled for.")
        if trap.arrow:
            yield _("Its arrow is at {square}.", square=square(trap.arrow))
        if trap.damage:
            yield _("Damage {damage}.", damage=trap.damage)

    def open_doors(self, ids: tuple[str, ...]) -> str:
        places = ", ".join(self._doors[name] for name in ids)
        return ngettext(
            "Open the door {squares}.", "Open the doors {squares}.", len(ids), squares=places
        )
