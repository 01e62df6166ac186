"""Casting spells."""

import pytest

from tests.games.shadow.position import LOSE, WIN, Board, cubes, drawing, facing
from tests.support import fingerprint


@pytest.mark.rule("shadow.spells")
@pytest.mark.parametrize("spell", ["vision:TW", "invisibility"])
def test_a_spell_that_fails_goes_back_to_the_market(spell):
    board = Board(items=(name := spell.partition(":")[0],), down={"TW": "wolves"})
    board.do(f"cast:{spell}", *LOSE)
    assert (board.hero.items, name in board.state.market, board.turn.steps) == ((), True, 4)


@pytest.mark.rule("shadow.spells")
def test_vision_shows_a_counter_to_its_caster_alone():
    def peeked(face):
        board = Board(items=("vision",), down={"TW": "wolves", "T1": "harpy", "TS": "phoenix"})
        assert board.offered("cast") == {"vision:TW", "vision:T1"}
        board.do("cast:vision:TW", *WIN, face)
        assert board.offered("cast") == {"vision:T1"}
        return board.game

    one, other = peeked("wolves"), peeked("phoenix")
    assert "Wolves, face down" in [piece.card.name for piece in one.view("paladin").pieces]
    assert (one.view("orc"), one.log("orc")) == (other.view("orc"), other.log("orc"))
    assert fingerprint(one.imagine("orc", 1)) == fingerprint(other.imagine("orc", 1))
    one.choose("move:TW")
    assert "fight:wolves:melee" in one.decision.options


@pytest.mark.rule("shadow.spells")
def test_a_spell_that_works_may_be_cast_again_in_the_same_turn():
    board = Board(items=("vision",), down={"TW": "wolves", "T1": "harpy"})
    board.do("cast:vision:TW", *WIN, "wolves")
    board.do("cast:vision:T1", *WIN, "harpy")
    assert [each.seen_by for each in board.state.counters] == [("paladin",)] * 2
    board = facing("wolves", items=("lightning",), bag=["attack"])
    board.do("fight:wolves:lightning", *WIN, *WIN, "attack")
    assert "cast:lightning" in board.options


@pytest.mark.rule("shadow.spells")
def test_clairvoyance_picks_from_the_bag_but_no_pa_counter():
    board = facing("saplings", items=("clairvoyance",), bag=["yeti", "wolves", "hermit"])
    board.do("accept:saplings")
    board.do("cast:clairvoyance", *WIN)
    assert board.offered("pick") == {"yeti", "hermit"}
    board.do("pick:hermit")
    assert (board.on_the_map, board.hero.items) == ({"hermit": "Y5"}, ("clairvoyance",))


@pytest.mark.rule("shadow.spells")
def test_an_invisible_hero_passes_enemies_or_fights_them_with_more_melee_for_a_turn():
    board = Board(at="V3", items=("invisibility",), up={"V10": "dragon-man", "V9": "wolves"})
    board.do("cast:invisibility", *WIN)
    board.do("move:V9")
    assert "end-turn" in board.options
    assert board.target("fight:wolves:melee", *LOSE) == 7
    board.next_turn()
    assert "V3" not in board.offered("move")


@pytest.mark.rule("shadow.spells")
@pytest.mark.parametrize(
    ("event", "spell", "rival_rolls"),
    [
        ("attack", "lightning", False),
        ("attack", "invisibility", True),
        ("plunder", "invisibility", False),
    ],
)
def test_spells_against_the_dragons_events(event, spell, rival_rolls):
    board = drawing(event, items=(spell,), gold=2)
    board.do(f"cast:{spell}", *WIN)
    assert (board.hero.gold, board.hero.health, board.hero.items) == (2, 4, (spell,))
    assert (board.seat, bool(board.offered("trial"))) == ("orc", rival_rolls)


@pytest.mark.rule("shadow.spells")
def test_lightning_pays_a_health_to_fight_with_magic_what_does_not_allow_it():
    for useless in (
        facing("harpy", items=("lightning",)),
        facing("wolves", items=("lightning",), health=1),
    ):
        assert not [
            option
            for option in useless.options
            if option.endswith(":lightning") and "fight" in option
        ]
    board = facing("brigands", items=("lightning",))
    board.do("fight:brigands:lightning", *WIN, 2, 3)
    assert (board.hero.health, board.hero.cubes) == (3, cubes(magic=1))
    board = facing("brigands", items=("lightning",))
    board.do("fight:brigands:lightning", *LOSE)
    assert (board.hero.health, board.hero.items, len(board.offered("fight"))) == (4, (), 2)
