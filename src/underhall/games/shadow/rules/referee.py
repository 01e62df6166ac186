"""What a referee's edits do, and how play goes on afterwards."""

from underhall.engine import referee as tools
from underhall.engine.errors import IllegalMove
from underhall.engine.referee import Edit
from underhall.engine.words import _, translate
from underhall.games.shadow.events import HealthChanged, Moved
from underhall.games.shadow.land import Space
from underhall.games.shadow.rules import counters, dragon, flow, health, items
from underhall.games.shadow.state import Hero, Placed, State, sorted_in, without
from underhall.games.shadow.world import Play

_RULE = "shadow.referee"


def edit(play: Play, change: Edit) -> None:
    world, state = play.world, play.state
    heroes = {hero.id: hero for hero in state.heroes}
    spaces = {space.at: space for space in world.land(state).spaces.values()}
    match change:
        case tools.Move(piece, to) if piece in heroes:
            _move(play, heroes[piece], spaces[to])
        case tools.Move(name, at) | tools.Add(name, at):
            _lay(play, name, spaces[at])
        case tools.Remove(name):
            _lift(state, name)
            state.bag = sorted_in(state.bag, name)
        case tools.Health(piece, value):
            _set_health(play, heroes[piece], value)
        case tools.Gold(purse, value):
            _set_gold(heroes[purse], value)
        case tools.Give(hero, item):
            state.market = without(state.market, item)
            items.lift(state, item)
            items.offer(play, heroes[hero], item, wanted=True)
        case tools.Take(hero, item):
            items.drop(play, heroes[hero], item)
        case tools.End(dragon.PIECE):
            flow.end(play, "ruled-defeat")
        case tools.End(winner):
            flow.end(play, "ruled-victory", winner)
    if state.turn and not counters.is_blocked(world, state, state.hero):
        state.turn.must_fight = False


def _move(play: Play, hero: Hero, space: Space) -> None:
    if hero.at == space.id and not hero.toward:
        raise IllegalMove(_("the hero is there already"))
    hero.at, hero.toward, hero.trained = space.id, "", False
    play.record(Moved(hero.id, "referee", space.id, (space.at,)), rule=_RULE)


def _lay(play: Play, name: str, space: Space) -> None:
    state, card = play.state, play.world.box.counters[name]
    if card.pa and space.colour != "tan":
        raise IllegalMove(_("no counter can be laid at {space}", space=space.id))
    if not card.pa and space.id != card.at:
        raise IllegalMove(
            _("{counter} belongs at {space}", counter=translate(card.name), space=card.at)
        )
    _lift(state, name)
    state.bag = without(state.bag, name)
    state.counters.append(Placed(name, space.id))


def _lift(state: State, name: str) -> None:
    state.counters = [each for each in state.counters if each.id != name]


def _set_health(play: Play, hero: Hero, value: int) -> None:
    state = play.state
    play.record(HealthChanged(hero.id, value - hero.health), rule=_RULE)
    hero.health = value
    if hero.out:
        hero.out, state.last_turns = False, None
    elif not value and hero is state.hero:
        state.now.over = True
    elif not value:
        health.bring_in_heir(play, hero)


def _set_gold(hero: Hero, value: int) -> None:
    hero.gold = value
    if not value:
        hero.coin = False
