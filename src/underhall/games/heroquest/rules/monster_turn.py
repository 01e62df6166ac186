"""The dungeon master's turn: each monster moves and attacks, in either order."""

from underhall.engine.decision import Decision
from underhall.engine.rules import DM
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.questions import (
    DONE,
    END_TURN,
    MonsterDone,
    MonsterTurn,
    PickMonster,
)
from underhall.games.heroquest.rules import chaos, combat, dice, movement, spells
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Figure, Monster, State, Turn
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.monster-turn"
_PICK, _MONSTER_TURN = PickMonster(), MonsterTurn()
_NOTHING_LEFT = Decision(DM, (DONE,), MonsterDone(), DONE)


def begin(play: Play) -> None:
    for rule in play.world.at[HouseRule.monsters_turn_begins]:
        rule.monsters_turn_begins(play)
    for monster in play.state.monsters.values():
        monster.tapped = False
        if not monster.conditions:
            continue
        if monster.helpless:
            spells.shake_off(play, monster, "asleep", rule="heroquest.spell")
        if dazed := monster.lose("dazed"):
            play.record(Did(monster.id, "misses a turn."), rule=_RULE)
        monster.tapped = dazed or monster.helpless
    next_monster(play)


def ready(state: State) -> list[Figure]:
    figures: list[Figure] = [each for each in state.monsters.values() if not each.tapped]
    for hero in state.heroes.values():
        if "commanded" in hero.conditions and hero.body:
            figures += [] if hero.gone or hero.helpless or hero.tapped else [hero]
    return figures


def next_monster(play: Play) -> None:
    state = play.state
    figures = ready(state)
    if not figures:
        _end(state)
    elif len(figures) == 1:
        _pick(play, figures[0])
    else:
        state.turn = Turn(DM)


def finish(play: Play, turn: Turn) -> None:
    state = play.state
    if figure := state.monsters.get(turn.actor) or state.heroes.get(turn.actor):
        figure.tapped = True
    next_monster(play)


def decision(world: World, state: State, turn: Turn) -> Decision:
    if not turn.actor:
        return Decision(DM, (*[f"pick:{each.id}" for each in ready(state)], END_TURN), _PICK)
    survey, figure = Survey(world, state), state.figure(turn.actor)
    options = world.grid.options("move", movement.offer(survey, turn, figure)) if turn.steps else []
    if not turn.acted:
        options += combat.attacks_now(survey, turn, figure)
        if figure.spells and isinstance(figure, Monster):
            options += chaos.options(survey, figure, figure.at)
    return Decision(DM, (*options, DONE), _MONSTER_TURN) if options else _NOTHING_LEFT


def act(play: Play, turn: Turn, verb: str, words: list[str]) -> None:
    state = play.state
    if verb == "pick":
        _pick(play, state.figure(words[0]))
        return
    if verb == END_TURN:
        _end(state)
        return
    figure = state.figure(turn.actor)
    if verb == "move":
        movement.walk_monster(play, turn, figure, play.world.grid.named[words[0]])
    elif verb == DONE:
        if not (turn.moved or turn.acted):
            play.record(Did(figure.id, "waits."), rule=_RULE)
        turn.over = True
    else:
        turn.steps *= not turn.moved
        if verb == "attack":
            attacks = combat.attacks_now(Survey(play.world, state), turn, figure)
            combat.strike(play, attacks[":".join([verb, *words])])
        else:
            assert isinstance(figure, Monster)
            chaos.cast(play, figure, *words)
        turn.acted = True
    turn.over |= turn.acted and not turn.steps


def _pick(play: Play, figure: Figure) -> None:
    if type(figure) is Monster:
        steps = figure.move
    else:
        steps = sum(dice.d6(play, figure, movement.dice_for(play.world, figure), rule=_RULE))
    play.state.turn = Turn(DM, figure.id, steps=steps)


def _end(state: State) -> None:
    state.turn = None
    for figure in state.figures():
        figure.tapped = False
