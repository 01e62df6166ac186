"""What a quest file says of one piece, as short sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import (
    Answer,
    Door,
    Lever,
    Link,
    Person,
    Posted,
    Quest,
    Store,
    Tile,
    Trap,
)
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


def of_a_hidden_piece(piece: Lever | Link | Tile | Posted | Person) -> Iterator[str]:
    if piece.hidden:
        yield _("Not there until a note shows it.")


def of_link(link: Link, other_end: Point) -> Iterator[str]:
    if link.one_way and other_end == link.between[0]:
        yield _(
            "The link from {square} comes out here, and does not lead back.",
            square=square(other_end),
        )
    else:
        yield _("A link to {square}.", square=square(other_end))


def of_tile(tile: Tile) -> Iterator[str]:
    if tile.exits:
        yield _("Its exits, in order: {squares}.", squares=" ".join(map(square, tile.exits)))


def _of_any_door(door: Door) -> Iterator[str]:
    if door.hidden:
        yield _("Secret, and no search finds it. A note shows it.")
    elif door.secret:
        yield _("Secret.")
    if door.barred:
        yield _("Barred, until a note opens or unlocks it.")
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
        names = of_the_box | wording.names_in(None, quest) | self._with_squares(quest)
        self.wording = wording.Wording(names, kinds=self._names["monsters"])

    def _with_squares(self, quest: Quest) -> dict[str, str]:
        """On paper an id means nothing, so a piece is named with its place on the map."""
        names = {d.id: _("the door {squares}", squares=door_squares(d)) for d in quest.doors}
        names |= {c.id: _("the chest at {square}", square=square(c.at)) for c in quest.chests}
        for lever in quest.levers:
            names[lever.id] = f"{translate(lever.name) or _('Lever')} {square(lever.at)}"
        for link in quest.links:
            names[link.id] = f"{self.link_name(link)} {'/'.join(map(square, link.between))}"
        names |= {tile.id: f"{self.tile_name(tile)} {square(tile.at)}" for tile in quest.tiles}
        return names

    def link_name(self, link: Link) -> str:
        return translate(link.name) or self._names["tiles"].get(link.kind) or _("Portal")

    def tile_name(self, tile: Tile) -> str:
        return self._names["tiles"].get(tile.kind) or self.name("furniture", tile.kind)

    def of_door(self, door: Door) -> Iterator[str]:
        if door.kind:
            yield f"{self.name('doors', door.kind)}."
        yield from _of_any_door(door)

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
        yield from of_a_hidden_piece(monster)
        if monster.dormant:
            yield _("Dormant, until a note wakes it.")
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
        yield from of_a_hidden_piece(person)
        if person.body:
            yield translate(_SCORES["body"], score=person.body)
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
