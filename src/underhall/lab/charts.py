"""Any kind of board as plain outlines, with the harm that fell on it."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from math import ceil, dist, sqrt

from msgspec import Struct
from msgspec.structs import replace

from underhall.engine.game import Game
from underhall.engine.rules import DM
from underhall.engine.scene import LandBoard, SquareBoard, TileBoard
from underhall.engine.words import _, language
from underhall.lab.records import Counts, Place

HEATS = 5

_At = tuple[float, float]
_Places = dict[str, tuple[_At, str]]
"""For each place, its middle and its name."""


class Spot(Struct):
    at: _At
    """Its middle. It is at most one unit wide."""
    name: str
    harm: int
    deaths: int
    heat: int
    """From 1 to `HEATS`, which is the worst spot of its board."""


class Label(Struct):
    at: _At
    text: str


class Chart(Struct, kw_only=True):
    """Its outlines are SVG paths."""

    title: str = ""
    note: str = ""
    frame: tuple[float, float, float, float]
    ground: str
    walls: str = ""
    doors: str = ""
    roads: str = ""
    labels: list[Label] = []
    spots: list[Spot] = []
    """The worst first."""


class ChartMaker:
    """Given a game that has just begun, draws each of its boards when harm first falls on it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._drawn: dict[tuple[int, str], tuple[Chart, _Places]] = {}
        """By chapter and language."""

    def charts(self, counts: Counts) -> list[Chart]:
        chapters = {chapter for chapter, _place in counts.harm_at | counts.deaths_at} or {0}
        return [self._chart(chapter, counts) for chapter in sorted(chapters)]

    def _chart(self, chapter: int, counts: Counts) -> Chart:
        harm, deaths = _within(chapter, counts.harm_at), _within(chapter, counts.deaths_at)
        struck = sorted(harm | deaths, key=lambda place: (-harm[place], -deaths[place], place))
        chart, places = self._drawn.get((chapter, language())) or self._draw(chapter, struck)
        worst, spots = max(harm.values(), default=1), []
        for place in (each for each in struck if each in places):
            # The heat sets a spot's radius, and its area should follow its harm.
            heat = max(1, ceil(HEATS * sqrt(harm[place] / worst)))
            spots.append(Spot(*places[place], harm[place], deaths[place], heat))
        return replace(chart, spots=spots)

    def _draw(self, chapter: int, struck: list[str]) -> tuple[Chart, _Places]:
        game, rules = self._game, self._game.info.rules
        seat = DM if DM in game.seats else None
        if chapter:
            world = rules.turn_to(rules.world(game.position.setup), chapter)
            view = rules.view(world, rules.start(world), seat, None)
        else:
            view = game.view(seat)
        if isinstance(view.board, TileBoard):
            return _tiles(struck)
        board = view.board
        chart, places = _squares(board) if isinstance(board, SquareBoard) else _land(board)
        chart.title = view.title if view.campaign else ""
        self._drawn[chapter, language()] = chart, places
        return chart, places


def _within(chapter: int, counts: Counter[Place]) -> Counter[str]:
    return Counter({place: n for (its, place), n in counts.items() if its == chapter})


def _squares(board: SquareBoard) -> tuple[Chart, _Places]:
    corridor = _("Corridor")  # the one kind of area that has no name
    places = {
        f"{x},{y}": ((x + 0.5, y + 0.5), f"{area.name or corridor} {x},{y}")
        for area in board.areas
        for x, y in area.squares
    }
    middles = [at for at, _name in places.values()]
    return Chart(
        frame=_frame(middles),
        ground=_boxes(middles),
        walls=_lines((wall.start, wall.end) for wall in board.walls),
        doors=_lines((door.start, door.end) for door in board.doors),
    ), places


def _tiles(struck: list[str]) -> tuple[Chart, _Places]:
    places: _Places = {}
    for place in ["0,0", *struck]:
        x, y = map(int, place.split(","))
        places[place] = (x, y), _from_the_start(x, y)
    middles = [at for at, _name in places.values()]
    return Chart(
        note=_(
            "The tiles lie differently in every game, so this shows only how far from the "
            "start harm fell."
        ),
        frame=_frame([*middles, (-6, -3), (6, 3)]),
        ground=_boxes(middles),
        walls=_boxes([(0, 0)]),
        labels=[Label((0, 0), _("Start"))],
    ), places


def _from_the_start(x: int, y: int) -> str:
    ways = []
    if x:
        ways.append(_("{tiles} east", tiles=x) if x > 0 else _("{tiles} west", tiles=-x))
    if y:
        ways.append(_("{tiles} south", tiles=y) if y > 0 else _("{tiles} north", tiles=-y))
    return ", ".join(ways) or _("The start")


def _land(board: LandBoard) -> tuple[Chart, _Places]:
    unit = min(dist(a.at, b.at) for a, b in combinations(board.spaces, 2) if a.at != b.at)

    def scaled(x: float, y: float) -> _At:
        return round(x / unit, 2), round(y / unit, 2)

    places = {space.label: (scaled(*space.at), space.name) for space in board.spaces}
    side = round(board.regions[0].side / unit, 2)
    corners = [scaled(*region.at) for region in board.regions]
    middles = [(x + side / 2, y + side / 2) for x, y in corners]
    return Chart(
        note=_(
            "Harm is counted by space, and drawn on the first game's map. Where the layout is "
            "random, other games had the same spaces in other places."
        ),
        frame=_frame([*corners, *((x + side, y + side) for x, y in corners)]),
        ground=_boxes(middles, side),
        roads=_lines((scaled(*road.start), scaled(*road.end)) for road in board.roads),
        labels=[Label((x, y + 0.62), label) for label, ((x, y), _name) in places.items()],
    ), places


def _frame(points: list[_At]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs) - 1, min(ys) - 1, max(xs) - min(xs) + 2, max(ys) - min(ys) + 2


def _boxes(middles: Iterable[_At], side: float = 1) -> str:
    box = f"h{side:g}v{side:g}h{-side:g}z"
    return "".join(f"M{x - side / 2:g} {y - side / 2:g}{box}" for x, y in middles)


def _lines(ends: Iterable[tuple[_At, _At]]) -> str:
    return "".join(f"M{a[0]:g} {a[1]:g}L{b[0]:g} {b[1]:g}" for a, b in ends)
