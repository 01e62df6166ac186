"""What stands on the board for all to see."""

from collections import Counter
from collections.abc import Iterator

from underhall.dungeon import quest, seals
from underhall.dungeon.grid import Mask, Square, first, has, mask, squares
from underhall.dungeon.names import (
    chest_id,
    number_of,
    trap_id,
)
from underhall.dungeon.script import showing
from underhall.engine.scene import Card, Fact, Meter, Piece, card_of
from underhall.engine.words import _, ngettext, translate
from underhall.games.heroquest.state import Figure, Hero, Monster, Trap
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.view import cards, names, wording
from underhall.games.heroquest.world import World

TRAP_COLOUR = "#f0873c"

_SAND = "#a98a4a"


def pieces(survey: Survey, active: str, heroes: dict[str, Card]) -> list[Piece]:
    world, state = survey.world, survey.state
    fallen = [quest.Furniture(quest.BLOCK, survey.grid.points[square]) for square in state.blocks]
    stealthy = any(world.has(hero, "stealth") for hero in state.party())
    return [
        *stairways(world, survey.known),
        *showing.pieces(world, state.plot),
        *(piece for trap in state.traps if trap.squares for piece in trap_pieces(world, trap)),
        *_marks(survey),
        *seals.marks(world.quest, state),
        *fittings(survey, survey.known),
        *(furniture(world, block) for block in dict.fromkeys(fallen)),
        *(piece for trap in state.traps if not trap.squares for piece in trap_pieces(world, trap)),
        *(person(world, name, square) for name, square in state.people.items()),
        *(figure(survey, each, active, heroes, stealthy) for each in state.figures()),
    ]


def stairways(world: World, where: Mask) -> Iterator[Piece]:
    layout = world.layout
    for stairs in dict.fromkeys((layout.stairs & where, layout.exit & where)):
        if stairs:
            text = (
                _("Heroes leave the dungeon here.")
                if stairs & layout.exit
                else _("The way you came.")
            )
            card = _sign(
                f"stairs:{first(stairs)}", _("Stairs"), _("Stairway"), text, icon="3d-stairs"
            )
            at, size = world.grid.points[first(stairs)], (2, 2)
            if at == world.quest.entrance:
                card, size = (
                    _sign(card.id, _("Way in"), _("Stairway"), text, icon="dungeon-gate"),
                    (1, 1),
                )
            elif at == world.goal.exit and world.goal.doorway:
                card = _sign(card.id, _("Way out"), _("Door"), text, icon="wooden-door")
                size = (1, 1)
            yield Piece(id=card.id, role="ground", at=at, colour="#57534c", card=card, size=size)


def fittings(survey: Survey, where: Mask) -> Iterator[Piece]:
    world, grid = survey.world, survey.grid
    for piece in world.quest.furniture:
        under = grid.cover(piece.points)
        if has(where, first(under & survey.known or under)):  # any part in sight shows it all
            yield furniture(world, piece)
    for door in world.quest.doors:
        floor = grid.cover(door.between) & world.layout.shut.squares if door.blind else 0
        floor = floor & survey.known or floor
        if floor and not door.secret and has(where, first(floor)):
            name = "blind:{},{}-{},{}".format(*door.between[0], *door.between[1])
            card = _sign(
                name, _("Door"), _("Furniture"), _("It does not open."), icon="wooden-door"
            )
            yield Piece(
                id=name, role="mark", at=grid.points[first(floor)], colour="#57534c", card=card
            )
    for square in squares(world.layout.chests & where):
        name, emptied = chest_id(grid, square), square in survey.state.open_chests
        if emptied:
            card = _sign(name, _("Empty chest"), _("Furniture"), "", icon="open-chest")
        else:
            card = _sign(name, _("Chest"), _("Treasure"), "", icon="locked-chest")
        at = grid.points[square]
        yield Piece(id=card.id, role="thing", at=at, colour="#e9b949", card=card, spent=emptied)


def furniture(world: World, piece: quest.Furniture) -> Piece:
    kind, rubble = world.box.furniture[piece.kind], piece.kind == quest.BLOCK
    solid = rubble or world.options["solid-furniture"]
    card_id = names.furniture_id(world.grid.names[world.grid.square(piece.at)])
    card = card_of(kind, card_id, _("Furniture"))
    if rubble:
        card.text = _("It blocks the way and the view.")
    elif solid:
        card.text = _("It blocks the way.")
    return Piece(
        id=card.id,
        role="furniture" if solid else "ground",
        at=piece.at,
        colour=kind.colour,
        card=card,
        size=piece.size or (1, 1),
    )


def trap_pieces(world: World, trap: Trap) -> Iterator[Piece]:
    """One for each of its squares."""
    if trap.status == "gone" and (
        not trap.squares or trap.kind in ("falling-block", "giant-boulder")
    ):
        return
    for square in trap.squares or [trap.at]:
        card = cards.trap_card(world, trap)
        card.id, at = trap_id(world.grid, square), world.grid.points[square]
        piece = Piece(id=card.id, role="mark", at=at, colour=TRAP_COLOUR, card=card)
        piece.spent = trap.status == "gone"
        if trap.status == "open":
            piece.role, piece.colour = "ground", _SAND if trap.kind == "quicksand" else "#0f0c09"
        yield piece


def person(world: World, name: str, square: Square) -> Piece:
    written = world.people[name]
    card = card_of(world.box.people[written.kind], name, _("Person"))
    card.name, at = translate(written.name), world.grid.points[square]
    return Piece(
        id=name, role="hero", at=at, colour=names.colour(world, name), card=card, badge="?"
    )


def health(world: World, each: Figure) -> Meter:
    return Meter(_("Body points"), each.body, world.most_body(each), "harm")


def statuses(survey: Survey, each: Figure) -> Iterator[Fact]:
    yield from (wording.of_condition(c) for c in each.conditions if c in wording.CONDITIONS)
    yield from showing.statuses(survey.world, each)
    if has(survey.pits, each.at):
        yield Fact(_("In a pit"), _("one die fewer"), icon="hole")
    if isinstance(each, Monster):
        if each.shoots:
            yield Fact(_("Archer"), ngettext("{n} die", "{n} dice", each.shoots), icon="pocket-bow")
        if each.had_turn:
            yield Fact(_("Done"), _("has had its turn"), icon="check-mark")
        return
    if each.face_down:
        yield Fact(_("Treasure card"), _("face down"), icon="card-random")
    if each.heading is not None:
        yield Fact(_("Walking"), _("goes on next turn"), icon="boot-prints")
    if each.waiting:
        yield Fact(_("Waiting"), _("until the others are done"), icon="hourglass")


def figure(
    survey: Survey, each: Figure, active: str, heroes: dict[str, Card], stealthy: bool
) -> Piece:
    """Which way a monster faces matters only to a `stealthy` party."""
    world = survey.world
    card = heroes[each.id] if isinstance(each, Hero) else cards.monster_card(world, each, False)
    piece = Piece(
        id=each.id,
        role="hero" if isinstance(each, Hero) else "foe",
        at=world.grid.points[each.at],
        colour=names.colour(world, each.id),
        card=card,
        health=health(world, each),
        statuses=list(statuses(survey, each)),
        active=each.id == active,
    )
    if isinstance(each, Monster):
        piece.badge = "" if each.name else number_of(each.id)
        if stealthy:
            piece.facing = each.facing
    return piece


def _marks(survey: Survey) -> Iterator[Piece]:
    state, grid = survey.state, survey.grid
    loot = _("Walk over it, with no monster in sight, to draw a loot card.")
    for square, bodies in Counter(state.bodies).items():
        card = _sign(f"body:{grid.names[square]}", _("A body"), _("Loot"), loot, icon="carrion")
        piece = Piece(id=card.id, role="mark", at=grid.points[square], colour="#cfc4ab", card=card)
        if bodies > 1:
            card.name, piece.badge = ngettext("{n} body", "{n} bodies", bodies), str(bodies)
        yield piece
    for square in squares(mask(pile[0] for pile in state.dropped)):
        text = _("A search for treasure here finds them, unless a monster comes first.")
        card = _sign(
            f"goods:{grid.names[square]}",
            _("A fallen hero's goods"),
            _("Loot"),
            text,
            icon="knapsack",
        )
        yield Piece(id=card.id, role="mark", at=grid.points[square], colour="#e9b949", card=card)
    for number, boulder in enumerate(state.boulders):
        card = card_of(survey.world.box.traps["giant-boulder"], f"boulder:{number}", _("Trap"))
        card.text = translate(wording.TRAPS["giant-boulder"])
        yield Piece(
            id=card.id, role="column", at=grid.points[boulder.at], colour="#8f8777", card=card
        )


def _sign(card_id: str, name: str, kind: str, text: str, *, icon: str) -> Card:
    return Card(id=card_id, name=name, kind=kind, icon=icon, origin="community", text=text)
