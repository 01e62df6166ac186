"""The form for a game's box, with its keys put into words."""

from functools import cache
from pathlib import Path

from underhall.engine import content
from underhall.workshop import forms
from underhall.workshop.forms import Field

Wordings = dict[str, dict[str, str]]


@cache
def wordings() -> dict[str, Wordings]:
    return content.read(Path(__file__).with_suffix(".toml"), dict[str, Wordings])


def box_form(game: str, box: type) -> Field:
    structs = wordings().get(game, {})

    def dress(struct: type, field: Field) -> bool:
        for kind in struct.__mro__:
            if wording := structs.get(kind.__name__.lower(), {}).get(field.key):
                field.label, _, said = wording.partition(" | ")
                field.help = said or field.help
                break
        return True

    return forms.form(box, dress)
