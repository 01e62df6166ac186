"""The potions and the artifacts of the quest packs, and selling gear."""

import pytest

from tests.games.heroquest.pack_position import NO, YES, alone, monsters_turn
from tests.games.heroquest.position import BLACK, FAR, HERE, NEXT, SKULL, WHITE, of
from underhall.dungeon.quest import Furniture, Posted, Store, Trap
from underhall.games.heroquest import events

POTIONS = pytest.mark.rule("heroquest.pack-potions")
ARTIFACTS = pytest.mark.rule("heroquest.pack-artifacts")
SELLING = pytest.mark.rule("heroquest.selling")
FOUR = {"potion-of-dexterity", "potion-of-battle", "venom-antidote", "potion-of-restoration"}
PIT = {"traps": [("pit", NEXT)], "found": True}
STRIKE = "attack:orc-1:broadsword"


def holding(*items, at=HERE, hero=None, **rest):
    return alone(at={"at": at, "items": ("broadsword", *items)} | (hero or {}), **rest)


def left(board):
    return board["barbarian"].items[1:]


def achieved(state):
    state.achieved = True


@POTIONS
def test_one_potion_of_dexterity_in_a_turn_adds_five_squares():
    board = holding("potion-of-dexterity", "potion-of-dexterity")
    board.do("use:potion-of-dexterity")
    assert (board.turn.steps, left(board)) == (11, ("potion-of-dexterity",))
    assert not board.offered("use")


@POTIONS
def test_a_potion_of_dexterity_makes_a_jump_sure():
    board = holding("potion-of-dexterity", **PIT)
    board.do("jump:7,3")
    board.do(board.advice())
    assert (board.where("barbarian"), left(board)) == ((7, 3), ())


@POTIONS
def test_a_potion_of_battle_rolls_an_attack_again_and_a_bot_drinks_it_after_a_miss():
    board = holding("potion-of-battle", monsters=[("orc", NEXT)])
    assert not board.offered("use")
    board.do(STRIKE, WHITE, WHITE, BLACK)
    board.do(board.advice(), SKULL, WHITE, WHITE, WHITE, WHITE)
    assert (board.state.slain, left(board)) == (("orc-1",), ())


@POTIONS
def test_a_bot_keeps_its_potion_of_battle_after_a_hit():
    board = holding("potion-of-battle", monsters=[("orc", NEXT)])
    board.do(STRIKE, SKULL, WHITE, BLACK)
    board.do(board.advice(), WHITE, WHITE)
    assert (board.state.slain, left(board)) == (("orc-1",), ("potion-of-battle",))


def pricked(*items, kind="needle"):
    """The barbarian has searched trapped furniture, for 3 body points."""
    quest = {"furniture": (Furniture("throne", FAR),)}
    trap = Trap(kind=kind, at=FAR, damage=3)
    board = holding(*items, traps=[trap], quest=quest)
    board.do("search:treasure")
    return board


@POTIONS
def test_the_antidote_saves_two_points_from_a_needle():
    board = pricked("venom-antidote")
    board.do(YES)
    assert (board["barbarian"].body, left(board)) == (7, ())


@POTIONS
@ARTIFACTS
def test_gas_is_poison_to_the_quill_but_not_to_the_antidote():
    gas = {"traps": [("poisonous-gas", NEXT)], "on": ["random-traps"]}
    board = holding("venom-antidote", "anti-poison-quill", **gas)
    board.do("move:6,3", 1)
    board.do(YES)
    assert (board["barbarian"].body, left(board)) == (8, ("venom-antidote",))


@ARTIFACTS
def test_the_quill_may_be_kept_and_is_no_use_against_a_pit():
    board = pricked("anti-poison-quill")
    board.do(NO)
    assert (board["barbarian"].body, left(board)) == (5, ("anti-poison-quill",))
    board = holding("anti-poison-quill", traps=[("pit", NEXT)])
    board.do("move:6,3")
    assert board["barbarian"].body == 7


@POTIONS
def test_restoration_heals_body_and_mind_and_is_offered_only_to_the_hurt():
    assert not holding("potion-of-restoration").offered("use")
    board = holding("potion-of-restoration", hero={"body": 3, "mind_lost": 1})
    assert board.advice() == "use:potion-of-restoration"
    board.do("use:potion-of-restoration")
    assert (board["barbarian"].body, board["barbarian"].mind_lost, left(board)) == (4, 0, ())


@ARTIFACTS
def test_the_fire_ring_stops_two_fire_spells():
    caster = Posted("sorcerer", FAR, spells=("ball-of-flame",) * 3)
    wearer = {"at": HERE, "items": ("broadsword", "fire-ring")}
    board = monsters_turn(caster, party=("barbarian",), barbarian=wearer)
    for body, items in ((8, ("fire-ring",)), (8, ()), (6, ())):
        board.do("cast:ball-of-flame:barbarian", 1, 1)
        assert (board["barbarian"].body, left(board)) == (body, items)
        board.do("done")
        board.do("end-turn")


@ARTIFACTS
def test_the_throwing_dagger_takes_a_sure_point_for_the_action():
    monsters = [("zombie", FAR), ("orc", (5, 4))]
    board = holding("magical-throwing-dagger", monsters=monsters)
    assert board.advice() == "use:magical-throwing-dagger:zombie-1"
    board.do(board.advice())
    assert (board.state.slain, left(board)) == (("zombie-1",), ())
    assert not board.offered("attack")


@ARTIFACTS
def test_the_dust_lets_a_hero_pass_monsters_and_a_bot_uses_it_to_get_out():
    board = holding("dust-of-disappearance", at=(3, 3), monsters=[("orc", (2, 3))], edit=achieved)
    assert "1,3" not in board.offered("move")
    board.do(board.advice())
    assert "1,3" in board.offered("move")
    assert left(board) == ()


@ARTIFACTS
def test_in_rabbit_boots_one_jump_in_a_turn_fails_only_on_a_black_shield():
    board = holding("rabbit-boots", **PIT)
    board.do("jump:7,3", SKULL)
    assert board.where("barbarian") == (7, 3)
    board.do("jump:5,3", SKULL)
    assert board.where("barbarian") == NEXT
    board = holding("rabbit-boots", **PIT)
    board.do("jump:7,3", BLACK)
    assert board.where("barbarian") == NEXT


@ARTIFACTS
def test_the_armband_heals_two_once_in_a_quest_even_at_death():
    wearer = {"at": HERE, "items": ("broadsword", "armband-of-healing"), "body": 1}
    board = monsters_turn(("orc", NEXT), party=("barbarian",), barbarian=wearer)
    board.do("attack:barbarian", *[SKULL] * 5)
    if board.seat == "barbarian":
        board.do("use:armband-of-healing")
    assert (board["barbarian"].body, left(board)) == (2, ("armband-of-healing",))
    board.do("done")
    assert not board.offered("use")


def camp(*items, gold=0, store=None, draws=(), **rest):
    def edit(state):
        state.achieved, state.gold = True, gold

    hero = {"at": (0, 0), "items": items}
    board = alone(at=hero, later=[{"title": "Next"}], quest={"store": store}, edit=edit, **rest)
    board.do("leave", *draws)
    return board


def wares(board):
    return {option.partition(":")[0] for option in board.offered("buy")}


@POTIONS
def test_the_potions_are_sold_only_with_the_option():
    assert wares(camp(gold=500)).isdisjoint(FOUR)
    board = camp(gold=500, options={"packs": True})
    assert wares(board) >= FOUR
    board.do("buy:potion-of-battle:barbarian")
    assert "potion-of-battle" in wares(board)


@POTIONS
@SELLING
def test_where_there_is_no_store_nothing_is_bought_or_sold():
    options = {"packs": True, "selling": True}
    board = camp("helmet", gold=500, store=Store("none"), on=["stores"], options=options)
    assert not wares(board)
    assert not board.offered("sell")


@SELLING
def test_armoury_goods_are_sold_for_half_their_price_rounded_down():
    items = ("helmet", "healing-potion", "spirit-blade")
    assert not camp(*items).offered("sell")
    board = camp(*items, options={"selling": True})
    assert board.offered("sell") == {"helmet"}
    [sold] = of(events.Sold, board.do("sell:helmet"))
    assert (sold.price, board.state.gold, board["barbarian"].items) == (62, 62, items[1:])


@SELLING
def test_a_bot_sells_only_what_it_has_outgrown_and_never_buys_it_back():
    options, done = {"selling": True, "packs": True}, []
    board = camp("short-sword", "longsword", "helmet", "helmet", gold=900, options=options)
    while board.advice() != "ready":
        done.append(board.advice())
        board.do(done[-1])
        assert len(done) < 20
    sold = [option.split(":")[1] for option in done if option.startswith("sell")]
    bought = [option.split(":")[1] for option in done if option.startswith("buy")]
    assert sold[:2] == ["short-sword", "helmet"]
    assert bought
    assert set(sold).isdisjoint(bought)
