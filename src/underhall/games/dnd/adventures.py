"""The bundled adventures, a user's own, and the set-up for playing one or all."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from underhall.dungeon import checker, quest
from underhall.dungeon.quest import Quest
from underhall.dungeon.references import Kinds
from underhall.engine.rules import CAMPAIGN, Scenario, Value
from underhall.games.dnd import box
from underhall.games.dnd.box import Box
from underhall.games.dnd.rules import rooms
from underhall.games.dnd.world import CAMPAIGN_TITLE, Setup

_KEYS = {
    "": "level origin summary story victory defeat furniture chests traps monsters triggers gear",
    "goal": "monster weapon items door restart",
    "rooms": "ground note monsters",
    "doors": "id locked locks-behind",
    "furniture": "",
    "chests": "id item key",
    "traps": "kind",
    "monsters": "name",
    "triggers": "opened open monsters note",
}


@cache
def bundled() -> dict[str, Quest]:
    """By id, in the order of the campaign."""
    files = sorted((box.DATA / "quests").glob("*.toml"))
    return {file.stem.partition("-")[2]: read(file) for file in files}


def scenarios() -> dict[str, Scenario]:
    party, ids = tuple(box.standard().heroes), list(bundled())
    size = 1, len(party)
    listed = [
        Scenario(name, each.title, f"Level {each.level}. {each.summary}", party, size, sequel)
        for (name, each), sequel in zip(bundled().items(), [*ids[1:], ""], strict=True)
    ]
    summary = (
        f"All {len(ids)} adventures in order. The heroes keep what they find, and rise in level."
    )
    listed.append(Scenario(CAMPAIGN, CAMPAIGN_TITLE, summary, party, size))
    return {scenario.id: scenario for scenario in listed}


def prepare(scenario: str | Path, party: Sequence[str], options: Mapping[str, Value]) -> Setup:
    if isinstance(scenario, Path):
        quests = [read(scenario)]
    elif scenario == CAMPAIGN:
        quests = [replace(each, gear=()) for each in bundled().values()]
    else:
        quests = [bundled()[scenario]]
    return Setup(box.standard(), quests[0], tuple(party), dict(options), tuple(quests[1:]))


def read(path: Path) -> Quest:
    adventure, parts = quest.read(path, "dnd"), box.standard()
    errors = checker.errors(adventure, _kinds(parts))
    if not 1 <= adventure.level <= min(len(hero.basic_items) for hero in parts.heroes.values()):
        errors.append(f"level: the box has no cards for level {adventure.level}")
    checker.refuse(path, errors or list(_card_errors(adventure, parts)))
    return adventure


def _kinds(parts: Box) -> Kinds:
    return Kinds(
        heroes=parts.heroes,
        monsters={kind: "grass" * card.ghostly for kind, card in parts.monsters.items()},
        traps=parts.traps,
        furniture=parts.furniture,
        items=[name for name, item in parts.items.items() if item.type != "booby-trap"],
        weapons=[name for name, item in parts.items.items() if item.type == "weapon"],
        goals=("defeat-all", "defeat", "find", "collect", "open"),
        keys=_KEYS,
    )


def _card_errors(adventure: Quest, parts: Box) -> Iterator[str]:
    outfits = {hero: rooms.outfit(parts, adventure, hero) for hero in parts.heroes}
    for hero, items in outfits.items():
        if len(items) > (most := parts.heroes[hero].max_items):
            yield f"gear: with the basic items {hero} would have {len(items)}, and can carry {most}"
    hidden = [chest.item for chest in adventure.chests if chest.item]
    for name, copies in Counter([*hidden, *(n for each in outfits.values() for n in each)]).items():
        if copies > 1:
            yield f"gear and chests: the box has one {name!r}, and the quest needs {copies}"
