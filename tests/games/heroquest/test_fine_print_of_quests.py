"""The rarer cases of the base game's rules on ending a quest, and what follows it."""

import pytest
from msgspec.structs import replace

import underhall
from tests.games.heroquest.position import (
    FAR,
    FAR_DOOR,
    NEXT,
    Board,
    of,
)
from tests.support import advance
from underhall.dungeon.campaign import Attempt
from underhall.engine.chance import Chance
from underhall.engine.position import Position
from underhall.games.heroquest import GAME, box, events

each_edition = pytest.mark.parametrize("edition", ["eu", "na"])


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


def behind_a_block(**wizard):
    """The Wizard and the Elf are in the corridor's dead end, and a round has gone by."""

    def fallen(state):
        state.blocks = (state.heroes["wizard"].at - Board().world.grid.width,)
        state.achieved = True

    short = {"map": "sssrrrrrrr+xxx\n" * 7 + "..........+...\n"}
    heroes = {"wizard": {"at": (10, 5)} | wizard, "elf": (10, 6)}
    board = Board("elf", party=("wizard", "elf"), quest=short, edit=fallen, **heroes)
    board.do("end-turn")
    return board


@pytest.mark.rule("heroquest.ending")
@pytest.mark.parametrize(
    ("magic", "out"),
    [
        ({}, []),
        ({"spells": ("pass-through-rock",)}, ["wizard"]),
        ({"conditions": ("through-rock",)}, ["wizard"]),
        ({"items": ("ring-of-return",)}, ["wizard", "elf"]),
    ],
)
def test_nobody_is_shut_in_for_good_with_a_way_out_and_the_bot_takes_it(magic, out):
    board = behind_a_block(**magic)
    assert len(board.state.party()) == (2 if magic else 0)
    advance(board.game, underhall.bot("heuristic", 0), most=100)
    assert board.game.outcome
    assert [name for name, hero in board.state.heroes.items() if hero.gone] == out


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
    assert board["barbarian"].items == ("barbarians-sword", "healing-potion")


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
    kept = ("barbarians-sword", *items[:2]) if edition == "eu" else items
    assert (board["barbarian"].body, board["barbarian"].mind_lost) == (8, 0)
    assert (board["barbarian"].items, board.state.gold, board.state.chapter) == (kept, 300, 1)
    assert (board["dwarf"].body, len(board["dwarf"].items)) == (7, 1)


@pytest.mark.rule("heroquest.campaign")
@pytest.mark.parametrize("won", [1, 2])
def test_the_third_quest_makes_a_champion(won):
    _, happened = in_camp("eu", won=won)
    named = [each.figure for each in of(events.Did, happened) if each.what == "becomes_champion"]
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
