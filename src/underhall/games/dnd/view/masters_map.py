"""What only the dungeon master sees: the rooms to come, the traps, and what sets off what."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from underhall.dungeon import drawing, notes
from underhall.dungeon.grid import Square, has, mask, squares
from underhall.engine.scene import Piece, View
from underhall.engine.words import _, listed, ngettext, sentences, translate
from underhall.games.dnd.rules.chests import still_inside
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Monster
from underhall.games.dnd.view import cards, names, pieces
from underhall.games.dnd.world import World


def add_secrets(scene: View, survey: Survey) -> None:
    world, layout = survey.world, survey.world.layout
    scene.board = board = drawing.masters_board(layout, survey.explored)
    for door, name in zip(board.doors, layout.doors, strict=True):
        facts = []
        if name in layout.locked and name not in survey.state.doors:
            facts.append(_("It needs a key."))
        if name in layout.locking:
            facts.append(_("It locks behind the party."))
        if name == layout.ids.get(world.goal.door):
            facts.append(_("Opening it wins the adventure."))
        door.note = sentences(*facts, *_sets_off(survey, name))
    unseen = list(_unseen(survey))
    for piece in unseen:
        piece.unseen = True
    marks = notes.marks(world.quest, survey.state.noted)
    scene.pieces = [*marks, *_hidden_traps(survey), *unseen, *scene.pieces]
    chests = {names.chest_id(world, square): square for square in squares(layout.chests)}
    for place, piece in enumerate(scene.pieces):
        if piece.id in chests:
            scene.pieces[place] = piece = replace(piece, card=replace(piece.card))
            _tell_of_chest(survey, piece, chests[piece.id])


def _hidden_traps(survey: Survey) -> Iterator[Piece]:
    world = survey.world
    for square, kind in sorted(world.layout.traps.items()):
        if square not in survey.state.traps:
            card = cards.trap_card(world, names.trap_id(world, square), kind, armed=True)
            card.kind, at = _("Hidden trap"), world.grid.points[square]
            yield Piece(id=card.id, role="mark", at=at, colour=drawing.SECRET_COLOUR, card=card)


def _unseen(survey: Survey) -> Iterator[Piece]:
    """Monsters that are yet to be placed are shown on any free squares of their room."""
    world, layout, known = survey.world, survey.world.layout, survey.floor.squares
    yield from (pieces.furniture(world, s) for s in layout.furniture if not has(known, s))
    yield from (pieces.chest(world, square) for square in squares(layout.chests & ~known))
    taken = layout.chests | mask([*layout.furniture, *layout.traps])
    taken |= mask(world.grid.square(monster.at) for monster in world.quest.monsters)
    for mark, room in layout.rooms.items():
        if mark in survey.explored.rooms:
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
    card.id, card.text = f"waiting:{world.grid.names[square]}", sentences(where, card.text)
    card.name = names.without_number(world, monster.id)
    colour = names.colour(world, monster.id)
    return Piece(id=card.id, role="foe", at=world.grid.points[square], colour=colour, card=card)


def _tell_of_chest(survey: Survey, piece: Piece, square: Square) -> None:
    world = survey.world
    facts = _sets_off(survey, world.grid.names[square])
    chest = world.layout.special_chests.get(square)
    item = still_inside(survey.state, chest) if chest else ""
    if chest and (chest.key or item):
        inside = [translate(chest.key)] if chest.key else []
        if item:
            inside.append(names.item_name(world, item))
        piece.card.name = _("Chest: {contents}", contents=listed(inside))
        facts.insert(0, _("To the heroes it looks like any other."))
    if facts:
        piece.colour, piece.card.kind = drawing.SECRET_COLOUR, _("Special chest")
        piece.card.text = sentences(*facts)


def _sets_off(survey: Survey, name: str) -> list[str]:
    layout, facts = survey.world.layout, []
    spent = layout.set_off(survey.state.doors, survey.state.looted)
    for trigger in layout.triggers:
        if name in trigger.opened and trigger not in spent:
            if others := len(set(trigger.open) - {name, *survey.state.doors}):
                facts.append(
                    ngettext(
                        "It opens {n} more door with it.",
                        "It opens {n} more doors with it.",
                        others,
                    )
                )
            if trigger.monsters:
                monsters = _counted(survey.world, trigger.monsters)
                facts.append(_("It brings into the start room: {monsters}.", monsters=monsters))
    return facts


def _counted(world: World, kinds: Sequence[str]) -> str:
    return ", ".join(f"{names.kind_name(world, kind)} × {n}" for kind, n in Counter(kinds).items())
