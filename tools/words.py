"""Gathers every marked text with Babel, and builds a catalogue of each language.

`src/underhall/locales/underhall.pot` gets the texts, and each `.po` beside it becomes the `.json`
that the server and the browser read.
"""

import gettext
import io
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import msgspec
from babel.messages import Catalog, extract, pofile

from underhall.engine import catalogue, rulebook, words
from underhall.tables.workshop.box_form import box_form, unnamed_entries
from underhall.workshop import forms, kits
from underhall.workshop.quest_form import quest_form

ROOT = Path(__file__).parents[1]

KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("_", "N_", "gettext", "say", "rich", "lazy", "problem")),
    **dict.fromkeys(("ngettext", "say_n", "lazy_n"), (1, 2)),
    "pgettext": ((1, "c"), 2),
}

TEXT_KEYS = frozenset(
    [
        *("name", "title", "summary", "story", "note", "text", "victory", "defeat", "says"),
        *("key", "deed", "help", "label", "calling", "goal", "printed", "needed", "unconfirmed"),
        *("say", "ask", "choices", "answer", "brief", "set", "add", "flag", "condition"),
    ]
)
"""In a bundled TOML file, the keys whose values people read."""
ALL_TEXT = ("scenarios.toml",)
"""The files in which they read every value."""
GENERATOR = ("themes.toml", "generator.toml")
"""The files in which they read every value but the ids."""


def _extract_toml(
    file: IO[bytes], *_: Any, **_options: Any
) -> Iterator[tuple[int, None, str, list[str]]]:
    name = Path(file.name).name
    if name.endswith("_form.toml"):  # `_form_texts` has these
        return
    every = name in (*ALL_TEXT, *GENERATOR)
    for text in _texts(tomllib.load(file), wanted=every, every=every):
        if not (name in GENERATOR and re.fullmatch("[a-z-]+", text)):
            yield 1, None, text, []


def _texts(value: object, wanted: bool, every: bool) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _texts(each, every or key in TEXT_KEYS, every)
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each, wanted, every)
    elif wanted and isinstance(value, str) and value.strip():
        yield value.strip()


_SCRIPT_CALL = re.compile(rf"\b({'|'.join(KEYWORDS)})\(\s*[\"']")


def _extract_script(file: IO[bytes], *_: Any, **_options: Any) -> Iterator[Any]:
    """Babel reads each call apart. In a whole file it skips one that fills another's hole."""
    source = file.read().decode()
    for call in _SCRIPT_CALL.finditer(source):
        rest = io.BytesIO(source[call.start() :].encode())
        line = source.count("\n", 0, call.start()) + 1
        yield next(extract.extract_javascript(rest, KEYWORDS, (), {"jsx": True}, line))


def _extract_rule_titles(file: IO[bytes], *_: Any, **_options: Any) -> Iterator[Any]:
    """A rules page stays in English, but a roll with real dice is named for its rule."""
    for section in rulebook.sections(Path(file.name)):
        if section.rule:
            yield 1, None, section.title, []


_METHODS: dict[str, Any] = {
    ".py": "python",
    ".ts": _extract_script,
    ".tsx": _extract_script,
    ".html": "jinja2.ext:babel_extract",
    ".toml": _extract_toml,
    ".md": _extract_rule_titles,
}
_JINJA_OPTIONS = {"silent": "false", "trimmed": "true"}


def sources() -> list[Path]:
    files = [file for top in ("src", "web/src", "docs/rules") for file in (ROOT / top).rglob("*")]
    return sorted(f for f in files if f.suffix in _METHODS and "static" not in f.parts)


def texts_in(file: Path) -> list[Any]:
    """Each as its line, the text or its two forms, its comments and its context."""
    return extract.extract_from_file(_METHODS[file.suffix], file, KEYWORDS, (), _JINJA_OPTIONS)


def _form_texts() -> Iterator[str]:
    """The editor's labels, many of which are spelled out from a struct's keys and a box's ids."""
    for kit in kits.kits().values():
        yield from forms.texts(quest_form(kit.kinds(kit.standard())))
    for game in catalogue.games().values():
        if game.box:
            yield from forms.texts(box_form(game.id))
            yield from map(forms.spelled, sorted(unnamed_entries(game.id)))


def template() -> Catalog:
    found = Catalog(project="Underhall", charset="utf-8")
    for file in sources():
        for line, text, _comments, context in texts_in(file):
            found.add(text, locations=[(file.relative_to(ROOT).as_posix(), line)], context=context)
    for text in _form_texts():
        found.add(text, context=forms.CONTEXT)
    return found


def compiled(language: Catalog) -> bytes:
    """A text that is not translated yet is left out, and so shows in English."""
    form, messages = gettext.c2py(language.plural_expr), {}
    for message in language:
        source, target = _forms(message.id), _forms(message.string)
        if source[0] and all(target) and not message.fuzzy:
            context = f"{message.context}{words.CONTEXT_GLUE}" if message.context else ""
            messages[context + source[0]] = target
    return msgspec.json.encode(words.Catalogue([form(n) for n in range(200)], messages))


def _forms(text: Any) -> list[str]:
    return list(text) if isinstance(text, list | tuple) else [text or ""]


def main() -> None:
    words.LOCALES.mkdir(exist_ok=True)
    with (words.LOCALES / "underhall.pot").open("wb") as file:
        pofile.write_po(file, template(), width=100)
    for source in words.LOCALES.glob("*.po"):
        with source.open("rb") as file:
            source.with_suffix(".json").write_bytes(compiled(pofile.read_po(file)))


if __name__ == "__main__":
    main()
