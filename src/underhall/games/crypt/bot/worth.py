"""What a chest or a fight is worth to the bot. Everything is weighed in Health."""

from typing import NamedTuple

from msgspec.structs import replace

from underhall.games.crypt.bot.reasons import Why
from underhall.games.crypt.box import Treasure
from underhall.games.crypt.cells import Cell
from underhall.games.crypt.rules import chests
from underhall.games.crypt.rules.bout import before_fight, odds
from underhall.games.crypt.rules.survey import Survey

_ATTACK, _DEFENCE, _NEEDED, _TOOL = 4.0, 6.0, 6.0, 1.0
_GROWTH, _WAY_ON, _DEATH = 2.0, 3.0, 30.0


class Plan(NamedTuple):
    """A fight that one of the champions could have."""

    merit: float
    at: Cell
    fighter: str
    why: Why
    win: float


def exit_cell(survey: Survey) -> Cell | None:
    return next((t.at for t in survey.state.tiles if survey.world.box.tiles[t.card].exit), None)


def lacking(survey: Survey) -> list[str]:
    """The cards that are needed to escape, and that no champion holds."""
    held = [name for champion in survey.state.champions for name in champion.items]
    return [name for name in survey.world.needed if name not in held]


def best_weapon(survey: Survey) -> int:
    """The most Attack that any card in the party adds."""
    treasures, champions = survey.world.box.treasures, survey.state.champions
    return max((treasures[name].attack for each in champions for name in each.items), default=0)


def must_open(survey: Survey, at: Cell) -> bool:
    """Whether there is a chest here that may hold what is lacking."""
    colours = {survey.world.box.treasures[name].chest for name in lacking(survey)}
    return survey.tiles[at].chest and survey.world.box.tiles[survey.tiles[at].card].chest in colours


def of_chest(survey: Survey, at: Cell) -> float:
    """The mean worth of the cards that it may hold."""
    world, tile = survey.world, survey.tiles[at]
    if not tile.chest:
        return 0.0
    weapon, health = best_weapon(survey), survey.champion.health
    names = chests.deck(world, survey.state, world.box.tiles[tile.card].chest)
    return sum(_of_card(world.box.treasures[name], weapon, health) for name in names) / len(names)


def _of_card(card: Treasure, weapon: int, health: int) -> float:
    worth = max(0, card.attack - weapon) * _ATTACK + card.defence * _DEFENCE + card.heals
    if card.needed:
        worth += _NEEDED
    if card.crosses:
        worth += _TOOL
    return worth - (_DEATH if card.damage >= health else card.damage)


def of_fight(survey: Survey, gear: tuple[str, ...], at: Cell) -> Plan:
    """The fight as it would go with this gear, its potions counted as Health."""
    world, champion = survey.world, survey.champion
    card, toll = world.box.tiles[survey.tiles[at].card], survey.toll[survey.fights[at]]
    if toll >= champion.health:
        return Plan(-10 * _DEATH, at, champion.id, Why.NO_OTHER_WAY, 0)
    health = champion.health - toll + sum(world.box.treasures[name].heals for name in gear)
    equipped = replace(champion, items=gear, health=health)
    fight = odds(world, before_fight(world, equipped, card.monster))
    freshness = champion.health / 20  # so that the fresher of two champions fights
    cost = fight.loss + (1 - fight.win) * _DEATH + toll
    if world.chaos:
        gain, why = world.box.modes.chaos_healing + _GROWTH, Why.GROW
    else:
        gain, why = max(0.0, of_chest(survey, at)), Why.GUARDED_CHEST
    if _opens_the_way(survey, at) and (lacking(survey) or exit_cell(survey) is None):
        gain, why = gain + _WAY_ON, Why.OPEN_WAY
    elif card.exit and not lacking(survey):
        merit = (fight.win - 1.2 + freshness / 10) / 2  # below 0, so after every fight that pays
        return Plan(merit, at, champion.id, Why.WIN_EXIT, fight.win)
    elif gain <= cost and not must_open(survey, at):
        gain -= _DEATH * 2  # a fight that nothing calls for comes last of all
    return Plan(gain - cost + freshness, at, champion.id, why, fight.win)


def _opens_the_way(survey: Survey, at: Cell) -> bool:
    """There is nowhere to lay a tile now, and there would be after a kill here."""
    if survey.frontier or len(survey.tiles) == len(survey.world.box.tiles):
        return False
    return any(beyond is None for _cell, beyond in survey.exits(survey.tiles[at]))
