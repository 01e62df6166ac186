"""Checking any file that a user writes: a quest, a campaign or a box."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from underhall.dungeon import quest
from underhall.dungeon.locating import located
from underhall.dungeon.quest import Quest
from underhall.engine import boxes, catalogue, content
from underhall.engine.errors import UnderhallError, no_such, problems_in
from underhall.engine.problems import WHOLE_FILE, OtherFile, Place, Problem
from underhall.workshop import kits, library
from underhall.workshop.library import Library

Kind = Literal["quest", "campaign", "box"]

_QUEST_KEYS = {
    "goal", "goals", "map", "start", "rooms", "story", "stairs", "rules", "levers", "links",
    "triggers", "notes",  # those of format 1
}  # fmt: skip


class Checked(NamedTuple):
    findings: list[Problem]
    kind: Kind = "quest"
    game: str = ""
    """Empty unless it is one that is installed."""
    table: dict[str, Any] | None = None
    """None if the file is not TOML."""
    quest: Quest | None = None
    """With what it leaves to the box filled in, if it can be read."""
    party: int | None = None
    """The largest that a quest or a campaign takes, if that is known."""
    box: Any = None
    """The one that the quest was checked with."""

    @property
    def errors(self) -> list[Problem]:
        return [each for each in self.findings if each.severity == "error"]


def table_of(text: str, name: str | Path) -> dict[str, Any]:
    return content.parse_toml(text, name, quest.IDS)


def kind_of(table: dict[str, Any]) -> Kind:
    if "quests" in table:
        return "campaign"
    lists_doors = isinstance(table.get("doors"), list)  # a box's kinds of door are a table
    return "quest" if lists_doors or _QUEST_KEYS & table.keys() else "box"


def game_of(table: dict[str, Any]) -> str:
    game = str(table.get("game"))
    return game if game in catalogue.games() else ""


def check(text: str, path: Path, box: Path | None = None) -> Checked:
    """`path` is where the text is kept, which a campaign's quests are relative to."""
    try:
        table = table_of(text, path)
    except UnderhallError as refusal:
        return Checked(_refused(refusal, text, path))
    return _check(Checked([], kind_of(table), game_of(table), table), text, path, box)


def check_work(shelf: Library, work: str, text: str) -> Checked:
    """A file of the library, checked with the user's box.

    A game's box is a box whatever is typed into it. A quest that is being typed afresh is not
    taken for a box just because it has no map yet.
    """
    path, box_game = shelf.folder / f"{work}.toml", library.box_game(work)
    try:
        table = table_of(text, path)
    except UnderhallError as refusal:
        return Checked(_refused(refusal, text, path), "box" if box_game else "quest", box_game)
    kind: Kind = "box" if box_game else kind_of(table)
    game = box_game or game_of(table)
    if kind == "box" and not box_game and not _changes_a_box(table, game):
        kind = "quest"
    checked = _check(Checked([], kind, game, table), text, path, shelf.box(game))
    findings = [_without_paths(each, shelf) for each in checked.findings]
    return checked._replace(findings=findings)


def _without_paths(found: Problem, shelf: Library) -> Problem:
    if not isinstance(found.cause, OtherFile):
        return found
    return replace(found, cause=found.cause._replace(file=shelf.without_paths(found.cause.file)))


def _changes_a_box(table: dict[str, Any], game: str) -> bool:
    """A quest's monsters and traps are lists, where a box's are tables."""
    if game not in kits.kits():
        return bool(game)
    return any(isinstance(value, dict) for key, value in table.items() if key != "store")


def _check(found: Checked, text: str, path: Path, box: Path | None) -> Checked:
    named = (found.table or {}).get("game", "")
    try:
        if found.kind == "box":
            return found._replace(findings=located(_box_errors(found.game or named, text), text))
        kit = kits.named_kit(named, str(path))
        parts = kits.box_for(kit, box)
        if found.kind == "campaign":
            _title, quests = kit.own(path, parts)
            return found._replace(party=min(each.heroes for each in quests))
    except UnderhallError as refusal:
        return found._replace(findings=_refused(refusal, text, path))
    review = kit.review(text, parts)
    party = review.quest.heroes if review.quest else None
    return found._replace(findings=review.findings, quest=review.quest, party=party, box=parts)


def _box_errors(game: object, text: str) -> list[Problem]:
    """Any file that is neither a quest nor a campaign is taken for a box."""
    games = catalogue.games()
    if str(game) in games:
        return boxes.errors(games[str(game)], text)
    if game:
        return [Problem(Place("game"), no_such("game", game, games))]
    if not text.strip():
        return [WHOLE_FILE.problem("it is empty")]
    return [WHOLE_FILE.problem("it is no quest, campaign or box: it has no key `game`")]


def _refused(refusal: UnderhallError, text: str, path: Path) -> list[Problem]:
    return located(problems_in(path, refusal), text)
