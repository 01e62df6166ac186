"""The checker's problems in the words of the editor's forms, and not of the file."""

from collections.abc import Mapping
from dataclasses import replace

from underhall.dungeon import references
from underhall.dungeon.script import checks
from underhall.engine import complaints
from underhall.engine.problems import OtherFile, Place, Problem, Row, Text, Wording
from underhall.engine.words import N_, _, translate
from underhall.workshop import grammar
from underhall.workshop.forms import Field, name_of

_ENTRIES = {
    "answers": N_("Answer {number}"),
    "attacks": N_("Attack {number}"),
    "chains": N_("Chain {number}"),
    "chests": N_("Chest {number}"),
    "doors": N_("Door {number}"),
    "furniture": N_("Furniture {number}"),
    "gear": N_("Gear {number}"),
    "goals": N_("Further goal {number}"),
    "levers": N_("Lever {number}"),
    "links": N_("Link {number}"),
    "monsters": N_("Monster {number}"),
    "people": N_("Person {number}"),
    "quests": N_("Quest {number}"),
    "rooms": N_("Room {number}"),
    "rules": N_("Rule {number}"),
    "tiles": N_("Tile {number}"),
    "traps": N_("Trap {number}"),
    "walls": N_("Extra wall {number}"),
}
"""What one entry of each list is called."""

_WITHOUT_KEYS = {
    complaints.MISSING_KEY: N_("fill in `{key}`"),
    references.FOREIGN_KEY: N_("this game has no use for `{key}`"),
    references.GOAL_NEEDS_KEY: N_("{kind!r} needs `{key}`"),
    references.GOAL_IGNORES_KEY: N_("{kind!r} has no use for `{key}`"),
    checks.WRONG_MOMENT: N_("`{key}` does not go with what sets this rule off"),
}
"""A form has fields, so these texts are put without the word "key"."""


def worded(
    problems: list[Problem], form: Field | None, table: object, titles: dict[str, str]
) -> list[str]:
    """`table` is the file's data, and `titles` has those of other files that they may speak of."""
    shapes, found = grammar.shapes(), []
    for each in problems:
        is_blank = each.severity == "error" and _value_at(table, each.place) in ("", [""])
        wording = _FormWording(form, shapes, each.place, titles)
        said = wording.message(each.place.problem("fill it in") if is_blank else each)
        found.append(said[:1].upper() + said[1:])  # one that has no place begins in lower case
    return found


def _value_at(value: object, place: Place) -> object:
    for step in place.steps:
        if isinstance(step, int) and isinstance(value, list) and step <= len(value):
            value = value[step - 1]
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value


class _FormWording(Wording):
    def __init__(
        self, form: Field | None, shapes: Mapping[str, Field], place: Place, titles: dict[str, str]
    ) -> None:
        """A key is looked for among the fields at `place`, and then at the top of the form."""
        self._form, self._shapes, self._titles = form, shapes, titles
        self._here = self._walk(place)[0]

    def other_file(self, other: OtherFile) -> str:
        if other.file not in self._titles:
            return _("{file} is not in the workshop. It may have been deleted.", file=other.file)
        said = _FormWording(None, {}, other.problem.place, {}).message(other.problem)
        return f"{self._titles[other.file]}: {said}"

    def place(self, place: Place) -> str:
        return ", ".join(self._walk(place)[1])

    def key(self, key: str) -> str:
        field = self._member(self._here, key) or self._member(self._form, key)
        return _("“{label}”", label=_label(field, key))

    def text(self, text: Text) -> str:
        return super().text(replace(text, template=_WITHOUT_KEYS.get(text.template, text.template)))

    def _walk(self, place: Place) -> tuple[Field | None, list[str]]:
        """The field at a place, and the labels on the way to it."""
        field, key, labels = self._form, "", []
        for step in place.steps:
            if isinstance(step, Row):
                labels.append(_("Row {number}", number=step.number))
            elif isinstance(step, str):
                field, key = self._member(field, step), step
                labels.append(_label(field, key))
            else:
                # A list within a list has no key, so its number stands alone.
                labels.append(_entry(key, labels.pop(), step) if key else str(step))
                key = ""
                if field and field.type == "list":
                    field = field.fields[0]
        return field, labels

    def _member(self, field: Field | None, key: str) -> Field | None:
        if field is None:
            return None
        if field.type == "table":
            return field.fields[0]
        members = self._shapes.get(field.type, field).fields
        return next((each for each in members if each.key == key), None)


def _entry(key: str, label: str, number: int) -> str:
    """Of the list that has this key and this label."""
    return translate(_ENTRIES[key], number=number) if key in _ENTRIES else f"{label} {number}"


def _label(field: Field | None, key: str) -> str:
    """A key that has no field of its own, such as the id of a box's entry, is spelled out."""
    return field.label if field and field.label else name_of(key)
