"""In EU a hero may turn on another."""

import pytest

import underhall
from tests.games.heroquest.position import BLACK, FAR, NEXT, SKULL, WHITE, Board
from underhall.dungeon.quest import Person
from underhall.engine.errors import IllegalMove
from underhall.games.heroquest.state import Condition, Hero

pytestmark = pytest.mark.rule("heroquest.attack")

BLOW = "attack:dwarf:barbarians-sword"


def test_a_hero_may_attack_a_neighbour_as_the_action_who_defends_with_white_shields():
    board = Board(edition="eu", dwarf=NEXT, elf=FAR)
    assert (board.game.decision.extras, board.offered("attack")) == ((BLOW,), set())
    [shown] = board.game.view("barbarian").prompt.extras
    assert (shown.option, shown.target) == (BLOW, "dwarf")
    board.do(BLOW, SKULL, SKULL, SKULL, WHITE, BLACK)
    assert (board["dwarf"].body, board.turn.acted, board.game.decision.extras) == (5, True, ())


@pytest.mark.parametrize(
    "rules", [{"edition": "na"}, {"edition": "eu", "options": {"truce": True}}]
)
def test_na_and_a_truce_forbid_it(rules):
    board = Board("wizard", dwarf=NEXT, wizard={"spells": ("tempest",)}, **rules)
    assert board.game.decision.extras == ()
    with pytest.raises(IllegalMove):
        board.game.choose("cast:tempest:dwarf")


def test_a_follower_is_no_target():
    def follows(state):
        state.heroes["odo"] = Hero("odo", "villager", state.people.pop("odo"), 3)

    board = Board(edition="eu", quest={"people": (Person("villager", NEXT, "Odo"),)}, edit=follows)
    assert board.game.decision.extras == ()


def test_a_question_in_the_middle_of_the_blow_outlasts_a_save(tmp_path):
    board = Board(edition="eu", dwarf={"at": NEXT, "body": 1, "items": ("potion-of-resilience",)})
    board.do(BLOW, SKULL, SKULL, SKULL)
    board.game.save(tmp_path / "blow.json")
    game = underhall.load(tmp_path / "blow.json")
    assert (game.notice, game.decision.seat, game.decision.options[-1]) == (None, "dwarf", "pass")


@pytest.mark.rule("heroquest.spell")
def test_harmful_spells_reach_other_heroes_in_sight_or_anywhere_as_their_cards_say():
    spells = ("tempest", "ball-of-flame", "fire-of-wrath", "sleep")
    pair = {"edition": "eu", "party": ("wizard", "dwarf"), "wizard": {"spells": spells}}
    assert Board("wizard", **pair).game.decision.extras == ("cast:fire-of-wrath:dwarf",)
    board = Board("wizard", dwarf=FAR, **pair)
    assert len(board.game.view("wizard").prompt.extras) == 3
    board.do("cast:ball-of-flame:dwarf", WHITE, BLACK)
    assert board["dwarf"].body == 6
    board = Board("wizard", dwarf=FAR, **pair)
    board.do("cast:tempest:dwarf")
    assert Condition.DAZED in board["dwarf"].conditions


@pytest.mark.rule("heroquest.reach")
@pytest.mark.parametrize(("weapon", "dice"), [("halberd", 2), ("crossbow", 1)])
def test_a_bow_hinders_against_a_hero_but_a_polearm_only_against_a_monster(weapon, dice):
    board = Board(
        edition="eu", on=["equipped-items", "reach"], elf={"at": NEXT, "items": (weapon,)}
    )
    board.do("attack:elf:barbarians-sword", SKULL, BLACK, BLACK, *[WHITE] * dice)
    assert board["elf"].suffered == 0
