"""A user's own box: its heroes, and the decks that its new cards go into."""

from msgspec.structs import replace

from underhall.dungeon.script import wording
from underhall.engine.merging import Likes
from underhall.engine.rules import Boxing, HeroInfo
from underhall.engine.words import translate
from underhall.games.heroquest import box, box_checks, quests
from underhall.games.heroquest.box import Box, Item


def heroes(parts: Box) -> dict[str, HeroInfo]:
    return {
        name: HeroInfo(
            name, hero.name, f"{translate(hero.summary)}.", hero.icon, hero.colour, hero.needs
        )
        for name, hero in parts.heroes.items()
    }


def _complete(standard: Box, parts: Box, likes: Likes) -> Box:
    """A new card that is in no deck is sold if it has a price, and is otherwise a treasure."""
    base, others = box_checks.without_packs(standard), {*parts.finds, *parts.spells}
    items = {name: item for name, item in parts.items.items() if not (item.pack and name in others)}
    parts = replace(parts, items=items)  # all three kinds of card share their ids
    decks = {name: dict(deck) for name, deck in parts.decks.items()}
    placed = {*base.items, *base.finds}
    placed |= {name for deck in decks.values() for name in deck}
    gear = {name for hero in parts.heroes.values() for name in hero.gear}
    for name in (*parts.items, *parts.finds):
        item = parts.items.get(name)
        if name in placed or (item and item.pack):
            continue
        if item and item.price and not item.own:
            for store in ("armoury", "town", "city"):
                decks[store][name] = 1
        elif not (item and (item.own or name in gear)):
            decks["treasure"][name] = 1
    # A store counts a weapon as sold out unless the armoury has it too.
    for name in (*decks["town"], *decks["city"]):
        if name in parts.items and name not in base.items:
            decks["armoury"].setdefault(name, 1)
    items = {name: _inherited(item, likes.get("heroes", {})) for name, item in parts.items.items()}
    return replace(parts, decks=decks, items=items)


def _inherited(item: Item, models: dict[str, str]) -> Item:
    """A hero who is like another may use what that one may."""
    for hero, model in models.items():
        if model in item.barred and hero not in item.barred:
            item = replace(item, barred=(*item.barred, hero))
        if model in item.only and hero not in item.only:
            item = replace(item, only=(*item.only, hero))
    return item


BOXING = Boxing(
    box.standard,
    heroes,
    quests.prepare,
    box_checks.errors,
    _complete,
    varies={
        "edition": ("eu", "na"),
        "monsters": ("na", "eu", box.REISSUE),
        "cards": ("both", "eu", "na"),
    },
    house_rules=wording.switches,
)
