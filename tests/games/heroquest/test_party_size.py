"""A quest's largest party, alone and in a campaign."""

import pytest

import underhall
from tests.support import FIXTURES
from underhall.lab.simulate import Plan


@pytest.fixture(params=["pair.toml", "chain.toml"])
def file(request, tmp_path):
    cellar = (FIXTURES / "quest-1-cellar.toml").read_text()
    (tmp_path / "pair.toml").write_text(f"heroes = 2\n{cellar}")
    (tmp_path / "chain.toml").write_text(
        'format = 1\ngame = "heroquest"\ntitle = "Chain"\nquests = ["toll-fort", "pair.toml"]'
    )
    return tmp_path / request.param


def test_with_no_party_named_as_many_go_as_there_is_room_for(file):
    assert underhall.new_game("heroquest", file).seats == ("barbarian", "dwarf", "dm")
    game, _ = Plan(game="heroquest", scenario=str(file)).packed().start(0)
    assert game.seats == ("barbarian", "dwarf", "dm")


def test_a_party_that_is_too_large_for_any_quest_is_refused(file):
    with pytest.raises(underhall.UnderhallError, match="Cellar takes a party of 1 to 2, not of 3"):
        underhall.new_game("heroquest", file, ["elf", "dwarf", "wizard"])
