"""Whatever changes a sum is told in the log."""

import pytest

from tests.games.heroquest.position import (
    BLACK,
    HERE,
    NEXT,
    SKULL,
    WHITE,
    Board,
    monster_turn,
    rolling,
)
from tests.support import told


@pytest.mark.rule("heroquest.thief")
def test_the_thiefs_sure_skull():
    def turn_round(state):
        state.monsters["fimir-1"].facing = (1, 0)

    board = Board("thief", on=["extra-classes"], monsters=[("fimir", NEXT)], edit=turn_round)
    [choice] = [c for c in board.game.view("thief").prompt.choices if c.target == "fimir-1"]
    assert choice.detail.endswith("+1 from behind · 1 sure skull")
    board.do("attack:fimir-1:dagger", *[WHITE] * 5)
    assert "Striking from behind adds 1 sure skull." in told(board.game)
    assert "1 skull, 0 blocked: 1 damage." in told(board.game)


@pytest.mark.rule("heroquest.attack")
@pytest.mark.parametrize(("condition", "why"), [("afraid", "afraid"), ("shocked", "in shock")])
def test_the_dice_that_fear_or_shock_takes(condition, why):
    board = Board(barbarian={"conditions": (condition,)}, monsters=[("orc", NEXT)])
    board.do("attack:orc-1:broadsword", WHITE)
    assert f"with Broadsword (−2 {why})." in told(board.game)


@pytest.mark.rule("heroquest.reach")
def test_the_damage_that_a_broken_bow_takes():
    archer = {"at": HERE, "items": ("crossbow",)}
    board = monster_turn(("goblin", NEXT), on=["reach", "equipped-items"], barbarian=archer)
    board.do("attack:barbarian", SKULL, SKULL, BLACK)
    board.do("break:crossbow")
    assert "is broken by the blow, which does 1 less damage." in told(board.game)


@pytest.mark.rule("heroquest.movement-ranges")
def test_a_roll_that_the_movement_range_changes():
    board = rolling("dwarf", 6, 6, on=["movement-ranges"])
    assert board.turn.steps < 12
    assert f"rolls 12 to move, which the movement range makes {board.turn.steps}." in told(
        board.game
    )
    assert "to move" not in told(rolling("dwarf", 6, 6).game)


@pytest.mark.rule("heroquest.spell")
def test_the_part_of_a_spell_that_is_avoided():
    board = Board("wizard", wizard={"spells": ("ball-of-flame",)}, monsters=[("fimir", NEXT)])
    board.do("cast:ball-of-flame:fimir-1", 6, 1)
    assert "2 from the spell, 1 avoided: 1 damage." in told(board.game)
