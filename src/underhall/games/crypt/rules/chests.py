"""Searching a chest, and handing over what was in it."""

from msgspec.structs import replace

from underhall.games.crypt.cells import ORIGIN, Cell
from underhall.games.crypt.events import Handed, Searched
from underhall.games.crypt.rules import health, movement
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Champion, State
from underhall.games.crypt.world import Play, World

GEAR = "gear"


def found(state: State) -> list[str]:
    carried = [name for champion in state.champions for name in champion.items]
    return [*state.spent, *carried, *(name for tile in state.tiles for name in tile.dropped)]


def deck(world: World, state: State, colour: str) -> list[str]:
    """A face-down card is as unknown as the rest of its deck, so it is drawn when turned over."""
    out, treasures = found(state), world.box.treasures
    return sorted(n for n, card in treasures.items() if card.chest == colour and n not in out)


def empty_the_surplus(world: World, state: State) -> None:
    """A chest whose card the referee has given away is empty: the last of its colour to be laid."""
    for colour in world.box.chests if state.given else ():
        shut = [t for t in state.tiles if t.chest and world.box.tiles[t.card].chest == colour]
        for tile in shut[len(deck(world, state, colour)) :]:
            tile.chest = False


def search(play: Play, survey: Survey, at: Cell) -> None:
    world, state, champion = play.world, play.state, survey.champion
    if not movement.walk(play, survey, at):
        return
    tile = survey.tiles[at]
    tile.chest = False
    champion.chests += 1
    cards = deck(world, state, world.box.tiles[tile.card].chest)
    name = play.draw(cards, by=champion.id, rule="crypt.search")
    play.record(Searched(champion.id, name), rule="crypt.search")
    treasure = world.box.treasures[name]
    if treasure.kept:
        champion.items += (name,)
    else:
        state.spent += (name,)
    if treasure.damage:
        health.wound(play, champion, treasure.damage, rule="crypt.trap")


def gifts(survey: Survey) -> list[str]:
    """Anything can go to a partner on the same tile, except a tool that the way back needs."""
    champion, partner = survey.champion, survey.state.partner
    if partner is None or partner.at != champion.at:
        return []
    names = [name for name in champion.items if not _strands(survey, name)]
    return [f"give:{name}" for name in names + [GEAR] * (len(gear(survey.world, champion)) > 1)]


def gear(world: World, champion: Champion) -> list[str]:
    """Weapons, armour and potions, which can be handed over in one go."""
    cards = {name: world.box.treasures[name] for name in champion.items}
    return [name for name, card in cards.items() if card.attack or card.defence or card.heals]


def give(play: Play, champion: Champion, name: str) -> None:
    partner = play.state.partner
    assert partner is not None
    for each in gear(play.world, champion) if name == GEAR else [name]:
        champion.items = tuple(item for item in champion.items if item != each)
        partner.items += (each,)
        play.record(Handed(champion.id, partner.id, each), rule="crypt.co-op-items")


def _strands(survey: Survey, name: str) -> bool:
    if not survey.world.box.treasures[name].crosses:
        return False
    without = replace(survey.champion, items=tuple(n for n in survey.champion.items if n != name))
    after = Survey(survey.world, survey.state, without)
    return ORIGIN not in after.toll or after.toll_on(after.tiles[without.at].card) is None
