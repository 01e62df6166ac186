"""Gathers every marked text with Babel, and builds a catalogue of each language.

`src/underhall/locales/underhall.pot` gets the texts, and each `.po` beside it becomes the `.json`
that the server and the browser read.
"""

import gettext
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import msgspec
from babel.messages import Catalog, extract, pofile

from underhall.engine import words

ROOT = Path(__file__).parents[1]

KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("_", "N_", "gettext", "say", "rich")),
    **dict.fromkeys(("ngettext", "say_n"), (1, 2)),
    "pgettext": ((1, "c"), 2),
}

TEXT_KEYS = frozenset(
    [
        *("name", "title", "summary", "story", "note", "text", "victory", "defeat", "says"),
        *("key", "deed", "help", "label", "calling"),
    ]
)
"""In a bundled TOML file, the keys whose values people read."""
ALL_TEXT = ("lore.toml", "box_form.toml", "tales.toml")
"""The files in which they read every value."""


def _extract_toml(
    file: IO[bytes], *_: Any, **_options: Any
) -> Iterator[tuple[int, None, str, list[str]]]:
    every = Path(file.name).name in ALL_TEXT
    for text in _texts(tomllib.load(file), wanted=every, every=every):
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


_METHODS: dict[str, Any] = {
    ".py": "python",
    ".ts": "javascript",
    ".tsx": "javascript",
    ".html": "jinja2.ext:babel_extract",
    ".toml": _extract_toml,
}
_JINJA_OPTIONS = {"silent": "false", "trimmed": "true"}


def sources() -> list[Path]:
    files = [*(ROOT / "src").rglob("*"), *(ROOT / "web" / "src").rglob("*")]
    return sorted(f for f in files if f.suffix in _METHODS and "static" not in f.parts)


def template() -> Catalog:
    found = Catalog(project="Underhall", charset="utf-8")
    for file in sources():
        # A .ts file has type arguments where a .tsx file has tags.
        options: dict[str, Any] = {"jsx": file.suffix == ".tsx", "template_string": True}
        options |= _JINJA_OPTIONS
        texts = extract.extract_from_file(_METHODS[file.suffix], file, KEYWORDS, (), options)
        for line, text, _comments, context in texts:
            found.add(text, locations=[(file.relative_to(ROOT).as_posix(), line)], context=context)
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
