"""The land, and all that stands on it."""

from collections.abc import Iterator

from underhall.engine import scene
from underhall.engine.memo import remembered
from underhall.engine.scene import Card, Fact, LandBoard, Meter, Picture, Piece, Region, Road
from underhall.games.shadow import land
from underhall.games.shadow.land import LAIR, SIDE, Land, Space
from underhall.games.shadow.rules import dragon, tasks
from underhall.games.shadow.state import Hero, Placed, State
from underhall.games.shadow.view import cards, guidance, wording
from underhall.games.shadow.world import World

_EDGES = {"enemy": cards.FOE, "task": "#2f69b8", "artifact": "#2f69b8", "fixture": "#8a7a5c"}
_GREEN, _YELLOW, _PURPLE, _BROWN = "#2f8a45", "#d9a514", "#6a2f94", "#33220f"
# The client's build bundles only those icons that are named as `icon=`.
_SIGNS = {
    "home": Fact("", "", icon="village"),
    "smithy": Fact("", "", icon="hammer-drop"),
    "city": Fact("", "", icon="two-coins"),
    "teleporter": Fact("", "", icon="vortex"),
    "refuge": Fact("", "", icon="water-drop"),
}


@remembered(most=16)
def board(world: World, laid: Land) -> LandBoard:
    regions = []
    for letter, (column, row) in laid.cells.items():
        tile, x, y = world.box.tiles[letter], column * SIDE, row * SIDE
        pictures = [
            Picture(each.icon, (x + each.at[0] / 10, y + each.at[1] / 10), each.size / 10)
            for each in tile.pictures
        ]
        scenery = [each.icon for each in tile.scenery]
        region = Region(f"{letter} · {tile.name}", tile.ground, (x, y), SIDE, pictures, scenery)
        if tile.lake:
            across, down, width, height = (tenths / 10 for tenths in tile.lake)
            region.lake = (x + across, y + down, width, height)
        regions.append(region)
    roads = [Road(laid.spaces[a].at, laid.spaces[b].at, "road") for a, _, b in laid.paths]
    for road, (a, way, _) in zip(roads, laid.paths, strict=True):
        if way != land.ROAD:
            road.kind = "water" if way == land.WATER or a == land.ISLE else "faint"
    return LandBoard(regions, [_space(world, each) for each in laid.spaces.values()], roads)


def _space(world: World, space: Space) -> scene.Space:
    note = wording.PLACES.get(space.place, "") or wording.DESERT * space.desert
    if number := world.box.hidden.get(space.colour):
        note = f"Hidden: entering takes {number} or less on two dice."
    note = wording.SHORE if space.colour == "blue" else note
    icon = _SIGNS[space.place].icon if space.place in _SIGNS else ""
    name = space.name or world.box.tiles[space.tile].name
    return scene.Space(space.at, space.id, name, space.colour, note, icon)


def piece_id(state: State, counter: Placed) -> str:
    """A face-down counter's says nothing of its face."""
    if not counter.down:
        return counter.id
    pile = [each for each in state.counters if each.down and each.at == counter.at]
    return f"pa:{counter.at}:{next(n for n, each in enumerate(pile) if each is counter)}"


def ids_on(state: State, space: str) -> list[str]:
    """Of the pieces that cover a space, and so must answer to a click on it."""
    ids = [piece_id(state, counter) for counter in state.counters if counter.at == space]
    ids += [f"lying:{name}" for at, name in state.lying if at == space]
    ids += [dragon.PIECE] * (space == LAIR)
    return ids + [hero.id for hero in state.heroes if hero.at == space and not hero.out]


def pieces(world: World, state: State, seat: str | None) -> Iterator[Piece]:
    spaces = world.land(state).spaces
    living = [hero for hero in state.heroes if not hero.out]
    for hero in living:
        yield from _marks(world, state, hero)
    for counter in state.counters:
        yield _counter(world, state, counter, seat)
    for space, name in state.lying:
        card = cards.item(world, name)
        card.id = f"lying:{name}"
        yield Piece(id=card.id, role="counter", at=spaces[space].at, colour=_YELLOW, card=card)
    card, badge = cards.the_dragon(world, state, state.dragon), str(state.lair_gold or "")
    yield Piece(id=card.id, role="foe", at=spaces[LAIR].at, colour=_PURPLE, card=card, badge=badge)
    for hero in living:
        yield Piece(
            id=hero.id,
            role="hero",
            at=spaces[hero.at].at,
            colour=world.box.heroes[hero.id].colour,
            card=cards.hero(world, hero),
            health=health(world, hero),
            statuses=list(statuses(hero)),
            active=hero is state.hero,
        )


def health(world: World, hero: Hero) -> Meter:
    return Meter("Health", hero.health, world.most_health(hero), "harm")


def statuses(hero: Hero) -> Iterator[Fact]:
    if hero.toward:
        yield Fact("Astray", f"halfway to {hero.toward}", icon="footprint")
    if hero.led:
        yield Fact("Basilisk", "the next move is not your own", icon="horned-reptile")
    if hero.misses:
        yield Fact("Smithy", f"misses {scene.count(hero.misses, 'turn')}", icon="anvil")
    if hero.experience:
        yield Fact("Next trial", f"{hero.experience} dice", icon="open-book")


def _marks(world: World, state: State, hero: Hero) -> Iterator[Piece]:
    owner, spaces = world.box.heroes[hero.id], world.land(state).spaces

    def mark(what: str, space: str, name: str, icon: str) -> Piece:
        title = f"{owner.name}: {name}"
        card = Card(id=f"{what}:{hero.id}", name=title, kind="Mark", icon=icon, origin="original")
        return Piece(id=card.id, role="mark", at=spaces[space].at, colour=owner.colour, card=card)

    yield mark("house", hero.home, "house", icon="house")
    space, step = guidance.next_step(world, state, hero)
    if space and not state.outcome:
        yield mark("quest", space, step, icon="round-star")
    for task in hero.tasks:
        if space := tasks.next_stop(world, state, hero, task):
            yield mark(f"flag-{task}", space, world.box.counters[task].name, icon="flying-flag")


def _counter(world: World, state: State, counter: Placed, seat: str | None) -> Piece:
    name, at = piece_id(state, counter), world.land(state).spaces[counter.at].at
    known = counter.known_to(seat)
    if known:
        card = cards.counter(world, known)
    else:
        card = cards.face_down(name, guidance.scroll_is_hidden(world, state))
    card.id, colour = name, _BROWN
    if known and counter.down:
        card.name += ", face down"
    elif known:
        colour = _EDGES.get(world.box.counters[known].kind, _GREEN)
        colour = _PURPLE if known in world.chains else colour
    return Piece(id=name, role="counter", at=at, colour=colour, card=card, spent=counter.down)
