"""The small print of the two rulebooks."""

import pytest
from msgspec.structs import replace

import underhall
from tests.games.heroquest.position import (
    BLACK,
    DIAGONAL,
    FAR,
    FAR_DOOR,
    HERE,
    NEXT,
    SKULL,
    WHITE,
    Board,
    monster_turn,
    of,
    shown,
)
from tests.support import kinds, state_of
from underhall.dungeon.campaign import Attempt
from underhall.dungeon.quest import Chest, Door, Effect, Furniture, Trap
from underhall.engine.chance import Chance
from underhall.engine.saves import Position
from underhall.games.heroquest import GAME, box, events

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


@pytest.mark.rule("heroquest.jump", "heroquest.pit")
def test_in_na_a_monster_may_go_into_a_pit_unhurt_and_fights_there_with_a_die_fewer():
    assert "6,3" not in monster_turn(("orc", FAR), edition="eu", **open_pit()).offered("move")
    board = monster_turn(("orc", FAR), **open_pit())
    board.do("move:6,3")
    board.do("attack:barbarian", WHITE, WHITE)
    board.do("attack:orc-1:broadsword", SKULL, WHITE, WHITE, BLACK)
    assert board["orc-1"].body == 1


@pytest.mark.rule("heroquest.jump", "heroquest.move")
def test_in_na_a_pit_with_a_friend_in_it_can_be_jumped_or_shared():
    assert not Board(edition="eu", dwarf=NEXT, **open_pit()).offered("jump")
    board = Board(dwarf=NEXT, **open_pit())
    assert "6,3" in board.offered("move")
    board.do("jump:7,3", SKULL)
    assert (board.where("barbarian"), board["barbarian"].body, board["dwarf"].body) == (NEXT, 7, 7)


@pytest.mark.rule("heroquest.jump")
def test_a_failed_jump_ends_the_turn_although_the_spear_is_dodged():
    board = Board(traps=[("spear", NEXT)], found=True)
    board.do("jump:7,3", SKULL, WHITE)
    assert (board["barbarian"].body, board.seat) == (8, "dwarf")


@pytest.mark.rule("heroquest.jump", "heroquest.reveal")
@pytest.mark.parametrize("start", [(10, 4), (10, 6)])
def test_a_pit_on_a_corner_is_jumped_to_the_one_square_round_it(start):
    board = Board(barbarian=start, traps=[("pit", (10, 7))])
    board.do("search:traps")
    if start != (10, 6):
        board.do("move:10,6")
    assert board.offered("jump") == {"9,7"}


@pytest.mark.rule("heroquest.disarm")
def test_in_na_the_step_onto_a_trap_is_part_of_the_move_which_then_goes_on():
    assert not Board("dwarf", traps=[("pit", NEXT)], found=True, steps=0).offered("disarm")
    board = Board("dwarf", traps=[("pit", (7, 3))], found=True)
    board.do("move:6,3")
    board.do("disarm:7,3", WHITE)
    assert (board.where("dwarf"), board.turn.steps, board.offered("search")) == ((7, 3), 4, set())


@pytest.mark.rule("heroquest.disarm", "heroquest.furniture-trap")
def test_in_na_a_hero_walks_on_from_a_disarmed_chest_and_loots_it_next_turn():
    chest = {"chests": (Chest((7, 3), gold=70),)}
    board = Board("dwarf", quest=chest, traps=[("needle", (7, 3))], found=True)
    board.do("move:6,3")
    board.do("disarm:7,3", SKULL)
    board.do("move:4,3")
    board.pass_until("dwarf")
    board.do("search:treasure")
    assert (board.state.gold, board["dwarf"].body) == (70, 7)


@pytest.mark.rule("heroquest.disarm", "heroquest.falling-block")
def test_in_eu_the_dwarf_removes_a_block_that_a_search_has_brought_down():
    board = Board("dwarf", edition="eu", traps=[Trap(kind="falling-block", at=(7, 3), arrow=NEXT)])
    board.do("search:both")
    choices = board.game.view("dwarf").prompt.choices
    assert [each.target for each in choices if each.option == "disarm:7,3"] == ["furniture:6,3"]
    board.do("disarm:7,3")
    assert (shown(board, "furniture"), kinds(board.do("move:8,3"))) == (set(), ["Moved"])


@pytest.mark.rule("heroquest.ending", "heroquest.falling-block")
@pytest.mark.parametrize(("hero", "lives"), [("dwarf", True), ("elf", False)])
def test_in_eu_a_block_shuts_a_hero_in_only_if_nobody_can_remove_it(hero, lives):
    block = [("falling-block", (10, 5))]
    board = Board(hero, edition="eu", party=(hero,), traps=block, **{hero: (10, 4)})
    board.do("move:10,5")
    assert (board.game.outcome is None) == lives
    if lives:
        board.do("disarm:10,5")
        assert "10,3" in board.offered("move")


@pytest.mark.rule("heroquest.death")
def test_in_na_goods_that_lie_in_a_corridor_can_be_picked_up():
    barbarian = {"at": (10, 4), "body": 1, "items": ("helmet",)}
    board = Board(barbarian=barbarian, dwarf=(8, 3), traps=[("spear", (10, 5))])
    board.do("move:10,5", SKULL)
    board.do("move:10,3")
    board.do("search:treasure")
    assert "helmet" in board["dwarf"].items


@pytest.mark.rule("heroquest.wandering-monster")
def test_a_wandering_monster_that_cannot_get_next_to_the_hero_stays_in_the_room():
    shelves = (Furniture("bookcase", (4, 0), (1, 4)), Furniture("bookcase", (3, 1), (1, 1)))
    board = Board(barbarian=(3, 2), dwarf=(3, 3), elf=(3, 4), quest={"furniture": shelves})
    board.do("search:treasure", "wandering-monster")
    assert board.where("orc-1") in {(4, 4), (3, 5)}


@pytest.mark.rule("heroquest.spell")
@each_edition
def test_in_eu_the_genies_attack_wakes_a_sleeper_like_any_other(edition):
    board = Board(
        "wizard",
        edition=edition,
        wizard={"spells": ("genie",)},
        monsters=[("orc", FAR)],
        edit=lambda state: state.monsters["orc-1"].get("asleep"),
    )
    board.do("cast:genie:orc-1", *[WHITE] * 5)
    assert board["orc-1"].helpless == (edition == "na")


def with_a_sequel(board):
    setup = replace(board.setup, quests=board.setup.quests * 2)
    board.game = underhall.Game(GAME, Position(setup, Chance(1), board.position.checkpoint))
    return board


def in_camp(edition="na", barbarian=None, drink=False, won=0):
    """The Barbarian has left a quest that is won, and the Dwarf has died in it."""

    def achieved(state):
        state.achieved, state.gold = True, 300
        state.attempts = (Attempt(0, True, 1, (), ((0, 0, 0, 0),) * 2),) * won

    board = Board(
        edition=edition,
        party=("barbarian", "dwarf"),
        barbarian={"at": (2, 1), "body": 1} | (barbarian or {}),
        dwarf={"body": 0, "items": ()},
        edit=achieved,
    )
    with_a_sequel(board)
    if drink:
        board.do("use:healing-potion")
    return board, board.do("move:1,1")


@pytest.mark.rule("heroquest.campaign")
def test_in_eu_a_found_potion_is_drunk_before_a_bought_one():
    potions = {"items": ("healing-potion",) * 2, "found": ("healing-potion",)}
    board, _ = in_camp(edition="eu", barbarian=potions, drink=True)
    assert board["barbarian"].items == ("healing-potion",)


@pytest.mark.rule("heroquest.treasure", "heroquest.pit")
@pytest.mark.parametrize("pit", [{"traps": [("pit", NEXT)]}, open_pit()])
def test_in_na_a_pit_is_searched_once_even_by_a_hero_who_has_searched_its_room(pit):
    board = Board(party=("barbarian",), **pit)
    board.do("search:treasure", "gold-15")
    board.do("move:6,3")
    board.do("search:treasure", "gold-25")
    board.do("end-turn")
    assert (board.state.gold, "treasure" in board.offered("search")) == (40, False)


@pytest.mark.rule("heroquest.falling-block")
def test_the_bot_clears_a_block_that_has_cut_it_off():
    block = Trap(kind="falling-block", at=(10, 5), arrow=(10, 4))
    board = Board("dwarf", edition="eu", party=("dwarf",), traps=[block], dwarf=(10, 6))
    board.do("move:10,5")
    for _ in range(60):
        if board.state.blocks:
            board.game.choose(board.game.advise(Chance(1)).option)
    assert board.state.blocks == ()


@pytest.mark.rule("heroquest.setup", "heroquest.door")
@each_edition
def test_a_quest_begins_with_one_room_laid_out_and_its_doors_shut(edition):
    game = underhall.new_game("heroquest", options={"preset": edition}, seed=1)
    areas = [area for area in game.view().board.areas if area.ground != "dark"]
    assert (len(areas), state_of(game).doors, state_of(game).traps) == (1, (), [])


@pytest.mark.rule("heroquest.move", "heroquest.reveal")
def test_rubble_shows_when_it_is_seen_and_stops_heroes_monsters_and_shots():
    rubble = {"furniture": (Furniture("block", (7, 7), (1, 1)),)}
    board = Board(barbarian=(10, 6), quest=rubble, monsters=[("orc", (5, 7))])
    assert shown(board, "furniture") == set()
    board.do("move:10,7")
    assert (shown(board, "furniture"), board.state.monsters) == ({(7, 7)}, {})
    rubble = {"furniture": (Furniture("block", (10, 5), (1, 1)),)}
    archer = {"at": (10, 3), "items": ("crossbow",)}
    board = Board(barbarian=archer, quest=rubble, monsters=[("orc", (10, 7))])
    assert not {"10,5", "10,6"} & board.offered("move")
    assert not board.offered("attack")
    assert monster_turn(("orc", (10, 7)), quest=rubble).offered("move") == {"10,6"}


@pytest.mark.rule("heroquest.monster-turn")
def test_a_monster_neither_strikes_diagonally_nor_shares_a_square_nor_splits_its_move():
    board = monster_turn(("zombie", DIAGONAL), ("orc", (7, 4)))
    assert (board.offered("attack"), "7,4" in board.offered("move")) == (set(), False)
    assert ("9,2" in board.offered("move"), "9,1" in board.offered("move")) == (True, False)
    board.do("move:6,3")
    board.do("attack:barbarian", WHITE, WHITE)
    assert board.turn.actor == "orc-1"


@pytest.mark.rule("heroquest.monster-turn")
def test_the_dungeon_master_takes_the_monsters_in_any_order_or_leaves_some_be():
    board = Board("dm", monsters=[("orc", FAR), ("orc", (9, 0)), ("orc", (9, 6))])
    board.do("pick:orc-2")
    board.do("done")
    assert board.offered("pick") == {"orc-1", "orc-3"}
    board.do("end-turn")
    assert board.seat == "barbarian"


@pytest.mark.rule("heroquest.attack")
def test_in_eu_a_weapons_dice_take_the_place_of_the_heros_own():
    for weapon, dice in (("barbarians-sword", 3), ("staff", 2)):
        items = {"items": ("barbarians-sword", "staff")}
        board = Board(edition="eu", barbarian=items, monsters=[("orc", NEXT)])
        board.do(f"attack:orc-1:{weapon}", *[WHITE] * dice)
        assert not board.offered("attack")


@pytest.mark.rule("heroquest.weapons")
def test_a_long_weapon_reaches_a_monster_in_a_doorway_past_a_friend():
    wizard = {"at": (3, 2), "items": ("staff",)}
    board = Board("wizard", wizard=wizard, barbarian=(3, 3), monsters=[("orc", (2, 3))])
    assert board.offered("attack") == {"orc-1:staff"}


@pytest.mark.rule("heroquest.weapons", "heroquest.spell")
@pytest.mark.parametrize(
    ("edition", "caster", "friend", "target", "seen"),
    [
        ("na", HERE, NEXT, (7, 5), True),  # the line only touches the friend's corner
        ("na", HERE, DIAGONAL, (7, 5), False),
        ("eu", HERE, DIAGONAL, (7, 5), True),
        ("eu", (10, 0), (10, 2), (10, 6), False),
        ("eu", HERE, (4, 3), (10, 3), True),  # through an open door
        ("eu", HERE, NEXT, (10, 3), False),
    ],
)
def test_what_hides_the_target_of_a_spell(edition, caster, friend, target, seen):
    wizard = {"at": caster, "spells": ("tempest", "rock-skin")}
    board = Board("wizard", edition=edition, wizard=wizard, elf=friend, monsters=[("orc", target)])
    assert ("tempest:orc-1" in board.offered("cast")) == seen
    assert "rock-skin:wizard" in board.offered("cast")


@pytest.mark.rule("heroquest.weapons", "heroquest.door")
def test_a_shut_door_stops_a_shot_until_it_is_opened():
    archer = {"at": (9, 1), "items": ("crossbow",)}
    door = Door(((2, 1), (3, 1)))
    board = Board(barbarian=archer, doors=[door], monsters=[("orc", (2, 1))])
    assert not board.offered("attack")
    board.do("open:2,1-3,1")
    board.pass_until("barbarian")
    board.do("move:6,1")
    assert board.offered("attack") == {"orc-1:crossbow"}


@pytest.mark.rule("heroquest.search")
def test_in_eu_a_monster_on_the_other_side_of_a_doorway_bars_a_search():
    assert not Board(edition="eu", barbarian=FAR, monsters=[("orc", (10, 3))]).offered("search")


@pytest.mark.rule("heroquest.search", "heroquest.treasure")
def test_a_search_finds_only_what_it_is_for_and_nothing_through_a_door():
    hidden = {
        "edition": "eu",
        "barbarian": FAR,
        "room": Effect(gold=40),
        "traps": [("pit", NEXT), ("pit", (10, 3))],
        "doors": [Door(((5, 6), (5, 7)), secret=True)],
    }
    board = Board(**hidden)
    board.do("search:both")
    assert (board.state.gold, shown(board, "trap")) == (0, {NEXT})
    board = Board(**hidden)
    board.do("search:treasure")
    assert (board.state.gold, board.state.traps, board.state.secret_doors) == (40, [], ())
    assert board.where("barbarian") == FAR


@pytest.mark.rule("heroquest.secret-door")
def test_in_na_what_is_behind_a_secret_door_shows_only_when_it_is_opened():
    secret = Door(((10, 5), (11, 5)), secret=True)
    board = Board(barbarian=(10, 4), doors=[secret], monsters=[("orc", (13, 0))])
    board.do("search:doors")
    assert board.state.monsters == {}
    board.do("open:10,5-11,5")
    assert (board.where("barbarian"), shown(board, "orc")) == ((10, 5), {(13, 0)})


@pytest.mark.rule("heroquest.search", "heroquest.pit")
def test_from_an_na_pit_only_its_own_walls_are_searched():
    doors = [Door(((x, 6), (x, 7)), secret=True) for x in (4, 5)]
    board = Board(barbarian=(5, 6), doors=doors, **open_pit((5, 6)))
    board.do("search:doors")
    assert board.state.secret_doors == ("5,6-5,7",)


@pytest.mark.rule("heroquest.furniture-trap")
@pytest.mark.parametrize(("edition", "search", "body"), [("eu", "both", 8), ("na", "traps", 7)])
def test_finding_a_chests_trap_makes_it_harmless_only_in_eu(edition, search, body):
    chest = {"chests": (Chest((8, 0), gold=70),)}
    board = Board(edition=edition, party=("barbarian",), quest=chest, traps=[("needle", (8, 0))])
    board.do(f"search:{search}")
    board.do("end-turn")
    board.do("search:treasure")
    assert (board["barbarian"].body, board.state.gold) == (body, 70)


@pytest.mark.rule("heroquest.treasure", "heroquest.wandering-monster")
def test_gold_stays_out_of_the_deck_and_a_wandering_monster_goes_back_but_stays_on_the_board():
    board = Board(party=("barbarian", "dwarf"), dwarf=(3, 0))
    board.do("search:treasure", "gold-25")
    board.do("end-turn")
    board.do("search:treasure", "wandering-monster", WHITE, WHITE, WHITE)
    board.pass_until("dm")
    assert (board.state.drawn, board.offered("attack")) == (("gold-25",), {"dwarf"})


@pytest.mark.rule("heroquest.artifact")
@pytest.mark.parametrize("cards", ["eu", "na"])
def test_no_quest_treasure_is_in_the_deck_or_on_sale(cards):
    decks = box.standard(cards=cards).decks
    treasures = {"borins-armour", "orcs-bane", "spirit-blade", "talisman-of-lore", "wand"}
    assert treasures.isdisjoint([*decks["treasure"], *decks["armoury"]])


@pytest.mark.rule("heroquest.spear")
@each_edition
def test_a_spear_strikes_only_the_first_hero(edition):
    board = Board(edition=edition, barbarian=(10, 4), dwarf=(10, 3), traps=[("spear", (10, 5))])
    board.do("move:10,5", SKULL)
    board.pass_until("barbarian")
    board.do("move:10,6")
    board.do("end-turn")
    assert kinds(board.do("move:10,5")) == ["Moved"]


@pytest.mark.rule("heroquest.falling-block")
def test_in_eu_a_monster_under_the_block_is_hurt_and_steps_aside():
    trap = Trap(kind="falling-block", at=NEXT, arrow=(7, 3))
    mummy = {"monsters": [("mummy", (7, 3))], "options": {"monsters": "na"}}
    board = Board(edition="eu", traps=[trap], **mummy)
    board.do("move:6,3", SKULL, BLACK, BLACK)
    assert (board.seat, board.offered("to")) == ("dm", {"7,2", "8,3", "7,4"})
    board.do("to:8,3")
    assert (board["mummy-1"].body, board.seat) == (1, "dwarf")


@pytest.mark.rule("heroquest.falling-block", "heroquest.disarm", "heroquest.jump")
def test_in_na_a_block_can_be_jumped_or_disarmed_only_before_it_falls():
    board = Board("dwarf", party=("dwarf",), traps=[("falling-block", NEXT)], found=True)
    assert (board.offered("disarm"), "7,3" in board.offered("jump")) == ({"6,3"}, True)
    board.do("disarm:6,3", BLACK, WHITE, WHITE, WHITE)
    board.do("to:5,3")
    assert (board.offered("disarm"), board.offered("jump")) == (set(), set())


@pytest.mark.rule("heroquest.jump")
def test_whoever_clears_a_pit_moves_on():
    board = Board(edition="eu", **open_pit())
    board.do("jump:7,3", WHITE)
    assert (board.turn.steps, board.turn.acted) == (4, False)
    board = monster_turn(("orc", (10, 6)), edition="eu", **open_pit((10, 5)))
    board.do("move:10,2", BLACK)
    assert board.where("orc-1") == (10, 2)


@pytest.mark.rule("heroquest.potion")
def test_several_potions_can_be_drunk_at_once_and_none_heals_past_the_start():
    board = Board(barbarian={"body": 3, "items": ("healing-potion",) * 2})
    board.do("use:healing-potion", 2)
    board.do("use:healing-potion", 6)
    assert (board["barbarian"].body, board.turn.acted) == (8, False)


@pytest.mark.rule("heroquest.death")
def test_no_friend_can_save_a_dying_hero_who_then_has_no_more_turns():
    wizard = {"at": (4, 3), "items": ("healing-potion",), "spells": ("heal-body",)}
    board = monster_turn(("goblin", NEXT), barbarian={"at": HERE, "body": 1}, wizard=wizard)
    board.do("attack:barbarian", SKULL, SKULL, BLACK, BLACK)
    board.do("done")
    assert (board["barbarian"].body, board.seat, shown(board, "barbarian")) == (0, "dwarf", set())


@pytest.mark.rule("heroquest.ending")
def test_the_heroes_win_only_once_the_goal_is_met_and_they_are_back_at_the_stairs():
    board = Board(party=("barbarian",), barbarian=(10, 1))
    board.do(f"open:{FAR_DOOR}")
    assert (board.state.achieved, board.game.outcome) == (True, None)
    board.do("move:1,1")
    assert board.game.outcome.winners == ("barbarian",)


@pytest.mark.rule("heroquest.ending")
def test_the_quest_is_lost_if_all_leave_early_or_all_die():
    board = Board(party=("barbarian",), barbarian=(1, 1))
    board.do("leave")
    assert board.game.outcome.winners == ("dm",)
    board = Board(party=("barbarian",), barbarian={"body": 1}, traps=[("pit", NEXT)])
    board.do("move:6,3")
    assert board.game.outcome.winners == ("dm",)


@pytest.mark.rule("heroquest.campaign")
@each_edition
def test_a_survivor_recovers_keeps_all_but_eus_treasure_cards_and_the_dead_are_replaced(edition):
    items = ("helmet", "spirit-blade", "heroic-brew")
    hero = {"items": items, "found": items[2:], "mind_lost": 1}
    board, _ = in_camp(edition, hero)
    kept = items[:2] if edition == "eu" else items
    assert (board["barbarian"].body, board["barbarian"].mind_lost) == (8, 0)
    assert (board["barbarian"].items, board.state.gold, board.state.chapter) == (kept, 300, 1)
    assert (board["dwarf"].body, len(board["dwarf"].items)) == (7, 1)


@pytest.mark.rule("heroquest.campaign")
@pytest.mark.parametrize("won", [1, 2])
def test_the_third_quest_makes_a_champion(won):
    _, happened = in_camp("eu", won=won)
    named = [each.figure for each in of(events.Did, happened) if "Champion" in each.words]
    assert named == ["barbarian"] * (won == 2)


@pytest.mark.rule("heroquest.campaign", "heroquest.spell-draft")
def test_a_lost_quest_is_played_afresh_and_the_spells_are_picked_again():
    def spent(state):
        state.monsters, state.slain, state.drawn = {}, ("orc-1",), ("gem",)

    wizard = {"at": (1, 1), "spells": ()}
    board = Board("wizard", party=("wizard",), wizard=wizard, monsters=[("orc", FAR)], edit=spent)
    with_a_sequel(board).do("leave")
    assert (board.state.chapter, board.state.met, board.state.drawn) == (0, (), ())
    board.game.choose("ready")
    assert len(board.offered("draft")) == 4


@pytest.mark.rule("heroquest.armoury")
@pytest.mark.parametrize(("edition", "more"), [("eu", False), ("na", True)])
def test_the_armoury_sells_what_the_party_can_pay_for_and_in_eu_each_card_once(edition, more):
    board, _ = in_camp(edition)
    assert "crossbow:barbarian" not in board.offered("buy")
    board.do("buy:tool-kit:barbarian")
    assert (board.state.gold, "tool-kit" in board["barbarian"].items) == (50, True)
    assert ("tool-kit" in board.state.camp.stock) == more


@pytest.mark.rule("heroquest.armoury")
@pytest.mark.parametrize(
    ("cards", "prices"), [("eu", [120, 100, 450, 850, 250]), ("na", [125, 150, 500, 850, 250])]
)
def test_the_prices_of_armour_and_the_tool_kit(cards, prices):
    wares = ("helmet", "shield", "chain-mail", "plate-armour", "tool-kit")
    assert [box.standard(cards=cards).items[name].price for name in wares] == prices
