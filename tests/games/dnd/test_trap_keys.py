"""What each kind of trap does. Finding and springing them is in `test_traps.py`."""

import pytest

from tests.games.dnd.position import DEAL, FAR_DOOR, Board
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.games.dnd.state import Monster


def sprung(trap, *dice, more=None, **rest):
    board = Board(regdar=(4, 3), traps={(5, 3): trap} | (more or {}), **rest)
    board.do("move:5,3", *dice)
    return board


@pytest.mark.rule("dnd.trap-key")
@pytest.mark.parametrize("face", [0, 3])
@pytest.mark.parametrize("trap", ["poison-darts", "strangling-creepers", "skeletal-arrows"])
def test_three_traps_take_a_red_die_of_hit_points(trap, face):
    board = sprung(trap, face)
    assert (board["regdar"].hp, board.seat) == (8 - face, "lidda")


@pytest.mark.rule("dnd.trap-key")
@pytest.mark.parametrize("trap", ["snarling-roots", "web", "ghostly-hands"])
def test_three_traps_cost_the_next_turn(trap):
    board = sprung(trap)
    board.pass_until("regdar")
    assert (board["regdar"].hp, board.state.round) == (8, 3)


@pytest.mark.rule("dnd.trap-key")
def test_a_fireball_burns_all_that_lives_in_the_room():
    board = sprung("fireball", lidda=(9, 0), monsters=[("goblin", (9, 6)), ("skeleton", (8, 6))])
    figures = ("regdar", "lidda", "jozan", "goblin-1", "skeleton-1")
    assert [board[name].hp for name in figures] == [7, 4, 5, 3, 4]


@pytest.mark.rule("dnd.trap-key")
def test_evil_resurrection_returns_the_last_monster_slain_to_the_room_that_it_came_from():
    def slain_elsewhere(state):
        state.doors += (FAR_DOOR,)
        at = state.monsters.pop("gnoll-1").at
        state.slain = [Monster("gnoll-1", "gnoll", at, 0, home="r")]
        state.slain.append(Monster("goblin-1", "goblin", at, 0, home="x"))

    monsters = [("gnoll", (9, 0)), ("ogre", (9, 6))]
    board = sprung("evil-resurrection", monsters=monsters, edit=slain_elsewhere)
    assert {square[:2] for square in board.offered("place")} == {"10", "11"}
    board.do("place:11,0")
    assert (board["goblin-1"].hp, board.seat) == (4, "lidda")
    assert sprung("evil-resurrection").seat == "lidda"


@pytest.mark.rule("dnd.trap-key")
def test_the_flagstone_slide_drops_a_hero_where_the_dungeon_master_likes_on_the_grass():
    board = sprung("flagstone-slide", ground="grass")
    assert (board.seat, len(board.offered("to"))) == ("dm", 14 - 3)
    board.do("to:1,6")
    assert (board.where("regdar"), board.seat) == ((1, 6), "lidda")
    assert sprung("flagstone-slide").where("regdar") == (5, 3)


@pytest.mark.rule("dnd.notes")
def test_a_hero_who_slides_onto_a_note_hears_it():
    note = Rule(when=When(entered=(1, 6)), then=(Then(say="Nettles."),))
    board = sprung("flagstone-slide", ground="grass", rules=(note,))
    assert "Nettles." in [getattr(event, "text", "") for event in board.do("to:1,6")]


@pytest.mark.rule("dnd.curse")
def test_heavy_burden_slows_every_hero_to_a_square_an_action():
    board = sprung("curse-of-heavy-burden", lidda=(7, 0), goblins=[(2, 6)])
    assert {"9,0", "7,2"} <= board.offered("move")
    assert "7,3" not in board.offered("move")


@pytest.mark.rule("dnd.curse")
@pytest.mark.parametrize(
    ("trap", "lost", "unarmoured"),
    [("pit", 1, 3), ("curse-of-vulnerability", 2, 3), ("curse-of-the-hoards", 2, 4)],
)
def test_two_curses_make_the_monsters_hit_harder(trap, lost, unarmoured):
    mialee = {"at": (8, 6), "sp": 0}
    board = sprung(trap, lidda=(8, 0), mialee=mialee, goblins=[(9, 0), (9, 6)])
    board.pass_until("dm")
    board.do("pick:goblin-1")
    board.do("attack:lidda", 1, 1, 1)
    board.do("done")
    board.do("attack:mialee", 1, 1, 1)
    assert (board["lidda"].suffered, board["mialee"].suffered) == (lost, unarmoured)


@pytest.mark.rule("dnd.curse")
@pytest.mark.parametrize(
    ("move", "curse"),
    [
        (["move:9,2"], ""),
        (["move:9,4"], "hoards"),
        ([f"open:{FAR_DOOR}", *DEAL], ""),
        (["move:8,3"], "burden"),
    ],
)
def test_a_curse_lasts_until_another_trap_or_a_new_deal(move, curse):
    more = {(9, 2): "pit", (9, 4): "curse-of-the-hoards"}
    board = sprung("curse-of-heavy-burden", lidda=(9, 3), more=more, behind=(), goblins=[(2, 6)])
    board.do(*move)
    assert {hero.curse for hero in board.state.heroes.values()} == {curse}
