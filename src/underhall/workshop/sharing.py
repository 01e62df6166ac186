"""A work as one file to give away, with all that it needs."""

from typing import Any, NamedTuple

from underhall.engine import boxes, catalogue, content, toml_text
from underhall.engine.errors import BadFile, bad_file, known_id
from underhall.engine.problems import WHOLE_FILE
from underhall.workshop import box_parts, checking, kits, library, uses, zips
from underhall.workshop.library import Library


class Package(NamedTuple):
    name: str
    data: bytes
    missing: list[str]
    """The quests that a campaign names, and that are not there to be packed."""


def package(shelf: Library, work: str) -> Package:
    """The file itself if it needs no other, and otherwise a zip."""
    text, name = shelf.text(work), f"{work}.toml"
    checked = checking.check_work(shelf, work, text)
    table, files, missing = checked.table or {}, {name: text}, []
    if checked.kind == "campaign":
        for path in uses.quest_files(table).values():
            try:
                files[path] = content.read_text(shelf.folder / path, content.MAX_TOML_BYTES)
            except BadFile:
                missing.append(path)
    if checked.kind != "box" and checked.game in kits.kits() and shelf.box(checked.game):
        with shelf.hiding_paths():
            box = _box_for(shelf, checked.game, list(files.values()))
        if box:
            files[f"{library.box_id(checked.game)}.toml"] = box
    if len(files) == 1:
        return Package(name, text.encode(), missing)
    name = f"{library.slug(str(table.get('title') or work))}.zip"
    return Package(name, zips.pack(name, files), missing)


def house_rule(text: str, file: str, name: str) -> Package:
    """One house rule of a box, as a small box file of its own. `file` is for messages."""
    table = checking.table_of(text, file)
    rules = table.get(boxes.HOUSE_RULES)
    if not rules or not isinstance(rules, dict):
        raise bad_file(file, WHOLE_FILE.problem("it has no house rules"))
    game = kits.named_kit(table.get("game", ""), file).game
    name = known_id("house rule", name, rules)
    shared = toml_text.dumps(box_parts.house_rule(table, game, name))
    boxes.merged(catalogue.games()[game], shared, file)  # nobody is given one that is unsound
    return Package(f"house-rule-{library.slug(name)}.toml", shared.encode(), [])


def _box_for(shelf: Library, game: str, texts: list[str]) -> str:
    """What the quests name of the user's box. All of it, if they cannot be played with less."""
    whole = shelf.text(library.box_id(game))
    named = {name for text in texts for name in uses.box_ids(_table(text), possible=True)}
    part = box_parts.needed(_table(whole), game, named)
    text = toml_text.dumps(part) if part else ""
    return whole if _playable(game, texts, text) < _playable(game, texts, whole) else text


def _playable(game: str, texts: list[str], box: str) -> int:
    """How many of the quests can be played with this box."""
    kit = kits.kit(game)
    try:
        merged = boxes.merged(catalogue.games()[game], box, "") if box else None
    except BadFile:
        return 0
    return sum(not kit.review(text, merged, warn=False).errors for text in texts)


def _table(text: str) -> dict[str, Any]:
    """A draft that cannot be read is shared as it is, and names nothing."""
    try:
        return checking.table_of(text, "")
    except BadFile:
        return {}
