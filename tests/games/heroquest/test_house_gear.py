"""The house rules on gear: hands and packs, restrictions, torches and looting."""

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
    on_and_off,
    rolling,
)  # fmt: skip
from underhall.dungeon.quest import Posted
from underhall.dungeon.script.vocabulary import Then
from underhall.games.heroquest import box
from underhall.games.heroquest.rules import gear

HANDS = ["equipped-items"]
TORCHES = [*HANDS, "torches"]
GOBLIN = Posted("goblin", NEXT)
TORCHLIT = {"at": HERE, "items": ("torch", "broadsword"), "held": ("broadsword", "torch")}


@pytest.mark.rule("heroquest.equipped-items")
@on_and_off("equipped-items")
def test_only_what_is_in_hand_counts_but_armour_and_potions_need_no_hand(on):
    items = ("broadsword", "dagger", "shield", "helmet", "healing-potion")
    hero = {"at": HERE, "items": items, "body": 5}
    board = Board(on=on, barbarian=hero, monsters=[("goblin", FAR)])
    assert board.offered("attack") == (set() if on else {"goblin-1:dagger"})
    assert board.offered("use")
    board = monster_turn(("goblin", NEXT), on=on, barbarian=hero)
    board.do("attack:barbarian", SKULL, WHITE, *[WHITE] * (3 if on else 4))


@pytest.mark.rule("heroquest.equipped-items")
def test_hands_are_changed_for_nothing_once_a_turn_and_only_before_the_action():
    def laden():
        hero = {"items": ("broadsword", "battle-axe", "dagger", "shield")}
        return Board(on=HANDS, barbarian=hero, monsters=[("orc", NEXT)])

    board = laden()
    pairs = {"broadsword:shield", "dagger:shield"}
    assert board.offered("hold") == {"battle-axe", "dagger", "shield"} | pairs
    board.do("hold:battle-axe")
    assert (board.offered("hold"), board.offered("attack")) == (set(), {"orc-1:battle-axe"})
    board = laden()
    board.do("attack:orc-1:broadsword", WHITE, WHITE, WHITE)
    assert not board.offered("hold")


@pytest.mark.rule("heroquest.equipped-items")
@on_and_off("equipped-items")
def test_items_are_passed_to_a_neighbour_before_the_action(on):
    board = Board(on=on, barbarian={"items": ("helmet", "shield")}, dwarf=DIAGONAL, elf=(7, 3))
    assert board.offered("give") == ({"helmet:dwarf", "shield:dwarf"} if on else set())
    if on:
        board.do("give:helmet:dwarf")
        assert ("helmet" in board["dwarf"].items, board.turn.acted) == (True, False)
        board.do("search:traps")
        assert not board.offered("give")


@pytest.mark.rule("heroquest.equipped-items")
@pytest.mark.parametrize(
    ("hero", "weapons", "daggers"),
    [
        ("barbarian", 2, 1),
        ("dwarf", 2, 1),
        ("elf", 2, 1),
        ("ranger", 2, 1),
        ("cleric", 2, 0),
        ("wizard", 1, 2),
        ("thief", 1, 2),
    ],
)
def test_a_find_beyond_what_the_hero_can_carry_means_leaving_a_weapon(hero, weapons, daggers):
    def overloaded(found, items, on=("equipped-items",)):
        carrier = {hero: {"items": items}}
        board = Board(hero, on=[*on, "extra-classes"], room=[Then(give=found)], **carrier)
        board.do("search:treasure")
        return bool(board.offered("discard")) or len(board[hero].items) == len(items)

    full = ("staff",) * weapons + ("dagger",) * daggers
    assert overloaded("staff", full)
    assert overloaded("dagger", full)
    assert not overloaded("staff", full[1:])
    assert not overloaded("staff", full, on=())


@pytest.mark.rule("heroquest.torches", "heroquest.reach")
@pytest.mark.parametrize("option", ["torches", "reach"])
def test_torches_and_reach_switch_on_equipped_items(option):
    game = underhall.new_game("heroquest", options={"preset": "na", option: True})
    assert game.position.setup.options["equipped-items"]


@pytest.mark.rule("heroquest.restrictions")
@pytest.mark.parametrize(
    ("hero", "barred"),
    [
        ("barbarian", ""),
        ("elf", ""),
        ("dwarf", "pike halberd"),
        ("ranger", "battle-axe pike halberd plate-armour"),
        (
            "cleric",
            "dagger short-sword broadsword longsword hand-axe battle-axe spear pike halberd "
            "short-bow crossbow plate-armour",
        ),
        ("thief", "battle-axe broadsword longsword pike halberd chain-mail plate-armour shield"),
    ],
)
def test_what_each_class_cannot_use_of_all_that_is_sold(hero, barred):
    def usable(*on):
        board = Board(hero, on=["extra-classes", *on], options={"cards": "both"})
        sold = [name for name, item in box.standard().items.items() if item.price]
        return {name for name in sold if gear.may_use(board.world, board[hero], name)}

    assert usable() - usable("restrictions") == set(barred.split())


@pytest.mark.rule("heroquest.restrictions")
@on_and_off("restrictions")
def test_a_barred_weapon_is_no_use_in_a_fight(on):
    cleric = {"items": ("broadsword",)}
    board = Board("cleric", on=["extra-classes", *on], cleric=cleric, monsters=[("orc", NEXT)])
    assert board.offered("attack") == {"orc-1:hands" if on else "orc-1:broadsword"}


@pytest.mark.rule("heroquest.torches")
@pytest.mark.parametrize(
    ("burnt", "face", "then", "lit"),
    [(0, BLACK, 1, True), (2, SKULL, 2, True), (2, WHITE, 2, True), (2, BLACK, 0, False)],
)
def test_a_torch_in_hand_is_gone_on_its_third_black_shield(burnt, face, then, lit):
    hero = rolling("elf", 3, 3, face, on=TORCHES, elf=TORCHLIT | {"burnt": burnt})["elf"]
    assert (hero.burnt, "torch" in hero.items, "torch" in hero.held) == (then, lit, lit)


@pytest.mark.rule("heroquest.torches")
def test_a_torch_in_the_pack_or_with_the_rule_off_does_not_burn():
    packed = rolling("elf", 3, 3, on=TORCHES, elf=TORCHLIT | {"held": ("broadsword",)})
    plain = rolling("elf", 3, 3, on=HANDS, elf=TORCHLIT)
    assert (packed["elf"].burnt, plain["elf"].burnt) == (0, 0)


@pytest.mark.rule("heroquest.torches")
@on_and_off("torches")
def test_a_torch_doubles_the_reach_of_a_corridor_search(on):
    traps = [("pit", (10, y)) for y in (1, 2, 4)]
    board = Board(on=[*HANDS, "searching", *on], barbarian=TORCHLIT | {"at": (10, 0)}, traps=traps)
    board.do("creep")
    assert len(board.state.traps) == (2 if on else 1)


@pytest.mark.rule("heroquest.torches")
@pytest.mark.parametrize(
    ("held", "defence", "kept"),
    [
        (("torch",), [WHITE], True),
        (("torch",), [BLACK], False),
        (TORCHLIT["held"], [BLACK, BLACK], True),
    ],
)
def test_with_a_torch_and_no_weapon_a_hero_defends_worse_and_a_wound_destroys_it(
    held, defence, kept
):
    board = monster_turn(("goblin", NEXT), on=TORCHES, barbarian=TORCHLIT | {"held": held})
    board.do("attack:barbarian", SKULL, WHITE, *defence)
    assert ("torch" in board["barbarian"].items) == kept


def after_a_kill(victim=GOBLIN, *others, on=("looting",)):
    board = Board(on=on, monsters=[victim, *others], steps=12)
    shields = [WHITE] * board[f"{victim.kind}-1"].defend
    board.do(f"attack:{victim.kind}-1:broadsword", SKULL, SKULL, SKULL, *shields)
    return board


@pytest.mark.rule("heroquest.looting")
@on_and_off("looting")
def test_walking_over_a_body_draws_a_loot_card_for_nothing(on):
    board = after_a_kill(on=on)
    board.do("move:8,3", *["gold-20"] * len(on))
    assert (board.state.gold, board.where("barbarian")) == (20 * len(on), (8, 3))
    assert board.state.bodies == ()


@pytest.mark.rule("heroquest.looting")
def test_the_undead_leave_no_body_unless_the_quest_says_so():
    assert not after_a_kill(Posted("skeleton", NEXT)).state.bodies
    assert after_a_kill(Posted("skeleton", NEXT, loot=True)).state.bodies


@pytest.mark.rule("heroquest.looting")
def test_nobody_loots_with_a_monster_in_sight():
    board = after_a_kill(GOBLIN, ("orc", (9, 0)))
    board.do("move:6,3")
    assert (len(board.state.bodies), board.state.looted) == (1, ())


@pytest.mark.rule("heroquest.looting")
@pytest.mark.parametrize(("to", "stays"), [("3,0", True), ("0,2", False)])
def test_a_body_that_no_hero_can_see_is_removed(to, stays):
    board = after_a_kill()
    board.do(f"move:{to}")
    board.do("end-turn")
    assert bool(board.state.bodies) == stays


@pytest.mark.rule("heroquest.looting", "heroquest.stores")
def test_the_sizes_of_the_loot_and_store_decks():
    decks = box.standard().decks
    assert [sum(decks[name].values()) for name in ("loot", "town", "city")] == [20, 20, 30]


@pytest.mark.rule("heroquest.equipped-items")
def test_what_is_found_or_given_is_not_in_hand_until_its_owner_takes_it_up():
    giver = {"items": ("broadsword", "shield")}
    board = Board(on=["equipped-items"], barbarian=giver, dwarf=NEXT, room=[Then(give="shield")])
    board.do("give:shield:dwarf")
    board.do("search:treasure")
    for hero in ("barbarian", "dwarf"):
        assert ("shield" in board[hero].items, "shield" in board[hero].held) == (True, False)
    assert not board.offered("hold")
    board.do("end-turn")
    board.do("hold:shield:short-sword")
    assert "shield" in board["dwarf"].held


@pytest.mark.rule("heroquest.equipped-items")
def test_a_second_dagger_stays_in_the_pack_when_the_first_is_thrown():
    wizard = {"items": ("dagger", "dagger")}
    board = Board("wizard", on=["equipped-items"], wizard=wizard, monsters=[("orc", (9, 3))])
    board.do("attack:orc-1:dagger", WHITE)
    assert (board["wizard"].items, board["wizard"].held) == (("dagger",), ())


@pytest.mark.rule("heroquest.torches", "heroquest.turn")
def test_a_torch_burns_down_while_its_bearer_waits():
    bearer = {"items": ("torch",), "burnt": 2}
    board = Board(on=["equipped-items", "torches"], party=("barbarian", "dwarf"), barbarian=bearer)
    board.do("wait")
    board.do("move:2,5")
    board.do("end-turn", BLACK)
    assert (board.seat, board["barbarian"].items) == ("dwarf", ())
