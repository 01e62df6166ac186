"""A whole view, laid out for the width that there is."""

from collections.abc import Iterator, Mapping

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from underhall.engine.scene import Duel, Duellist, Point
from underhall.engine.words import _, pgettext
from underhall.terminal import boards, prose, sheets, styled
from underhall.terminal.lookup import Lookup

_SIDEBAR = 64
_GAP = 3
_DUEL_WIDTH = 88


def scene(
    lookup: Lookup, marks: Mapping[Point, str], width: int, height: int
) -> Iterator[RenderableType]:
    view = lookup.view
    yield Text()
    if view.campaign and view.campaign.interlude:
        yield styled.heading(_("Between adventures"))
        if view.campaign.stall:
            yield prose.stall(view.campaign.stall)
            yield Text()
        yield styled.Flow([styled.fact(fact) for fact in view.shared])
        yield sheets.party(lookup, everything=True)
        return
    yield styled.heading(view.title)
    yield styled.joined([view.goal, styled.dim(view.progress)], " · ")
    yield Text()
    party = [*sheets.overview(view), sheets.party(lookup)]
    if view.duel:
        yield _duel(view.duel, width)
        yield from party
        return
    drawing = boards.draw(lookup, marks, width, height)
    if drawing.width + _GAP + _SIDEBAR > width:
        yield Group(*drawing.rows, styled.Flow(drawing.key), Text(), *party)
        return
    both = Table.grid()
    both.add_column(width=drawing.width + _GAP)
    both.add_column(width=width - drawing.width - _GAP)
    both.add_row(Group(*drawing.rows), Group(*party))
    yield Group(both, styled.Flow(drawing.key))


def whole_map(lookup: Lookup, marks: Mapping[Point, str], width: int) -> Iterator[RenderableType]:
    drawing = boards.draw(lookup, marks, width, None)
    yield Group(*drawing.rows, styled.Flow(drawing.key))


def _duel(duel: Duel, width: int) -> Panel:
    sides = Table.grid(padding=(0, 2), expand=True)
    for _side in duel.sides:
        sides.add_column(ratio=1)
    sides.add_row(*map(_duellist, duel.sides))
    verdict = styled.joined([Text(duel.verdict, "bold"), styled.dim(duel.detail)], " · ")
    return Panel(Group(sides, Text(), verdict), width=min(width, _DUEL_WIDTH), border_style="dim")


def _duellist(side: Duellist) -> RenderableType:
    rows: list[RenderableType] = [
        Text.assemble((f" {side.name} ", styled.chip(side.colour))),
        styled.meter(side.health),
        styled.Flow([styled.fact(stat) for stat in side.stats]),
    ]
    played, left = pgettext("cards", "Played"), pgettext("cards", "Left")
    for title, faces in ((played, side.played), (left, side.unplayed)):
        cards = [Text(f"[{face.text or face.label}]", styled.chip(face.colour)) for face in faces]
        if not cards:
            cards = [styled.dim(pgettext("cards", "none"))]
        rows.append(styled.Flow([styled.dim(title), *cards], " "))
    return Group(*rows)
