"""What a referee can change, and how play goes on afterwards."""

from underhall.engine import referee as tools
from underhall.engine.decision import Outcome
from underhall.engine.errors import IllegalMove
from underhall.engine.referee import Edit, Gauge, Named, Pack, Toolbox
from underhall.engine.scene import Point
from underhall.games.crypt import cells
from underhall.games.crypt.events import Died, Handed, Healed, Hurt, Moved
from underhall.games.crypt.rules import chests, flow, movement, tiles
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Champion, State, Tile
from underhall.games.crypt.view.tiling import piece_id
from underhall.games.crypt.world import Play, World

_RULE = "crypt.referee"
_ENDINGS = {"won": "the way out is won", "lost": "the crypt wins"}


def toolbox(world: World, state: State) -> Toolbox:
    """A monster keeps no wounds between fights, so only the one being fought has Health."""
    box = world.box
    names = {each.id: box.champions[each.id].name for each in state.champions}
    living = [champion for champion in state.champions if champion.health]
    health = [
        Gauge(each.id, names[each.id], each.health, 0, world.most_health(each.id))
        for each in state.champions
    ]
    if fight := state.fight:
        foe, most = _monster(world, state.tile_at(state.active.at)), box.monsters[fight.monster]
        health.append(Gauge(foe.id, foe.name, fight.health, 0, most.health))
    clear = [tile for tile in state.tiles if not tile.monster]
    slain = {box.tiles[tile.card].monster for tile in clear} - {""}
    return Toolbox(
        movable=[Named(champion.id, names[champion.id]) for champion in living],
        addable=[Named(kind, f"the {box.monsters[kind].name}") for kind in sorted(slain)],
        removable=[_monster(world, tile) for tile in state.tiles if tile.monster],
        places=[cells.point(tile.at) for tile in clear],
        health=health,
        packs=[_pack(world, state, champion) for champion in living],
        endings=[Named(*each) for each in _ENDINGS.items()],
    )


def edit(play: Play, change: Edit) -> None:
    world, state = play.world, play.state
    champions, deciding = {each.id: each for each in state.champions}, state.active
    match change:
        case tools.Move(piece, to):
            _move(play, champions[piece], _tile(state, to))
        case tools.Add(kind, at):
            _add(play, kind, _tile(state, at))
        case tools.Health(piece, value) if piece in champions:
            _set_health(play, champions[piece], value)
        case tools.Health(_, value) if value and state.fight:
            state.fight.health = value
        case tools.Remove(piece) | tools.Health(piece, _):
            _remove(state, next(t for t in state.tiles if piece_id("monster", t.at) == piece))
        case tools.Give(hero, item):
            _give(play, champions[hero], item)
        case tools.Take(hero, item):
            champions[hero].items = _without(champions[hero].items, item)
            state.spent += (item,)
        case tools.End(ending):
            _end(play, ending)
    if state.outcome:
        return
    for champion in state.champions:
        if champion.health:
            movement.gather(play, Survey(world, state, champion))
            if _is_stranded(Survey(world, state, champion)):
                name = world.box.champions[champion.id].name
                raise IllegalMove(f"{name} would lack the tool for the way back to the start")
    state.passes = 0
    if state.drawn and not (deciding.health and tiles.placings(Survey(world, state, deciding))):
        state.drawn = ""  # back into its deck
    flow.look_for_escape(play)


def _monster(world: World, tile: Tile) -> Named:
    card = world.box.monsters[world.box.tiles[tile.card].monster]
    return Named(piece_id("monster", tile.at), f"the {card.name}")


def _pack(world: World, state: State, champion: Champion) -> Pack:
    """What the way out needs cannot be taken, nor a tool that a laid tile calls for."""
    cards, laid = world.box.treasures, [world.box.tiles[tile.card] for tile in state.tiles]
    obstructions = {card.obstruction for card in laid} - {""}
    held = [
        Named(name, cards[name].name)
        for name in champion.items
        if name not in world.needed and cards[name].crosses not in obstructions
    ]
    spare = [Named(n, card.name) for n, card in cards.items() if card.kept]
    spare = sorted((each for each in spare if each.id not in champion.items), key=lambda e: e.name)
    return Pack(champion.id, world.box.champions[champion.id].name, held, spare)


def _tile(state: State, at: Point) -> Tile:
    return next(tile for tile in state.tiles if cells.point(tile.at) == at)


def _without(names: tuple[str, ...], one: str) -> tuple[str, ...]:
    return tuple(name for name in names if name != one)


def _move(play: Play, champion: Champion, tile: Tile) -> None:
    if champion.at == tile.at:
        raise IllegalMove("the champion is there already")
    if champion is play.state.active:
        play.state.fight = None
    champion.at = tile.at
    play.record(Moved(champion.id, (tile.at,)), rule=_RULE)


def _add(play: Play, kind: str, tile: Tile) -> None:
    world, state = play.world, play.state
    if world.box.tiles[tile.card].monster != kind:
        raise IllegalMove(f"the {world.box.monsters[kind].name} can only return to its own tile")
    in_use = [each.at for each in state.champions] + [state.fight and state.fight.came_from]
    if tile.at in in_use:
        raise IllegalMove("a champion is on that tile, or would flee to it")
    tile.monster = True


def _remove(state: State, tile: Tile) -> None:
    tile.monster = False
    if tile.at == state.active.at:
        state.fight = None


def _set_health(play: Play, champion: Champion, health: int) -> None:
    state, gain = play.state, health - champion.health
    champion.health, champion.fell_to = health, ""
    play.record(Healed(champion.id, gain) if gain > 0 else Hurt(champion.id, -gain), rule=_RULE)
    if health == gain:
        _revive(play, champion)
    elif not health and champion is state.active:
        flow.die(play, champion)
    elif not health:
        play.record(Died(champion.id), rule="crypt.death")
        state.tile_at(champion.at).dropped += champion.items
        champion.items = ()


def _revive(play: Play, champion: Champion) -> None:
    """The partner may have gone off with the tool that the champion came by."""
    movement.gather(play, Survey(play.world, play.state, champion))
    if _is_stranded(Survey(play.world, play.state, champion)):
        champion.at = cells.ORIGIN


def _give(play: Play, champion: Champion, name: str) -> None:
    """There is one of each card, so it comes from wherever it is."""
    state = play.state
    state.given += name not in chests.found(state)
    state.spent = _without(state.spent, name)
    for tile in state.tiles:
        tile.dropped = _without(tile.dropped, name)
    for holder in state.champions:
        if name in holder.items:
            holder.items = _without(holder.items, name)
            play.record(Handed(holder.id, champion.id, name), rule=_RULE)
    champion.items += (name,)
    chests.empty_the_surplus(play.world, state)


def _end(play: Play, ending: str) -> None:
    state = play.state
    if state.fight:
        state.active.at = state.fight.came_from
    state.fight, state.drawn = None, ""
    winners = play.world.seats if ending == "won" else ()
    flow.end(play, Outcome(winners, f"The referee has ruled that {_ENDINGS[ending]}."))


def _is_stranded(survey: Survey) -> bool:
    """A monster can be fought, but an obstruction could shut a champion in for good."""
    champion = survey.champion
    reached = [champion.at] if survey.toll_on(survey.tiles[champion.at].card) is not None else []
    for cell in reached:
        for beyond, tile in survey.exits(survey.tiles[cell]):
            if tile and beyond not in reached and survey.toll_on(tile.card) is not None:
                reached.append(beyond)
    return cells.ORIGIN not in reached
