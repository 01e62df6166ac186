"""The bot between fights."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from underhall.engine.decision import Advice
from underhall.games.crypt import cells
from underhall.games.crypt.bot.fighting import potions
from underhall.games.crypt.cells import ORIGIN, Cell
from underhall.games.crypt.questions import END_TURN
from underhall.games.crypt.rules import chests, tiles
from underhall.games.crypt.rules.bout import ahead, prospect
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Champion

# Everything is weighed in Health.
_ATTACK, _DEFENCE, _NEEDED, _WAY_ON, _DEATH = 4.0, 6.0, 6.0, 3.0, 30.0
_GROWTH = 2.0


class _Plan(NamedTuple):
    merit: float
    at: Cell
    fighter: str
    why: str


def advise(survey: Survey, options: Sequence[str]) -> Advice:
    return (
        _leave(survey, options)
        or _drink(survey)
        or _gather(survey)
        or _loot(survey)
        or _explore(survey, options)
        or _fight(survey, options)
        or _anything(options)
    )


def _move(to: Cell, why: str) -> Advice:
    return Advice(f"move:{cells.name(to)}", why)


def _party(survey: Survey) -> list[Survey]:
    """Each living champion's view of the crypt, in party order."""
    living = [champion for champion in survey.state.champions if champion.health]
    return [
        survey if c is survey.champion else Survey(survey.world, survey.state, c) for c in living
    ]


def _exit(survey: Survey) -> Cell | None:
    return next((t.at for t in survey.state.tiles if survey.world.box.tiles[t.card].exit), None)


def _lacking(survey: Survey) -> list[str]:
    held = [name for champion in survey.state.champions for name in champion.items]
    return [name for name in survey.world.needed if name not in held]


def _leave(survey: Survey, options: Sequence[str]) -> Advice | None:
    """With the guard dead and everything found, one champion carries it all out."""
    way_out, needed = _exit(survey), survey.world.needed
    if way_out is None or survey.tiles[way_out].monster or _lacking(survey):
        return None
    able = [each.champion for each in _party(survey) if way_out in each.toll]
    if not able:
        return None
    bearer = max(able, key=lambda champion: sum(name in champion.items for name in needed))
    if bearer is not survey.champion:
        return _hand_over(survey, options, needed)
    if all(name in bearer.items for name in needed):
        return _move(way_out, "to escape")
    return _meet(survey) or Advice(END_TURN)


def _meet(survey: Survey) -> Advice | None:
    """Go to the partner, or else to the start tile, which either can always reach."""
    partner = survey.state.partner
    assert partner is not None
    place = partner.at if partner.at in survey.toll else ORIGIN
    return None if place == survey.champion.at else _move(place, "to meet up")


def _hand_over(survey: Survey, options: Sequence[str], wanted: Sequence[str]) -> Advice:
    for name in wanted:
        if f"give:{name}" in options:
            return Advice(f"give:{name}", "who needs it more")
    has_any = any(name in survey.champion.items for name in wanted)
    return (_meet(survey) if has_any else None) or Advice(END_TURN)


def _drink(survey: Survey) -> Advice | None:
    world, champion = survey.world, survey.champion
    missing = world.most_health(champion.id) - champion.health
    for potion in potions(world, champion)[:1]:
        if world.box.treasures[potion].heals <= missing:
            return Advice(f"drink:{potion}", "as none of it will be wasted")
    return None


def _gather(survey: Survey) -> Advice | None:
    for cell, toll in survey.toll.items():
        if survey.tiles[cell].dropped and toll < survey.champion.health:
            return _move(cell, "to gather what was dropped")
    return None


def _chest_worth(survey: Survey, at: Cell) -> float:
    """The mean worth of the cards that it may hold."""
    world, champion = survey.world, survey.champion
    if not survey.tiles[at].chest:
        return 0.0
    held = [world.box.treasures[n] for each in survey.state.champions for n in each.items]
    best_weapon = max((card.attack for card in held), default=0)
    names = chests.deck(world, survey.state, world.box.tiles[survey.tiles[at].card].chest)
    cards = [world.box.treasures[name] for name in names]
    return sum(
        max(0, card.attack - best_weapon) * _ATTACK
        + card.defence * _DEFENCE
        + bool(card.needed) * _NEEDED
        + bool(card.crosses)
        + card.heals
        - (_DEATH if card.damage >= champion.health else card.damage)
        for card in cards
    ) / len(cards)


def _must_open(survey: Survey, at: Cell) -> bool:
    colours = {survey.world.box.treasures[name].chest for name in _lacking(survey)}
    return survey.tiles[at].chest and survey.world.box.tiles[survey.tiles[at].card].chest in colours


def _loot(survey: Survey) -> Advice | None:
    for cell, toll in survey.toll.items():
        if _chest_worth(survey, cell) > toll:
            return Advice(f"search:{cells.name(cell)}", "as nothing guards it")
    return None


def _explore(survey: Survey, options: Sequence[str]) -> Advice | None:
    """Exploring costs nothing, and shows more fights to pick from."""
    if "explore" not in options:
        return None
    cheapest = min(survey.toll[near] for nears in tiles.sites(survey).values() for near in nears)
    return None if cheapest else Advice("explore")


def _fight(survey: Survey, options: Sequence[str]) -> Advice | None:
    party = _party(survey)
    plans = [_plan(each, at) for each in party for at in each.barred]
    best = max(plans, key=lambda plan: plan.merit, default=None)
    if best is None or best.merit < 0:
        for cell in survey.toll:
            if _must_open(survey, cell):
                return Advice(f"search:{cells.name(cell)}", "as the way out depends on it")
        unfinished = _exit(survey) is None or _lacking(survey)
        if "explore" in options and unfinished and (best is None or best.merit < -1):
            return Advice("explore", "though the way there costs Health")
    if best is None:
        return None
    if best.fighter != survey.champion.id:
        return _hand_over(survey, options, _battle_gear(survey))
    partner = next((each for each in party if each is not survey), None)
    if partner and _battle_gear(partner):
        return _meet(survey) or Advice(END_TURN, "to be handed the gear")
    return Advice(f"fight:{cells.name(best.at)}", best.why)


def _battle_gear(survey: Survey) -> list[str]:
    """What this champion holds that the other would fight better with."""
    treasures = survey.world.box.treasures
    held = [treasures[name] for champion in survey.state.champions for name in champion.items]
    best = max([1, *(card.attack for card in held)])
    cards = {name: treasures[name] for name in survey.champion.items}
    return [
        name for name, card in cards.items() if card.defence or card.heals or card.attack == best
    ]


def _armed(survey: Survey) -> Champion:
    """The champion with all the party's gear, and its potions counted as Health."""
    items = tuple(name for champion in survey.state.champions for name in champion.items)
    reserve = sum(survey.world.box.treasures[name].heals for name in items)
    return replace(survey.champion, items=items, health=survey.champion.health + reserve)


def _plan(survey: Survey, at: Cell) -> _Plan:
    world, card = survey.world, survey.world.box.tiles[survey.tiles[at].card]
    odds = prospect(world, ahead(world, _armed(survey), card.monster))
    cost = odds.loss + (1 - odds.win) * _DEATH + survey.toll[survey.barred[at]]
    cost -= survey.champion.health / 20  # of two champions, the fresher
    lacking, way_out = _lacking(survey), _exit(survey)
    gain, why = max(0.0, _chest_worth(survey, at)), "for its chest"
    if world.chaos:
        gain, why = world.box.modes.chaos_healing + _GROWTH, "to grow stronger"
    leads_on = any(tile is None for _, tile in survey.exits(survey.tiles[at]))
    leads_on &= len(survey.tiles) < len(world.box.tiles) and not survey.frontier
    if leads_on and (lacking or way_out is None):
        gain, why = gain + _WAY_ON, "to open the way"
    elif card.exit and not lacking:
        return _Plan(
            -odds.loss / 100 - (1 - odds.win) / 10, at, survey.champion.id, "to win the way out"
        )
    elif gain < cost and not _must_open(survey, at):
        gain -= _DEATH * 2  # a fight that nothing calls for comes last of all
    return _Plan(gain - cost, at, survey.champion.id, why)


def _anything(options: Sequence[str]) -> Advice:
    return Advice(END_TURN if END_TURN in options and "explore" not in options else options[0])
