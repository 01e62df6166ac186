"""What a referee can change, and how play goes on afterwards."""

from underhall.engine import referee as tools
from underhall.engine.decision import Outcome
from underhall.engine.errors import IllegalMove
from underhall.engine.referee import Edit, Gauge, Named, Pack, Toolbox
from underhall.games.shadow.events import HealthChanged, Moved
from underhall.games.shadow.land import Space
from underhall.games.shadow.rules import counters, flow, health, items
from underhall.games.shadow.state import Hero, Placed, State, sorted_in, without
from underhall.games.shadow.world import Play, World

MOST_GOLD = 99

_RULE = "shadow.referee"
_DRAGON = "dragon"


def toolbox(world: World, state: State) -> Toolbox:
    """Face-down counters are left alone, and so are those that a magic weapon depends on."""
    cards, living = world.box.counters, [hero for hero in state.heroes if not hero.out]
    names = {hero.id: world.box.heroes[hero.id].name for hero in state.heroes}
    laid = [each.id for each in state.counters if not each.down and each.id not in world.chains]
    bagged = [n for n in state.bag if cards[n].kind != "event" and n not in world.chains]
    return Toolbox(
        movable=[Named(hero.id, names[hero.id]) for hero in living]
        + [Named(name, cards[name].name) for name in laid if _roams(world, name)],
        addable=[Named(name, cards[name].name) for name in bagged],
        removable=[Named(name, cards[name].name) for name in laid],
        places=[space.at for space in world.land(state).spaces.values()],
        health=[
            Gauge(hero.id, names[hero.id], hero.health, 0, world.most_health(hero))
            for hero in state.heroes
        ],
        gold=[Gauge(h.id, names[h.id], h.gold, 0, max(MOST_GOLD, h.gold)) for h in living],
        packs=[_pack(world, state, hero) for hero in living],
        endings=[Named(hero.id, f"{names[hero.id]} wins") for hero in living]
        + [Named(_DRAGON, "the dragon wins")],
    )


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
            heroes[purse].gold = value
            heroes[purse].coin &= bool(value)
        case tools.Give(hero, item):
            state.market = without(state.market, item)
            state.lying = [each for each in state.lying if each[1] != item]
            items.offer(play, heroes[hero], item, wanted=True)
        case tools.Take(hero, item):
            items.drop(play, heroes[hero], item)
        case tools.End(ending):
            _end(play, ending)
    if state.turn:
        state.turn.cornered &= counters.beset(world, state, state.hero)


def _roams(world: World, name: str) -> bool:
    """The others belong to the spaces that are printed on them."""
    return world.box.counters[name].pa


def _pack(world: World, state: State, hero: Hero) -> Pack:
    cards = world.box.items
    spare = [
        Named(name, cards[name].name)
        for name in (*state.market, *(name for _, name in state.lying))
        if items.may_hold(world, hero, name) and items.has_room(world, hero, name)
    ]
    held = [Named(name, cards[name].name) for name in hero.items if name not in world.chains]
    name = world.box.heroes[hero.id].name
    return Pack(hero.id, name, held, sorted(spare, key=lambda item: item.name))


def _move(play: Play, hero: Hero, space: Space) -> None:
    if hero.at == space.id and not hero.toward:
        raise IllegalMove("the hero is there already")
    hero.at, hero.toward, hero.trained = space.id, "", False
    play.record(Moved(hero.id, "is now at", space.id, (space.at,)), rule=_RULE)


def _lay(play: Play, name: str, space: Space) -> None:
    state, card = play.state, play.world.box.counters[name]
    if _roams(play.world, name) and not space.is_open:
        raise IllegalMove(f"no counter can be laid at {space.id}")
    if not _roams(play.world, name) and space.id != card.at:
        raise IllegalMove(f"{card.name} belongs at {card.at}")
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
        health.succeed(play, hero)


def _end(play: Play, ending: str) -> None:
    if ending == _DRAGON:
        flow.end(play, flow.DEFEAT, Outcome((), "The referee has ruled that the dragon wins."))
    else:
        name = play.world.box.heroes[ending].name
        reason = f"Victory: The referee has ruled that {name} wins."
        flow.end(play, "Victory", Outcome((ending,), reason))
