"""What a user's box may say by its types, and the rules cannot play."""

from collections import Counter as Tally
from collections.abc import Collection, Iterator

from msgspec.structs import astuple, replace

from underhall.engine import boxes
from underhall.engine.problems import Place, Problem, entries
from underhall.games.shadow import land
from underhall.games.shadow.box import GRAY, SKILLS, Box, Chain, Counter, Item, Tile
from underhall.games.shadow.rules.setup import FACE_DOWN

_MOST_PA = 30
_KEPT_CLEAR = (*land.HOUSES, land.CITY, land.DUMP, land.ISLE)
_BY_NAME = ("encounter", "event", "fixture", "spell", "potion", "strength")
"""The kinds of counter and item of which each one is a rule of its own."""
_OF_A_CHAIN = ("craftsman", "scroll", "material", "magic-weapon")
_VALUE = {
    "weapon": "skill", "magic-weapon": "skill", "experience": "dice", "gear": "move",
    "armour": "points", "shield": "points", "helmet": "points", "ring": "points",
}  # fmt: skip
"""The one value that each type of item has."""


def errors(standard: Box, parts: Box) -> Iterator[Problem]:
    if sorted(parts.dice_by_cubes) != list(parts.dice_by_cubes):
        yield Place("dice-by-cubes").problem("more cubes cannot give fewer dice")
    for name, hero in parts.heroes.items():
        if len(hero.skills) < len(SKILLS):
            yield Place("heroes", name, "skills").problem("it needs {keys}", keys=", ".join(SKILLS))
    yield from _tiles(standard, parts)
    spaces = land.Land(standard.tiles, land.FIRST_GAME).spaces
    for name, card in parts.counters.items():
        place, usual = Place("counters", name), standard.counters.get(name)
        yield from _counter_kind(place, name, card, usual)
        yield from _counter_start(parts, place, name, card)
        yield from _counter_rewards(parts, place, name, card)
        yield from _counter_spaces(place, card, usual, spaces)
    for name, item in parts.items.items():
        yield from _item(Place("items", name), item, standard.items.get(name))
    if not FACE_DOWN <= sum(card.pa for card in parts.counters.values()) <= _MOST_PA:
        yield Place("counters").problem(
            "from {least} to {most} must be `pa`, to lie face down on the map",
            least=FACE_DOWN,
            most=_MOST_PA,
        )
    yield from _chains(parts)
    yield from _sources(parts)
    # Pieces share one set of ids, and the rules have words of their own in options.
    tables, reserved = ("counters", "items", "heroes"), ("gold", "dragon", "draw", "fight")
    yield from boxes.clashing_ids(parts, tables, reserved)


def _tiles(standard: Box, parts: Box) -> Iterator[Problem]:
    for name, tile in parts.tiles.items():
        place = Place("tiles", name)
        if name not in standard.tiles:
            yield place.problem("the land is made of the nine tiles R to Z, so none can be added")
        elif _without_names(tile) != _without_names(standard.tiles[name]):
            yield place.problem("the rules rely on its spaces and paths; only names can change")


def _without_names(tile: Tile) -> Tile:
    return replace(tile, name="", spaces=tuple(replace(each, name="") for each in tile.spaces))


def _counter_kind(
    place: Place, name: str, card: Counter, usual: Counter | None
) -> Iterator[Problem]:
    """What it is, where it starts and how it is overcome."""
    kind = card.kind
    placed_by_rule = kind in ("fixture", "event") or name in ("dragon-man", "orchan")
    if usual and kind != usual.kind:
        yield place["kind"].problem("it cannot change; add a new counter instead")
    elif not usual and kind in _BY_NAME:
        yield place["kind"].problem(
            "each {kind} is a rule of its own, so none can be added", kind=kind
        )
    elif usual and placed_by_rule and card.at != usual.at:
        yield place["at"].problem("its rule says where it goes")
    if card.pa and kind not in ("enemy", "trial", "task"):
        yield place["pa"].problem("only an enemy, a trial or a task lies face down")
    if kind == "enemy" and (not card.spots or (GRAY in card.spots and len(card.spots) > 1)):
        yield place["spots"].problem("an enemy needs some skills, or gray alone")
    if kind == "trial" and (len(card.spots) != 1 or GRAY in card.spots):
        yield place["spots"].problem("a trial has one skill; take another away with `false`")


def _counter_start(parts: Box, place: Place, name: str, card: Counter) -> Iterator[Problem]:
    """A scroll's keeper may be `pa` and still inherit a space, as in the first release's boxes."""
    hidden_keeper = card.pa and any(chain.source == name for chain in parts.chains)
    if card.kind != "event" and card.pa == bool(card.at) and not hidden_keeper:
        yield place["at"].problem("a counter either has a space to go to, or is `pa`")


def _counter_rewards(parts: Box, place: Place, name: str, card: Counter) -> Iterator[Problem]:
    """What it gives, and what it asks for that."""
    kind = card.kind
    if kind == "enemy" and not (card.item or card.cubes or card.gold):
        yield place["cubes"].problem("an enemy gives cubes, gold or an item")
    if kind == "trial" and not (card.item or card.cubes or card.gold):
        yield place["item"].problem("a trial gives an item, cubes or gold")
    if kind not in ("enemy", "trial") and bool(card.item) != (kind == "artifact"):
        yield place["item"].problem(
            "every artifact has one, an enemy or a trial may, and nothing else has"
        )
    if card.item and (card.cubes or card.gold):
        yield place["item"].problem("a counter that gives one gives no cubes or gold")
    if bool(card.to) != (kind == "task"):
        yield place["to"].problem("every task has a space to go to, and nothing else has")
    if card.find and (kind != "task" or parts.counters[card.find].kind != "artifact"):
        yield place["find"].problem("only a task has one, and it names an artifact")
    if kind == "artifact" and sum(each.find == name for each in parts.counters.values()) != 1:
        yield place["kind"].problem("an artifact needs exactly one task to `find` it")
    if kind == "trainer" and not card.price:
        yield place["price"].problem("a trainer needs one")
    if card.surcharge and kind != "trainer":
        yield place["surcharge"].problem("only a trainer has one")
    if card.price and kind not in ("trainer", "encounter"):
        yield place["price"].problem("only a trainer or an encounter has one")


def _counter_spaces(
    place: Place, card: Counter, usual: Counter | None, spaces: Collection[str]
) -> Iterator[Problem]:
    for key in ("at", "to"):
        space = getattr(card, key)
        if not space or space == getattr(usual, key, ""):
            continue
        if space not in spaces:
            yield place[key].problem("there is no space {space!r}", space=space)
        elif space == land.LAIR or (key == "at" and space in _KEPT_CLEAR):
            yield place[key].problem("the rules keep {space} clear", space=space)


def _item(place: Place, item: Item, usual: Item | None) -> Iterator[Problem]:
    if usual and item.type != usual.type:
        yield place["type"].problem("it cannot change; add a new item instead")
    elif not usual and item.type in _BY_NAME:
        yield place["type"].problem(
            "each {kind} is a rule of its own, so none can be added", kind=item.type
        )
    for key in ("skill", "points", "dice", "move"):
        value, has_one = getattr(item, key), _VALUE.get(item.type) == key
        if value and not has_one:
            yield place[key].problem("an item of the type {type} has none", type=item.type)
        if has_one and not value and (usual is None or getattr(usual, key)):
            yield place[key].problem("an item of the type {type} needs it", type=item.type)
    if item.dice == 1:
        yield place["dice"].problem("a trial takes at least 2")


def _chains(parts: Box) -> Iterator[Problem]:
    for place, chain in entries(Place("chains"), parts.chains):
        yield from _chain(parts, place, chain)
    used = Tally(name for chain in parts.chains for name in astuple(chain))
    for name, times in used.items():
        if times > 1:
            yield Place("chains").problem("{name!r} is used twice", name=name)
    kinds = [("counters", name, str(card.kind)) for name, card in parts.counters.items()]
    kinds += [("items", name, item.type) for name, item in parts.items.items()]
    for table, name, kind in kinds:
        if kind in _OF_A_CHAIN and name not in used:
            yield Place(table, name).problem("a {kind} must be in one of the `chains`", kind=kind)


def _chain(parts: Box, place: Place, chain: Chain) -> Iterator[Problem]:
    for wanted in _OF_A_CHAIN:
        name = getattr(chain, wanted.removeprefix("magic-"))
        kind = parts.counters[name].kind if wanted == "craftsman" else parts.items[name].type
        if kind != wanted:
            yield place.problem("{name!r} is not a {kind}", name=name, kind=wanted)
    source, guardian = parts.counters[chain.source], parts.counters[chain.guardian]
    if not _gives(source, chain.scroll):
        yield place.problem(
            "{name!r} must be an enemy or a trial, and give {item!r}",
            name=chain.source,
            item=chain.scroll,
        )
    if not _gives(guardian, chain.material) or guardian.pa:
        yield place.problem(
            "{name!r} must be an enemy or a trial, give {item!r}, and not be `pa`",
            name=chain.guardian,
            item=chain.material,
        )


def _gives(card: Counter, item: str) -> bool:
    return card.item == item and card.kind in ("enemy", "trial")


def _sources(parts: Box) -> Iterator[Problem]:
    ways = Tally(card.item for card in parts.counters.values())
    ways.update(chain.weapon for chain in parts.chains)
    ways.update(name for name, item in parts.items.items() if item.price)
    for name in parts.items:
        if ways[name] != 1:
            yield Place("items", name).problem(
                "it must come into play in just one way: with a `price`, "
                "as one counter's `item`, or as a chain's weapon"
            )
