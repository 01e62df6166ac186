"""What only the dungeon master sees: the rooms to come, the traps, and the quest's notes."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from underhall.dungeon import masters_map, notes
from underhall.dungeon.grid import first, has
from underhall.dungeon.names import (
    chest_id,
)
from underhall.dungeon.quest import Effect
from underhall.engine.scene import Card, Piece, View
from underhall.engine.words import _, sentences, translate
from underhall.games.heroquest.rules import reveal, rewards
from underhall.games.heroquest.rules.hidden_traps import hidden_traps
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.view import cards, names, pieces
from underhall.games.heroquest.world import World


def add_secrets(scene: View, survey: Survey) -> None:
    world, layout, state = survey.world, survey.world.layout, survey.state
    scene.board = masters_map.board(layout, survey.explored, partial(_door_secrets, world))
    unseen = masters_map.unseen(_unseen(survey))
    marks = notes.marks(world.quest, state.noted, lambda note: _effects(world, note))
    scene.pieces = [*unseen, *marks, *_hidden_traps(survey), *scene.pieces]
    shut = world.chests.keys() - state.open_chests
    chests = {
        chest_id(world.grid, at): _left(survey, world.chests[at], rewards.chest_source(at))
        for at in shut
    }
    for place, piece in enumerate(scene.pieces):
        if piece.id in chests:
            chest = chests[piece.id]
            text = sentences(_effects(world, chest), translate(chest.note))
            text = text or _("The quest has nothing in it.")
            scene.pieces[place] = replace(piece, card=replace(piece.card, text=text))
        elif monster := state.monsters.get(piece.id):
            scene.pieces[place] = replace(piece, card=cards.monster_card(world, monster, True))


def _door_secrets(world: World, name: str) -> Iterator[str]:
    door = world.layout.written[name]
    if door.locked and door.key:
        yield _("It needs the {key}.", key=translate(door.key))
    elif door.locked:
        yield _("It needs the key.")
    if door.jammed:
        yield _("It is jammed.")
    if door.secret:
        yield _("It is a secret door.")
    yield from (_effects(world, each) for each in world.quest.triggers if door.id in each.opened)


def _hidden_traps(survey: Survey) -> Iterator[Piece]:
    world, state = survey.world, survey.state
    if not state.salt:
        return
    hidden = {trap.at: trap for trap in hidden_traps(world, state.salt).by_square.values()}
    for at in sorted(hidden.keys() - {trap.at for trap in state.traps}):
        for piece in pieces.trap_pieces(world, hidden[at]):
            yield masters_map.hidden_trap(piece.card, piece.at, magical=hidden[at].magical)


def _unseen(survey: Survey) -> Iterator[Piece]:
    world, state, grid, hidden = survey.world, survey.state, survey.grid, ~survey.known
    yield from pieces.stairways(world, hidden)
    yield from pieces.fittings(survey, hidden)
    for name, person in world.people.items():
        if has(hidden, grid.square(person.at)):
            yield pieces.person(world, name, grid.square(person.at))
    met = set(state.met)
    for posted in world.quest.monsters:
        if grid.square(posted.at) not in met:
            monster = reveal.from_card(world, posted)
            card = cards.monster_card(world, monster, with_spells=True)
            colour = names.colour(world, monster.id or f"{monster.kind}-0")
            yield masters_map.waiting_monster(card, posted.at, colour)
    for mark, room in world.layout.rooms.items():
        if room.treasure and mark not in state.emptied_rooms:
            treasure = _left(survey, room.treasure, rewards.room_source(mark))
            card = Card(
                id=f"note:{mark}",
                name=translate(room.name),
                kind=_("Note"),
                icon="quill-ink",
                origin="original",
                text=_("A search for treasure finds: {what}", what=_effects(world, treasure)),
            )
            at = grid.points[first(world.layout.room_squares[mark])]
            yield masters_map.mark(card, at)


def _left(survey: Survey, effect: Effect, source: str) -> Effect:
    """Less what it paid on an earlier try at the quest."""
    return rewards.without_its_gift(survey.world, effect) if source in survey.state.paid else effect


def _effects(world: World, effect: Effect) -> str:
    things = [_("{gold} gold", gold=effect.gold)] if effect.gold else []
    if effect.key:
        things.append(translate(effect.key))
    if effect.item:
        things.append(names.thing(world, effect.item))
    for kind in effect.monsters:
        things.append(_("{monster} at the start", monster=names.monster(world, kind)))
    if effect.open:
        things.append(_("a door opens"))
    return ", ".join(things) + "." if things else ""
