"""What a typed line means: a number, an option's id, or the name of a place, a piece or a card."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from underhall.engine.errors import UnderhallError
from underhall.engine.scene import Choice, Point
from underhall.engine.words import _
from underhall.terminal.lookup import Lookup, cell_id, door_name
from underhall.terminal.menu import Menu, distinct

_POINT = re.compile(r"\(?(-?\d{1,6}) *[, ] *(-?\d{1,6})\)?")
_LONGEST_QUOTED = 40


def squeezed(text: str) -> str:
    """Without case or spaces. A hyphen between words goes too, but a minus sign stays."""
    return re.sub(r"(?<=[a-z])-", "", "".join(text.lower().split()))


def option(typed: str, options: Sequence[str]) -> str | None:
    if typed in options:
        return typed
    for spelling in (squeezed(typed), squeezed(":".join(typed.split()))):
        found = [each for each in options if squeezed(each) == spelling]
        if len(found) == 1:
            return found[0]
    return None


def targets(typed: str, lookup: Lookup) -> list[str]:
    """The ids of all that goes by this name. A place brings whatever stands on it."""
    name = squeezed(typed)
    if point := _POINT.fullmatch(typed):
        at: Point | None = int(point[1]), int(point[2])
    else:
        at = next((s.at for s in lookup.spaces.values() if squeezed(s.label) == name), None)
    if at:
        return [cell_id(at), *(piece.id for piece in lookup.standing.get(at, ()))]
    names = [(piece.id, lookup.tokens[piece.id]) for piece in lookup.pieces.values()]
    names += [(piece.id, piece.id) for piece in lookup.pieces.values()]
    names += [(door.id, door_name(door)) for door in lookup.doors.values()]
    return list(
        dict.fromkeys(id_ for id_, each in names + titles(lookup) if squeezed(each) == name)
    )


def titles(lookup: Lookup) -> list[tuple[str, str]]:
    """The id and the name of every piece, card and named space."""
    return [
        *((piece.id, piece.card.name) for piece in lookup.pieces.values()),
        *((card.id, card.name) for card in lookup.cards.values()),
        *((cell_id(space.at), space.name) for space in lookup.spaces.values()),
    ]


def choices(typed: str, lookup: Lookup, menu: Menu) -> tuple[list[Choice], bool]:
    """The choices that it names, if any, and whether one of them alone is surely meant."""
    prompt = lookup.view.prompt
    assert prompt is not None
    if typed.isascii() and typed.isdigit():
        numbers = {str(number): entry for number, entry in enumerate(menu.entries, 1)}
        if entry := numbers.get(typed.lstrip("0")):
            return entry.choices, True
        raise UnderhallError(_no_number(typed[:_LONGEST_QUOTED], len(numbers)))
    named = targets(typed, lookup)
    found = distinct(choice for choice in prompt.choices if choice.target in named)
    if found:
        # Naming a card or a far piece is no promise to give it away, or to walk there.
        return found, found[0].target in lookup.cells or found[0].weight in ("main", "plain")
    if found := distinct(c for c in prompt.choices if squeezed(c.label) == squeezed(typed)):
        return found, True
    if named:
        raise UnderhallError(_refusal(named, lookup, prompt.refusals))
    return [], False


def not_understood(typed: str, known: Sequence[str]) -> str:
    text = typed[:_LONGEST_QUOTED]
    spellings = {each.lower(): each for each in known}
    if nearest := get_close_matches(text.lower(), spellings, n=1):
        meant = spellings[nearest[0]]
        return _("{typed!r} is not possible now. Did you mean {meant!r}?", typed=text, meant=meant)
    return _("{typed!r} is not possible now. Type {help} to see what is.", typed=text, help="help")


def _no_number(typed: str, most: int) -> str:
    if most:
        return _("there is no number {typed}; the numbers go up to {most}", typed=typed, most=most)
    return _("there is no number {typed}", typed=typed)


def _refusal(named: list[str], lookup: Lookup, refusals: dict[str, str]) -> str:
    for target in reversed(named):
        if target in refusals:
            return refusals[target]
    if named[0] in lookup.cells:
        return refusals.get("", _("nothing can be done there now"))
    if _POINT.fullmatch(named[0]):
        return _("{place} is not on the map", place=named[0])
    return _("nothing can be done with that now; {look} shows its card", look="look")
