"""Forms for the editor, worked out from the structs, so that every key of a file can be set."""

import ast
import inspect
import textwrap
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec import inspect as types

Scalar = bool | int | str

_PROSE = 1000


class Field(Struct, kw_only=True):
    """A `group` has `fields`. A `list` has one, for each entry, and so has a `table` of named ones.
    A `row` has a fixed number of values, and a `point` is a row that names a square."""

    type: Literal[
        "text", "prose", "number", "switch", "choice", "point", "row", "list", "table", "group"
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


Dress = Callable[[type, Field], bool]
"""Adjusts a field of a struct, and says whether to keep it."""


def form(struct: type, dress: Dress = lambda _struct, _field: True) -> Field:
    return _field(types.type_info(struct), dress)


def _field(shape: types.Type, dress: Dress) -> Field:
    match shape:
        case types.Metadata():
            field = _field(shape.type, dress)
            if "tables" in (rule := shape.extra or {}):
                field.type, field.source = "choice", " ".join(rule["tables"])
                field.choices = list(filter(None, rule["also"]))
            return field
        case types.UnionType():
            return _field(next(t for t in shape.types if not isinstance(t, types.NoneType)), dress)
        case types.BoolType():
            return Field(type="switch")
        case types.IntType():
            return Field(type="number", least=shape.ge, most=shape.le)
        case types.FloatType():
            return Field(type="number")
        case types.StrType():
            long = (shape.max_length or 0) > _PROSE
            return Field(type="prose" if long else "text", most=shape.max_length)
        case types.LiteralType():
            return Field(type="choice", choices=[str(value) for value in shape.values if value])
        case types.TupleType():
            return Field(type="row", fields=[_field(each, dress) for each in shape.item_types])
        case types.VarTupleType() | types.ListType():
            return Field(type="list", fields=[_field(shape.item_type, dress)])
        case types.DictType():
            return Field(type="table", fields=[_field(shape.value_type, dress)])
        case types.StructType():
            fields = [_member(shape.cls, member, dress) for member in shape.fields]
            return Field(type="group", fields=[each for each in fields if dress(shape.cls, each)])
    raise TypeError(f"a form cannot hold {shape}")


def _member(struct: type, member: types.Field, dress: Dress) -> Field:
    field = _field(member.type, dress)
    field.key, field.required = member.encode_name, member.required
    field.label = field.key.replace("-", " ").capitalize()
    field.help = _docstrings(struct).get(member.name, "")
    field.default = member.default if isinstance(member.default, Scalar) else None
    return field


@cache
def _docstrings(struct: Any) -> dict[str, str]:
    """The string under each attribute. Python keeps it only in the source."""
    found: dict[str, str] = {}
    for kind in reversed(struct.__mro__[: struct.__mro__.index(msgspec.Struct)]):
        [body] = ast.parse(textwrap.dedent(inspect.getsource(kind))).body
        for line, under in pairwise(getattr(body, "body", [])):
            match line, under:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[name] = " ".join(text.replace("`", "").split())
    return found
