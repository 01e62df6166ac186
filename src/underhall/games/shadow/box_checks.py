"""What a user's box may say by its types, and the rules cannot play."""

from collections import Counter as Tally
from collections.abc import Iterator

from msgspec.structs import astuple, replace

from underhall.games.shadow import land
from underhall.games.shadow.box import GRAY, SKILLS, Box, Counter, Item, Tile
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


def errors(standard: Box, parts: Box) -> Iterator[str]:
    if sorted(parts.dice_by_cubes) != list(parts.dice_by_cubes):
        yield "dice-by-cubes: more cubes cannot give fewer dice"
    for name, hero in parts.heroes.items():
        if len(hero.skills) < len(SKILLS):
            yield f"heroes, {name}, skills: it needs {', '.join(SKILLS)}"
    for name, tile in parts.tiles.items():
        if name not in standard.tiles:
            yield f"tiles, {name}: the land is made of the nine tiles R to Z, so none can be added"
        elif _bare(tile) != _bare(standard.tiles[name]):
            yield f"tiles, {name}: the rules rely on its spaces and paths; only names can change"
    spaces = land.Land(standard.tiles, land.FIRST_GAME).spaces
    for name, card in parts.counters.items():
        usual = standard.counters.get(name)
        yield from (f"counters, {name}, {e}" for e in _counter(parts, name, card, usual))
        for key in ("at", "to"):
            space = getattr(card, key)
            if space and space != getattr(usual, key, ""):
                if space not in spaces:
                    yield f"counters, {name}, {key}: there is no space {space!r}"
                elif space == land.LAIR or (key == "at" and space in _KEPT_CLEAR):
                    yield f"counters, {name}, {key}: the rules keep {space} clear"
    for name, item in parts.items.items():
        yield from (f"items, {name}, {e}" for e in _item(item, standard.items.get(name)))
    if not FACE_DOWN <= sum(card.pa for card in parts.counters.values()) <= _MOST_PA:
        yield f"counters: from {FACE_DOWN} to {_MOST_PA} must be `pa`, to lie face down on the map"
    yield from _chains(parts)
    yield from _sources(parts)
    yield from _ids(parts)


def _bare(tile: Tile) -> Tile:
    return replace(tile, name="", spaces=tuple(replace(each, name="") for each in tile.spaces))


def _counter(parts: Box, name: str, card: Counter, usual: Counter | None) -> Iterator[str]:
    kind = card.kind
    if usual and kind != usual.kind:
        yield "kind: it cannot change; add a new counter instead"
    elif not usual and kind in _BY_NAME:
        yield f"kind: each {kind} is a rule of its own, so none can be added"
    elif (
        usual
        and (kind in ("fixture", "event") or name in ("dragon-man", "orchan"))
        and card.at != usual.at
    ):
        yield "at: its rule says where it goes"
    if card.pa and kind not in ("enemy", "trial", "task"):
        yield "pa: only an enemy, a trial or a task lies face down"
    if kind != "event" and card.pa == bool(card.at):
        yield "at: a counter either has a space to go to, or is `pa`"
    if kind == "enemy" and (not card.spots or (GRAY in card.spots and len(card.spots) > 1)):
        yield "spots: an enemy needs some skills, or gray alone"
    if kind == "trial" and (len(card.spots) != 1 or GRAY in card.spots):
        yield "spots: a trial has one skill; take another away with `false`"
    if kind == "enemy" and not (card.item or card.cubes or card.gold):
        yield "cubes: an enemy gives cubes, gold or an item"
    if kind != "enemy" and bool(card.item) != (kind in ("trial", "artifact")):
        yield "item: every trial and artifact has one, an enemy may, and nothing else has"
    if card.item and (card.cubes or card.gold):
        yield "item: a counter that gives one gives no cubes or gold"
    if bool(card.to) != (kind == "task"):
        yield "to: every task has a space to go to, and nothing else has"
    if card.find and (kind != "task" or parts.counters[card.find].kind != "artifact"):
        yield "find: only a task has one, and it names an artifact"
    if kind == "artifact" and sum(each.find == name for each in parts.counters.values()) != 1:
        yield "kind: an artifact needs exactly one task to `find` it"
    if kind == "trainer" and not card.price:
        yield "price: a trainer needs one"
    if card.price and kind not in ("trainer", "encounter"):
        yield "price: only a trainer or an encounter has one"


def _item(item: Item, usual: Item | None) -> Iterator[str]:
    if usual and item.type != usual.type:
        yield "type: it cannot change; add a new item instead"
    elif not usual and item.type in _BY_NAME:
        yield f"type: each {item.type} is a rule of its own, so none can be added"
    for key in ("skill", "points", "dice", "move"):
        value, has_one = getattr(item, key), _VALUE.get(item.type) == key
        if value and not has_one:
            yield f"{key}: an item of the type {item.type} has none"
        if has_one and not value and (usual is None or getattr(usual, key)):
            yield f"{key}: an item of the type {item.type} needs it"
    if item.dice == 1:
        yield "dice: a trial takes at least 2"


def _chains(parts: Box) -> Iterator[str]:
    counters, items = parts.counters, parts.items
    for number, chain in enumerate(parts.chains, 1):
        place = f"chains #{number}"
        for key in _OF_A_CHAIN:
            name = getattr(chain, key.removeprefix("magic-"))
            if (counters[name].kind if key == "craftsman" else items[name].type) != key:
                yield f"{place}: {name!r} is not a {key}"
        for holder, prize, pa in (
            (chain.source, chain.scroll, True),
            (chain.guardian, chain.material, False),
        ):
            card = counters[holder]
            if card.item != prize or card.pa != pa or card.kind not in ("enemy", "trial"):
                must = (
                    f"be an enemy or a trial, give {prize!r}, and {'be' if pa else 'not be'} `pa`"
                )
                yield f"{place}: {holder!r} must {must}"
    used = Tally(name for chain in parts.chains for name in astuple(chain))
    yield from (f"chains: {name!r} is used twice" for name, times in used.items() if times > 1)
    kinds = [("counters", name, str(card.kind)) for name, card in counters.items()]
    for table, name, kind in kinds + [("items", name, item.type) for name, item in items.items()]:
        if kind in _OF_A_CHAIN and name not in used:
            yield f"{table}, {name}: a {kind} must be in one of the `chains`"


def _sources(parts: Box) -> Iterator[str]:
    ways = Tally(card.item for card in parts.counters.values())
    ways.update(chain.weapon for chain in parts.chains)
    for name, item in parts.items.items():
        if ways[name] + bool(item.price) != 1:
            yield (
                f"items, {name}: it must come into play in just one way: with a `price`, "
                "as one counter's `item`, or as a chain's weapon"
            )


def _ids(parts: Box) -> Iterator[str]:
    """Pieces share one set of ids, and the rules have words of their own in options."""
    seen = dict.fromkeys(("gold", "dragon", "draw", "fight"), "the rules")
    for table in ("counters", "items", "heroes"):
        for name in getattr(parts, table):
            if seen.setdefault(name, table) != table:
                yield f"{table}, {name}: this id is taken by {seen[name]}"
