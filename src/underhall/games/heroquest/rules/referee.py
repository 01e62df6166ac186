"""What a referee can change, and how play goes on afterwards."""

from underhall.dungeon import referee as dungeon
from underhall.dungeon.grid import Square
from underhall.engine import referee as tools
from underhall.engine.errors import IllegalMove
from underhall.engine.referee import Edit, Gauge, Named, Pack, Toolbox
from underhall.engine.rules import DM
from underhall.games.heroquest.events import Did, Healed, Hurt, Transported
from underhall.games.heroquest.rules import campaign, flow, gear, harm, reveal, rewards
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Figure, Hero, Monster, State, without
from underhall.games.heroquest.view.names import name, thing
from underhall.games.heroquest.world import Play, World

MOST_GOLD = 100_000

_RULE = "heroquest.referee"


def toolbox(world: World, state: State) -> Toolbox:
    """The board is left alone until the heroes have picked their spells and set out."""
    box = Toolbox(
        gold=[Gauge("party", "the party", state.gold, 0, max(MOST_GOLD, state.gold))],
        packs=[_pack(world, hero) for hero in state.party()],
        endings=[] if state.camp else dungeon.endings(),
    )
    if state.camp or state.preparing:
        return box
    survey = Survey(world, state)
    names = {piece: name(world, piece) for piece in (*state.heroes, *state.people)}
    names |= {each.id: each.name or name(world, each.id) for each in state.monsters.values()}
    pieces = [*(each.id for each in state.figures()), *state.people]
    mortal: list[Figure] = [hero for hero in state.heroes.values() if not hero.gone]
    box.movable = [Named(piece, names[piece]) for piece in pieces]
    box.addable = dungeon.kinds(world.box.monsters)
    box.removable = [Named(monster, names[monster]) for monster in state.monsters]
    pits = survey.holes & ~survey.sand
    box.places = dungeon.places(world.grid, survey.free & (pits | ~survey.hazards))
    box.health = [
        Gauge(each.id, names[each.id], each.body, 0, world.most_body(each))
        for each in (*mortal, *state.monsters.values())
    ]
    box.doors = dungeon.shut_doors(world.layout, survey.explored)
    return box


def edit(play: Play, change: Edit) -> None:
    world, state = play.world, play.state
    match change:
        case tools.Move(piece, to):
            _move(play, piece, world.grid.square(to))
        case tools.Add(kind, at):
            _add(play, kind, world.grid.square(at))
        case tools.Remove(piece):
            state.monsters[piece].loot = False
            _set_body(play, state.monsters[piece], 0)
        case tools.Health(piece, value):
            _set_body(play, state.figure(piece), value)
        case tools.Gold(_, value):
            state.gold = value
        case tools.Give(hero, item):
            gear.add(play, state.heroes[hero], item)
            if item in world.goal.items:
                rewards.claim(play, item)
        case tools.Take(hero, item):
            gear.remove(play, state.heroes[hero], item)
        case tools.Open(door):
            _open(play, dungeon.door_of(door))
        case tools.End(ending):
            campaign.conclude(play, dungeon.verdict(ending))
    if turn := state.turn:
        state.alert()
        turn.over |= turn.seat == DM and not turn.actor  # there may be nobody left to pick
        flow.settle(play)


def _pack(world: World, hero: Hero) -> Pack:
    """Every artifact is on offer, so that none is given away as being in this dungeon."""
    spare = [
        Named(item, card.name)
        for item, card in world.box.items.items()
        if (world.in_play(card) or item in world.goal.items)
        and not card.own
        and gear.has_room(world, hero, item)
    ]
    held = [Named(item, thing(world, item)) for item in gear.spare(world, hero)]
    return Pack(hero.id, name(world, hero.id), held, sorted(spare, key=lambda item: item.name))


def _move(play: Play, piece: str, square: Square) -> None:
    state = play.state
    play.record(Transported(piece, square), rule=_RULE)
    if piece in state.people:
        state.people[piece] = square
        return
    figure = state.figure(piece)
    figure.at = square
    if isinstance(figure, Hero):
        reveal.look(play, figure)


def _add(play: Play, kind: str, square: Square) -> None:
    monsters = reveal.summon(play, [kind], square, _nearest_hero(play, square).at)
    if not monsters:
        raise IllegalMove("there is no room for another monster there")
    monsters[0].at = square  # on its own it would shun a pit or the stairs


def _set_body(play: Play, figure: Figure, body: int) -> None:
    gain = body - figure.body
    if isinstance(figure, Hero) and not figure.body:
        _revive(play, figure, body)
        return
    figure.body = body
    play.record(Healed(figure.id, gain) if gain > 0 else Hurt(figure.id, -gain), rule=_RULE)
    if body:
        return
    if isinstance(figure, Monster):
        harm.slay(play, figure, None)
    else:
        harm.fall(play, figure)


def _revive(play: Play, hero: Hero, body: int) -> None:
    """With the goods that still lie where the hero fell."""
    world, state = play.world, play.state
    square = Survey(world, state).nearest_free(hero.at)
    if square is None:
        raise IllegalMove("there is no free square for the hero to stand on")
    goods = [item for item in world.character(hero).gear if world.box.items[item].own]
    for pile in [pile for pile in state.dropped if pile[0] == hero.at][-1:]:
        state.dropped.remove(pile)
        goods += pile[1]
    hero.at, hero.body, arrows = square, body, hero.arrows
    play.record(Did(hero.id, "lives again."), rule=_RULE)
    for item in goods:
        gear.add(play, hero, item)
    hero.arrows = arrows
    reveal.look(play, hero)


def _open(play: Play, door: str) -> None:
    state, hero = play.state, _nearest_hero(play, play.world.layout.doors[door].squares[0])
    state.jammed = without(state.jammed, door)
    reveal.swing_open(play, hero, door)
    rewards.after_opening(play, hero, door)


def _nearest_hero(play: Play, square: Square) -> Hero:
    apart = play.world.grid.apart
    return min(play.state.party(), key=lambda hero: sum(map(abs, apart(hero.at, square))))
