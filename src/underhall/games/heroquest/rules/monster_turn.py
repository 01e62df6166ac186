"""The dungeon master's turn: each monster moves and attacks, in either order."""

from underhall.dungeon.actions import DONE, Move, Pick
from underhall.dungeon.script import running
from underhall.dungeon.script.plot import boost, expire
from underhall.engine.actions import END_TURN, Action
from underhall.engine.decision import Decision, decide
from underhall.engine.rules import DM
from underhall.games.heroquest.actions import AttackFoe, CastSpell
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.kinds import Doing
from underhall.games.heroquest.questions import MonsterDone, MonsterTurn, PickMonster
from underhall.games.heroquest.rules import chaos, combat, dice, movement, spells, targets
from underhall.games.heroquest.state import Condition, Figure, Monster, State, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play

_RULE = "heroquest.monster-turn"
_PICK, _MONSTER_TURN = PickMonster(), MonsterTurn()
_NOTHING_LEFT = decide(DM, [DONE], MonsterDone(), DONE)


def begin(play: Play) -> None:
    for rule in play.world.at[HouseRule.monsters_turn_begins]:
        rule.monsters_turn_begins(play)
    play.state.turn = Turn(DM)
    for monster in play.state.monsters.values():
        monster.had_turn = False
    running.turn_begins(play, list(play.state.monsters.values()))
    running.settle(play)
    for monster in play.state.monsters.values():
        if not monster.conditions:
            continue
        if monster.helpless:
            spells.shake_off(play, monster, Condition.ASLEEP, rule="heroquest.spell")
        dazed = monster.lose(Condition.DAZED)
        if dazed:
            play.record(Did(monster.id, Doing.MISSES_TURN), rule=_RULE)
        monster.had_turn = monster.had_turn or dazed or monster.helpless
    _next_monster(play)


def ready(state: State) -> list[Figure]:
    """Those that the dungeon master has yet to use, commanded heroes included."""
    figures: list[Figure] = [each for each in state.monsters.values() if not each.had_turn]
    for hero in state.heroes.values():
        commanded = hero.conditions and hero.is_commanded
        if commanded and hero.body and not (hero.gone or hero.helpless or hero.had_turn):
            figures.append(hero)
    return figures


def which_monster(state: State) -> Decision:
    return decide(DM, [*[Pick(each.id) for each in ready(state)], END_TURN], _PICK)


def pick(play: Play, figure: Figure) -> None:
    if type(figure) is Monster:
        steps = figure.move
        if figure.boosts:
            steps = max(0, steps + boost(figure, "move"))
            expire(figure, "roll", "move")
    else:
        steps = sum(dice.d6(play, figure, movement.dice_for(play.world, figure), rule=_RULE))
    play.state.turn = Turn(DM, figure.id, steps=steps)
    play.state.plot.extra_attacks = 0


def decision(survey: Survey, turn: Turn) -> Decision:
    figure = survey.state.figure(turn.actor)
    actions: list[Action] = []
    if turn.steps:
        actions += survey.grid.actions(Move, survey.turn_walks().ends)
    actions += targets.attacks_now(survey, turn, figure)
    if figure.spells and not turn.acted and isinstance(figure, Monster):
        actions += chaos.castable(survey, figure, figure.at)
    if not actions:
        return _NOTHING_LEFT
    actions.append(DONE)
    return decide(DM, actions, _MONSTER_TURN)


def act(play: Play, survey: Survey, turn: Turn, action: Action) -> None:
    figure = play.state.figure(turn.actor)
    if type(action) is Move:
        movement.walk_monster(play, survey, turn, figure, survey.grid.square(action.at))
    elif type(action) is AttackFoe:
        attack = targets.attacks_now(survey, turn, figure)[action]
        _spend_action(turn)
        combat.strike(play, attack)
        turn.struck = turn.extra_attack
    elif type(action) is CastSpell and type(figure) is Monster:
        _spend_action(turn)
        chaos.cast(play, figure, action)
    else:
        if not (turn.moved or turn.acted):
            play.record(Did(figure.id, Doing.WAITS), rule=_RULE)
        turn.over = True
    if turn.acted and not (turn.steps or turn.extra_attack):
        turn.over = True


def finish(play: Play, turn: Turn) -> None:
    """One monster's part of the turn."""
    state = play.state
    if figure := state.monsters.get(turn.actor) or state.heroes.get(turn.actor):
        figure.had_turn = True
    _next_monster(play)


def end(state: State) -> None:
    state.turn = None
    for figure in state.figures():
        figure.had_turn = False


def _spend_action(turn: Turn) -> None:
    """A move that has begun cannot go on after it."""
    turn.acted, turn.extra_attack = True, False
    if turn.moved:
        turn.steps = 0


def _next_monster(play: Play) -> None:
    figures = ready(play.state)
    if not figures:
        end(play.state)
    elif len(figures) == 1:
        pick(play, figures[0])
    else:
        play.state.turn = Turn(DM)
