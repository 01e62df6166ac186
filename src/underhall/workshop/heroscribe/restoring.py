"""Gives back the quest that an export carries, whatever the box that it now meets."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import Quest
from underhall.dungeon.script.vocabulary import ANYTHING, EVERYTHING, Rule, When
from underhall.engine import toml_text
from underhall.engine.errors import BadFile
from underhall.engine.words import N_, _, translate
from underhall.workshop import kits
from underhall.workshop.heroscribe import carried, ids
from underhall.workshop.heroscribe.carried import Carried
from underhall.workshop.prose.stock import Stock
from underhall.workshop.prose.things import is_a_plain_find

_MOST_NAMED = 20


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
        stock = Stock(kit, parts)
        rules = tuple(_sealed(rule, stock) for rule in quest.rules)
        if rules != quest.rules:
            quest = replace(quest, rules=rules)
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


def _sealed(rule: Rule, stock: Stock) -> Rule:
    """Only a plain find is still read out. What was read at the end is the dungeon master's."""
    then = tuple(
        replace(part, sealed=True)
        if part.say and (rule.when.seen or not is_a_plain_find(part.say, stock))
        else part
        for part in rule.then
    )
    return replace(rule, then=then, when=When() if rule.when.end else rule.when)


def _missing(quest: Quest, palette: Palette) -> Iterator[str]:
    """What the quest names and the box lacks."""
    items = [then.give or "" for _place, then in quest.consequences]
    items = [item for item in items if item not in (ANYTHING, EVERYTHING)]
    items += [*quest.goal.needs, *(item for gear in quest.gear for item in gear.items)]
    spells = [spell for monster in quest.monsters for spell in monster.spells]
    for label, named, parts in (
        (N_("monster {name!r}"), [*quest.roster, quest.wandering], palette.monsters),
        (N_("item {name!r}"), items, palette.items),
        (N_("spell {name!r}"), spells, palette.spells),
        (N_("trap {name!r}"), [trap.kind for trap in quest.traps], palette.traps),
        (N_("furniture {name!r}"), [piece.kind for piece in quest.furniture], palette.furniture),
        (
            N_("tile {name!r}"),
            [tile.kind for tile in quest.tiles],
            palette.tiles + palette.furniture,
        ),
        (N_("door {name!r}"), [door.kind for door in quest.doors], palette.doors),
        (N_("person {name!r}"), [person.kind for person in quest.people], palette.people),
        (N_("hero {name!r}"), [gear.hero for gear in quest.gear], palette.heroes),
    ):
        known = {part.id for part in parts}
        for name in named:
            if name and name not in known:
                yield translate(label, name=name[:60])
