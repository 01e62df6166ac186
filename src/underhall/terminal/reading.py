"""What a typed line means: a number, an option's id, or the name of a place, a piece or a card."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from underhall.engine.errors import UnderhallError
from underhall.engine.scene import Choice
from underhall.terminal import ink
from underhall.terminal.atlas import Atlas, cell_id, door_name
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


def targets(typed: str, atlas: Atlas) -> list[str]:
    """The ids of all that goes by this name. A place brings whatever stands on it."""
    name = squeezed(typed)
    point = _POINT.fullmatch(typed)
    at = (int(point[1]), int(point[2])) if point else None
    at = at or next((s.at for s in atlas.spaces.values() if squeezed(s.label) == name), None)
    if at:
        return [cell_id(at), *(piece.id for piece in atlas.standing.get(at, ()))]
    names = [(piece.id, atlas.tokens[piece.id]) for piece in atlas.pieces.values()]
    names += [(piece.id, piece.id) for piece in atlas.pieces.values()]
    names += [(door.id, door_name(door)) for door in atlas.doors.values()]
    return list(dict.fromkeys(id_ for id_, each in names + titles(atlas) if squeezed(each) == name))


def titles(atlas: Atlas) -> list[tuple[str, str]]:
    """The id and the name of every piece, card and named space."""
    return [
        *((piece.id, piece.card.name) for piece in atlas.pieces.values()),
        *((card.id, card.name) for card in atlas.cards.values()),
        *((cell_id(space.at), space.name) for space in atlas.spaces.values()),
    ]


def choices(typed: str, atlas: Atlas, menu: Menu) -> tuple[list[Choice], bool]:
    """The choices that it names, if any, and whether one of them alone is surely meant."""
    prompt = atlas.view.prompt
    assert prompt is not None
    if typed.isascii() and typed.isdigit():
        numbers = {str(number): entry for number, entry in enumerate(menu.entries, 1)}
        if entry := numbers.get(typed.lstrip("0")):
            return entry.choices, True
        ending = f"; the numbers go up to {len(numbers)}" if numbers else ""
        raise UnderhallError(f"there is no number {typed[:_LONGEST_QUOTED]}{ending}")
    named = targets(typed, atlas)
    found = distinct(choice for choice in prompt.choices if choice.target in named)
    if found:
        # Naming a card or a far piece is no promise to give it away, or to walk there.
        return found, found[0].target in atlas.cells or found[0].weight in ("main", "plain")
    if found := distinct(c for c in prompt.choices if squeezed(c.label) == squeezed(typed)):
        return found, True
    if named:
        raise UnderhallError(_refusal(named, atlas, prompt.refusals))
    return [], False


def slip(typed: str, known: Sequence[str]) -> str:
    text = typed[:_LONGEST_QUOTED]
    spellings = {each.lower(): each for each in known}
    nearest = get_close_matches(text.lower(), spellings, n=1)
    advice = f"Did you mean {spellings[nearest[0]]!r}?" if nearest else "Type help to see what is."
    return f"{text!r} is not possible now. {advice}"


def _refusal(named: list[str], atlas: Atlas, refusals: dict[str, str]) -> str:
    for target in reversed(named):
        if target in refusals:
            return ink.unclicked(refusals[target])
    if named[0] in atlas.cells:
        return refusals.get("", "nothing can be done there now")
    if _POINT.fullmatch(named[0]):
        return f"{named[0]} is not on the map"
    return "nothing can be done with that now; look shows its card"
