"""The dungeon master's turn: each monster in turn moves and attacks, or moves twice."""

from underhall.dungeon.actions import DONE, Done, Move, Pick
from underhall.dungeon.script import running
from underhall.engine.actions import END_TURN, Action
from underhall.engine.decision import Decision, decide
from underhall.engine.rules import DM
from underhall.games.dnd.actions import ATTACK_ALL, AttackAll, AttackHero
from underhall.games.dnd.events import AttackFoiled, TurnMissed, Waited
from underhall.games.dnd.questions import MonsterTurn, PickMonster
from underhall.games.dnd.rules import combat, goals, magic, movement
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import ACTIONS, ActionKind, Monster, State, Turn
from underhall.games.dnd.world import Play

_PICK, _MONSTER_TURN = PickMonster(), MonsterTurn()


def begin(play: Play) -> None:
    state = play.state
    state.turn = turn = Turn(DM)
    for monster in state.monsters.values():
        monster.weakened = monster.tapped = False
    running.turn_begins(play, list(state.monsters.values()))
    running.settle(play)
    if state.turn is turn:  # unless a rule has opened a door
        for monster in state.monsters.values():
            _miss_turn_if_due(play, monster)
        next_monster(state)


def is_void(state: State, turn: Turn) -> bool:
    """Whether a rule has left nothing of the turn of the monster in hand, or no monster to pick."""
    if turn.actor:
        return turn.actor not in state.monsters or state.monsters[turn.actor].tapped
    return all(monster.tapped for monster in state.monsters.values())


def _miss_turn_if_due(play: Play, monster: Monster) -> None:
    if monster.misses_turn and not monster.tapped:
        monster.tapped, monster.misses_turn = True, False
        play.record(TurnMissed(monster.id), rule="dnd.miss-turn")


def may_attack(turn: Turn) -> bool:
    return turn.extra_attacks > 0 or (turn.actions > 0 and ActionKind.COMBAT not in turn.taken)


def decision(survey: Survey, turn: Turn) -> Decision:
    monsters = survey.state.monsters
    if not turn.actor:
        picks = [Pick(monster.id) for monster in monsters.values() if not monster.tapped]
        return decide(DM, (*picks, END_TURN), _PICK)
    attacks = _attacks(survey, monsters[turn.actor]) if may_attack(turn) else ()
    moves = survey.world.grid.actions(Move, survey.turn_reach().ends)
    return decide(DM, (*moves, *attacks, DONE), _MONSTER_TURN)


def _attacks(survey: Survey, monster: Monster) -> list[Action]:
    beside_a_hero = survey.floor.beside(monster.at) & survey.heroes
    if not beside_a_hero and monster.kind in survey.world.melee_only:  # the usual case, kept quick
        return []
    attacks: list[Action] = [
        AttackHero(hero.id)
        for hero in survey.state.living()
        if combat.monster_attack(survey, monster, monster.at, hero)
    ]
    return [*attacks, ATTACK_ALL] if combat.room_attack(survey, monster) else attacks


def act(play: Play, survey: Survey, turn: Turn, action: Action) -> None:
    state = play.state
    if not turn.actor:
        if isinstance(action, Pick):
            turn.actor = action.monster
        else:
            end(state)
        return
    monster = state.monsters[turn.actor]
    match action:
        case Move():
            movement.move(play, survey, turn, monster, play.world.grid.square(action.at))
        case AttackHero() | AttackAll():
            _attack(play, survey, turn, monster, action)
        case _ if turn.actions == ACTIONS:
            play.record(Waited(monster.id), rule="dnd.monster-turn")
    if state.turn is not turn:  # a rule has opened a door
        return
    if (
        type(action) is Done
        or not monster.hp
        or not (turn.actions or turn.steps or turn.extra_attacks)
    ):
        monster.tapped = monster.hp > 0
        next_monster(state)


def _attack(
    play: Play, survey: Survey, turn: Turn, monster: Monster, action: AttackHero | AttackAll
) -> None:
    """An attack that an item makes impossible costs the monster no action."""
    world, state = play.world, play.state
    if magic.before_an_attack(play, monster, action):
        if goals.verdict(world, state):
            return
        for other in state.monsters.values():
            if other is not monster:
                _miss_turn_if_due(play, other)
        survey = Survey(world, state)
    strikes = combat.monster_strikes(survey, monster, action)
    if strikes and turn.extra_attacks:
        turn.extra_attacks -= 1
    elif strikes:
        turn.spend(ActionKind.COMBAT)
    elif monster.hp:
        play.record(AttackFoiled(monster.id), rule="dnd.any-time")
    for hero, attack in strikes:
        if monster.hp and hero.hp:  # a shield may have passed an earlier blow on
            combat.strike(play, monster, hero, attack)


def next_monster(state: State) -> None:
    state.plot.extra_attacks = 0
    ready = [monster.id for monster in state.monsters.values() if not monster.tapped]
    if ready:
        state.turn = Turn(DM, ready[0] if len(ready) == 1 else "")
    else:
        end(state)


def end(state: State) -> None:
    state.turn, state.shielded = None, False
    for monster in state.monsters.values():
        monster.tapped = False
