"""Each text in the Python source is whole, can be extracted, and gets the holes that it names."""

import ast
import re
from string import Formatter

import pytest

from tools import words
from underhall.engine.errors import NO_SUCH

SOURCES = [file for file in words.sources() if file.suffix == ".py"]
TEXTS = {"_": [0], "N_": [0], "say": [0], "ngettext": [0, 1], "say_n": [0, 1], "pgettext": [1]}
TEXTS |= {"lazy": [0], "lazy_n": [0, 1], "problem": [0]}


def called(call):
    if isinstance(call.func, ast.Attribute):
        return "problem" if call.func.attr == "problem" else None
    return getattr(call.func, "id", None)


def is_text(node):
    return isinstance(node, ast.Call) and called(node) in TEXTS


def holes(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def call_faults(call):
    name = called(call)
    texts = [call.args[place] for place in TEXTS[name]]
    if not all(isinstance(text, ast.Constant) for text in texts):
        yield "its text is not written out, so it cannot be extracted"
        return
    wanted = set().union(*(holes(text.value) for text in texts))
    given = {keyword.arg for keyword in call.keywords}
    if not all(hole.isidentifier() for hole in wanted):
        yield "a hole has no plain name"
    elif name != "N_" and None not in given:
        counted = {"n"} if len(texts) == 2 else set()
        if wanted | counted != given | counted:
            yield f"its holes are {sorted(wanted)}, but it is given {sorted(given)}"
    if name.startswith("say") and any(text.value.count("*") % 2 for text in texts):
        yield "a star has no partner"


def is_glued(node):
    if isinstance(node, ast.FormattedValue):
        return is_text(node.value)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return any(is_text(side) and "say" not in called(side) for side in (node.left, node.right))
    return False


def faults(source):
    nodes = list(ast.walk(ast.parse(source)))
    marks = any(is_text(node) and called(node) == "_" for node in nodes)
    for node in nodes:
        if is_text(node):
            yield from ((node.lineno, fault) for fault in call_faults(node))
        elif is_glued(node):
            yield node.lineno, "a text is glued to another; give the whole sentence a hole"
        elif marks and isinstance(node, ast.Name) and (node.id, type(node.ctx)) == ("_", ast.Store):
            yield node.lineno, "`_` marks texts in this file, so it cannot be a variable too"


def test_every_text_is_sound():
    found = [
        f"{file.relative_to(words.ROOT)}:{line}: {fault}"
        for file in SOURCES
        if re.search(r"engine\.(words|spans|problems)", source := file.read_text(encoding="utf-8"))
        for line, fault in faults(source)
    ]
    assert not found, "\n".join(found)


def test_every_kind_of_name_has_its_sentence():
    call = re.compile(r"""\b(?:unknown|no_such|known_id|look_up|naming)\(\s*["']([^"']+)["']""")
    named = {kind for file in SOURCES for kind in call.findall(file.read_text(encoding="utf-8"))}
    assert "monster" in named
    assert named <= NO_SUCH.keys()


@pytest.mark.parametrize(
    "source",
    [
        '_(f"{hero} leaves.")',
        '_("{hero} leaves.", name=x)',
        '_("{} leaves.")',
        'say("*{hero} leaves.", hero=x)',
        'name + _(" leaves.")',
        "f\"{name} {_('leaves')}\"",
        '[_("a") for _ in b]',
    ],
)
def test_each_kind_of_unsound_text_is_found(source):
    assert len(list(faults(source))) == 1
