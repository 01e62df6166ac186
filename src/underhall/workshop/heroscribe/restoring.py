"""Gives back the quest that an export carries, whatever the box that it now meets."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import Chest, Note, Quest
from underhall.engine import toml_text
from underhall.engine.errors import BadFile
from underhall.workshop import kits
from underhall.workshop.heroscribe import carried, finds
from underhall.workshop.heroscribe.carried import Carried

_MOST_NAMED = 20

E = TypeVar("E", Chest, Note)


class Restored(NamedTuple):
    text: str
    quest: Quest
    playable: bool
    warnings: list[str]


def restore(packed: Carried, box_of: Callable[[str], Path | None]) -> Restored | str:
    """Or why it cannot be."""
    try:
        kit = kits.kit_for(packed.text, "")
    except BadFile:
        return carried.DAMAGED
    parts = kits.box_for(kit, box_of(kit.game))
    review, palette = kit.review(packed.text, parts, warn=False), kit.palette(parts)
    if review.quest is None:
        return carried.DAMAGED
    text, quest, warnings = packed.text, review.quest, []
    if review.errors and (missing := list(dict.fromkeys(_missing(quest, palette)))):
        warnings.append(
            "the quest is whole, but cannot be played until your box has these entries from its "
            f"author's box file: {', '.join(missing[:_MOST_NAMED])}"
        )
    elif review.errors:
        warnings.append(
            "the quest is whole, but cannot be played until this is mended: "
            f"{review.errors[0].message}"
        )
    was_imported = quest.as_drawn and quest.origin == "community"
    if was_imported and not packed.knows_seals:
        notes = tuple(_sealed(note, palette) for note in quest.notes)
        chests = tuple(_sealed(chest, palette) for chest in quest.chests)
        if (notes, chests) != (quest.notes, quest.chests):
            quest = replace(quest, notes=notes, chests=chests)
            text = toml_text.dumps(quest)
            warnings.append("it was exported before notes could be sealed; they are sealed now")
    return Restored(text, quest, not review.errors, warnings)


def _sealed(effect: E, palette: Palette) -> E:
    """As an import would seal it now."""
    moment = effect.when if isinstance(effect, Note) else "opened"
    if not effect.note or (moment != "seen" and finds.is_plain(effect.note, palette.items)):
        return effect
    return replace(effect, sealed=True)


def _missing(quest: Quest, palette: Palette) -> Iterator[str]:
    """What the quest names and the box lacks."""
    items = [effect.item for _, effect in quest.effects]
    items += [*quest.goal.needs, *(item for gear in quest.gear for item in gear.items)]
    for what, named, parts in (
        ("monster", [*quest.roster, quest.wandering], palette.monsters),
        ("item", items, palette.items),
        ("spell", [spell for each in quest.monsters for spell in each.spells], palette.spells),
        ("trap", [trap.kind for trap in quest.traps], palette.traps),
        ("furniture", [piece.kind for piece in quest.furniture], palette.furniture),
        ("person", [person.kind for person in quest.people], palette.people),
        ("hero", [gear.hero for gear in quest.gear], palette.heroes),
    ):
        known = {part.id for part in parts}
        yield from (f"{what} {name[:60]!r}" for name in named if name and name not in known)
