"""What the search bot tries in a fight, and how it scores what comes of it."""

from collections.abc import Callable

from underhall.dungeon.actions import (
    Move,
)
from underhall.dungeon.grid import (
    squares,
)
from underhall.engine.actions import Action
from underhall.engine.chance import Chance
from underhall.engine.decision import Decision
from underhall.engine.lookahead import Lookahead
from underhall.engine.reasons import Suggestion
from underhall.engine.rules import DM
from underhall.games.dnd import actions as a
from underhall.games.dnd.bot import advise, master, worth
from underhall.games.dnd.questions import MonsterTurn
from underhall.games.dnd.rules import combat
from underhall.games.dnd.rules.survey import current
from underhall.games.dnd.state import State
from underhall.games.dnd.world import World

# Everything is weighed in the heroes' hit points.
_WIN, _ALIVE, _SPELL_POINT, _ITEM = 30.0, 6.0, 0.4, 1.0
_ATTACKS = a.AttackWith, a.AttackHero, a.AttackAll


def _guide(world: World, state: State, decision: Decision, chance: Chance) -> Suggestion:
    """Whatever the difficulty, the search starts from the hard dungeon master."""
    if decision.seat == DM and decision.options[1:]:
        return master.advise(current(world, state), decision, chance, "hard")
    return advise(world, state, decision, chance)


def _rivals(world: World, state: State, decision: Decision, favourite: Action) -> list[Action]:
    """Every attack, and for a monster a step up to each hero that it would not threaten."""
    rivals: list[Action] = [action for action in decision.actions if isinstance(action, _ATTACKS)]
    turn = state.turn
    if not (turn and isinstance(decision.question, MonsterTurn)) or turn.taken:
        return rivals
    survey, monster = current(world, state), state.monsters[turn.actor]
    reach = survey.turn_reach()
    posts = reach.within(turn.actions - 1) & reach.free & survey.floor.step(survey.heroes)
    chosen = world.grid.square(favourite.at) if isinstance(favourite, Move) else monster.at
    for hero in sorted(state.living(), key=lambda hero: hero.hp):
        if not combat.monster_attack(survey, monster, chosen, hero):
            beside = list(squares(posts & survey.floor.beside(hero.at)))
            rivals += [Move(world.grid.points[square]) for square in beside[:1]]
    return rivals


def _horizon(_world: World, start: State) -> Callable[[State], bool]:
    """To the end of the next round, or of the fight."""
    last, chapter = start.round + 1, start.chapter
    return lambda now: now.round > last or not now.monsters or now.chapter != chapter


def _value(world: World, state: State, seat: str) -> float:
    party = sum(
        _ALIVE + hero.hp + _SPELL_POINT * hero.sp + _ITEM * len(hero.items)
        for hero in state.living()
    )
    # A monster is worth the harm that it has yet to do, which grows with its hit points.
    menace = sum(
        worth.of_monster(world, monster.kind) * (0.5 + monster.hp / 5)
        for monster in state.monsters.values()
    )
    value = menace - party if seat == DM else party - menace
    if state.outcome is not None and seat in state.outcome.winners:
        value += _WIN
    return value


LOOKAHEAD = Lookahead(_rivals, _horizon, _value, margin=0.1, spread=2.0, caution=0.5, guide=_guide)
