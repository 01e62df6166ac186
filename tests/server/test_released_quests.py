"""A stored game on a quest of an earlier release is still that bundled quest."""

import pytest
from msgspec.structs import replace

import underhall
from tests import support
from underhall.engine.sequel import next_scenario
from underhall.tables import creating
from underhall.workshop import kits

RELEASED = sorted((support.FIXTURES / "release-quests").glob("*.toml"))


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.stem)
def test_each_is_known_but_not_once_a_user_has_redrawn_or_renamed_it(file):
    game, _number, name = file.stem.split("-", 2)
    kit = kits.kit(game)
    quest = kit.read(file)
    assert kit.bundled_id(quest) == name
    assert kit.bundled_id(replace(quest, title="Mine")) == ""
    assert kit.bundled_id(replace(quest, map=quest.map + ".")) == ""


@pytest.mark.parametrize(
    ("file", "name", "sequel"),
    [
        ("dnd-02-trail-of-evil", "trail-of-evil", "haunted-village"),
        ("heroquest-01-millers-cellars", "millers-cellars", "toll-fort"),
    ],
)
def test_a_win_earns_its_marks_and_leads_on_to_todays_sequel(store, file, name, sequel):
    path = support.FIXTURES / "release-quests" / f"{file}.toml"
    games = (underhall.new_game(file.partition("-")[0], path, seed=seed) for seed in range(10))
    ended = (support.advance(game, underhall.bot("heuristic", 1)) for game in games)
    won = next(game for game in ended if "dm" not in game.outcome.winners)
    won.players = dict.fromkeys(won.seats, "person")
    record = creating.from_save(store, won, "loaded")
    assert record.scenario == name
    assert {(each.scenario, each.hero) for each in store.honours()} == {
        (name, hero) for hero in won.outcome.winners
    }
    assert next_scenario(won, won.info.scenarios[name]) == sequel
