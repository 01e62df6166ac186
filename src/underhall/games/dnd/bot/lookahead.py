"""What the search bot tries in a fight, and how it scores what comes of it."""

from collections.abc import Callable

from underhall.dungeon.grid import squares
from underhall.engine.chance import Chance
from underhall.engine.decision import Advice, Decision
from underhall.engine.lookahead import Lookahead
from underhall.engine.rules import DM
from underhall.games.dnd.bot import advise, master, worth
from underhall.games.dnd.questions import HeroTurn, MonsterTurn
from underhall.games.dnd.rules import combat
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import State
from underhall.games.dnd.world import World

# Everything is weighed in the heroes' hit points.
_WIN, _ALIVE, _SPELL_POINT, _ITEM = 30.0, 6.0, 0.4, 1.0


def _guide(world: World, state: State, decision: Decision, chance: Chance) -> Advice:
    """Whatever the difficulty, the search starts from the hard dungeon master."""
    if decision.seat == DM and decision.options[1:]:
        return master.advise(Survey(world, state), decision, chance, "hard")
    return advise(world, state, decision, chance)


def _rivals(world: World, state: State, decision: Decision, favourite: str) -> list[str]:
    blows = [option for option in decision.options if option.startswith(("attack", "power"))]
    if isinstance(decision.question, HeroTurn):
        return blows
    turn = state.turn
    if not (turn and isinstance(decision.question, MonsterTurn)) or turn.taken:
        return blows
    survey, monster = Survey(world, state), state.monsters[turn.actor]
    reach = survey.reach_in(turn, monster)
    posts = reach.within(turn.actions - 1) & reach.free & survey.floor.step(survey.heroes)
    verb, _, where = favourite.partition(":")
    chosen = world.grid.named[where] if verb == "move" else monster.at
    for hero in sorted(state.living(), key=lambda hero: hero.hp):
        if not combat.monster_attack(survey, monster, chosen, hero):
            beside = list(squares(posts & survey.floor.beside(hero.at)))
            blows += [f"move:{world.grid.names[square]}" for square in beside[:1]]
    return blows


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
    won = state.outcome is not None and seat in state.outcome.winners
    return _WIN * won + (menace - party if seat == DM else party - menace)


LOOKAHEAD = Lookahead(_rivals, _horizon, _value, margin=0.1, spread=2.0, caution=0.5, guide=_guide)
