"""What only the dungeon master sees: the rooms to come, the traps, and the quest's notes."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from underhall.dungeon import masters_map
from underhall.dungeon.grid import has
from underhall.dungeon.script import masters_view
from underhall.dungeon.script.appearances import is_roused
from underhall.engine.scene import Piece, View
from underhall.engine.words import _, translate
from underhall.games.heroquest.rules import reveal
from underhall.games.heroquest.rules.hidden_traps import hidden_traps
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.view import cards, names, pieces
from underhall.games.heroquest.world import World


def add_secrets(scene: View, survey: Survey) -> None:
    world, layout, state = survey.world, survey.world.layout, survey.state
    scene.board = masters_map.board(layout, survey.explored, partial(_door_secrets, world))
    unseen = masters_map.unseen(_unseen(survey))
    scene.pieces = [*unseen, *_hidden_traps(survey), *scene.pieces]
    for place, piece in enumerate(scene.pieces):
        if monster := state.monsters.get(piece.id):
            scene.pieces[place] = replace(piece, card=cards.monster_card(world, monster, True))
    masters_view.add_secrets(world, state.plot, scene)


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
        waits = person.hidden and not is_roused(state.plot, person)
        if waits or has(hidden, grid.square(person.at)):
            yield pieces.person(world, name, grid.square(person.at))
    met = set(state.met)
    for posted in world.quest.monsters:
        if grid.square(posted.at) not in met and not (
            posted.dormant and not has(hidden, grid.square(posted.at))
        ):
            monster = reveal.from_card(world, posted)
            card = cards.monster_card(world, monster, with_spells=True)
            colour = names.colour(world, monster.id or f"{monster.kind}-0")
            yield masters_map.waiting_monster(card, posted.at, colour)
