"""What the search bot tries in a fight, and how it scores what comes of it."""

from collections.abc import Callable

from underhall.dungeon.grid import first, squares
from underhall.engine.chance import Chance
from underhall.engine.decision import Advice, Decision
from underhall.engine.lookahead import Lookahead
from underhall.engine.rules import DM
from underhall.games.heroquest.bot import advise
from underhall.games.heroquest.questions import DONE, HeroTurn, MonsterTurn
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import State
from underhall.games.heroquest.world import World

# Everything is weighed in the heroes' Body points.
_WIN, _ALIVE, _SPELL, _ITEM = 20.0, 4.0, 0.7, 1.0


def _guide(world: World, state: State, decision: Decision, chance: Chance) -> Advice:
    """Having struck, a monster backs off as far as it can return, to make the heroes roll."""
    turn = state.turn
    monster = state.monsters.get(turn.actor) if turn and turn.acted and not turn.moved else None
    if turn and monster and isinstance(decision.question, MonsterTurn):
        survey = Survey(world, state)
        ends = survey.ends(monster, turn.steps)
        rings = survey.floor.rings(
            survey.heroes, survey.ground & ~survey.monsters | 1 << monster.at
        )
        for ring in reversed(rings[2 : monster.move + 2]):
            if ring & ends:
                return Advice(f"move:{survey.grid.names[first(ring & ends)]}", "to strike and run")
    return advise(world, state, decision, chance)


def _rivals(world: World, state: State, decision: Decision, favourite: str) -> list[str]:
    """Another blow; or for a monster, to back away or to hold its ground."""
    blows = [option for option in decision.options if option.startswith(("attack", "sweep"))]
    if isinstance(decision.question, HeroTurn):
        return blows
    turn = state.turn
    if not (turn and isinstance(decision.question, MonsterTurn)):
        return []
    if turn.moved or favourite.startswith(("attack", "cast")):
        return blows
    survey, figure = Survey(world, state), state.figure(turn.actor)
    ends = survey.ends(figure, turn.steps)
    rings = survey.floor.rings(survey.heroes, survey.ground)
    farthest = next((ring & ends for ring in reversed(rings) if ring & ends), 0)
    away = [f"move:{survey.grid.names[square]}" for square in squares(farthest)][:1]
    if turn.acted:
        return [DONE, *away]
    verb, _, where = favourite.partition(":")
    charges = verb == "move" and survey.floor.step(survey.heroes) >> world.grid.named[where] & 1
    return blows if charges or favourite == DONE else [DONE, *away]


def _horizon(_world: World, start: State) -> Callable[[State], bool]:
    """To the end of the next round, or of the fight."""
    last, chapter = start.round + 1, start.chapter
    return lambda now: now.round > last or not now.monsters or now.chapter != chapter


def _value(_world: World, state: State, seat: str) -> float:
    party = sum(
        _ALIVE + hero.body + _SPELL * len(hero.spells) + _ITEM * len(hero.items)
        for hero in state.heroes.values()
        if hero.body
    )
    # A monster is worth the harm that it has yet to do.
    menace = sum(
        each.attack * (1 + each.body) * 0.08 + _SPELL * len(each.spells)
        for each in state.monsters.values()
    )
    won = state.outcome is not None and seat in state.outcome.winners
    return _WIN * won + (menace - party if seat == DM else party - menace)


LOOKAHEAD = Lookahead(_rivals, _horizon, _value, margin=0.05, spread=1.0, caution=0.7, guide=_guide)
