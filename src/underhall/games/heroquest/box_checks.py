"""What a user's box may say by its types, and the rules cannot play."""

from collections.abc import Iterator, Mapping

from underhall.engine.errors import unknown
from underhall.games.heroquest import box, house
from underhall.games.heroquest.box import Box, Character, Item, Spell
from underhall.games.heroquest.kit import KIT
from underhall.games.heroquest.rules import chaos, spells

_HERO_EFFECTS = ("heal", "genie", "burn", "daze", "sleep", *spells.BOONS)
_CHAOS_EFFECTS = ("burn", "firestorm", "bolt", "rust", "summon", "escape", *chaos.CURSES)
_NEED_AMOUNTS = ("heal", "genie", "burn", "firestorm", "bolt", "courage", "rock-skin")
_KEPT = ("second-spell", "spell-ring")


def errors(standard: Box, parts: Box) -> Iterator[str]:
    yield from _fixtures(standard, parts)
    if set(parts.combat_die) != {box.SKULL, box.WHITE, box.BLACK}:
        yield "combat-die: it needs a skull, a white shield and a black shield"
    for table, cards in (("heroes", parts.heroes), ("people", parts.people)):
        for name, card in cards.items():
            yield from (f"{table}, {name}, {error}" for error in _character(parts, name, card))
    for name, item in parts.items.items():
        yield from (f"items, {name}, {error}" for error in _item(item))
        if name in standard.items and item.type != standard.items[name].type:
            yield f"items, {name}, type: quests and rules rely on it; add a new item instead"
        if name in standard.items and item.own > standard.items[name].own:
            yield f"items, {name}, own: quests hand this item out; add a new item instead"
    for name, spell in parts.spells.items():
        yield from (f"spells, {name}, {error}" for error in _spell(spell, _HERO_EFFECTS))
        if not spell.element:
            yield f"spells, {name}, element: a hero's spell needs one, to be drafted with"
    for name, spell in parts.chaos_spells.items():
        yield from (f"chaos-spells, {name}, {error}" for error in _spell(spell, _CHAOS_EFFECTS))
        if (spell.effect == "escape") != (name == "escape"):
            yield f"chaos-spells, {name}, effect: the spell `escape` has that effect, and no other"
    yield from _boons(parts)
    yield from _decks(parts)
    yield from _ids(parts)


def _fixtures(standard: Box, parts: Box) -> Iterator[str]:
    """What the bundled quests are drawn round, and the traps, each of which is a rule."""
    if parts.board != standard.board:
        yield "board: the bundled quests are drawn on it; a quest can draw a `map` of its own"
    for name, piece in standard.furniture.items():
        if parts.furniture[name].size != piece.size:
            yield f"furniture, {name}, size: the bundled quests rely on it; a quest can set its own"
    for name, trap in parts.traps.items():
        if (usual := standard.traps.get(name)) is None:
            yield f"traps, {name}: each kind of trap is a rule of its own, so none can be added"
        elif (trap.floor, trap.furniture) != (usual.floor, usual.furniture):
            yield f"traps, {name}: where it can be is part of its rule"
        elif bool(trap.roll) != bool(usual.roll):
            yield f"traps, {name}, roll: the same twelve kinds must stay on the table"
    if sorted(trap.roll for trap in parts.traps.values() if trap.roll) != list(box.D12):
        yield "traps: each roll from 1 to 12 must give one trap"
    for name, quest in KIT.bundled.items():
        for kind in (m.kind for m in quest.monsters if m.archer):
            if not parts.monsters[kind].shoots:
                yield f"monsters, {kind}, shoots: it must be above 0, as {name} has such archers"
        named = [*(each.id for each in quest.monsters), *(each.id for each in quest.people)]
        for clash in (each for each in named if each in parts.heroes):
            yield f"heroes, {clash}: someone in {name} has this id"


def _character(parts: Box, name: str, card: Character) -> Iterator[str]:
    yield from _needs(card.needs)
    if card.range[0] > card.range[1]:
        yield "range: the least move comes first"
    tags = {*parts.items, *(tag for item in parts.items.values() for tag in item.tags)}
    for tag in card.cannot_use:
        if tag not in tags:
            yield f"cannot-use: {unknown('item or tag', tag, sorted(tags))}"
    if any("bow" in parts.items[each].tags for each in card.sweeps_with):
        yield "sweeps-with: a bow shoots one arrow at a time"
    for each in card.gear:
        item = parts.items[each]
        if name in item.barred or (item.only and name not in item.only):
            yield f"gear: the `only` or `barred` of {each!r} keeps it from this hero"
        if item.type == "ammunition":
            yield "gear: a bow comes with its own ammunition"


def _item(item: Item) -> Iterator[str]:
    yield from _needs(item.needs)
    if bool(item.attack) != (item.type == "weapon"):
        yield "attack: every weapon has some dice, and nothing else has"
    if bool(item.spell) != (item.type == "scroll"):
        yield "spell: every scroll has one, and nothing else has"
    if item.type == "potion" and item.effect in ("", *_KEPT):
        yield "effect: a potion needs one that is used up"
    if item.effect and item.type not in ("potion", "artifact"):
        yield "effect: only a potion or an artifact has one"
    if not item.amount and (item.type == "ammunition" or item.effect in ("strength", "resilience")):
        yield "amount: it must be above 0"
    if item.type != "weapon" and (item.own or item.thrown or "bow" in item.tags):
        yield "type: only a weapon is a hero's own, is thrown, or is a bow"
    if item.own and (item.thrown or item.price or "rusts" in item.tags):
        yield "own: such a weapon is never lost, so it is not thrown or sold, and does not rust"
    if item.thrown and "bow" in item.tags:
        yield "thrown: a bow is not thrown"


def _spell(spell: Spell, effects: tuple[str, ...]) -> Iterator[str]:
    if spell.effect not in effects:
        yield f"effect: {spell.effect!r} is the other side's; choose from {', '.join(effects)}"
    if spell.effect in _NEED_AMOUNTS and not spell.amount:
        yield f"amount: the effect {spell.effect!r} needs one above 0"
    if spell.effect == "summon" and len(spell.summons) != len(box.D6):
        yield "summons: it needs a list of monsters for each of a die's 6 faces"


def _boons(parts: Box) -> Iterator[str]:
    """A hero only has such a condition or has not, so one card says what it is worth."""
    for table, effect, model in (
        ("items", "strength", "potion-of-strength"),
        ("items", "resilience", "potion-of-resilience"),
        ("spells", "courage", "courage"),
        ("spells", "rock-skin", "rock-skin"),
    ):
        cards: Mapping[str, Item | Spell] = getattr(parts, table)
        for name, card in cards.items():
            if card.effect == effect and card.amount != cards[model].amount:
                yield f"{table}, {name}, amount: with this effect it must be the same as {model}'s"


def _needs(option: str) -> Iterator[str]:
    if option and option not in house.BY_OPTION:
        yield f"needs: {unknown('house rule', option, house.BY_OPTION)}"


def _decks(parts: Box) -> Iterator[str]:
    for name, deck in parts.decks.items():
        drawn = name in ("treasure", "loot")
        for card in deck:
            place, item = f"decks, {name}, {card}", parts.items.get(card)
            if item and item.own:
                yield f"{place}: a hero's own weapon is in no deck"
            elif card == box.SOLD_OUT:
                yield from [f"{place}: only a store has it"] * (name not in ("town", "city"))
            elif not (drawn or (item and item.price)):
                yield f"{place}: only an item that has a price can be sold"
    if not box.cards_of(parts.decks["loot"]):
        yield "decks, loot: it needs a card"
    finds = [parts.finds.get(card) for card in box.cards_of(parts.decks["treasure"])]
    if not any(find and (find.wanderer or find.damage) for find in finds):
        yield "decks, treasure: it needs a hazard or a wandering monster, as only those go back in"


def _ids(parts: Box) -> Iterator[str]:
    """Tables whose entries are looked up together."""
    for tables in (("spells", "finds", "items"), ("people", "heroes")):
        seen = dict.fromkeys(("hands", box.SOLD_OUT), "the rules")
        for table in tables:
            for name in getattr(parts, table):
                if seen.setdefault(name, table) != table:
                    yield f"{table}, {name}: this id is taken by {seen[name]}"
