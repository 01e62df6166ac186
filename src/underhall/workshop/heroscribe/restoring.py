"""Gives back the quest that an export carries, whatever the box that it now meets."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import Chest, Note, Quest
from underhall.engine import toml_text
from underhall.engine.errors import BadFile
from underhall.engine.words import N_, _, translate
from underhall.workshop import kits
from underhall.workshop.heroscribe import carried, finds, ids
from underhall.workshop.heroscribe.carried import Carried

_MOST_NAMED = 20

E = TypeVar("E", Chest, Note)


class Restored(NamedTuple):
    text: str
    quest: Quest
    playable: bool
    """With the box at hand."""
    warnings: list[str]


def restore(packed: Carried, box_of: Callable[[str], Path | None]) -> Restored:
    """Raises `carried.Unusable`."""
    try:
        kit = kits.kit_for(packed.text, "")
    except BadFile as error:
        raise carried.damaged() from error
    parts = kits.box_for(kit, box_of(kit.game))
    review, palette = kit.review(packed.text, parts, warn=False), ids.english_palette(kit, parts)
    if review.quest is None:
        raise carried.damaged()
    text, quest = packed.text, review.quest
    warnings = [_why_unplayable(quest, palette, review.errors[0].message)] if review.errors else []
    was_imported = quest.as_drawn and quest.origin == "community"
    if was_imported and not packed.knows_seals:
        notes = tuple(_sealed(note, palette) for note in quest.notes)
        chests = tuple(_sealed(chest, palette) for chest in quest.chests)
        if (notes, chests) != (quest.notes, quest.chests):
            quest = replace(quest, notes=notes, chests=chests)
            text = toml_text.dumps(quest)
            warnings.append(_("it was exported before notes could be sealed; they are sealed now"))
    return Restored(text, quest, not review.errors, warnings)


def _why_unplayable(quest: Quest, palette: Palette, error: str) -> str:
    if missing := list(dict.fromkeys(_missing(quest, palette))):
        return _(
            "the quest is whole, but cannot be played until your box has these entries from its "
            "author's box file: {entries}",
            entries=", ".join(missing[:_MOST_NAMED]),
        )
    return _("the quest is whole, but cannot be played until this is mended: {error}", error=error)


def _sealed(effect: E, palette: Palette) -> E:
    """Sealed if an import would seal it."""
    on_sight = isinstance(effect, Note) and effect.when == "seen"
    if not effect.note or (not on_sight and finds.is_plain(effect.note, palette.items)):
        return effect
    return replace(effect, sealed=True)


def _missing(quest: Quest, palette: Palette) -> Iterator[str]:
    """What the quest names and the box lacks."""
    items = [effect.item for _place, effect in quest.effects]
    items += [*quest.goal.needs, *(item for gear in quest.gear for item in gear.items)]
    spells = [spell for monster in quest.monsters for spell in monster.spells]
    for label, named, parts in (
        (N_("monster {name!r}"), [*quest.roster, quest.wandering], palette.monsters),
        (N_("item {name!r}"), items, palette.items),
        (N_("spell {name!r}"), spells, palette.spells),
        (N_("trap {name!r}"), [trap.kind for trap in quest.traps], palette.traps),
        (N_("furniture {name!r}"), [piece.kind for piece in quest.furniture], palette.furniture),
        (N_("person {name!r}"), [person.kind for person in quest.people], palette.people),
        (N_("hero {name!r}"), [gear.hero for gear in quest.gear], palette.heroes),
    ):
        known = {part.id for part in parts}
        for name in named:
            if name and name not in known:
                yield translate(label, name=name[:60])
