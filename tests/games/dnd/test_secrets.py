"""What is hidden stays hidden, and undo cannot be used to look at it."""

import pytest
from msgspec.structs import replace

import underhall
from tests.games.dnd.position import FAR_DOOR, Board
from tests.support import advance, fingerprint, in_mid_action, state_of
from underhall.dungeon.quest import Door, Placed
from underhall.engine.chance import Chance
from underhall.games.dnd import GAME

SWORD = "attack:goblin-1:single-handed-broadsword"


def twins(seed):
    """The first adventure, and one with other traps and other things behind the second doors."""
    setup = underhall.new_game("dnd").position.setup
    quest = setup.quest
    rooms = [
        r if r.mark in "sg" else replace(r, name="?", monsters=("goblin",)) for r in quest.rooms
    ]
    other = replace(
        quest,
        map=quest.map.replace("C", "T"),
        rooms=tuple(room for room in reversed(rooms) if room.mark != "c"),
        doors=(Door(((14, 6), (14, 7))), *quest.doors[:5]),
        traps=(Placed("pit", (10, 10)), Placed("pit", (7, 4))),
        chests=quest.chests[:2],
    )
    setups = (setup, replace(setup, quest=other))
    return [underhall.Game.begin(GAME, each, Chance(seed)) for each in setups]


@pytest.mark.parametrize("seed", range(4))
def test_games_that_differ_only_in_secrets_look_play_and_imagine_alike(seed):
    games, bots = twins(seed), [underhall.bot("heuristic", seed) for _ in "ab"]
    compared = 0
    while True:
        a, b = games
        assert a.decision == b.decision
        for seat in (*a.seats[:-1], None):
            assert a.view(seat) == b.view(seat)
        assert fingerprint(a.imagine("regdar", 1)) == fingerprint(b.imagine("regdar", 1))
        advice = [bot.advise(game) for bot, game in zip(bots, games, strict=True)]
        assert advice[0] == advice[1]
        events = [game.choose(advice[0].option) for game in games]
        if events[0] != events[1]:
            break
        compared += 1
    assert compared > 15
    revealing = {"dnd.trap", "dnd.search", "dnd.room"}
    assert revealing & {event.rule for event in events[0] + events[1]}


def test_an_imagined_save_holds_nothing_of_the_unexplored_rooms(tmp_path):
    game = advance(underhall.new_game("dnd", seed=1), underhall.bot("heuristic", 1), most=12)
    for seat, knows in (("lidda", False), (None, False), ("dm", True)):
        game.imagine(seat, 1).save(tmp_path / "save")
        text = (tmp_path / "save").read_text(encoding="utf-8")
        assert ("Great Hall" in text, '"kind":"pit","at":[13,9]' in text) == (knows, knows)
        assert underhall.load(tmp_path / "save").view(seat) == game.view(seat)


def test_imagined_traps_lie_anywhere_that_is_not_known_to_be_clear():
    game = Board(traps=[(5, 3)]).game
    traps = {t.at for n in range(30) for t in game.imagine("lidda", n).position.setup.quest.traps}
    assert len(traps) > 20
    assert all(2 <= x <= 9 for x, _ in traps)


def test_an_imagined_game_still_has_goblins_to_find():
    game = Board(regdar=(9, 3)).game.imagine("regdar", 1)
    game.choose(f"open:{FAR_DOOR}")
    assert game.outcome is None
    assert [piece for piece in game.view().pieces if piece.role == "foe"]


def test_a_trap_that_was_seen_in_mid_action_stays_seen():
    potion = {"at": (3, 3), "knapsack": ("potion-of-olidammaras-hindsight",)}
    board = Board(regdar=potion, traps=[(5, 3), (6, 3)])
    board.do("move:7,3")
    game = board.game.imagine("regdar", 1)
    assert in_mid_action(game)
    assert game.view("regdar") == board.game.view("regdar")
    game.choose("use:potion-of-olidammaras-hindsight")
    assert [piece.at for piece in game.view().pieces if piece.id == "regdar"] == [(7, 3)]


@pytest.mark.rule("dnd.undo")
@pytest.mark.parametrize(
    "move",
    [
        (SWORD, 1),
        ("chest:8,4", "bone-cleaver"),
        ("search", 0),
        (f"open:{FAR_DOOR}",),
        ("move:7,3",),
    ],
)
def test_undo_is_refused_after_a_roll_a_draw_a_search_a_door_or_a_step_into_the_unknown(move):
    regdar = {"at": (8, 3), "in_use": ("single-handed-broadsword", "olidammaras-amulet")}
    board = Board(regdar=regdar, goblins=[(8, 2)], chests=[(8, 4)])
    board.do(*move)
    before = fingerprint(board.game)
    with pytest.raises(underhall.IllegalMove, match="undo stops"):
        board.game.undo("regdar")
    assert fingerprint(board.game) == before


@pytest.mark.rule("dnd.undo")
def test_a_walk_in_a_room_known_to_be_clear_can_be_undone_without_trace():
    board = Board("lidda", lidda=(4, 3))
    board.do("search", 1)
    before = board.game.view("lidda"), board.game.log()
    board.do("move:7,3")
    board.game.undo("lidda")
    assert (board.game.view("lidda"), board.game.log()) == before
    assert not board.game.can_undo("lidda")


@pytest.mark.rule("dnd.undo")
def test_undo_stops_at_another_persons_move():
    game = Board().game
    game.choose("end-turn")
    assert game.can_undo("regdar")
    game.choose("end-turn")
    assert (game.can_undo("regdar"), game.can_undo("regdar", "lidda")) == (False, True)


@pytest.mark.rule("dnd.undo")
def test_a_casual_rewind_is_logged_and_does_not_show_the_next_card():
    game, drawn = Board(regdar=(4, 3), chests=[(5, 3)]).game, set()
    for _ in range(6):
        drawn.add(game.choose("chest:5,3")[2].item)
        game.undo(casual=True)
    assert len(drawn) > 3
    assert [line.rule for line in game.log()] == ["dnd.undo"] * 6


def test_two_doors_at_one_square_each_open_and_neither_shows_the_others_room(tmp_path):
    (tmp_path / "quest.toml").write_text('''
        format = 1
        game = "dnd"
        title = "Two doors"
        start = "a"
        map = """aabb\naabb\ncc..\ncc.."""
        doors = [{ between = [[1, 1], [2, 1]] }, { between = [[1, 1], [1, 2]] }]
        monsters = [{ kind = "goblin", at = [3, 0] }, { kind = "gnoll", at = [1, 3] }]
        goal = { kind = "defeat-all", text = "Win" }
        rooms = [{ mark = "a", name = "A" }, { mark = "b", name = "B" }, { mark = "c", name = "C" }]
    ''')
    for door, other, seen in (
        ("1,1-2,1", "1,1-1,2", "goblin-1"),
        ("1,1-1,2", "1,1-2,1", "gnoll-1"),
    ):
        game = underhall.new_game("dnd", tmp_path / "quest.toml", party=["regdar"], seed=2)
        game.choose("stay")
        game.choose(f"open:{door}")
        assert [piece.id for piece in game.view().pieces if piece.role == "foe"] == [seen]
        while game.decision.seat == "dm":
            game.choose(game.decision.options[-1])
        game.choose(f"open:{other}")
        assert len([piece for piece in game.view().pieces if piece.role == "foe"]) == 2


@pytest.mark.rule("dnd.sealed-door")
@pytest.mark.parametrize(
    "goal",
    [
        'kind = "defeat-all"',
        'kind = "defeat", monster = "Grim"',
        'kind = "find", items = ["cloak-of-boccob"]',
        'kind = "open", door = "last"',
    ],
)
def test_a_guess_hides_nothing_that_the_goal_needs_behind_a_sealed_door(goal, tmp_path):
    (tmp_path / "quest.toml").write_text(f'''
        format = 1
        game = "dnd"
        title = "No way back"
        start = "s"
        map = """aaaassbbcccc\naaaassbbcccc\naaaassbbcccc"""
        doors = [
            {{ between = [[5, 1], [6, 1]], locks-behind = true }},
            {{ between = [[3, 2], [4, 2]] }},
            {{ between = [[7, 1], [8, 1]], id = "last" }},
        ]
        chests = [{{ at = [4, 0] }}, {{ at = [11, 0], item = "cloak-of-boccob" }}]
        monsters = [{{ kind = "goblin", name = "Grim", at = [11, 2] }}]
        goal = {{ {goal}, text = "Win" }}
        rooms = [
            {{ mark = "s", name = "S" }}, {{ mark = "a", name = "A" }},
            {{ mark = "b", name = "B" }}, {{ mark = "c", name = "C" }},
        ]
    ''')
    game = underhall.new_game("dnd", tmp_path / "quest.toml", party=["regdar"], seed=2)
    for option in ("stand:5,1", "open:5,1-6,1", "move:6,1"):
        game.choose(option if option in game.decision.options else "stay")
    assert state_of(game).sealed
    for seed in range(20):
        imagined = game.imagine("regdar", seed)
        imagined.choose("end-turn")
        assert imagined.outcome is None
