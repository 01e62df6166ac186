"""What a user's box may say by its types, and the rules cannot play."""

from collections.abc import Iterator

from underhall.engine.problems import Place, Problem, lazy_n
from underhall.games.crypt.actions import GEAR
from underhall.games.crypt.box import START, Box
from underhall.games.crypt.rules.bout import damage


def errors(_standard: Box, parts: Box) -> Iterator[Problem]:
    cards, lost = parts.champion_cards, parts.modes.chaos_health_lost
    if len(cards) != len(parts.monster_cards):
        yield Place("monster-cards").problem(
            "it is shuffled with champion-cards, so they must be of one length"
        )
    for name, champion in parts.champions.items():
        place = Place("champions", name)
        if champion.health <= lost:
            yield place["health"].problem(
                "it must be above the {lost} that Chaos Mode takes away", lost=lost
            )
        if 3 * sum(damage(champion.attack, card) > 0 for card in cards) < len(cards):
            yield place["attack"].problem(
                "a third of champion-cards must do damage, or fights never end"
            )
        if champion.blasts and not champion.blast_damage:
            yield place["blast-damage"].problem("a champion who has blasts needs some")
    for name, treasure in parts.treasures.items():
        place = Place("treasures", name)
        if name == GEAR:
            yield place.problem("this id is taken by the rules")
        if treasure.heals and (treasure.needed or treasure.crosses):
            yield place["heals"].problem("a potion is used up, so it cannot be needed or a tool")
    yield from _tiles(parts)
    yield from _chests(parts)


def _tiles(parts: Box) -> Iterator[Problem]:
    last = max(tile.deck for tile in parts.tiles.values())
    for name, tile in parts.tiles.items():
        place, holds = Place("tiles", name), tile.monster or tile.chest or tile.exit
        if (name == START) != (tile.deck == 0):
            yield place["deck"].problem("deck 0 is the start tile, and nothing else")
        if name == START and (holds or tile.obstruction):
            yield place.problem("the start tile must be empty")
        if tile.obstruction and holds:
            yield place["obstruction"].problem(
                "it might never be passed, so the tile can hold no more"
            )
        if tile.exit and tile.deck != last:
            yield place["deck"].problem("the Exit must be in the last deck, {last}", last=last)
    exits = sum(tile.exit for tile in parts.tiles.values())
    if exits != 1:
        yield Place("tiles").problem("one must be the Exit, not {count}", count=exits)


def _chests(parts: Box) -> Iterator[Problem]:
    for colour in parts.chests:
        tiles = sum(tile.chest == colour for tile in parts.tiles.values())
        cards = sum(card.chest == colour for card in parts.treasures.values())
        if tiles > cards:
            too_few = lazy_n(
                "{tiles} tiles have one, and there is only {n} card",
                "{tiles} tiles have one, and there are only {n} cards",
                cards,
                tiles=tiles,
            )
            yield Problem(Place("chests", colour), too_few)
