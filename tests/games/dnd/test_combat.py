from collections import Counter
from itertools import product

import pytest

import underhall
from tests.games.dnd.position import Board, wounded
from tests.support import kinds, play, state_of
from underhall.games.dnd.rules import blows

NEXT, FAR = (5, 3), (9, 3)


def armed(item, hero="jozan", goblin=NEXT, **fields):
    return Board(hero, goblins=[goblin], **{hero: {"at": (4, 3), "in_use": (item,)} | fields})


@pytest.mark.rule("dnd.damage")
def test_the_rulebooks_example_lidda_rolls_two_swords_at_a_goblin():
    board = Board("lidda", lidda=(3, 3), goblins=[(6, 3)])
    events = board.do("attack:goblin-1:balanced-throwing-dagger", 1, 1)
    assert (events[1].swords, events[1].armour, events[1].damage) == (2, 1, 1)
    assert board["goblin-1"].hp == 3
    said = "".join(span.text for span in board.game.tell(events)[1].text)
    assert said == "2 swords − armour 1: 1 damage."


@pytest.mark.rule("dnd.damage")
def test_an_attack_below_the_armour_does_nothing():
    board = Board("lidda", lidda=(3, 3), monsters=[("bugbear", (6, 3))])
    board.do("attack:bugbear-1:balanced-throwing-dagger", 0, 1)
    assert board["bugbear-1"].hp == 7


@pytest.mark.rule("dnd.attack")
def test_no_attack_comes_from_the_knapsack_or_through_a_wall():
    stowed = {"at": (4, 3), "in_use": (), "knapsack": ("bone-cleaver",)}
    assert not Board(regdar=stowed, goblins=[NEXT]).offered("attack")
    assert not Board(regdar=(1, 1), goblins=[(2, 1)]).offered("attack")
    assert Board(regdar=(1, 3), goblins=[(2, 3)]).offered("attack")


@pytest.mark.rule("dnd.sight")
@pytest.mark.parametrize(
    ("between", "clear"),
    [
        ({"pillars": [(5, 3)]}, False),
        ({"trees": [(5, 3)]}, False),
        ({"monsters": [("ogre", (5, 3))]}, False),
        ({"chests": [(5, 3)]}, True),
        ({"regdar": (5, 3)}, True),
        ({"pillars": [(5, 2), (5, 4)]}, True),
    ],
)
def test_what_blocks_a_heros_shot(between, clear):
    board = Board("lidda", lidda=(3, 3), goblins=[(7, 3)], **between)
    assert ("goblin-1:balanced-throwing-dagger" in board.offered("attack")) == clear


@pytest.mark.rule("dnd.sight")
@pytest.mark.parametrize(
    ("corner", "clear"),
    [
        ({"pillars": [(4, 3)]}, True),
        ({"pillars": [(4, 3), (3, 4)]}, False),
        ({"pillars": [(4, 3)], "monsters": [("ogre", (3, 4))]}, False),
        ({"monsters": [("ogre", (4, 3)), ("ogre", (3, 4))]}, False),
    ],
)
def test_a_shot_grazes_one_corner_but_does_not_slip_between_two(corner, clear):
    board = Board("lidda", lidda=(3, 3), goblins=[(5, 5)], **corner)
    assert ("goblin-1:balanced-throwing-dagger" in board.offered("attack")) == clear


@pytest.mark.rule("dnd.sight")
def test_walls_block_a_shot_and_an_open_door_does_not():
    assert Board("lidda", lidda=(0, 3), goblins=[(6, 3)]).offered("attack")
    assert not Board("lidda", lidda=(0, 1), goblins=[(6, 1)]).offered("attack")


@pytest.mark.rule("dnd.sight")
def test_heroes_block_a_monsters_shot_and_monsters_do_not():
    board = Board("dm", lidda=(3, 1), regdar=(5, 1), goblins=[(7, 1)], monsters=[("gnoll", (9, 1))])
    board.do("pick:gnoll-1")
    assert board.offered("attack") & {"regdar", "lidda"} == {"regdar"}
    assert board.do("attack:regdar", 1, 3)[0].dice == (("yellow", 1), ("red", 3))


@pytest.mark.rule("dnd.might")
def test_regdar_adds_one_in_melee_only():
    board = armed("single-handed-broadsword", "regdar")
    board.do("attack:goblin-1:single-handed-broadsword", 2)
    assert board["goblin-1"].hp == 2
    board = armed("flash-pellets", "regdar", FAR)
    board.do("attack:goblin-1:flash-pellets", 1, 1, 0)
    assert board["goblin-1"].hp == 3


@pytest.mark.rule("dnd.special-die", "dnd.miss-turn")
@pytest.mark.parametrize(
    ("item", "dice"),
    [("flash-pellets", (0, 0)), ("ray-of-frost", (0, 0)), ("forcecage", (0, 1, 0))],
)
def test_a_star_can_cost_a_monster_its_next_turn(item, dice):
    board = armed(item, "mialee", FAR)
    board.do(f"attack:goblin-1:{item}", *dice, 1)
    assert "TurnMissed" in kinds(board.do("end-turn"))
    assert board.seat == "regdar"
    board.pass_until("dm")
    assert board.offered("move")


@pytest.mark.rule("dnd.reroll")
def test_one_die_may_be_rolled_again():
    board = armed("poisoned-blow-pipe", goblin=FAR)
    board.do("attack:goblin-1:poisoned-blow-pipe", 0, 1)
    assert (board.options, board["goblin-1"].hp) == (("reroll:0", "reroll:1", "keep"), 4)
    assert kinds(board.do("reroll:0", 1)) == ["Rerolled", "Struck", "Hurt"]
    assert (board["goblin-1"].hp, board.offered("reroll")) == (3, set())


@pytest.mark.rule("dnd.reroll")
def test_the_second_result_stands_or_the_first_may_be_kept():
    board = armed("faithful-axe-of-dwarven-kind")
    board.do("attack:goblin-1:faithful-axe-of-dwarven-kind", 1, 2)
    board.do("reroll:1", 0)
    assert board["goblin-1"].hp == 4
    board.do("attack:goblin-1:faithful-axe-of-dwarven-kind", 1, 2)
    board.do("keep")
    assert board["goblin-1"].hp == 2


@pytest.mark.rule("dnd.reroll")
def test_the_special_die_may_be_the_one_rolled_again():
    board = armed("blessed-bow-of-the-elves", goblin=FAR, sp=1)
    board.do("attack:goblin-1:blessed-bow-of-the-elves", 1, 2, 0)
    board.do("reroll:2", 1)
    assert board["jozan"].sp == 2


@pytest.mark.rule("dnd.spell")
def test_a_spell_needs_its_points_and_is_kept():
    board = armed("magic-missile", "mialee", FAR, sp=3)
    board.do("attack:goblin-1:magic-missile", 0, 0)
    assert (board["mialee"].sp, board["mialee"].in_use, board.actions) == (1, ("magic-missile",), 1)
    assert not board.offered("attack")


@pytest.mark.rule("dnd.mage-armour")
@pytest.mark.parametrize(("sp", "lost"), [(5, 1), (3, 1), (2, 2), (1, 2), (0, 3)])
def test_mialees_armour_follows_her_spell_points(sp, lost):
    board = Board("dm", mialee={"at": (4, 3), "sp": sp}, goblins=[NEXT])
    board.do("pick:goblin-1")
    board.do("attack:mialee", 1, 1, 1)
    assert board["mialee"].hp == 5 - lost


@pytest.mark.rule("dnd.death")
def test_a_slain_monster_leaves_the_board():
    board = Board(regdar=(4, 3), goblins=[NEXT], edit=wounded("goblin-1", 2))
    assert kinds(board.do("attack:goblin-1:single-handed-broadsword", 2))[-1] == "Died"
    assert "5,3" in board.offered("move")


@pytest.mark.rule("dnd.death")
def test_a_dead_hero_leaves_a_token_that_blocks_nothing_and_takes_no_turn():
    board = Board("dm", regdar={"at": (4, 3), "hp": 2}, goblins=[NEXT])
    board.do("pick:goblin-1")
    board.do("attack:regdar", 1, 1, 2)
    pieces = {piece.id: piece.at for piece in board.game.view().pieces}
    assert (pieces["grave:regdar"], "regdar" in pieces) == ((4, 3), False)
    board.do("move:4,3")
    board.do("done")
    assert board.seat == "lidda"


@pytest.mark.parametrize("item", ["faithful-axe-of-dwarven-kind", "blade-of-the-banished-kings"])
def test_the_odds_on_show_are_those_of_every_way_the_dice_can_fall(item):
    board = armed(item)
    attack = board.world.box.items[item].attack
    blow = blows.aim(board.world, board.state, board["jozan"], board["goblin-1"], attack)
    dealt = Counter()
    for *dice, again in product(*blow.faces, range(6)):
        game = board.game.copy()
        play(game, f"attack:goblin-1:{item}", *dice)
        if (answer := game.decision.default) is not None:
            second = [] if answer == "keep" else [blow.faces[int(answer[-1])][again]]
            play(game, answer, *second)
        dealt[state_of(game).heroes["jozan"].dealt] += 1 / 216
    assert blows.odds(blow) == pytest.approx(dealt)


def test_the_dagger_is_shown_with_its_odds_and_its_line_of_sight():
    board = Board("lidda", lidda=(3, 3), goblins=[(6, 4)])
    choices = {choice.option: choice for choice in board.game.view("lidda").prompt.choices}
    throw = choices["attack:goblin-1:balanced-throwing-dagger"]
    assert (throw.detail, throw.sight) == ("44% to wound · armour 1", [(3, 3), (6, 4)])
    assert underhall.bot("heuristic").choose(board.game) in choices
