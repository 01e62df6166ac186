"""The dungeon master's turn: each monster in turn moves and attacks, or moves twice."""

from underhall.engine.decision import Decision
from underhall.engine.rules import DM
from underhall.games.dnd.events import TurnMissed, Waited
from underhall.games.dnd.questions import END_TURN, MonsterTurn, PickMonster
from underhall.games.dnd.rules import combat, harm, movement
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import ACTIONS, State, Turn
from underhall.games.dnd.world import Play, World

DONE = "done"
ATTACK_ALL = "attack-all"

_PICK, _MONSTER_TURN = PickMonster(), MonsterTurn()


def begin(play: Play) -> None:
    for monster in play.state.monsters.values():
        monster.weakened = False
        harm.heal(
            play, monster, play.world.box.monsters[monster.kind].regenerates, rule="dnd.troll"
        )
        monster.tapped, monster.misses_turn = monster.misses_turn, False
        if monster.tapped:
            play.record(TurnMissed(monster.id), rule="dnd.miss-turn")
    next_monster(play.state)


def decision(world: World, state: State, turn: Turn) -> Decision:
    monsters = state.monsters
    if not turn.actor:
        picks = [f"pick:{monster.id}" for monster in monsters.values() if not monster.tapped]
        return Decision(DM, (*picks, END_TURN), _PICK)
    survey, monster = Survey(world, state), monsters[turn.actor]
    options = world.grid.options("move", movement.offer(survey, turn, monster).ends)
    if turn.actions and "attack" not in turn.taken:
        for hero in state.heroes.values():
            if hero.hp and combat.monster_attack(survey, monster, monster.at, hero):
                options.append(f"attack:{hero.id}")
        if combat.room_attack(survey, monster):
            options.append(ATTACK_ALL)
    return Decision(DM, (*options, DONE), _MONSTER_TURN)


def act(play: Play, turn: Turn, verb: str, words: list[str]) -> None:
    state = play.state
    if verb == "pick":
        turn.actor = words[0]
        return
    if verb == END_TURN:
        end(state)
        return
    monster = state.monsters[turn.actor]
    if verb == "move":
        movement.move(play, turn, monster, play.world.grid.named[words[0]])
    elif verb == "attack":
        turn.spend("attack")
        hero = state.heroes[words[0]]
        attack = combat.monster_attack(Survey(play.world, state), monster, monster.at, hero)
        assert attack is not None
        combat.strike(play, monster, hero, attack)
    elif verb == ATTACK_ALL:
        turn.spend("attack")
        combat.attack_the_room(play, monster)
    elif turn.actions == ACTIONS:
        play.record(Waited(monster.id), rule="dnd.monster-turn")
    if verb == DONE or not (monster.hp and (turn.actions or turn.steps)):
        monster.tapped = bool(monster.hp)
        next_monster(state)


def next_monster(state: State) -> None:
    ready = [monster.id for monster in state.monsters.values() if not monster.tapped]
    if ready:
        state.turn = Turn(DM, ready[0] if len(ready) == 1 else "")
    else:
        end(state)


def end(state: State) -> None:
    state.turn, state.shielded = None, False
    for monster in state.monsters.values():
        monster.tapped = False
