"""Searching a chest, and handing over what was in it."""

from msgspec.structs import replace

from underhall.games.crypt.actions import GIVE_GEAR, Give, GiveGear
from underhall.games.crypt.cells import ORIGIN, Cell
from underhall.games.crypt.events import Handed, Searched
from underhall.games.crypt.rules import health, movement
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Champion, State, without
from underhall.games.crypt.world import Play, World


def found(state: State) -> list[str]:
    """The chest cards that are out of their decks."""
    carried = [name for champion in state.champions for name in champion.items]
    return [*state.spent, *carried, *(name for tile in state.tiles for name in tile.dropped)]


def deck(world: World, state: State, colour: str) -> list[str]:
    """A face-down card is as unknown as the rest of its deck, so it is drawn when turned over."""
    out, treasures = found(state), world.box.treasures
    return sorted(n for n, card in treasures.items() if card.chest == colour and n not in out)


def empty_the_surplus(world: World, state: State) -> None:
    """A chest whose card the referee has given away is empty: the last of its colour to be laid."""
    if not state.given:
        return
    for colour in world.box.chests:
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


def gifts(survey: Survey) -> list[Give | GiveGear]:
    """Anything can go to a partner on the same tile, except a tool that the way back needs."""
    champion, partner = survey.champion, survey.state.partner
    if partner is None or partner.at != champion.at:
        return []
    singly = [Give(name) for name in champion.items if not _needed_to_return(survey, name)]
    return [*singly, GIVE_GEAR] if len(gear(survey.world, champion)) > 1 else [*singly]


def gear(world: World, champion: Champion) -> list[str]:
    """Weapons, armour and potions, which can be handed over in one go."""
    cards = {name: world.box.treasures[name] for name in champion.items}
    return [name for name, card in cards.items() if card.attack or card.defence or card.heals]


def give(play: Play, champion: Champion, names: list[str]) -> None:
    partner = play.state.partner
    assert partner is not None
    for name in names:
        champion.items = without(champion.items, name)
        partner.items += (name,)
        play.record(Handed(champion.id, partner.id, name), rule="crypt.co-op-items")


def _needed_to_return(survey: Survey, name: str) -> bool:
    if not survey.world.box.treasures[name].crosses:
        return False
    champion = replace(survey.champion, items=without(survey.champion.items, name))
    after = Survey(survey.world, survey.state, champion)
    return ORIGIN not in after.toll or after.toll_on(after.tiles[champion.at].card) is None
