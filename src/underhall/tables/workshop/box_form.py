"""The form for a game's box, with its keys put into words."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from underhall.engine import boxes, catalogue, content
from underhall.workshop import box_parts, forms
from underhall.workshop.forms import Field

Wordings = dict[str, dict[str, str]]
ANY_GAME = "any"


@cache
def wordings() -> dict[str, Wordings]:
    return content.read(Path(__file__).with_suffix(".toml"), dict[str, Wordings])


@cache
def box_form(game: str) -> Field:
    words = wordings()[ANY_GAME] | wordings().get(game, {})

    def adjust(struct: type, field: Field) -> bool:
        if wording := forms.wording_for(struct, field.key, words):
            field.label, _bar, field.help = wording.partition(" | ")
        return True

    return forms.form(type(boxes.standard(catalogue.games()[game])), adjust)


def unnamed_entries(game: str) -> set[str]:
    """The ids in the game's own box that have no name beside them, such as a deck's."""
    return set(_unnamed(box_form(game), box_parts.standard(game)))


def _unnamed(field: Field, value: object) -> Iterator[str]:
    if not isinstance(value, dict):
        return
    if field.type == "group":
        for member in field.fields:
            yield from _unnamed(member, value.get(member.key))
        return
    for key, entry in value.items():
        if not (isinstance(entry, dict) and "name" in entry):
            yield key
        yield from _unnamed(field.fields[0], entry)
