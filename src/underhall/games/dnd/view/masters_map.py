"""What only the dungeon master sees: the rooms to come, the traps, and what sets off what."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from underhall.dungeon import drawing, masters_map
from underhall.dungeon.grid import Square, has, mask, squares
from underhall.dungeon.names import (
    chest_id,
    trap_id,
)
from underhall.dungeon.script import masters_view
from underhall.dungeon.script.appearances import is_roused
from underhall.engine.scene import Piece, View
from underhall.engine.words import _, listed, sentences, translate
from underhall.games.dnd.rules.chests import still_inside
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Monster
from underhall.games.dnd.view import cards, names, pieces
from underhall.games.dnd.world import World


def add_secrets(scene: View, survey: Survey) -> None:
    world, layout = survey.world, survey.world.layout
    scene.board = masters_map.board(layout, survey.explored, partial(_door_secrets, survey))
    unseen = masters_map.unseen(_unseen(survey))
    scene.pieces = [*_hidden_traps(survey), *unseen, *scene.pieces]
    chests = {chest_id(world.grid, square): square for square in squares(layout.chests)}
    for place, piece in enumerate(scene.pieces):
        if piece.id in chests:
            scene.pieces[place] = piece = replace(piece, card=replace(piece.card))
            _tell_of_chest(survey, piece, chests[piece.id])
    masters_view.add_secrets(world, survey.state.plot, scene)


def _door_secrets(survey: Survey, door: str) -> Iterator[str]:
    layout = survey.world.layout
    if door in layout.locked and door not in survey.state.doors:
        yield _("It needs a key.")
    if door in layout.locking:
        yield _("It locks behind the party.")
    if door == layout.ids.get(survey.world.goal.door):
        yield _("Opening it wins the adventure.")


def _hidden_traps(survey: Survey) -> Iterator[Piece]:
    world = survey.world
    for square, kind in sorted(world.layout.traps.items()):
        if square not in survey.state.traps:
            card = cards.trap_card(world, trap_id(world.grid, square), kind, armed=True)
            yield masters_map.hidden_trap(card, world.grid.points[square])


def _unseen(survey: Survey) -> Iterator[Piece]:
    """Monsters that are yet to be placed are shown on any free squares of their room."""
    world, layout, known = survey.world, survey.world.layout, survey.floor.squares
    yield from (pieces.furniture(world, s) for s in layout.furniture if not has(known, s))
    yield from (pieces.chest(world, square) for square in squares(layout.chests & ~known))
    taken = layout.chests | mask([*layout.furniture, *layout.traps])
    taken |= mask(world.grid.square(monster.at) for monster in world.quest.monsters)
    for mark, room in layout.rooms.items():
        if mark in survey.explored.rooms:
            for posted in layout.posted(mark):
                if posted.hidden and not is_roused(survey.state.plot, posted):
                    square, text = world.grid.square(posted.at), _("A rule brings it on.")
                    yield _waiting(world, posted.id, posted.kind, square, text)
            continue
        for posted in layout.posted(mark):
            square = world.grid.square(posted.at)
            yield _waiting(
                world, posted.id, posted.kind, square, _("It will stand on this square.")
            )
        middle = drawing.from_the_middle(world.grid, layout.room_squares[mark] & ~taken)
        for kind, square in zip(room.monsters, middle, strict=False):
            yield _waiting(world, "", kind, square, _("You will place it anywhere in this room."))


def _waiting(world: World, villain: str, kind: str, square: Square, where: str) -> Piece:
    monster = Monster(villain or f"{kind}-0", kind, square, world.box.monsters[kind].hit_points)
    card = cards.monster_card(world, monster)
    card.text = sentences(where, card.text)
    card.name = names.without_number(world, monster.id)
    colour = names.colour(world, monster.id)
    return masters_map.waiting_monster(card, world.grid.points[square], colour)


def _tell_of_chest(survey: Survey, piece: Piece, square: Square) -> None:
    world = survey.world
    facts = []
    chest = world.layout.special_chests.get(square)
    item = still_inside(survey.state, chest) if chest else ""
    if chest and (chest.key or item):
        inside = [translate(chest.key)] if chest.key else []
        if item:
            inside.append(names.item_name(world, item))
        piece.card.name = _("Chest: {contents}", contents=listed(inside))
        facts.append(_("To the heroes it looks like any other."))
    if facts:
        piece.colour, piece.card.kind = drawing.SECRET_COLOUR, _("Special chest")
        piece.card.text = sentences(*facts)
