"""What the server reads out of a draft for the editor: a quest's map, and a box's values."""

import tomllib

import pytest

from tests.server.test_sharing import BOX, HEAD, cellar
from underhall.dungeon import drawing
from underhall.dungeon.layout import Layout, Sighted
from underhall.engine import toml_text
from underhall.tables.workshop.service import Workshop
from underhall.workshop import box_parts
from underhall.workshop.kits import kits
from underhall.workshop.library import Library

BUNDLED = [(kit.game, name) for kit in kits().values() for name in kit.files]


@pytest.fixture
def draft_of(tmp_path):
    def read(content, work="quest"):
        shelf = Library(tmp_path)
        shelf.add(work, content if isinstance(content, str) else toml_text.dumps(content))
        draft = Workshop(shelf).read(work)
        shelf.delete(work)
        return draft

    return read


def unit_walls(walls):
    return {
        (x, y, wall.start[0] == wall.end[0])
        for wall in walls
        for x in range(wall.start[0], max(wall.end[0], wall.start[0] + 1))
        for y in range(wall.start[1], max(wall.end[1], wall.start[1] + 1))
    }


@pytest.mark.parametrize(("game", "name"), BUNDLED)
def test_a_bundled_quest_has_the_floor_and_the_walls_that_it_is_played_with(draft_of, game, name):
    kit = kits()[game]
    quest, plan = kit.bundled[name], draft_of(kit.files[name].read_text("utf-8")).floorplan
    assert ["".join(row) for row in plan.played] == list(quest.rows)
    lit = {at for area in plan.areas if area.ground != drawing.DARK for at in area.squares}
    assert lit == set(quest.floor)
    layout = Layout(quest)
    everything = Sighted(layout.shut.squares, tuple(layout.doors))
    played = drawing.board(layout, layout.explored((), (), everything), ())
    assert unit_walls(played.walls) <= unit_walls(plan.walls)


@pytest.mark.parametrize(
    "slip",
    [
        {},
        {"map": "\n A A A  B B B\n\naaabbb\naaabbb"},
        {"goal": {}, "level": "high", "roof": 1},
        {"game": "d"},
        {"rooms": [{"mark": "a", "name": ""}, {"mark": "b", "ground": 7}]},
        {"doors": [{"between": [[2, 1], [3, 1]], "locked": "yes"}, {}]},
    ],
    ids=str,
)
def test_an_unsound_quest_still_has_its_map(draft_of, slip):
    draft = draft_of(tomllib.loads(cellar()) | slip)
    assert draft.reading.marks == [list("aaabbb")] * 3
    assert [len(area.squares) for area in draft.floorplan.areas] == [9, 9]
    between_the_rooms = {
        y for x, y, upright in unit_walls(draft.floorplan.walls) if upright and x == 3
    }
    assert between_the_rooms == {0, 2}


def test_a_ragged_map_keeps_every_square(draft_of):
    draft = draft_of(tomllib.loads(cellar()) | {"map": "a\naabz"})
    assert draft.reading.marks == [["a"], ["a", "a", "b", "z"]]
    assert sum(len(area.squares) for area in draft.floorplan.areas) == 5


def test_an_unsound_quest_on_the_board_shows_all_of_it_with_the_unused_part_dark(draft_of):
    rubble = {"kind": "block", "at": [0, 0], "size": [10**9, 10**9]}
    table = {"game": "heroquest", "rooms": [{"mark": "a"}], "furniture": [rubble]}
    draft = draft_of(table)
    assert (len(draft.reading.marks), len(draft.reading.marks[0])) == (19, 26)
    assert {mark for row in draft.floorplan.played for mark in row} == {".", "a"}
    assert [area.ground for area in draft.floorplan.areas if area.ground != "dark"] == ["stone"]


def test_a_box_has_the_values_of_cards_that_are_like_cards_that_are_like_others(draft_of):
    values = draft_of(BOX + "[monsters.goblin]\narmour = 4", "box-dnd").reading.values
    king = values["monsters"]["rat-king"]
    assert (king["name"], king["hit-points"], king["armour"]) == ("Rat King", 9, 4)
    assert list(king["attacks"][0]["dice"]) == ["bone"]


def test_an_unsound_box_shows_each_refused_value_as_it_was_written(draft_of):
    slips = '[monsters.imp]\nlike = "goblin"\nmove = -1\n[monsters.gnoll]\nattacks = 3\narmour = 5'
    draft = draft_of(HEAD + slips, "box-dnd")
    monsters, usual = draft.reading.values["monsters"], box_parts.standard("dnd")["monsters"]
    assert len(draft.findings) == 2
    assert (monsters["imp"]["move"], monsters["imp"]["icon"]) == (-1, usual["goblin"]["icon"])
    assert (monsters["gnoll"]["attacks"], monsters["gnoll"]["armour"]) == (3, 5)
