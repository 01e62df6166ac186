"""What only the dungeon master sees: the rooms to come, the traps, and the quest's notes."""

from collections.abc import Iterator

from msgspec.structs import replace

from underhall.dungeon import drawing, notes
from underhall.dungeon.grid import first
from underhall.dungeon.quest import Effect
from underhall.engine.scene import Card, Piece, View
from underhall.games.heroquest.rules import reveal
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.view import cards, names, pieces
from underhall.games.heroquest.world import World


def add_secrets(scene: View, survey: Survey) -> None:
    world, layout, state = survey.world, survey.world.layout, survey.state
    scene.board = board = drawing.masters_board(layout, survey.explored)
    for door, written in zip(board.doors, layout.written.values(), strict=True):
        facts = [f"It needs the {written.key or 'key'}."] * written.locked
        facts += ["It is jammed."] * written.jammed + ["It is a secret door."] * written.secret
        facts += [_told(world, each) for each in world.quest.triggers if written.id in each.opened]
        door.note = " ".join(facts)
    unseen = list(_unseen(survey))
    for piece in unseen:
        piece.unseen = True
    marks = notes.marks(world.quest, state.noted, lambda note: _told(world, note))
    scene.pieces = [*unseen, *marks, *_hidden_traps(survey), *scene.pieces]
    shut = world.chests.keys() - state.opened
    chests = {names.chest_id(world.grid.names[square]): world.chests[square] for square in shut}
    for place, piece in enumerate(scene.pieces):
        if piece.id in chests:
            chest = chests[piece.id]
            text = f"{_told(world, chest)} {chest.note}".strip() or "The quest has nothing in it."
            scene.pieces[place] = replace(piece, card=replace(piece.card, text=text))
        elif monster := state.monsters.get(piece.id):
            scene.pieces[place] = replace(piece, card=cards.monster_card(world, monster, True))


def _hidden_traps(survey: Survey) -> Iterator[Piece]:
    world, state = survey.world, survey.state
    hidden = {trap.at: trap for trap in world.traps(state.salt).values() if state.salt}
    for trap in (hidden[at] for at in sorted(hidden.keys() - {trap.at for trap in state.traps})):
        for piece in pieces.trap_pieces(world, trap):
            piece.role, piece.colour = "mark", drawing.SECRET_COLOUR
            piece.card.kind = "Trap hidden by magic" if trap.magical else "Hidden trap"
            yield piece


def _unseen(survey: Survey) -> Iterator[Piece]:
    world, state, grid, hidden = survey.world, survey.state, survey.grid, ~survey.known
    yield from pieces.stairways(world, hidden)
    yield from pieces.fittings(survey, hidden)
    for name, person in world.people.items():
        if hidden >> grid.square(person.at) & 1:
            yield pieces.person(world, name, grid.square(person.at))
    met = set(state.met)
    for posted in world.quest.monsters:
        if grid.square(posted.at) not in met:
            monster = reveal.from_card(world, posted)
            monster.id = monster.id or f"{monster.kind}-0"
            card, colour = cards.monster_card(world, monster, True), names.colour(world, monster.id)
            card.id, card.name = f"waiting:{grid.names[monster.at]}", card.name.removesuffix(" 0")
            yield Piece(id=card.id, role="foe", at=posted.at, colour=colour, card=card)
    for mark, room in world.layout.rooms.items():
        if room.treasure and mark not in state.plundered:
            square = first(world.layout.room_squares[mark])
            text = f"A search for treasure finds: {_told(world, room.treasure)}"
            card = Card(
                id=f"note:{mark}", name=room.name, kind="Note", icon="quill-ink", origin="original"
            )
            card.text, at = text, grid.points[square]
            yield Piece(id=card.id, role="mark", at=at, colour=drawing.SECRET_COLOUR, card=card)


def _told(world: World, effect: Effect) -> str:
    things = [f"{effect.gold} gold"] * bool(effect.gold) + [effect.key] * bool(effect.key)
    things += [names.thing(world, item) for item in filter(None, [effect.item])]
    things += [f"{world.box.monsters[kind].name} at the start" for kind in effect.monsters]
    things += ["a door opens"] * bool(effect.open)
    return ", ".join(things) + "." * bool(things)
