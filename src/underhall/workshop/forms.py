"""Forms for the editor, worked out from the structs, so that every key of a file can be set.

A form is built in English, and `translated` as it is sent. tools/words.py gathers its `texts`.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec import inspect as types
from msgspec.structs import replace

from underhall.dungeon.script.vocabulary import If, Moment, Rule, Then, When
from underhall.engine.words import translate_in

T = TypeVar("T")
Scalar = bool | int | str

CONTEXT = "form"
"""In the catalogues. A label such as "Attack" is not the verb on a button."""

_LONGEST_LINE = 1000
"""A text that may be longer gets a box of several lines."""

RuleType = Literal["rule", "when", "moment", "if", "then"]
RULE_TYPES: dict[type, RuleType] = {
    Rule: "rule", When: "when", Moment: "moment", If: "if", Then: "then",
}  # fmt: skip
"""A form only marks where these stand. Their fields are sent once, in `grammar.py`."""


class Field(Struct, kw_only=True):
    """A value of a file, and how to edit it.

    A `group` has a field for each key. A `list`, and a `table` of named entries, have one field
    that serves every entry. A `row` has a fixed number of values; a `point` is a row for a square.
    A `name` is what a rule calls something by, and its `source` has the sorts that it may be of.
    An `id` is made up by the editor, and is not shown.
    """

    type: Literal[
        "text", "prose", "number", "switch", "choice", "point", "row", "list", "table", "group",
        "name", "id", "rule", "when", "moment", "if", "then",
    ]  # fmt: skip
    key: str = ""
    label: str = ""
    help: str = ""
    required: bool = False
    default: Scalar | None = None
    least: int | None = None
    most: int | None = None
    choices: list[str] = []
    source: str = ""
    """The things to choose among, if they are the box's or the quest's own."""
    names: str = ""
    """The source that this field gives a name to, so that a new name can be passed on."""
    only: list[str] = []
    """If any, the values of `kind` beside it with which it applies."""
    fields: list["Field"] = []


Adjust = Callable[[type, Field], bool]
"""Adjusts a field of a struct, and says whether to keep it."""


def form(struct: type, adjust: Adjust) -> Field:
    shape = types.type_info(struct)
    assert isinstance(shape, types.StructType)
    return _group(shape, adjust)


def wording_for(struct: type, key: str, wordings: Mapping[str, Mapping[str, T]]) -> T | None:
    """`wordings` go by a struct's name in lower case. It may have those of one that it extends."""
    for kind in struct.__mro__:
        if wording := wordings.get(kind.__name__.lower(), {}).get(key):
            return wording
    return None


def spelled(key: str) -> str:
    """A key or an id as an English label."""
    return key.replace("-", " ").capitalize()


def name_of(key: str) -> str:
    return translate_in(CONTEXT, spelled(key))


def translated(field: Field) -> Field:
    return replace(
        field,
        label=translate_in(CONTEXT, field.label),
        help=translate_in(CONTEXT, field.help),
        fields=[translated(each) for each in field.fields],
    )


def choices(field: Field) -> Iterator[str]:
    """The ids that it and the fields within it offer by themselves."""
    yield from field.choices
    for each in field.fields:
        yield from choices(each)


def texts(field: Field) -> Iterator[str]:
    yield from filter(None, [field.label, field.help, *map(spelled, field.choices)])
    for each in field.fields:
        yield from texts(each)


def _field(shape: types.Type, adjust: Adjust) -> Field:
    match shape:
        case types.Metadata():
            field, rule = _field(shape.type, adjust), shape.extra or {}
            if "tables" in rule:  # it is marked with `content.naming`
                field.type, field.source = "choice", " ".join(rule["tables"])
                field.choices = list(filter(None, rule["also"]))
            elif "sorts" in rule:  # it is marked with `vocabulary.of`
                field.type, field.source = "name", rule["sorts"]
            return field
        case types.UnionType():
            first, *others = (t for t in shape.types if not isinstance(t, types.NoneType))
            field = _field(first, adjust)
            if field.type == "name" and others:
                field.source += " square"
            return field
        case types.TupleType():
            return Field(type="row", fields=[_field(each, adjust) for each in shape.item_types])
        case types.VarTupleType() | types.ListType():
            return Field(type="list", fields=[_field(shape.item_type, adjust)])
        case types.DictType():
            return Field(type="table", fields=[_field(shape.value_type, adjust)])
        case types.StructType() if shape.cls in RULE_TYPES:
            return Field(type=RULE_TYPES[shape.cls])
        case types.StructType():
            return _group(shape, adjust)
    return _plain_field(shape)


def _group(shape: types.StructType, adjust: Adjust) -> Field:
    fields = [_member(member, adjust) for member in shape.fields]
    return Field(type="group", fields=[each for each in fields if adjust(shape.cls, each)])


def _plain_field(shape: types.Type) -> Field:
    match shape:
        case types.BoolType():
            return Field(type="switch")
        case types.IntType():
            return Field(type="number", least=shape.ge, most=shape.le)
        case types.FloatType():
            return Field(type="number")
        case types.StrType():
            long = (shape.max_length or 0) > _LONGEST_LINE
            return Field(type="prose" if long else "text", most=shape.max_length)
        case types.LiteralType():
            return Field(type="choice", choices=[str(value) for value in shape.values if value])
    raise TypeError(f"a form cannot hold {shape}")


def _member(member: types.Field, adjust: Adjust) -> Field:
    field = _field(member.type, adjust)
    field.key, field.required = member.encode_name, member.required
    field.label = spelled(field.key)
    field.default = member.default if isinstance(member.default, Scalar) else None
    return field
