"""What a lab report gives as the cause of a hero's harm."""

from tests.games.dnd.position import Board
from underhall.games.dnd.deeds import deeds

TORTURED = "tortured-sword-of-slavery"


def harms(board, *moves):
    before = board.state
    events = [event for move in moves for event in board.do(*move)]
    taken = [deed for deed in deeds(board.world, before, events) if deed.kind == "taken"]
    return [(deed.hero, deed.what.format(about=deed.about)) for deed in taken]


def test_a_blow_at_a_friend_is_put_down_to_the_booby_trap():
    board = Board(regdar=(4, 3), jozan=(8, 3), chests=[(5, 3)])
    assert harms(board, ("chest:5,3", "voice-of-the-damned", 2)) == [
        ("jozan", "Voice of the Damned")
    ]


def test_backlash_is_put_down_to_the_weapon_even_if_it_is_passed_on():
    board = Board(regdar={"at": (4, 3), "in_use": (TORTURED, "shield-of-chaos")}, goblins=[(5, 3)])
    moves = (f"attack:goblin-1:{TORTURED}", 0, 1, 1, 1), ("use:shield-of-chaos:lidda", 0)
    assert harms(board, *moves) == [("lidda", "Backlash of Tortured Sword of Slavery")]


def test_a_monster_goes_by_its_kind_and_a_trap_by_its_name():
    board = Board("dm", regdar=(4, 3), goblins=[(5, 3)])
    assert harms(board, ("pick:goblin-1",), ("attack:regdar", 1, 1, 2)) == [("regdar", "Goblin")]
    assert harms(Board(regdar=(4, 3), traps=[(5, 3)]), ("move:5,3",)) == [("regdar", "Pit Trap")]
