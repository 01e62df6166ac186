"""The referee's tools, and luck."""

import pytest

from tests.games.crypt.position import BOX, Crypt
from tests.support import advance, faults_of, ids, player, words
from underhall.engine import replay
from underhall.engine.referee import Add, End, Give, Health, Move, Remove, Take
from underhall.games.crypt.box import MISS
from underhall.games.crypt.rules import chests

pytestmark = pytest.mark.rule("crypt.referee")

PAIR = ("wolfhowl", "archmagana")
MONSTER = next(card.monster for card in BOX.tiles.values() if card.monster and not card.chest)
TOOL, OBSTRUCTION = next((n, card.crosses) for n, card in BOX.treasures.items() if card.crosses)
WEAPON = next(name for name, card in BOX.treasures.items() if card.attack)
NEEDED = [name for name, card in BOX.treasures.items() if card.needed]


def in_a_fight():
    crypt = Crypt(f"1,0 ew {MONSTER}")
    crypt.do("fight:1,0", MISS, MISS)
    return crypt


def test_moving_a_champion_out_of_a_fight_ends_it():
    crypt = in_a_fight()
    assert crypt.refuses(Move("wolfhowl", (1, 0))) == "no piece can be put there"
    crypt.edit(Move("wolfhowl", (0, 0)))
    assert (crypt.where("wolfhowl"), crypt.state.fight, crypt.tile("1,0").monster) == (
        "0,0",
        None,
        True,
    )


def test_a_champion_is_not_put_where_there_is_no_way_back():
    crypt = Crypt(f"1,0 ew {OBSTRUCTION}", "2,0 w")
    assert "would lack the tool" in crypt.refuses(Move("wolfhowl", (2, 0)))
    crypt.edit(Give("wolfhowl", TOOL))
    crypt.edit(Move("wolfhowl", (2, 0)))
    assert (crypt.where("wolfhowl"), crypt.game.toolbox().packs[0].items) == ("2,0", [])


def test_the_monster_in_a_fight_has_its_health_changed():
    crypt = in_a_fight()
    crypt.edit(Health("monster:1,0", 1))
    assert crypt.state.fight.health == 1
    crypt.edit(Health("monster:1,0", 0))
    assert (crypt.state.fight, crypt.tile("1,0").monster, crypt["wolfhowl"].kills) == (
        None,
        False,
        0,
    )


def test_a_monster_is_removed_and_returns_only_to_its_own_tile():
    crypt = Crypt(f"1,0 ew {MONSTER}", "0,1 n")
    crypt.edit(Remove("monster:1,0"))
    assert "move:1,0" in crypt.options
    assert "its own tile" in crypt.refuses(Add(MONSTER, (0, 1)))
    crypt.edit(Add(MONSTER, (1, 0)))
    assert "fight:1,0" in crypt.options


def test_the_log_names_a_monster_though_its_piece_is_known_by_its_tile():
    crypt, name = in_a_fight(), BOX.monsters[MONSTER].name
    events = crypt.edit(Health("monster:1,0", 1)) + crypt.edit(Remove("monster:1,0"))
    events += crypt.edit(Give("wolfhowl", WEAPON))
    assert words(crypt.game.tell(events)) == [
        f"The referee changes the health of {name} from {BOX.monsters[MONSTER].health} to 1.",
        f"The referee removes {name}.",
        f"The referee gives Wolfhowl an item: {BOX.treasures[WEAPON].name}.",
    ]


@pytest.mark.parametrize("champion", PAIR)
def test_a_fallen_champion_is_brought_back_with_the_pack(champion):
    crypt = Crypt("1,0 w", party=PAIR)
    crypt.edit(Give(champion, WEAPON))
    crypt.edit(Move(champion, (1, 0)))
    crypt.edit(Health(champion, 0))
    assert (crypt.tile("1,0").dropped, crypt.seat == champion) == ((WEAPON,), False)
    crypt.edit(Health(champion, 2))
    assert (crypt[champion].health, crypt[champion].items) == (2, (WEAPON,))


def test_a_card_is_given_from_wherever_it_is_and_taken_out_of_the_game():
    crypt = Crypt(party=PAIR)
    for champion in PAIR:
        crypt.edit(Give(champion, WEAPON))
    assert [crypt[champion].items for champion in PAIR] == [(), (WEAPON,)]
    crypt.edit(Take(PAIR[1], WEAPON))
    assert (crypt.state.spent, faults_of(crypt.game)) == ((WEAPON,), [])


def test_what_the_way_out_needs_cannot_be_taken():
    crypt = Crypt()
    crypt.edit(Give("wolfhowl", NEEDED[0]))
    assert "there is no item to take" in crypt.refuses(Take("wolfhowl", NEEDED[0]))


def test_no_chest_is_left_without_a_card_when_cards_are_given_away():
    crypt = Crypt()
    for item in ids(crypt.game.toolbox().packs[0].spare):
        crypt.edit(Give("wolfhowl", item))

    def overdrawn(_):
        shut = [BOX.tiles[tile.card].chest for tile in crypt.state.tiles if tile.chest]
        return any(shut.count(c) > len(chests.deck(crypt.world, crypt.state, c)) for c in shut)

    assert advance(crypt.game, player("heuristic", 1), overdrawn).outcome


@pytest.mark.parametrize(("ending", "winners"), [("won", ("wolfhowl",)), ("lost", ())])
def test_the_game_can_be_ended_in_the_middle_of_a_fight(ending, winners):
    crypt = in_a_fight()
    crypt.edit(End(ending))
    assert (crypt.game.outcome.winners, crypt.game.view().duel) == (winners, None)


def test_a_card_is_judged_against_those_that_were_left():
    crypt = in_a_fight()
    crypt.do("attack", min(BOX.champion_cards), min(BOX.monster_cards))
    row = next(row for row in replay.luck_of(crypt.game) if row.what == "Misses by monsters")
    misses, cards = BOX.monster_cards.count(MISS), len(BOX.monster_cards)
    assert (row.got, row.expected) == (
        1,
        pytest.approx(misses / cards + (misses - 1) / (cards - 1)),
    )
