"""What a user's box may say by its types, and the rules cannot play."""

from collections.abc import Iterator

from underhall.games.crypt.box import START, Box
from underhall.games.crypt.rules.bout import damage
from underhall.games.crypt.rules.chests import GEAR


def errors(_standard: Box, parts: Box) -> Iterator[str]:
    cards = parts.champion_cards
    if len(cards) != len(parts.monster_cards):
        yield "monster-cards: it is shuffled with champion-cards, so they must be of one length"
    for name, champion in parts.champions.items():
        place = f"champions, {name}"
        if champion.health <= (lost := parts.modes.chaos_health_lost):
            yield f"{place}, health: it must be above the {lost} that Chaos Mode takes away"
        if 3 * sum(damage(champion.attack, card) > 0 for card in cards) < len(cards):
            yield f"{place}, attack: a third of champion-cards must do damage, or fights never end"
        if champion.blasts and not champion.blast_damage:
            yield f"{place}, blast-damage: a champion who has blasts needs some"
    for name, treasure in parts.treasures.items():
        if name == GEAR:
            yield f"treasures, {name}: this id is taken by the rules"
        if treasure.heals and (treasure.needed or treasure.crosses):
            yield f"treasures, {name}, heals: a potion is used up, so it cannot be needed or a tool"
    yield from _tiles(parts)


def _tiles(parts: Box) -> Iterator[str]:
    last = max(tile.deck for tile in parts.tiles.values())
    for name, tile in parts.tiles.items():
        place, holds = f"tiles, {name}", tile.monster or tile.chest or tile.exit
        if (name == START) != (tile.deck == 0):
            yield f"{place}, deck: deck 0 is the start tile, and nothing else"
        if name == START and (holds or tile.obstruction):
            yield f"{place}: the start tile must be empty"
        if tile.obstruction and holds:
            yield f"{place}, obstruction: it might never be passed, so the tile can hold no more"
        if tile.exit and tile.deck != last:
            yield f"{place}, deck: the Exit must be in the last deck, {last}"
    if (exits := sum(tile.exit for tile in parts.tiles.values())) != 1:
        yield f"tiles: one must be the Exit, not {exits}"
    for colour in parts.chests:
        chests = sum(tile.chest == colour for tile in parts.tiles.values())
        if chests > (cards := sum(card.chest == colour for card in parts.treasures.values())):
            yield f"chests, {colour}: {chests} tiles have one, and there are only {cards} cards"
