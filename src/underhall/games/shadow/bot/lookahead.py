"""What the search bot tries on its way to the dragon, and how it scores a hero's progress."""

from collections.abc import Callable

from underhall.engine.decision import Decision
from underhall.engine.lookahead import Lookahead
from underhall.games.shadow.bot.mind import QUEST, Mind
from underhall.games.shadow.questions import END_TURN, HeroTurn
from underhall.games.shadow.rules import dragon
from underhall.games.shadow.state import Hero, State
from underhall.games.shadow.world import World

# Everything is weighed as the heuristic weighs it.
_WIN, _ODDS, _SKILL, _CUBE, _GOLD, _HEALTH = 100.0, 60.0, 5.0, 2.0, 0.8, 1.5
_ROUNDS = 3
_DEEDS = ("fight", "meet", "accept", "steal", "rest", "pray")


def _rivals(_world: World, state: State, decision: Decision, favourite: str) -> list[str]:
    """Something else to do here, or another counter to make for."""
    if not isinstance(decision.question, HeroTurn) or favourite == "attack":
        return []
    rivals = [option for option in decision.options if option.startswith(_DEEDS)]
    if favourite != END_TURN and not state.now.moved:
        rivals += [f"move:{counter.at}" for counter in state.counters]
    return rivals


def _horizon(_world: World, start: State) -> Callable[[State], bool]:
    last = start.round + _ROUNDS
    return lambda now: now.round > last


def _progress(world: World, state: State, hero: Hero) -> float:
    mind = Mind(world, state, hero)
    worth = _SKILL * hero.skills[mind.skill] + _HEALTH * mind.stamina + _GOLD * min(hero.gold, 6)
    worth += _CUBE * hero.cubes[mind.skill] + sum(hero.cubes.values())
    worth += sum(map(mind.item, hero.items)) + 2 * QUEST * bool(mind.weapon)
    return worth + _ODDS * dragon.prospect(world, state, hero, mind.skill)


def _value(world: World, state: State, seat: str) -> float:
    hero = next(hero for hero in state.heroes if hero.id == seat)
    if state.outcome is None and not hero.out:
        return _progress(world, state, hero)
    won = state.outcome is not None and seat in state.outcome.winners
    return 2 * _WIN * won


LOOKAHEAD = Lookahead(_rivals, _horizon, _value, margin=1.0, spread=10.0)
