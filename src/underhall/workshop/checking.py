"""Checking any file that a user writes: a quest, a campaign or a box."""

from pathlib import Path
from typing import Any, Literal, NamedTuple

from underhall.dungeon import quest
from underhall.dungeon.findings import Finding, Locator
from underhall.dungeon.quest import Quest
from underhall.engine import boxes, catalogue, content
from underhall.engine.errors import UnderhallError, look_up
from underhall.workshop import kits

Kind = Literal["quest", "campaign", "box"]

_QUEST_KEYS = {"goal", "map", "start", "rooms", "doors"}


class Checked(NamedTuple):
    findings: list[Finding]
    kind: Kind = "quest"
    game: str = ""
    table: dict[str, Any] | None = None
    """None if the file is not TOML."""
    quest: Quest | None = None
    """With what it leaves to the box filled in, if it can be read."""

    @property
    def errors(self) -> list[Finding]:
        return [each for each in self.findings if each.severity == "error"]


def kind_of(table: dict[str, Any]) -> Kind:
    return "campaign" if "quests" in table else "quest" if _QUEST_KEYS & table.keys() else "box"


def check(text: str, path: Path, box: Path | None = None) -> Checked:
    """`path` is where the text is kept, which a campaign's quests are relative to."""

    def error(message: object) -> Finding:
        return Locator(text, None).finding("error", str(message).removeprefix(f"{path}: "))

    try:
        table = content.parse_toml(text, path, quest.IDS)
    except UnderhallError as refusal:
        return Checked([error(refusal)])
    found = Checked([], kind_of(table), str(table.get("game", "")), table)
    try:
        if found.kind == "box":
            if not found.game:
                raise UnderhallError("it is no quest, campaign or box: it has no key `game`")
            info = look_up("game", found.game, catalogue.games())
            return found._replace(findings=[error(each) for each in boxes.errors(info, text)])
        kit = kits.kit_for(text, str(path))
        parts = kits.box_for(kit, box)
        if found.kind == "campaign":
            kit.own(path, parts)
            return found
    except UnderhallError as refusal:
        return found._replace(findings=[error(line) for line in str(refusal).splitlines()])
    review = kit.review(text, parts)
    return found._replace(findings=review.findings, quest=review.quest)
