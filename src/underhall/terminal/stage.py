"""A whole view, laid out for the width that there is."""

from collections.abc import Iterator, Mapping

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from underhall.engine.scene import Duel, Duellist, Point
from underhall.terminal import boards, ink, sheets, tales
from underhall.terminal.atlas import Atlas

_SIDEBAR = 64
_GAP = 3
_DUEL_WIDTH = 88


def scene(
    atlas: Atlas, marks: Mapping[Point, str], width: int, height: int
) -> Iterator[RenderableType]:
    view = atlas.view
    yield Text()
    if view.campaign and view.campaign.interlude:
        yield ink.heading("Between adventures")
        if view.campaign.stall:
            yield tales.stall(view.campaign.stall)
            yield Text()
        yield ink.Flow([ink.fact(fact) for fact in view.shared])
        yield sheets.party(atlas, everything=True)
        return
    yield ink.heading(view.title)
    yield ink.joined([view.goal, ink.dim(view.progress)], " · ")
    yield Text()
    party = [*sheets.standing(view), sheets.party(atlas)]
    if view.duel:
        yield _duel(view.duel, width)
        yield from party
        return
    drawing = boards.draw(atlas, marks, width, height)
    if drawing.width + _GAP + _SIDEBAR > width:
        yield Group(*drawing.rows, ink.Flow(drawing.key), Text(), *party)
        return
    both = Table.grid()
    both.add_column(width=drawing.width + _GAP)
    both.add_column(width=width - drawing.width - _GAP)
    both.add_row(Group(*drawing.rows), Group(*party))
    yield Group(both, ink.Flow(drawing.key))


def whole_map(atlas: Atlas, marks: Mapping[Point, str], width: int) -> Iterator[RenderableType]:
    drawing = boards.draw(atlas, marks, width, None)
    yield Group(*drawing.rows, ink.Flow(drawing.key))


def _duel(duel: Duel, width: int) -> Panel:
    sides = Table.grid(padding=(0, 2), expand=True)
    for _ in duel.sides:
        sides.add_column(ratio=1)
    sides.add_row(*map(_duellist, duel.sides))
    verdict = ink.joined([Text(duel.verdict, "bold"), ink.dim(duel.detail)], " · ")
    return Panel(Group(sides, Text(), verdict), width=min(width, _DUEL_WIDTH), border_style="dim")


def _duellist(side: Duellist) -> RenderableType:
    rows: list[RenderableType] = [
        Text.assemble((f" {side.name} ", ink.chip(side.colour))),
        ink.meter(side.health),
        ink.Flow([ink.fact(stat) for stat in side.stats]),
    ]
    for title, faces in (("Played", side.played), ("Left", side.unplayed)):
        cards = [Text(f"[{face.text or face.label}]", ink.chip(face.colour)) for face in faces]
        rows.append(ink.Flow([ink.dim(title), *(cards or [ink.dim("none")])], " "))
    return Group(*rows)
