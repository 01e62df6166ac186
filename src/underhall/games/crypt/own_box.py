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
    """Each addition gets a tile. So does each treasure card beyond the chests, or the Key might
    be the one that is left over."""
    laid, more = list(parts.tiles.values()), []
    for colour in parts.chests:
        decks = [tile.deck for tile in laid if tile.chest == colour]
        spare = sum(card.chest == colour for card in parts.treasures.values()) - len(decks)
        more += [TileCard(min(decks, default=1), "junction", chest=colour)] * spare
    for name in parts.monsters:
        if name not in standard.monsters and all(tile.monster != name for tile in laid):
            more.append(TileCard(_deck_for(parts, name), "junction", monster=name))
    for name in parts.obstructions:
        if name not in standard.obstructions and all(tile.obstruction != name for tile in laid):
            more.append(TileCard(1, "junction", obstruction=name))
    # No id of a user's can have a plus sign.
    tiles = parts.tiles | {f"+{number}": tile for number, tile in enumerate(more, 1)}
    return replace(parts, tiles=tiles)


def _deck_for(parts: Box, monster: str) -> int:
    """That of the monster on a tile which is nearest to this one in strength."""
    strength = {name: card.attack * card.health for name, card in parts.monsters.items()}
    tiles = [tile for tile in parts.tiles.values() if tile.monster]
    gaps = [(abs(strength[tile.monster] - strength[monster]), tile.deck) for tile in tiles]
    return min(gaps)[1] if gaps else 1


BOXING = Boxing(
    box.standard,
    heroes,
    world.prepare,
    box_checks.errors,
    _complete,
    cast="champions",
    dealt=("monsters", "obstructions", "chests", "treasures", "tiles"),
)
