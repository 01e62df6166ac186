"""Reading out a quest's notes, or sealing them."""

from collections.abc import Sequence

from underhall.dungeon import notes, seals
from underhall.dungeon.grid import Mask, Square
from underhall.dungeon.quest import Note, Room, Trigger
from underhall.games.dnd.events import Triggered
from underhall.games.dnd.world import Play

_RULE = "dnd.notes"


def read_out(play: Play, when: str, where: Mask) -> None:
    """There is a peek only where there is a note, or no move could ever be undone."""
    world, state, seat = play.world, play.state, play.world.setup.party[0]
    due = notes.due(world.layout, state.noted, when, where)
    if not due:
        return
    bare = tuple(Note(n.at, n.letter, n.when, note=seals.aloud(n), sealed=n.sealed) for n in due)
    bare = play.peek(bare, tuple[Note, ...], by=seat, rule=_RULE)
    state.noted += tuple(dict.fromkeys(map(notes.name, bare)))
    for note in bare:
        if not note.sealed:
            play.record(Triggered(note.note, 0, 0), rule=_RULE)
    if any(note.sealed for note in bare):
        found = seals.among(world.quest, due, due[0].at)
        _announce(play, play.peek(found, tuple[seals.Seal, ...], by=seat, rule=_RULE))


def seal(play: Play, part: Room | Trigger, square: Square) -> None:
    """If its note is sealed, say that it applies here."""
    if found := seals.among(play.world.quest, [part], play.world.grid.points[square]):
        _announce(play, found)


def _announce(play: Play, found: Sequence[seals.Seal]) -> None:
    seals.announce(play, found, rule=_RULE)
    play.state.stop_waiting()
