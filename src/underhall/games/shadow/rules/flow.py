"""The order of play, and the ways in which a game ends."""

from underhall.engine.actions import Action
from underhall.engine.decision import Decision, Result
from underhall.games.shadow.actions import AttackDragon
from underhall.games.shadow.events import Died, Ended, LastTurnsBegan, RoundBegan
from underhall.games.shadow.rules import dragon, free_draws, health, setup, turn
from underhall.games.shadow.state import Cause, Hero, State
from underhall.games.shadow.world import SOLO_TURNS, Play, World

LAST_TURNS = 4

_RULE = "shadow.victory"


def offer(world: World, state: State) -> Decision | None:
    return turn.decision(world, state) if state.turn else None


def act(play: Play, action: Action | None) -> None:
    state = play.state
    if not state.rows:
        setup.lay_out(play)
    elif action is None:
        if state.turn:
            _end_turn(play, state.hero)
        if not state.outcome:
            _begin_turn(play)
    elif type(action) is AttackDragon:
        _face_the_dragon(play, state.hero)
    else:
        hero = state.hero
        turn.act(play, hero, action)
        if not hero.health:
            state.now.over = True


def _begin_turn(play: Play) -> None:
    state = play.state
    if state.current == state.first or state.last_turns is not None:
        state.round += 1
        play.record(RoundBegan(state.round), rule="shadow.turn")
    turn.begin(play, state.hero)


def _face_the_dragon(play: Play, hero: Hero) -> None:
    state = play.state
    if dragon.attack(play, hero):
        end(play, "dragon-slain", hero.id)
        return
    if hero.health:  # the hero has fled
        return
    play.record(Died(hero.id), rule=_RULE)
    hero.out = True
    if not state.rival_of(hero):
        end(play, "all-killed")
        return
    state.last_turns, state.turn, state.current = LAST_TURNS, None, 1 - state.current
    play.record(LastTurnsBegan(LAST_TURNS), rule=_RULE)


def _end_turn(play: Play, hero: Hero) -> None:
    world, state = play.world, play.state
    if hero.health:
        turn.end(play, hero)
    if not hero.health and state.last_turns is not None:
        play.record(Died(hero.id), rule=_RULE)
        hero.out = True
        end(play, "both-dead")
        return
    if not hero.health:
        health.bring_in_heir(play, hero)
    out_of_time = world.solo and state.round == SOLO_TURNS
    if not out_of_time:
        free_draws.make(play, hero)
    state.turn = None
    if state.last_turns is not None:
        state.last_turns -= 1
        if not state.last_turns:
            end(play, "rival-outlived", hero.id)
    elif out_of_time:
        end(play, "out-of-time")
    else:
        state.current = (state.current + 1) % len(state.heroes)


def end(play: Play, cause: Cause, *winners: str) -> None:
    play.state.outcome, play.state.turn = Result(winners, cause), None
    play.record(Ended(cause), rule=_RULE)
