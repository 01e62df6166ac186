"""The order of play: a champion's actions, the turn in co-op, death and escape."""

from functools import lru_cache
from itertools import islice

from underhall.engine.decision import Decision, Outcome
from underhall.games.crypt import cells
from underhall.games.crypt.box import START
from underhall.games.crypt.events import Died, Ended, Waited
from underhall.games.crypt.questions import END_TURN, Action, FightOrFlee, Placement
from underhall.games.crypt.rules import chests, combat, health, movement, tiles
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Champion, State, Tile
from underhall.games.crypt.world import Play, World

_FREE = ("move", "drink", "give")
_move = lru_cache(maxsize=4096)(lambda cell: f"move:{cells.name(cell)}")


def start(world: World) -> State:
    champions = [
        Champion(
            name, cells.ORIGIN, world.most_health(name), blasts=world.box.champions[name].blasts
        )
        for name in world.seats
    ]
    [openings, *_] = cells.rotations(world.box.tiles[START].shape)
    return State(champions, [Tile(START, cells.ORIGIN, openings)])


def offer(world: World, state: State) -> Decision:
    champion = state.active
    if state.fight:
        options = ["attack", "flee", *health.drinks(world, champion)]
        return Decision(champion.id, tuple(options), FightOrFlee())
    survey = Survey(world, state, champion)
    if state.drawn:
        return Decision(champion.id, tuple(tiles.placings(survey)), Placement())
    options = ["explore"] if tiles.can_explore(survey) else []
    options += [f"search:{cells.name(at)}" for at in survey.toll if survey.tiles[at].chest]
    options += [f"fight:{cells.name(at)}" for at in survey.barred]
    options += map(_move, islice(survey.toll, 1, None))  # the first is where the champion stands
    options += health.drinks(world, champion)
    if state.partner:
        options += [*chests.gifts(survey), END_TURN]
    return Decision(champion.id, tuple(options), Action())


def act(play: Play, option: str | None) -> None:
    state, champion = play.state, play.state.active
    assert option is not None
    verb, _, what = option.partition(":")
    match verb, state.fight:
        case "explore", _:
            tiles.draw(play)
        case "drink", _:
            health.drink(play, champion, what)
        case "give", _:
            chests.give(play, champion, what)
        case "attack", fight if fight:
            combat.fight_round(play, champion, fight)
        case "flee", fight if fight:
            combat.flee(play, champion, fight)
        case "end-turn", _:
            play.record(Waited(champion.id), rule="crypt.co-op")
        case _:
            _go(play, Survey(play.world, state, champion), option)
    if verb != "move":
        state.passes = state.passes + 1 if verb == END_TURN else 0
    if not champion.health:
        die(play, champion)
    elif not (verb in _FREE or state.drawn or state.fight) and state.partner:
        state.turn = 1 - state.turn
    look_for_escape(play)


def look_for_escape(play: Play) -> None:
    state = play.state
    if state.outcome is None and any(has_escaped(play.world, state, c) for c in state.champions):
        end(play, Outcome(play.world.seats, "The way out is won."))


def has_escaped(world: World, state: State, champion: Champion) -> bool:
    if not champion.health or not all(name in champion.items for name in world.needed):
        return False
    tile = state.tile_at(champion.at)
    return world.box.tiles[tile.card].exit and not tile.monster


def _go(play: Play, survey: Survey, option: str) -> None:
    verb, where, *_ = option.split(":")
    if verb == "place":
        tiles.place(play, survey, tiles.placings(survey)[option])
        chests.empty_the_surplus(play.world, play.state)
    elif verb == "search":
        chests.search(play, survey, cells.named(where))
    elif verb == "fight":
        combat.enter(play, survey, cells.named(where))
    else:
        movement.walk(play, survey, cells.named(where))


def die(play: Play, champion: Champion) -> None:
    state = play.state
    play.record(Died(champion.id), rule="crypt.death")
    last_safe = state.fight.came_from if state.fight else champion.at
    champion.fell_to = state.fight.monster if state.fight else ""
    state.fight = None
    if state.partner is None:
        end(play, Outcome((), "The crypt has claimed every champion."))
        return
    champion.at = last_safe
    state.tile_at(last_safe).dropped = champion.items
    champion.items = ()
    state.turn = 1 - state.turn
    movement.gather(play, Survey(play.world, state, state.active))


def end(play: Play, outcome: Outcome) -> None:
    play.state.outcome = outcome
    play.record(
        Ended(bool(outcome.winners)), rule="crypt.escape" if outcome.winners else "crypt.death"
    )
