"""The rarer cases of the base game's rules on moving, fighting and gear."""

import pytest

import underhall
from tests.games.heroquest.position import (
    BLACK,
    DIAGONAL,
    FAR,
    HERE,
    NEXT,
    SKULL,
    WHITE,
    Board,
    monster_turn,
    shown,
)
from tests.support import state_of
from underhall.dungeon.quest import Door, Furniture
from underhall.games.heroquest import box

each_edition = pytest.mark.parametrize("edition", ["eu", "na"])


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


@pytest.mark.rule("heroquest.death")
def test_in_na_goods_that_lie_in_a_corridor_can_be_picked_up():
    barbarian = {"at": (10, 4), "body": 1, "items": ("helmet",)}
    board = Board(barbarian=barbarian, dwarf=(8, 3), traps=[("spear", (10, 5))])
    board.do("move:10,5", SKULL)
    board.do("move:10,3")
    board.do("search:treasure")
    assert "helmet" in board["dwarf"].items


@pytest.mark.rule("heroquest.spell")
@each_edition
def test_in_eu_the_genies_attack_wakes_a_sleeper_like_any_other(edition):
    board = Board(
        "wizard",
        edition=edition,
        wizard={"spells": ("genie",)},
        monsters=[("orc", FAR)],
        edit=lambda state: state.monsters["orc-1"].gain("asleep"),
    )
    board.do("cast:genie:orc-1", *[WHITE] * 5)
    assert board["orc-1"].helpless == (edition == "na")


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


@pytest.mark.rule("heroquest.artifact")
@pytest.mark.parametrize("cards", ["eu", "na"])
def test_no_quest_treasure_is_in_the_deck_or_on_sale(cards):
    decks = box.standard(cards=cards).decks
    treasures = {"borins-armour", "orcs-bane", "spirit-blade", "talisman-of-lore", "wand"}
    assert treasures.isdisjoint([*decks["treasure"], *decks["armoury"]])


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
