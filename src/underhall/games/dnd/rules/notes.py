"""Reading out a quest's notes."""

from underhall.dungeon import notes
from underhall.dungeon.grid import Mask
from underhall.dungeon.quest import Note
from underhall.games.dnd.events import Triggered
from underhall.games.dnd.world import Play

_RULE = "dnd.notes"


def read_out(play: Play, when: str, where: Mask) -> None:
    """There is a peek only where there is a note, or no move could ever be undone."""
    world, state = play.world, play.state
    if due := notes.due(world.layout, state.noted, when, where):
        due = play.peek(due, tuple[Note, ...], by=world.setup.party[0], rule=_RULE)
        state.noted += tuple(dict.fromkeys(map(notes.name, due)))
        for note in due:
            play.record(Triggered(note.note, 0, 0), rule=_RULE)
