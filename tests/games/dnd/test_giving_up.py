"""Discarding and conceding by choice, and a party that can no longer win."""

import pytest

import underhall
from tests.games.dnd.position import PARTY, Board
from tests.games.dnd.rigging import Adventure
from tests.support import faults_of, words
from underhall.engine import referee

DAGGER, BOW = "balanced-throwing-dagger", "shortbow-of-the-ancients"


@pytest.mark.rule("dnd.discard")
def test_a_spell_is_discarded_by_choice_for_no_action_and_it_can_be_undone():
    board = Board("mialee")
    events = board.do("discard:magic-missile")
    assert words(board.game.tell(events)) == ["Mialee discards Magic Missile."]
    assert (board["mialee"].items, board.state.discards) == ((BOW,), ("magic-missile",))
    assert (board.actions, faults_of(board.game)) == (2, [])
    board.game.undo()
    assert "magic-missile" in board["mialee"].in_use


@pytest.mark.rule("dnd.discard")
def test_an_item_is_discarded_by_choice_at_camp():
    campaign = Adventure("campaign")
    campaign.edit(referee.End("won"))
    campaign.do("discard:single-handed-broadsword")
    assert campaign["regdar"].items == ()


@pytest.mark.rule("dnd.discard")
def test_one_hero_cannot_throw_away_what_the_objective_needs():
    adventure = Adventure("lair-of-the-troll")
    adventure.explore(spare=["skurduk"])
    adventure.set("regdar", in_use=("disobedient-servant-of-kord", "great-sword"))
    adventure.stand("regdar", adventure["regdar"].at)
    assert adventure.game.decision.extras == ("discard:great-sword", "concede")


@pytest.mark.rule("dnd.concede")
def test_the_party_concedes_once_every_living_hero_agrees(tmp_path):
    board, asked = Board("lidda", jozan={"hp": 0}), []
    board.do("concede")
    board.game.save(tmp_path / "save.json")
    board.game = underhall.load(tmp_path / "save.json")
    while board.seat:
        asked.append(board.seat)
        board.do("agree")
    assert asked == ["lidda", "regdar", "mialee"]
    assert board.game.outcome.winners == ("dm",)
    assert board.game.outcome.reason == "The heroes have conceded."


@pytest.mark.rule("dnd.concede")
@pytest.mark.parametrize("answers", [["refuse"], ["agree", "agree", "refuse"]])
def test_one_refusal_keeps_the_game_going_at_no_cost(answers):
    board = Board()
    for option in ("concede", *answers):
        board.do(option)
    assert (board.game.outcome, board.seat, board.actions) == (None, "regdar", 2)


@pytest.mark.rule("dnd.concede")
def test_a_conceded_adventure_is_played_again_in_a_campaign():
    campaign = Adventure("campaign")
    campaign.explore(spare=["goblin-1"])
    for option in ("concede", *["agree"] * 4):
        campaign.do(option)
    assert campaign.game.view().campaign.interlude.text.startswith("The heroes have conceded.")
    assert campaign.state.chapter == 0


def test_giving_up_is_no_option_for_a_bot_but_a_bot_lets_a_person_do_it():
    board, bot = Board(), underhall.bot("heuristic")
    assert set(board.game.decision.extras).isdisjoint(board.options)
    board.do("concede")
    assert bot.choose(board.game) == "refuse"
    board.do("agree")
    assert bot.choose(board.game) == "agree"


@pytest.mark.rule("dnd.concede")
@pytest.mark.parametrize("kind", ["random", "heuristic", "search"])
def test_no_companion_bot_stands_in_the_way_of_a_concession(kind):
    for seed in range(5):
        board, bot = Board(goblins=[(5, 3)]), underhall.bot(kind, seed)
        board.do("concede")
        board.do("agree")
        for _companion in PARTY[1:]:
            board.do(bot.choose(board.game))
        assert board.game.outcome.winners == ("dm",)


def last_stand(kind="bugbear", opened=True, **more):
    """One monster is left, and Lidda is about to lose the party's last weapon."""
    heroes = {name: {"in_use": ()} for name in PARTY} | {"lidda": {"in_use": (DAGGER,)}}

    def open_every_door(state):
        if opened:
            state.doors = ("1,3-2,3", "9,3-10,3")

    arguments = heroes | {"monsters": [(kind, (8, 3))], "behind": ()} | more
    board = Board("lidda", edit=open_every_door, **arguments)
    board.do(f"discard:{DAGGER}")
    return board.game.outcome


@pytest.mark.rule("dnd.ending")
@pytest.mark.parametrize(
    "left",
    [
        {},
        {"kind": "lich", "jozan": {"in_use": ("crossbow-of-faith",)}},  # 2 swords and a sneak
        {"mialee": {"in_use": ("magic-missile",), "sp": 1}, "jozan": {"in_use": (), "sp": 2}},
        {"regdar": {"in_use": ("great-sword",), "hp": 0}},
        {"kind": "skeleton", "traps": {(5, 5): "fireball"}},
    ],
)
def test_the_dungeon_master_wins_when_nothing_can_harm_what_must_be_slain(left):
    outcome = last_stand(**left)
    assert outcome.winners == ("dm",)
    assert outcome.reason.startswith("The heroes have nothing left that could harm")


@pytest.mark.rule("dnd.ending")
@pytest.mark.parametrize(
    "hope",
    [
        {"opened": False},
        {"chests": [(5, 5)]},
        {"traps": {(5, 5): "fireball"}},
        {"jozan": {"in_use": (), "knapsack": ("single-handed-broadsword",)}},  # with Regdar's 1
        {"jozan": {"in_use": ("flash-pellets",)}},  # with a sneak attack
        {"jozan": {"in_use": (), "knapsack": ("potion-of-sudden-attack",)}},
        {"mialee": {"in_use": ("magic-missile",), "sp": 2}},
        {"mialee": {"in_use": ("magic-missile",), "knapsack": ("potion-of-restoration",), "sp": 0}},
        {"kind": "lich", "mialee": {"in_use": (BOW,), "knapsack": ("potion-of-weakness",)}},
        {
            "regdar": {"in_use": ("great-sword",), "hp": 0},
            "jozan": {"in_use": ("greater-restoration",)},
        },
    ],
)
def test_the_party_plays_on_while_anything_could_harm_it(hope):
    assert last_stand(**hope) is None
