"""A quest's notes: which are due, and how the dungeon master sees them."""

from collections.abc import Callable, Collection, Iterator

from underhall.dungeon.drawing import SECRET_COLOUR
from underhall.dungeon.grid import Mask, has
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Note, Quest
from underhall.engine.scene import Card, Piece
from underhall.engine.words import N_, _, sentences, translate

_MOMENTS = {
    "seen": N_("Read out when its square is laid out"),
    "entered": N_("Read out when a hero steps here"),
    "searched": N_("Read out on a search for treasure"),
    "never": N_("Yours alone until the quest is over"),
}
_SEALED_MOMENTS = {
    "seen": N_("Sealed; it applies when its square is laid out"),
    "entered": N_("Sealed; it applies when a hero steps here"),
    "searched": N_("Sealed; it applies on a search for treasure"),
    "never": N_("Yours alone"),
}


def name(note: Note) -> str:
    """What a state remembers it by. A number would tell of the notes that are still hidden."""
    return f"{note.when} {note.at[0]},{note.at[1]}"


def due(layout: Layout, noted: Collection[str], when: str, where: Mask) -> tuple[Note, ...]:
    return tuple(
        note
        for note in layout.quest.notes
        if note.when == when and has(where, layout.grid.square(note.at))
        if name(note) not in noted and _comes_to_something(note)
    )


def _comes_to_something(note: Note) -> bool:
    """Not so a bare letter, nor a sealed note whose moment is when nobody is left to open it."""
    if note.sealed and note.when == "never":
        return False
    return note != Note(note.at, note.letter, note.when, sealed=note.sealed)


def _brief(note: Note, spent: bool) -> str:
    if note.sealed:
        return (
            _("The heroes have been told of it") if spent else translate(_SEALED_MOMENTS[note.when])
        )
    return _("Already read out") if spent else translate(_MOMENTS[note.when])


def known(quest: Quest, noted: Collection[str]) -> tuple[Note, ...]:
    """For a guess: those that have gone off, so that an action which met one runs again alike."""
    told = (note for note in quest.notes if name(note) in noted)
    return tuple(Note(n.at, when=n.when, note=n.note or "?", sealed=n.sealed) for n in told)


def marks(
    quest: Quest, noted: Collection[str], effect: Callable[[Note], str] = lambda _note: ""
) -> Iterator[Piece]:
    for number, note in enumerate(quest.notes, 1):
        spent = name(note) in noted
        card = Card(
            id=f"note:{number}:{note.at[0]},{note.at[1]}",
            name=_("Note {letter}", letter=note.letter) if note.letter else _("Note"),
            kind=_("Note"),
            icon="quill-ink",
            origin=quest.origin,
            brief=_brief(note, spent),
            text=sentences(translate(note.note), effect(note)),
        )
        yield Piece(
            id=card.id,
            role="mark",
            at=note.at,
            colour=SECRET_COLOUR,
            card=card,
            badge=note.letter,
            spent=spent,
        )
