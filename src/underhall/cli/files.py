"""The files that a command is given, looked at before it starts so that no work is wasted."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from underhall.engine import content, writing
from underhall.engine.errors import BadFile
from underhall.engine.words import _


def quest_text(path: str | Path) -> str:
    """Of a quest or a campaign. Another file of ours, given by mistake, is called what it is."""
    from underhall.workshop import checking, formats

    text = content.read_text(path, content.MAX_TOML_BYTES)
    if not text.strip():
        raise BadFile(_("{file}: it is empty", file=path))
    formats.refuse_unless_ours(str(path), text)
    if text.lstrip().startswith("{"):
        raise BadFile(
            _(
                "{file}: it is not a quest file; if it is a save, open it with play --resume",
                file=path,
            )
        )
    table = content.parse_toml(text, path)
    if checking.kind_of(table) == "box" and any(isinstance(v, dict) for v in table.values()):
        raise BadFile(
            _("{file}: it has no map or goal; if it is a box file, give it with --box", file=path)
        )
    return text


def check(outputs: Iterable[Path | None], inputs: Iterable[str | Path | None], force: bool) -> None:
    """`force` allows an existing file to be replaced, but never one that the command reads.

    None stands for a flag that was not given. An input may also be a bundled id.
    """
    sources = [Path(name) for name in dict.fromkeys(inputs) if name and os.path.isfile(name)]
    named: list[Path] = []
    for output in filter(None, outputs):
        writing.check(output)
        if os.path.isfile(output) and any(_same(output, each) for each in _with_quests(sources)):
            raise BadFile(_("{file}: that is a file being read; name another", file=output))
        if writing.is_stream(output):
            continue
        if any(_same(output, other) for other in named):
            raise BadFile(
                _("{file}: it is named for two results; give each a file of its own", file=output)
            )
        if os.path.exists(output) and not force:
            raise BadFile(
                _(
                    "{file} already exists; add --force to replace it, or name a new file",
                    file=output,
                )
            )
        named.append(output)


def _same(one: Path, other: Path) -> bool:
    if os.path.exists(one) and os.path.exists(other):
        return one.samefile(other)
    return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))


def _with_quests(sources: list[Path]) -> Iterator[Path]:
    """A campaign is read with the quests that it names."""
    for source in sources:
        yield source
        try:
            quests = content.read_toml(source).get("quests")
        except BadFile:  # it is no campaign, and its own reader says what is wrong with it
            continue
        if isinstance(quests, list):
            named = (source.parent / str(name).replace("\\", "/") for name in quests)
            yield from filter(os.path.isfile, named)
