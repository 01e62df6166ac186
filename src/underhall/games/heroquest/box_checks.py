"""What a user's box may say by its types, and the rules cannot play."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from underhall.dungeon.script import checks
from underhall.engine import boxes
from underhall.engine.errors import no_such
from underhall.engine.problems import Place, Problem
from underhall.games.heroquest import box, house, powers
from underhall.games.heroquest.box import Box, Character, Item, MonsterCard, Spell, TrapKind
from underhall.games.heroquest.kit import KIT
from underhall.games.heroquest.rules import chaos, spells

_HERO_EFFECTS = ("heal", "genie", "burn", "daze", "sleep", *spells.BOONS)
_CHAOS_EFFECTS = ("burn", "firestorm", "bolt", "rust", "summon", "escape", *chaos.CURSES)
_NEED_AMOUNTS = ("heal", "genie", "burn", "firestorm", "bolt", "courage", "rock-skin")
_WITH_RULES = (
    "heroes", "people", "monsters", "items", "traps", "tiles", "doors", "conditions", "house_rules",
)  # fmt: skip
_NEVER_USED_UP = ("second-spell", "spell-ring")


def errors(standard: Box, parts: Box) -> Iterator[Problem]:
    yield from _rules(standard, parts)
    standard = without_packs(standard)
    yield from _board(standard, parts)
    yield from _traps(standard, parts)
    yield from _quests(parts)
    if set(parts.combat_die) != {box.SKULL, box.WHITE, box.BLACK}:
        yield Place("combat-die").problem("it needs a skull, a white shield and a black shield")
    for table, cards in (("heroes", parts.heroes), ("people", parts.people)):
        for name, card in cards.items():
            yield from _character(parts, Place(table, name), name, card)
    for name, item in parts.items.items():
        yield from _item(Place("items", name), item)
        if name in standard.items:
            yield from _changed_item(Place("items", name), item, standard.items[name])
    yield from _spells(parts)
    yield from _boons(parts)
    for name, monster in parts.monsters.items():
        yield from _monster(Place("monsters", name), monster)
    yield from _tiles_and_conditions(parts)
    yield from _decks(parts)
    yield from _ids(parts)


def _rules(standard: Box, parts: Box) -> Iterator[Problem]:
    """Of the entries that the user has changed or added."""
    changed = {}
    for table in _WITH_RULES:
        usual, entries = getattr(standard, table), getattr(parts, table).items()
        changed[table.replace("_", "-")] = {n: e for n, e in entries if e != usual.get(n)}
    return checks.box_errors(changed, powers.vocabulary(parts))


def _monster(place: Place, card: MonsterCard) -> Iterator[Problem]:
    if card.archer and not card.shoots:
        yield place["shoots"].problem("it must be above 0")
    if "escape" in card.spells:
        yield place["spells"].problem("only a quest can give Escape, as it needs a square to go to")


def _tiles_and_conditions(parts: Box) -> Iterator[Problem]:
    for name, tile in parts.tiles.items():
        if tile.solid and (tile.gap or tile.jump):
            yield Place("tiles", name, "solid").problem("a solid tile cannot be jumped")
        elif tile.gap and not tile.jump:
            yield Place("tiles", name, "jump").problem("a gap needs a face to be jumped on")
    for name in parts.conditions.keys() & powers.CONDITIONS:
        yield Place("conditions", name).problem("this id is taken by the rules")


def without_packs(parts: Box) -> Box:
    """Nothing relies on an entry from a pack, so a user's own can take its place."""
    tables = {name: getattr(parts, name) for name in box.Packs.__struct_fields__}
    kept = {name: {n: e for n, e in table.items() if not e.pack} for name, table in tables.items()}
    return replace(parts, **kept)


def _board(standard: Box, parts: Box) -> Iterator[Problem]:
    if parts.board != standard.board:
        yield Place("board").problem(
            "the bundled quests are drawn on it; a quest can draw a `map` of its own"
        )
    for name, piece in standard.furniture.items():
        if parts.furniture[name].size != piece.size:
            yield Place("furniture", name, "size").problem(
                "the bundled quests rely on it; a quest can set its own"
            )


def _traps(standard: Box, parts: Box) -> Iterator[Problem]:
    for name, trap in parts.traps.items():
        place, usual = Place("traps", name), standard.traps.get(name)
        if usual is None:
            yield from _added_trap(place, trap)
        elif (trap.floor, trap.furniture) != (usual.floor, usual.furniture):
            yield place.problem("where it can be is part of its rule")
        elif trap.hidden or trap.fixed or trap.pit or trap.again:
            yield place.problem("how it works is part of its rule; add a new trap instead")
        elif bool(trap.roll) != bool(usual.roll):
            yield place["roll"].problem("the same twelve kinds must stay on the table")
    if sorted(trap.roll for trap in parts.traps.values() if trap.roll) != list(box.D12):
        yield Place("traps").problem("each roll from 1 to 12 must give one trap")


def _added_trap(place: Place, trap: TrapKind) -> Iterator[Problem]:
    if trap.roll:
        yield place["roll"].problem("the same twelve kinds must stay on the table")
    if not (trap.floor or trap.furniture):
        yield place.problem("it needs `floor` or `furniture`, to say where it can be")
    if trap.pit and (trap.furniture or trap.again):
        yield place["pit"].problem("a pit is in the floor, and stays open")


def _quests(parts: Box) -> Iterator[Problem]:
    """What the bundled quests rely on."""
    for name, quest in KIT.bundled.items():
        for monster in quest.monsters:
            if monster.archer and not parts.monsters[monster.kind].shoots:
                yield Place("monsters", monster.kind, "shoots").problem(
                    "it must be above 0, as {quest} has such archers", quest=name
                )
        for _place, figure in quest.entries("monsters", "people"):
            if figure.id in parts.heroes:
                yield Place("heroes", figure.id).problem(
                    "someone in {quest} has this id", quest=name
                )


def _character(parts: Box, place: Place, name: str, card: Character) -> Iterator[Problem]:
    yield from _needs(place, card.needs)
    if card.range[0] > card.range[1]:
        yield place["range"].problem("the least move comes first")
    tags = {*parts.items, *(tag for item in parts.items.values() for tag in item.tags)}
    for tag in card.cannot_use:
        if tag not in tags:
            yield Problem(place["cannot-use"], no_such("item or tag", tag, sorted(tags)))
    if any("bow" in parts.items[each].tags for each in card.sweeps_with):
        yield place["sweeps-with"].problem("a bow shoots one arrow at a time")
    for each in card.gear:
        item = parts.items[each]
        if name in item.barred or (item.only and name not in item.only):
            yield place["gear"].problem(
                "the `only` or `barred` of {item!r} keeps it from this hero", item=each
            )
        if item.type == "ammunition":
            yield place["gear"].problem("a bow comes with its own ammunition")


def _item(place: Place, item: Item) -> Iterator[Problem]:
    yield from _needs(place, item.needs)
    if bool(item.attack) != (item.type == "weapon"):
        yield place["attack"].problem("every weapon has some dice, and nothing else has")
    if bool(item.spell) != (item.type == "scroll"):
        yield place["spell"].problem("every scroll has one, and nothing else has")
    if item.type == "potion" and item.effect in ("", *_NEVER_USED_UP):
        yield place["effect"].problem("a potion needs one that is used up")
    if item.effect and item.type not in ("potion", "artifact"):
        yield place["effect"].problem("only a potion or an artifact has one")
    if item.once_a_quest and (item.type, item.effect) != ("artifact", "heal"):
        yield place["once-a-quest"].problem("it is for an artifact that heals")
    if not item.amount and (item.type == "ammunition" or item.effect in ("strength", "resilience")):
        yield place["amount"].problem("it must be above 0")
    if item.type != "weapon" and (item.own or item.thrown or "bow" in item.tags):
        yield place["type"].problem("only a weapon is a hero's own, is thrown, or is a bow")
    if item.own and (item.thrown or item.price or "rusts" in item.tags):
        yield place["own"].problem(
            "such a weapon is never lost, so it is not thrown or sold, and does not rust"
        )
    if item.thrown and "bow" in item.tags:
        yield place["thrown"].problem("a bow is not thrown")


def _changed_item(place: Place, item: Item, usual: Item) -> Iterator[Problem]:
    if item.type != usual.type:
        yield place["type"].problem("quests and rules rely on it; add a new item instead")
    if item.own and not usual.own:
        yield place["own"].problem("quests hand this item out; add a new item instead")


def _spells(parts: Box) -> Iterator[Problem]:
    for name, spell in parts.spells.items():
        place = Place("spells", name)
        yield from _spell(place, spell, _HERO_EFFECTS)
        if not spell.element:
            yield place["element"].problem("a hero's spell needs one, to be drafted with")
    for name, spell in parts.chaos_spells.items():
        place = Place("chaos-spells", name)
        yield from _spell(place, spell, _CHAOS_EFFECTS)
        if (spell.effect == "escape") != (name == "escape"):
            yield place["effect"].problem("the spell `escape` has that effect, and no other")


def _spell(place: Place, spell: Spell, effects: tuple[str, ...]) -> Iterator[Problem]:
    if spell.effect not in effects:
        yield place["effect"].problem(
            "{effect!r} is the other side's; choose from {effects}",
            effect=spell.effect,
            effects=", ".join(effects),
        )
    if spell.effect in _NEED_AMOUNTS and not spell.amount:
        yield place["amount"].problem(
            "the effect {effect!r} needs one above 0", effect=spell.effect
        )
    if spell.effect == "summon" and len(spell.summons) != len(box.D6):
        yield place["summons"].problem("it needs a list of monsters for each of a die's 6 faces")


def _boons(parts: Box) -> Iterator[Problem]:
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
                yield Place(table, name, "amount").problem(
                    "with this effect it must be the same as {card}'s", card=model
                )


def _needs(place: Place, option: str) -> Iterator[Problem]:
    if option and option not in house.BY_OPTION:
        yield Problem(place["needs"], no_such("house rule", option, house.BY_OPTION))


def _decks(parts: Box) -> Iterator[Problem]:
    for name, deck in parts.decks.items():
        for card in deck:
            place, item = Place("decks", name, card), parts.items.get(card)
            if item and item.own:
                yield place.problem("a hero's own weapon is in no deck")
            elif card == box.SOLD_OUT:
                if name not in ("town", "city"):
                    yield place.problem("only a store has it")
            elif name not in ("treasure", "loot") and not (item and item.price):
                yield place.problem("only an item that has a price can be sold")
    if not box.cards_of(parts.decks["loot"]):
        yield Place("decks", "loot").problem("it needs a card")
    finds = [parts.finds.get(card) for card in box.cards_of(parts.decks["treasure"])]
    if not any(find and (find.wanderer or find.damage) for find in finds):
        yield Place("decks", "treasure").problem(
            "it needs a hazard or a wandering monster, as only those go back in"
        )


def _ids(parts: Box) -> Iterator[Problem]:
    for tables in (("spells", "finds", "items"), ("people", "heroes")):
        yield from boxes.clashing_ids(parts, tables, reserved=("hands", box.SOLD_OUT))
