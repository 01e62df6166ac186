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
from underhall.games.crypt.rules.bout import ahead, prospect, worst_reply
from underhall.games.crypt.rules.survey import Survey

# Everything is weighed in Health.
_ATTACK, _DEFENCE, _NEEDED, _WAY_ON, _DEATH = 4.0, 6.0, 6.0, 3.0, 30.0
_GROWTH = 2.0
_PATIENCE = 2
"""After this many passes the partner is not going to do as the bot hoped."""


class _Plan(NamedTuple):
    merit: float
    at: Cell
    fighter: str
    why: str
    win: float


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
    if survey.state.passes >= _PATIENCE and len(able) > 1:
        bearer = survey.state.partner or bearer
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
    return _move(place, "to meet up") if place in survey.toll and survey.way(place) else None


def _hand_over(survey: Survey, options: Sequence[str], wanted: Sequence[str]) -> Advice:
    for name in wanted:
        if f"give:{name}" in options:
            return Advice(f"give:{name}", "who will need it")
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
        if toll < survey.champion.health and _chest_worth(survey, cell) > toll:
            return Advice(f"search:{cells.name(cell)}", "for an unguarded chest")
    return None


def _explore(survey: Survey, options: Sequence[str]) -> Advice | None:
    """Exploring costs nothing, and shows more fights to pick from."""
    return Advice("explore") if "explore" in options and not tiles.least_toll(survey) else None


def _fight(survey: Survey, options: Sequence[str]) -> Advice | None:
    alone = survey.state.passes >= _PATIENCE
    party = [survey] if alone else _party(survey)
    gear = tuple(name for each in party for name in each.champion.items)
    plans = [_plan(each, gear, at) for each in party for at in each.barred]
    best = max(plans, key=lambda plan: plan.merit, default=None)
    if (best is None or best.merit < 0) and (gamble := _gamble(survey, options, best)):
        return gamble
    if best is None:
        return None
    if best.fighter != survey.champion.id:
        gear_wanted = _battle_gear(survey)
        return _hand_over(survey, options, [chests.GEAR] * (len(gear_wanted) > 1) + gear_wanted)
    if any(_battle_gear(each) for each in party if each is not survey):
        return _meet(survey) or Advice(END_TURN, "hoping for a partner's gear")
    return _brace(survey, best.at) or Advice(f"fight:{cells.name(best.at)}", best.why)


def _gamble(survey: Survey, options: Sequence[str], best: _Plan | None) -> Advice | None:
    """With no fight that pays, take the risks that were put off."""
    health, hopeless = survey.champion.health, best is None or best.win < 0.25
    for cell, toll in survey.toll.items():
        if toll < health and (_must_open(survey, cell) or (hopeless and survey.tiles[cell].chest)):
            return Advice(f"search:{cells.name(cell)}", "as the way out depends on it")
    wanted = "explore" in options and (_exit(survey) is None or _lacking(survey))
    if wanted and (best is None or (best.merit < -1 and tiles.least_toll(survey) < health)):
        return Advice("explore", "though the way there costs Health")
    return None


def _brace(survey: Survey, at: Cell) -> Advice | None:
    """The first reply comes before any chance to drink."""
    world, champion = survey.world, survey.champion
    now = ahead(world, champion, world.box.tiles[survey.tiles[at].card].monster)
    risk = survey.toll[survey.barred[at]] + worst_reply(world, now)
    held = potions(world, champion)
    if (
        held
        and now.monster_health
        and champion.health <= min(risk, world.most_health(champion.id) - 1)
    ):
        return Advice(f"drink:{held[0]}", "as the first blow could be fatal")
    return None


def _battle_gear(survey: Survey) -> list[str]:
    """What this champion holds that the other would fight better with."""
    treasures = survey.world.box.treasures
    held = [treasures[name] for champion in survey.state.champions for name in champion.items]
    best = max([1, *(card.attack for card in held)])
    cards = {name: treasures[name] for name in survey.champion.items}
    return [
        name for name, card in cards.items() if card.defence or card.heals or card.attack == best
    ]


def _plan(survey: Survey, gear: tuple[str, ...], at: Cell) -> _Plan:
    """The fight as it would go with this gear, its potions counted as Health."""
    world, champion = survey.world, survey.champion
    card, toll = world.box.tiles[survey.tiles[at].card], survey.toll[survey.barred[at]]
    if toll >= champion.health:
        return _Plan(-10 * _DEATH, at, champion.id, "with no other way left", 0)
    health = champion.health - toll + sum(world.box.treasures[name].heals for name in gear)
    odds = prospect(world, ahead(world, replace(champion, items=gear, health=health), card.monster))
    fresh = champion.health / 20  # of two champions, the fresher
    cost = odds.loss + (1 - odds.win) * _DEATH + toll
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
            (odds.win - 1.2 + fresh / 10) / 2, at, champion.id, "to win the way out", odds.win
        )
    elif gain <= cost and not _must_open(survey, at):
        gain -= _DEATH * 2  # a fight that nothing calls for comes last of all
    return _Plan(gain - cost + fresh, at, champion.id, why, odds.win)


def _anything(options: Sequence[str]) -> Advice:
    return Advice(END_TURN if END_TURN in options and "explore" not in options else options[0])
