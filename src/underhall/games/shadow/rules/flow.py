"""The order of play, and the ways in which a game ends."""

from underhall.engine.decision import Decision, Outcome
from underhall.games.shadow.events import Died, Ended, RoundBegan, Told
from underhall.games.shadow.rules import bag, dragon, health, setup, turn
from underhall.games.shadow.state import Hero, State
from underhall.games.shadow.world import SOLO_TURNS, Play, World

LAST_TURNS = 4
MAJOR, MINOR, DEFEAT = "Major Victory", "Minor Victory", "The dragon wins"

_RULE = "shadow.victory"


def offer(world: World, state: State) -> Decision | None:
    return turn.decision(world, state) if state.turn else None


def act(play: Play, option: str | None) -> None:
    state = play.state
    if not state.rows:
        setup.lay_out(play)
    elif option == "attack":
        _face_the_dragon(play, state.hero)
    elif option:
        verb, *words = option.split(":")
        turn.act(play, hero := state.hero, verb, words)
        if not hero.health:
            state.now.over = True
    else:
        if state.turn:
            _end_turn(play, state.hero)
        if not state.outcome:
            _begin_turn(play)


def _begin_turn(play: Play) -> None:
    state = play.state
    if state.current == state.first or state.last_turns is not None:
        state.round += 1
        play.record(RoundBegan(state.round), rule="shadow.turn")
    turn.begin(play, state.hero)


def _face_the_dragon(play: Play, hero: Hero) -> None:
    state, name = play.state, play.world.box.heroes[hero.id].name
    if dragon.attack(play, hero):
        end(play, MAJOR, Outcome((hero.id,), f"{MAJOR}: {name} has slain the dragon."))
        return
    play.record(Died(hero.id), rule=_RULE)
    hero.out = True
    if not state.rival_of(hero):
        end(play, DEFEAT, Outcome((), "The dragon has killed every hero."))
        return
    state.last_turns, state.turn, state.current = LAST_TURNS, None, 1 - state.current
    play.record(Told(f"The rival has {LAST_TURNS} more turns."), rule=_RULE)


def _end_turn(play: Play, hero: Hero) -> None:
    world, state = play.world, play.state
    if hero.health:
        turn.end(play, hero)
    if not hero.health and state.last_turns is not None:
        play.record(Died(hero.id), rule=_RULE)
        hero.out = True
        end(play, DEFEAT, Outcome((), "Both heroes are dead."))
        return
    if not hero.health:
        health.succeed(play, hero)
    state.dry = 0 if bag.DRAWN in state.now.once else state.dry + 1
    state.turn = None
    if state.last_turns is not None:
        state.last_turns -= 1
        if not state.last_turns:
            name = world.box.heroes[hero.id].name
            end(play, MINOR, Outcome((hero.id,), f"{MINOR}: {name} has outlived the rival."))
    elif world.solo and state.round == SOLO_TURNS:
        end(play, DEFEAT, Outcome((), f"The {SOLO_TURNS} turns are up."))
    else:
        state.current = (state.current + 1) % len(state.heroes)


def end(play: Play, title: str, outcome: Outcome) -> None:
    play.state.outcome, play.state.turn = outcome, None
    play.record(Ended(title), rule=_RULE)
