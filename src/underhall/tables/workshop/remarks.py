"""The checker's findings in the words of the editor's forms, and not of the file."""

import re

from underhall.dungeon.findings import Finding
from underhall.workshop.forms import Field

_STEP = r"[\w-]+(?: #?\d+)*"
_PLACE = re.compile(rf"({_STEP}(?:, {_STEP})*): (.*)", re.DOTALL)
_ENTRY = re.compile(r"\b([a-z-]+) #(\d+)")
_KEY = re.compile(r"(?:the key )?`([\w-]+)`")
_OTHER_FILE = re.compile(r"((?:quests #\d+: )?)([^:]+\.toml): (.*)", re.DOTALL)
_ONE_OF = {
    "furniture": "Furniture",
    "gear": "Gear",
    "people": "Person",
    "walls": "Extra wall",
}


def worded(finding: Finding, form: Field | None, titles: dict[str, str]) -> str:
    """`titles` has those of the other files that it may speak of."""
    said = _worded(finding.message, form, titles)
    return said[:1].upper() + said[1:]


def _worded(message: str, form: Field | None, titles: dict[str, str]) -> str:
    if other := _OTHER_FILE.fullmatch(message):
        place, file, cause = other.groups()
        if file not in titles:
            return _entries(f"{place}{file} is not in the workshop. It may have been deleted.")
        return f"{_entries(place)}{titles[file]}: {_worded(cause, None, {})}"
    placed = _PLACE.fullmatch(message)
    steps, cause = (placed[1].split(", "), placed[2]) if placed else ([], message)
    field, labels = form, []
    for step in steps:
        key, _, number = step.partition(" ")
        field = _member(field, key)
        labels.append(_entries(step) if number else _label(field, key))
        if number and field and field.type == "list":
            field = field.fields[0]
    cause = re.sub(r"^missing key (`.*`)$", r"fill in \1", cause)
    if not cause.startswith("unknown key"):  # no form has a field for it
        cause = _KEY.sub(lambda key: _quoted(key[1], field, form), cause)
    cause = _entries(cause)
    return f"{', '.join(labels)}: {cause}" if labels else cause


def _member(field: Field | None, key: str) -> Field | None:
    if field is None:
        return None
    if field.type == "table":
        return field.fields[0]
    return next((each for each in field.fields if each.key == key), None)


def _label(field: Field | None, key: str) -> str:
    return field.label if field and field.label else key.replace("-", " ").capitalize()


def _quoted(key: str, *near: Field | None) -> str:
    field = next(filter(None, (_member(each, key) for each in near)), None)
    return f"“{_label(field, key)}”"


def _entries(text: str) -> str:
    """`doors #2` becomes `Door 2`."""

    def one(entry: re.Match[str]) -> str:
        return f"{_ONE_OF.get(entry[1]) or _label(None, entry[1].removesuffix('s'))} {entry[2]}"

    return _ENTRY.sub(one, text)
