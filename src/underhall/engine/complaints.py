"""What the TOML parser and the decoder complain of, in words for people who are no programmers."""

import re

from msgspec import inspect as types

from underhall.engine.errors import unknown

_QUOTED = 80

_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_CURLY = "\u201c\u201d\u201e\u2018\u2019\u201a\u00ab\u00bb"
_CURLY_QUOTES = 'a word processor has made the quotes curly; type straight ones, as in "this"'
_BAD_LINE = 'a line is a heading in square brackets, or a key and its value, as in title = "Cellar"'
_OPEN_QUOTE = "the text has no closing quote"
_UNSEEN = "there is a character here that cannot be seen; delete it"
_SYNTAX = {
    "Invalid value": "a value is missing, or it is text that needs quotes round it",
    "Invalid statement|Invalid initial character|Expected '='": _BAD_LINE,
    "Expected newline": 'the line goes on after its end; a quote inside text is written \\"',
    r"Expected '\]": "the heading has no closing bracket",
    "Unclosed array": "the list lacks a comma or its closing bracket",
    "Unclosed inline": "the entry lacks a comma or its closing brace",
    "Cannot |Duplicate ": "this key or heading is given twice",
    r"Unescaped|Invalid hex|Escaped char": "a backslash inside text is written twice, as \\\\",
    r"""Unterminated|Expected ["']['"]|\w+ (invalid )?character '\\n'""": _OPEN_QUOTE,
    "Illegal character|Found invalid": _UNSEEN,
    "Exceeds the limit": "a number in it is too large",
}

_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "nothing",
    "date": "a date",
    "datetime": "a date",
    "time": "a time",
}
_DECODING = {
    r"Object contains unknown field (.*)": r"unknown key \1",
    r"Object missing required field (.*)": r"missing key \1",
    r"Expected `\w+` of length >= 1": "it cannot be empty",
    r"Expected `str` of length <= 1": "it must be a single character",
    r"Expected `str` of length <= (\d+)": r"it is longer than the limit of \1 characters",
    r"Expected `str` of length >= (\d+)": r"it needs at least \1 characters",
    r"Expected `str` matching regex .*": "it is not written as it should be",
    r"Expected `\w+` of (?:length <=|at most length) (\d+).*": r"it can have at most \1 entries",
    r"Expected `\w+` of (?:length >=|at least length) (\d+).*": r"it needs at least \1 entries",
    r"Expected `\w+` of length (\d+).*": r"it needs exactly \1 values",
    r"Expected `\w+` >= (\S+)": r"it cannot be less than \1",
    r"Expected `\w+` <= (\S+)": r"it cannot be more than \1",
    r"Invalid (?:enum )?value (.{,60}).*": r"there is no choice \1",
    r"(?:Integer value|Number) out of range": "the number is too large",
    r"Input data was truncated": "it stops short of its end",
    r"JSON is malformed: .*\(byte (\d+)\)": r"it cannot be read from byte \1 on",
}


def of_syntax(error: ValueError, text: str) -> str:
    """With the line that the parser names, and any character that cannot be seen spelled out."""
    said, position = str(error), _POSITION.search(str(error))
    cause = next((ours for theirs, ours in _SYNTAX.items() if re.match(theirs, said)), _BAD_LINE)
    if position is None:
        return cause
    lines = text.split("\n")
    if position[1]:
        number, column = int(position[1]), int(position[2])
    else:
        number = text.rstrip().count("\n") + 1
        column = len(lines[number - 1]) + 1
    line = lines[number - 1]
    if _has_curly_quotes(line, column, cause):
        cause = _CURLY_QUOTES
    elif not line[column - 1 : column].isprintable():  # as a word processor's no-break space
        cause = _UNSEEN
    return f"{cause} (at line {number}, column {column}): {line[:_QUOTED]!r}"


def _has_curly_quotes(line: str, column: int, cause: str) -> bool:
    """In place of straight ones. Inside text they are as good as any other character."""
    suspect = line.rstrip(" ,]}")[-1:] if cause == _OPEN_QUOTE else line[column - 1 : column]
    return bool(suspect) and suspect in _CURLY


def of_decoding(error: Exception, shape: type | None = None) -> str:
    """With the place first, and entries counted from 1. A `shape` lets it offer the choices."""
    said, _, path = str(error).partition(" - at `")
    path = path.rpartition("$")[2].strip("`.")
    cause = _with_choices(said, _type_at(shape, path)) or _decoding_cause(said)
    place = re.sub(r"\[(\d+)]", lambda m: f" #{int(m[1]) + 1}", path.replace("[...]", ""))
    return f"{place.replace('.', ', ')}: {cause}" if place else cause


def _decoding_cause(said: str) -> str:
    if kinds := re.fullmatch(r"Expected `([\w |]+)`, got `(\w+)`", said):
        wanted = [_KINDS.get(kind, kind) for kind in kinds[1].split(" | ") if kind != "null"]
        given = "a fraction" if kinds[2] == "float" else _KINDS.get(kinds[2], kinds[2])
        return f"expected {' or '.join(wanted) or _KINDS['null']}, not {given}"
    for theirs, ours in _DECODING.items():
        if found := re.fullmatch(theirs, said, re.DOTALL):
            return found.expand(ours)
    return said


def _with_choices(said: str, shape: types.Type | None) -> str:
    given = re.fullmatch("Invalid enum value '(.*)'", said)
    if given and isinstance(shape, types.LiteralType):
        return unknown("choice", given[1], map(str, shape.values))
    return ""


def _type_at(shape: type | None, path: str) -> types.Type | None:
    """The type of the value at a decoder's path, such as `rooms[2].ground`."""
    found = types.type_info(shape) if shape else None
    for step in re.findall(r"\[.*?]|[^.[]+", path):
        if isinstance(found, types.UnionType):
            found = found.types[0]
        if isinstance(found, types.StructType):
            found = next((each.type for each in found.fields if each.encode_name == step), None)
        else:
            found = getattr(found, "item_type", None)
    return found
