"""What the TOML parser and the decoder complain of, in words for people who are no programmers."""

import re

from msgspec import inspect as types

from underhall.engine.errors import no_such
from underhall.engine.problems import WHOLE_FILE, Place, Problem, Step, Text, lazy, verbatim
from underhall.engine.words import N_

_QUOTED = 80

_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_CURLY = "\u201c\u201d\u201e\u2018\u2019\u201a\u00ab\u00bb"
_CURLY_QUOTES = N_('a word processor has made the quotes curly; type straight ones, as in "this"')
_BAD_LINE = N_(
    'a line is a heading in square brackets, or a key and its value, as in title = "Cellar"'
)
_OPEN_QUOTE = N_("the text has no closing quote")
_UNSEEN = N_("there is a character here that cannot be seen; delete it")
HUGE_NUMBER = N_("a number in it is too large")
_SYNTAX = {
    "Invalid value": N_("a value is missing, or it is text that needs quotes round it"),
    "Invalid statement|Invalid initial character|Expected '='": _BAD_LINE,
    "Expected newline": N_('the line goes on after its end; a quote inside text is written \\"'),
    r"Expected '\]": N_("the heading has no closing bracket"),
    "Unclosed array": N_("the list lacks a comma or its closing bracket"),
    "Unclosed inline": N_("the entry lacks a comma or its closing brace"),
    "Cannot |Duplicate ": N_("this key or heading is given twice"),
    "Unescaped|Invalid hex|Escaped char": N_("a backslash inside text is written twice, as \\\\"),
    r"""Unterminated|Expected ["']['"]|\w+ (invalid )?character '\\n'""": _OPEN_QUOTE,
    "Illegal character|Found invalid": _UNSEEN,
    "Exceeds the limit": HUGE_NUMBER,
}
"""How each of tomllib's messages begins, and ours for it."""

KINDS = {
    "int": lazy("a whole number"),
    "float": lazy("a number"),
    "str": lazy("text"),
    "bool": lazy("true or false"),
    "array": lazy("a list"),
    "object": lazy("a table"),
    "null": lazy("nothing"),
    "date": lazy("a date"),
    "datetime": lazy("a date"),
    "time": lazy("a time"),
}
"""Of values, by msgspec's names for them."""

MISSING_KEY = N_("missing key `{key}`")
_DECODING = {
    r"Object contains unknown field (?P<key>.*)": N_("unknown key {key}"),
    r"Object missing required field `(?P<key>.*)`": MISSING_KEY,
    r"Expected `\w+` of length >= 1": N_("it cannot be empty"),
    r"Expected `str` of length <= 1": N_("it must be a single character"),
    r"Expected `str` of length <= (?P<most>\d+)": N_(
        "it is longer than the limit of {most} characters"
    ),
    r"Expected `str` of length >= (?P<least>\d+)": N_("it needs at least {least} characters"),
    r"Expected `str` matching regex .*": N_("it is not written as it should be"),
    r"Expected `\w+` of (?:length <=|at most length) (?P<most>\d+).*": N_(
        "it can have at most {most} entries"
    ),
    r"Expected `\w+` of (?:length >=|at least length) (?P<least>\d+).*": N_(
        "it needs at least {least} entries"
    ),
    r"Expected `\w+` of length (?P<count>\d+).*": N_("it needs exactly {count} values"),
    r"Expected `\w+` >= (?P<least>\S+)": N_("it cannot be less than {least}"),
    r"Expected `\w+` <= (?P<most>\S+)": N_("it cannot be more than {most}"),
    r"Invalid (?:enum )?value (?P<value>.{,60}).*": N_("there is no choice {value}"),
    r"(?:Integer value|Number) out of range": N_("the number is too large"),
    r"Input data was truncated": N_("it stops short of its end"),
    r"JSON is malformed: .*\(byte (?P<byte>\d+)\)": N_("it cannot be read from byte {byte} on"),
}
"""Each of msgspec's messages, and ours for it. Its groups fill our holes."""


def of_syntax(error: ValueError, text: str) -> Problem:
    """With the line that the parser names, and any character that cannot be seen spelled out."""
    said, position = str(error), _POSITION.search(str(error))
    cause = next((ours for theirs, ours in _SYNTAX.items() if re.match(theirs, said)), _BAD_LINE)
    if position is None:
        return Problem(WHOLE_FILE, Text(cause))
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
    quoting = lazy(
        "{cause} (at line {line}, column {column}): {text!r}",
        cause=Text(cause),
        line=number,
        column=column,
        text=line[:_QUOTED],
    )
    return Problem(WHOLE_FILE, quoting, line=number)


def _has_curly_quotes(line: str, column: int, cause: str) -> bool:
    """In place of straight ones. Inside text they are as good as any other character."""
    suspect = line.rstrip(" ,]}")[-1:] if cause == _OPEN_QUOTE else line[column - 1 : column]
    return bool(suspect) and suspect in _CURLY


def of_decoding(error: Exception, shape: type | None = None) -> Problem:
    """The `shape` that was being decoded lets it offer the choices."""
    said, _at, path = str(error).partition(" - at `")
    place = _place(path.rpartition("$")[2].strip("`"))
    given = re.fullmatch("Invalid enum value '(.*)'", said)
    if given and shape and isinstance(choices := _type_at(shape, place), types.LiteralType):
        return Problem(place, no_such("choice", given[1], map(str, choices.values)))
    return Problem(place, _decoding_cause(said))


def expected(wanted: Text, given: Text | str) -> Text:
    return lazy("expected {wanted}, not {given}", wanted=wanted, given=given)


def _place(path: str) -> Place:
    """Of a path such as `.rooms[2].ground`, which counts from 0 and has `[...]` for any key."""
    steps: list[Step] = []
    for index, key in re.findall(r"\[(\d+)]|\.([^.[]+)", path.replace("[...]", "")):
        steps.append(int(index) + 1 if index else key)
    return Place(*steps)


def _decoding_cause(said: str) -> Text:
    if kinds := re.fullmatch(r"Expected `([\w |]+)`, got `(\w+)`", said):
        given = lazy("a fraction") if kinds[2] == "float" else _kind(kinds[2])
        return expected(_any_of(kinds[1].split(" | ")), given)
    for theirs, ours in _DECODING.items():
        if found := re.fullmatch(theirs, said, re.DOTALL):
            return Text(ours, tuple(found.groupdict().items()))
    return verbatim(said)


def _kind(name: str) -> Text:
    return KINDS.get(name, verbatim(name))


def _any_of(names: list[str]) -> Text:
    """A file cannot say "null", so that is not offered beside another kind."""
    wanted, *others = [_kind(name) for name in names if name != "null"] or [KINDS["null"]]
    for other in others:
        wanted = lazy("{first} or {last}", first=wanted, last=other)
    return wanted


def _type_at(shape: type, place: Place) -> types.Type | None:
    found: types.Type | None = types.type_info(shape)
    for step in place.steps:
        if isinstance(found, types.UnionType):
            found = found.types[0]
        if isinstance(found, types.StructType):
            found = next((each.type for each in found.fields if each.encode_name == step), None)
        else:
            found = getattr(found, "item_type", None)
    return found
