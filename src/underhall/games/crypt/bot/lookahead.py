"""What the search bot tries: another fight, or another way through this one, played to the end.

In Chaos Mode it works the odds out instead, if the budget allows.
"""

from collections.abc import Callable

from msgspec.structs import replace

from underhall.engine.decision import Decision
from underhall.engine.lookahead import Lookahead
from underhall.games.crypt import cells
from underhall.games.crypt.bot.picking import plan
from underhall.games.crypt.questions import Blast
from underhall.games.crypt.rules.bout import ahead, bout, prospect
from underhall.games.crypt.state import State
from underhall.games.crypt.world import World

_SAFE = 0.8


def _rivals(world: World, state: State, decision: Decision, favourite: str) -> list[str]:
    champion = state.active
    if isinstance(decision.question, Blast):
        return list(decision.options)
    if state.fight:
        safe = prospect(world, bout(world, champion, state.fight)).win > _SAFE
        return [] if safe else list(decision.options)
    if not favourite.startswith("fight"):
        return []

    costs = {}
    for option in decision.options:
        verb, _, where = option.partition(":")
        tile = state.tile_at(cells.named(where)) if verb == "fight" else None
        # Only in Chaos Mode is a kill worth something in itself.
        if tile and (world.chaos or tile.chest):
            monster = world.box.tiles[tile.card].monster
            costs[option] = prospect(world, ahead(world, champion, monster)).loss
    return sorted(costs, key=costs.__getitem__)


def _last_fight(world: World, state: State) -> bool:
    champion = state.active
    if not state.fight or state.partner or not set(world.needed) <= set(champion.items):
        return False
    return world.box.tiles[state.tile_at(champion.at).card].exit


def _horizon(world: World, start: State) -> Callable[[State], bool]:
    """The odds of the last fight are known, which is surer than playing it."""
    begun = _last_fight(world, start)
    return lambda now: (
        not begun and _last_fight(world, now) and bool(now.fight and now.fight.rounds)
    )


def _value(world: World, state: State, _seat: str) -> float:
    if state.outcome or not state.fight:
        return float(bool(state.outcome and state.outcome.winners))
    champion = state.active
    potions = sum(world.box.treasures[name].heals for name in champion.items)
    healed = replace(champion, health=champion.health + potions)
    return prospect(world, bout(world, healed, state.fight)).win


LOOKAHEAD = Lookahead(
    _rivals, _horizon, _value, margin=0.01, spread=0.5, caution=1.0, budget=4000, plan=plan
)
