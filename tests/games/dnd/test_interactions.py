"""Where one card, trap or goal meets another, and what the table is told of it."""

import pytest

from tests.games.dnd.position import FAR_DOOR, Board, wounded
from tests.games.dnd.rigging import Adventure
from tests.games.dnd.test_adventures import FOUR, HEROES, SERVANT, in_the_lair
from tests.games.dnd.test_campaign import at_the_end_of, win
from tests.games.dnd.test_magic import holding, wearing
from tests.games.dnd.test_monsters import acting
from tests.games.dnd.test_trap_keys import sprung
from tests.support import kinds
from underhall.games.dnd.state import Monster

SMITE, SMOKE = "potion-of-sudden-attack", "potion-of-shadow-smoke"


def told(scripted, events):
    return ["".join(span.text for span in line.text) for line in scripted.game.tell(events)]


def last_goblin(turn, **rest):
    return Board(turn, goblins=[(7, 3)], behind=(), edit=wounded("goblin-1", 1), **rest)


@pytest.mark.rule("dnd.ending", "dnd.any-time")
def test_a_potion_that_meets_the_goal_out_of_turn_ends_the_adventure_at_once():
    board = last_goblin("lidda", regdar={"at": (4, 3), "knapsack": (SMITE, SMOKE)})
    board.do("call:regdar")
    board.do(f"use:{SMITE}:goblin-1")
    assert board.game.outcome.winners == HEROES


@pytest.mark.rule("dnd.ending", "dnd.any-time")
def test_nothing_more_happens_once_the_goal_is_met_just_before_the_monsters_move():
    adventure = Adventure("necratim-ascendant")
    adventure.explore(spare=["necratim", "troll-1"])
    adventure.set("jozan", knapsack=(SMITE,))
    adventure.set("mialee", knapsack=(SMOKE,))
    adventure.beside("jozan", adventure["necratim"].at)
    adventure.stand("regdar", adventure["regdar"].at)

    def edit(state):
        state.monsters["necratim"].hp = state.monsters["troll-1"].hp = 1
        state.initiative, state.just_dealt = ("regdar", "dm", *HEROES[1:]), True

    adventure.rig(edit)
    adventure.do("end-turn")
    assert kinds(adventure.do(f"use:{SMITE}:necratim")) == ["Used", "Hurt", "Died", "Ended"]
    assert adventure.won


@pytest.mark.rule("dnd.ending", "dnd.potion")
def test_free_moves_stop_when_a_trap_slays_the_last_monster():
    traps = {(5, 3): "fireball", (5, 5): "evil-resurrection"}
    board = last_goblin("regdar", regdar=holding("shadow-smoke"), lidda=(4, 5), traps=traps)
    board.do(f"use:{SMOKE}")
    board.do("to:5,3")
    assert board.game.outcome.winners == HEROES


@pytest.mark.rule("dnd.any-time")
def test_a_hero_whose_turn_a_trap_cuts_short_may_still_stop_the_monsters():
    board = Board("mialee", mialee=holding("stop-time"), goblins=[(7, 3)], traps=[(5, 3)])
    board.do("move:5,3")
    assert (board.seat, board.offered("use")) == ("mialee", {"potion-of-stop-time"})


@pytest.mark.rule("dnd.any-time")
def test_so_may_one_who_has_just_missed_a_turn():
    board = Board("jozan", mialee=holding("stop-time", misses_turn=True), goblins=[(7, 3)])
    board.do("end-turn")
    assert (board.seat, board.offered("use")) == ("mialee", {"potion-of-stop-time"})


@pytest.mark.rule("dnd.second-chance")
def test_hindsight_is_offered_when_an_attack_that_rolls_on_stops_and_not_before():
    lidda = holding("hindsight", in_use=("dragons-fury",))
    board = Board("lidda", lidda=lidda, monsters=[("ogre", (7, 3))])
    board.do("attack:ogre-1:dragons-fury", 1, 0)
    assert board.game.decision.question.topic == "grave-roll"
    board = Board(regdar=holding("hindsight", in_use=FOUR[:1]), monsters=[("ogre", (5, 3))])
    assert "RolledOn" in kinds(board.do(f"attack:ogre-1:{FOUR[0]}", 0, 1, 1, 0, 1, 0))


@pytest.mark.rule("dnd.second-chance")
@pytest.mark.parametrize(
    ("kind", "dice", "in_use"),
    [("carrion-crawler", (0, 2, 1), ("hammer-of-liberty",)), ("ooze", (0, 1), ())],
)
def test_hindsight_is_not_offered_against_a_star_that_can_do_nothing(kind, dice, in_use):
    board = acting(kind, regdar=holding("hindsight", in_use=in_use))
    assert "Struck" in kinds(board.do("attack:regdar", *dice))


@pytest.mark.rule("dnd.wight", "dnd.spell")
def test_the_entropic_shield_does_not_keep_off_a_wights_chill():
    board = Board("mialee", mialee=wearing("entropic-shield"), monsters=[("wight", (7, 3))])
    board.do("cast:entropic-shield")
    board.pass_until("dm")
    board.do("attack-all", 1, 1, 1)
    assert board["mialee"].suffered == 2


@pytest.mark.rule("dnd.goal", "dnd.artifact")
def test_the_log_says_that_a_reflected_blow_does_not_harm_skurduk():
    adventure = in_the_lair()
    adventure.set("regdar", in_use=(SERVANT, "elven-mirror-shield"))
    adventure.beside("regdar", adventure["skurduk"].at)
    while adventure.seat != "dm":
        adventure.do(adventure.options[-1])
    adventure.do("attack:regdar", 1, 2, 3)
    assert "Skurduk is unharmed." in told(adventure, adventure.do("use:elven-mirror-shield", 0))
    assert (adventure["skurduk"].hp, adventure["regdar"].suffered) == (10, 0)


@pytest.mark.rule("dnd.goal", "dnd.carry")
def test_a_hero_is_warned_before_discarding_what_the_objective_needs():
    adventure = Adventure("lair-of-the-troll")
    adventure.explore(spare=["skurduk"])
    adventure.set("regdar", in_use=("poleaxe",), knapsack=("forcecage", "ice-storm", SMOKE))
    [square] = adventure.world.layout.special_chests
    adventure.beside("regdar", square)
    adventure.do(f"chest:{adventure.world.grid.names[square]}")
    choices = adventure.game.view("regdar").prompt.choices
    assert [choice.option for choice in choices if choice.detail] == [f"discard:{SERVANT}"]


@pytest.mark.rule("dnd.special-chest", "dnd.dungeon-master")
def test_the_dungeon_master_is_not_told_of_an_item_in_a_chest_that_the_party_already_has():
    adventure = Adventure("spiral-of-doom")
    adventure.set("regdar", knapsack=("harbinger-of-pain",))
    chests = [piece.card.name for piece in adventure.game.view("dm").pieces]
    assert "Chest: Flame Strike" in chests
    assert "Chest: Harbinger of Pain" not in chests


@pytest.mark.rule("dnd.campaign")
def test_the_log_says_who_gives_up_a_fallen_heros_basic_item():
    campaign = at_the_end_of(1)
    campaign.set("regdar", hp=0, in_use=())
    campaign.set("lidda", knapsack=("single-handed-broadsword",))
    log = ["".join(span.text for span in line.text) for line in win(campaign).game.log()]
    assert "Regdar takes Single-handed Broadsword, a basic item, from Lidda." in log


@pytest.mark.rule("dnd.curse")
def test_a_burdened_hero_is_told_that_a_move_is_one_square():
    refusals = Board(regdar={"curse": "burden"}).game.view("regdar").prompt.refusals
    assert refusals[""].endswith("a move is 1 square.")


@pytest.mark.rule("dnd.sealed-door")
def test_no_imagined_villain_is_behind_the_door_that_has_locked(tmp_path):
    (tmp_path / "quest.toml").write_text('''
        format = 1
        game = "dnd"
        title = "No way back"
        start = "b"
        map = """aabbccdd\naabbccdd"""
        doors = [
          { between = [[1, 0], [2, 0]] },
          { between = [[3, 0], [4, 0]], locks-behind = true },
          { between = [[5, 0], [6, 0]] },
        ]
        monsters = [{ kind = "ogre", at = [7, 1], name = "Grum" }]
        goal = { kind = "defeat", monster = "Grum", text = "Win" }
        rooms = [
          { mark = "a", name = "A" }, { mark = "b", name = "B" },
          { mark = "c", name = "C" }, { mark = "d", name = "D" },
        ]
    ''')
    adventure = Adventure(tmp_path / "quest.toml", party=["regdar"])
    adventure.open("3,0-4,0")
    adventure.stand("regdar", adventure.world.grid.square((5, 1)))
    assert "DoorSealed" in kinds(adventure.do("end-turn"))
    for seed in range(20):
        game = adventure.game.imagine("regdar", seed)
        game.choose("end-turn")
        assert game.outcome is None


def cursed(state):
    for hero in state.heroes.values():
        hero.curse = "vulnerability"


@pytest.mark.rule("dnd.curse")
@pytest.mark.parametrize(
    ("moves", "lifted"),
    [
        ([("chest:4,4", "choking-mist"), ("pass",)], False),
        ([("move:5,3",), ("use:potion-of-olidammaras-hindsight",)], False),
        ([("move:5,3",), ("pass",)], True),
    ],
    ids=["booby trap", "cancelled trap", "sprung trap"],
)
def test_only_a_trap_that_springs_ends_a_curse(moves, lifted):
    regdar = holding("olidammaras-hindsight")
    board = Board(regdar=regdar, chests=[(4, 4)], traps=[(5, 3)], edit=cursed)
    for move in moves:
        board.do(*move)
    assert bool(board["lidda"].curse) != lifted


@pytest.mark.rule("dnd.attack", "dnd.potion")
@pytest.mark.parametrize(
    ("weapon", "swung"), [("single-handed-broadsword", True), ("auger-of-torment", False)]
)
def test_adrenalin_does_not_swing_the_auger(weapon, swung):
    board = Board(regdar=holding("adrenalin-boost", in_use=(weapon,)), goblins=[(5, 3)], level=3)
    assert bool(board.offered("use")) == swung


SMALL_ROOM = [(x, y) for x in (10, 11) for y in range(7) if (x, y) != (10, 3)]


@pytest.mark.rule("dnd.place-monsters")
def test_a_new_monster_whose_room_has_no_square_goes_on_any_free_one():
    board = Board(regdar=(9, 3), pillars=SMALL_ROOM)
    board.do(f"open:{FAR_DOOR}")
    assert {"5,3", "1,1"} <= board.offered("place")


@pytest.mark.rule("dnd.trap-key")
def test_no_monster_rises_in_a_room_that_has_no_square_for_it():
    def slain_there(state):
        state.doors += (FAR_DOOR,)
        state.slain = [Monster("goblin-1", "goblin", 0, 0, home="x")]

    board = sprung(
        "evil-resurrection", pillars=SMALL_ROOM, monsters=[("ogre", (9, 0))], edit=slain_there
    )
    assert (board.seat, len(board.state.slain)) == ("lidda", 1)
