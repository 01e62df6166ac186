"""A user's own box: its champions, and the tiles on which its additions are met."""

from msgspec.structs import replace

from underhall.engine.merging import Likes
from underhall.engine.rules import Boxing, HeroInfo
from underhall.games.crypt import box, box_checks, world
from underhall.games.crypt.box import Box, TileCard
from underhall.games.crypt.view import cards


def heroes(parts: Box) -> dict[str, HeroInfo]:
    return {
        name: HeroInfo(name, card.name, cards.introduce(parts, name), card.icon, card.colour)
        for name, card in parts.champions.items()
    }


def _complete(standard: Box, parts: Box, _likes: Likes) -> Box:
    """Whatever is on no tile gets one: a card that has no chest might be the Key."""
    laid, more = list(parts.tiles.values()), []
    for colour in parts.chests:
        decks = [tile.deck for tile in laid if tile.chest == colour]
        spare = sum(card.chest == colour for card in parts.treasures.values()) - len(decks)
        more += [TileCard(min(decks, default=1), "junction", chest=colour)] * spare
    for name, monster in parts.monsters.items():
        if name not in standard.monsters and all(tile.monster != name for tile in laid):
            # It lives as deep as the monster that is most like it.
            peers = [(parts.monsters[tile.monster], tile.deck) for tile in laid if tile.monster]
            might = monster.attack * monster.health
            _, deck = min(((abs(m.attack * m.health - might), d) for m, d in peers), default=(0, 1))
            more.append(TileCard(deck, "junction", monster=name))
    for name in parts.obstructions:
        if name not in standard.obstructions and all(tile.obstruction != name for tile in laid):
            more.append(TileCard(1, "junction", obstruction=name))
    # No id of a user's can have a plus sign.
    tiles = parts.tiles | {f"+{number}": tile for number, tile in enumerate(more, 1)}
    return replace(parts, tiles=tiles)


BOXING = Boxing(
    box.standard,
    heroes,
    world.prepare,
    box_checks.errors,
    _complete,
    cast="champions",
    dealt=("monsters", "obstructions", "chests", "treasures", "tiles"),
)
