import itertools
import math

import pytest

import underhall
from underhall.dungeon import names
from underhall.engine import boxes

BASE_BOX = {"dnd": 11, "heroquest": 8}
"""So many kinds of monster come first in each box."""


@pytest.mark.parametrize("game", BASE_BOX)
def test_no_two_monsters_of_a_base_box_have_like_colours(game):
    kinds = list(boxes.standard(underhall.games()[game]).monsters.values())[: BASE_BOX[game]]
    colours = {kind.icon: bytes.fromhex(names.monster_colour(kind)[1:]) for kind in kinds}
    pairs = itertools.combinations(colours, 2)
    assert [(a, b) for a, b in pairs if math.dist(colours[a], colours[b]) < 35] == []
