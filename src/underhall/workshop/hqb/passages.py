"""Authors draw a ladder or a slide as the same number on two squares."""

from collections.abc import Iterator

from msgspec.structs import replace

from underhall.dungeon.access import Access
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Link, Quest
from underhall.engine.scene import Point
from underhall.engine.words import _
from underhall.workshop import prose
from underhall.workshop.imported import Caution


def joined(read: prose.Read, marks: dict[str, list[Point]]) -> prose.Read:
    """Such a pair becomes a link only if nothing else leads to one of its squares."""
    quest, warnings, floor = read.quest, list(read.warnings), read.quest.floor
    pairs = {
        number: (points[0], points[1])
        for number, points in sorted(marks.items())
        if number.isdigit() and len(points) == 2 and all(at in floor for at in points)
    }
    while number := next(_leading_on(quest, pairs), ""):
        quest = replace(quest, links=(*quest.links, Link(pairs.pop(number), name=_("Passage"))))
        joined = _("the two squares marked {number} are taken for a passage", number=number)
        warnings.append(Caution(joined))
    return prose.Read(quest, warnings)


def _leading_on(quest: Quest, pairs: dict[str, tuple[Point, Point]]) -> Iterator[str]:
    layout, taken = Layout(quest), {at for link in quest.links for at in link.between}
    within = Access(layout).squares if pairs else 0
    for number, pair in pairs.items():
        if (layout.grid.cover(pair) & within).bit_count() == 1 and taken.isdisjoint(pair):
            yield number
