"""A user's own box: its heroes, and the decks that its new cards go into."""

from msgspec.structs import replace

from underhall.engine.merging import Likes
from underhall.engine.rules import Boxing, HeroInfo
from underhall.games.heroquest import box, box_checks, quests
from underhall.games.heroquest.box import Box, Item


def heroes(parts: Box) -> dict[str, HeroInfo]:
    return {
        name: HeroInfo(name, hero.name, f"{hero.summary}.", hero.icon, hero.colour, hero.needs)
        for name, hero in parts.heroes.items()
    }


def _complete(standard: Box, parts: Box, likes: Likes) -> Box:
    """A new card that is in no deck is sold if it has a price, and is otherwise a treasure."""
    decks = {name: dict(deck) for name, deck in parts.decks.items()}
    placed = {*standard.items, *standard.finds, *(n for deck in decks.values() for n in deck)}
    gear = {name for hero in parts.heroes.values() for name in hero.gear}
    for name in (*parts.items, *parts.finds):
        item = parts.items.get(name)
        if name in placed or (item and (item.own or (name in gear and not item.price))):
            continue
        for deck in ("armoury", "town", "city") if item and item.price else ("treasure",):
            decks[deck][name] = 1
    # A store counts a weapon as sold out unless the armoury has it too.
    for name in (*decks["town"], *decks["city"]):
        if name in parts.items and name not in standard.items:
            decks["armoury"].setdefault(name, 1)
    items = {name: _inherited(item, likes.get("heroes", {})) for name, item in parts.items.items()}
    return replace(parts, decks=decks, items=items)


def _inherited(item: Item, models: dict[str, str]) -> Item:
    """A hero who is like another may use what that one may."""
    for hero, model in models.items():
        barred = (hero,) * (model in item.barred and hero not in item.barred)
        only = (hero,) * (model in item.only and hero not in item.only)
        item = replace(item, barred=item.barred + barred, only=item.only + only)
    return item


BOXING = Boxing(
    box.standard,
    heroes,
    quests.prepare,
    box_checks.errors,
    _complete,
    varies={"edition": ("eu", "na"), "monsters": ("na", "eu"), "cards": ("both", "eu", "na")},
)
