"""The small print of the two rulebooks."""

import pytest

from tests.games.heroquest.position import (
    DIAGONAL,
    FAR,
    NEXT,
    Board,
)

each_edition = pytest.mark.parametrize("edition", ["eu", "na"])


def open_pit(at=NEXT):
    def sprung(state):
        state.traps[0].status, state.traps[0].fixed = "open", True

    return {"traps": [("pit", at)], "found": True, "edit": sprung}


@pytest.mark.rule("heroquest.potion")
def test_in_na_a_potion_or_anothers_gear_is_handed_to_a_neighbour_for_nothing():
    items = ("broadsword", "healing-potion", "wizards-cloak")
    party = {"barbarian": {"items": items}, "wizard": DIAGONAL, "dwarf": (4, 3), "elf": FAR}
    assert not Board(edition="eu", **party).offered("give")
    board = Board(**party)
    board.do("search:traps")
    gifts = {"healing-potion:dwarf", "healing-potion:wizard", "wizards-cloak:wizard"}
    assert board.offered("give") == gifts
    board.do("give:healing-potion:wizard")
    assert (board["wizard"].items, board.turn.steps) == (("dagger", "healing-potion"), 6)
