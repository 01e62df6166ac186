import json
import os
import subprocess
import sys
from functools import cache
from itertools import product

import pytest
from msgspec.structs import replace

from underhall import UnderhallError
from underhall.dungeon import quest as quests
from underhall.dungeon.access import Access, goal_out_of_reach
from underhall.dungeon.layout import Layout
from underhall.engine import toml_text
from underhall.lab import simulate
from underhall.workshop import kits
from underhall.workshop.generate import DIFFICULTIES, SIZES, generate, recipe, themes

GAMES = list(kits.kits())
SETTINGS = list(product(SIZES, DIFFICULTIES))


@cache
def reviews(game):
    made = [generate(game, seed, *setting) for seed, setting in enumerate(SETTINGS * 2)]
    return [(each, kits.kit(game).review(toml_text.dumps(each))) for each in made]


def filled(game):
    return [review.quest for _, review in reviews(game)]


def rules(game):
    return recipe.read(kits.kit(game).folder.parent)


@pytest.mark.parametrize("game", GAMES)
def test_quests_have_no_errors_or_warnings_and_read_back_as_written(game):
    for quest, review in reviews(game):
        assert review.findings == []
        assert quests.parse(toml_text.dumps(quest), "") == quest


@pytest.mark.parametrize("game", GAMES)
def test_there_is_a_loop_even_without_secret_doors(game):
    for quest in filled(game):
        rows = quest.rows
        plain = [door.between for door in quest.doors if not door.secret]
        joined = {frozenset(rows[y][x] for x, y in between) for between in plain}
        assert len(joined) >= len(frozenset().union(*joined))


@pytest.mark.parametrize("game", GAMES)
def test_the_villain_is_behind_the_lock(game):
    for quest in filled(game):
        layout = Layout(quest)
        floor = layout.floor(layout.rooms, layout.doors.keys() - set(layout.locked))
        outside = floor.flood(layout.room_squares[quest.start], floor.squares)[-1]
        villain = quest.monsters[0]
        assert villain.name in quest.story
        assert not outside >> layout.grid.square(villain.at) & 1


@pytest.mark.parametrize("game", GAMES)
def test_no_secret_door_is_needed(game):
    for quest in filled(game):
        layout = Layout(replace(quest, doors=tuple(d for d in quest.doors if not d.secret)))
        within = Access(layout)
        assert not goal_out_of_reach(layout, within)
        assert within.doors == set(layout.doors)


@pytest.mark.parametrize("game", GAMES)
def test_quests_differ(game):
    made = filled(game)
    assert len({q.map for q in made}) == len({q.story for q in made}) == len(made)
    assert {quest.goal.kind for quest in made} == set(rules(game).goals)
    assert all(len({room.name for room in q.rooms}) == len(q.rooms) for q in made)


def set_pieces(quest):
    ids = {each.id for each in (*quest.doors, *quest.links, *quest.goals)}
    found = ids & {"gate", "riddle", "link", "wards"}
    found |= {"statue" for monster in quest.monsters if monster.dormant}
    return found | {"help" for rule in quest.rules if rule.when.rounds}


@pytest.mark.parametrize("game", GAMES)
def test_each_size_has_its_number_of_set_pieces_and_all_six_turn_up(game):
    found = [set_pieces(quest) for quest in filled(game)]
    sizes = rules(game).sizes
    assert [*map(len, found)] == [sizes[size].set_pieces for size, _ in SETTINGS * 2]
    assert len(set().union(*found)) == 6


@pytest.mark.parametrize("game", GAMES)
def test_a_gate_and_a_link_are_each_the_only_plain_way_to_somewhere(game):
    for quest in filled(game):
        plain = replace(quest, doors=tuple(door for door in quest.doors if not door.secret))
        everywhere = Access(Layout(plain)).squares
        if "link" in set_pieces(quest):
            assert Access(Layout(replace(plain, links=()))).squares != everywhere
        if "gate" in set_pieces(quest):
            unworked = tuple(rule for rule in quest.rules if rule.when.pulled != "lever")
            assert Access(Layout(replace(plain, rules=unworked))).squares != everywhere


@pytest.mark.parametrize("game", GAMES)
def test_size_adds_rooms_and_difficulty_adds_threat(game):
    costs = rules(game).monsters
    rooms = [len(generate(game, 1, size).rooms) for size in SIZES]
    rosters = [generate(game, 1, "medium", difficulty).roster for difficulty in DIFFICULTIES]
    threats = [sum(costs[kind].cost for kind in each if kind in costs) for each in rosters]
    assert rooms == sorted(set(rooms))
    assert threats == sorted(set(threats))


@pytest.mark.parametrize("game", GAMES)
def test_the_recipe_names_only_what_the_box_and_the_themes_have(game):
    kit, given, told = kits.kit(game), rules(game), themes.read()
    kinds = kit.kinds(kit.standard())
    villains = [villain for band in given.bands for villain in band.villains]
    assert {*given.monsters, *(each.kind for each in villains)} <= set(kinds.monsters)
    assert {kind for band in given.bands for kind in band.monsters} <= set(given.monsters)
    assert {spell for each in villains for spell in each.spells} <= set(kinds.spells)
    assert {*given.finds, *given.prizes} <= set(kinds.items)
    assert {*given.traps.floor, *given.traps.grass, *given.traps.chest} <= set(kinds.traps)
    assert {each.kind for each in given.furnishings.values()} <= set(kinds.furniture)
    assert set(given.informants) <= set(kinds.people)
    assert set(given.goals) <= set(told.goals) & set(kinds.goals)


@pytest.mark.parametrize("game", GAMES)
def test_bots_finish_one(game, tmp_path):
    file = tmp_path / "quest.toml"
    file.write_bytes(toml_text.dumps(generate(game, 3, "small", "easy")).encode())
    assert simulate.play(simulate.Plan(game=game, scenario=str(file), step_limit=3000), 0).winners


@pytest.mark.parametrize("game", GAMES)
def test_every_character_has_the_names_that_its_game_can_need(game):
    given = rules(game)
    for character in (each for band in given.bands for each in band.characters):
        assert character.as_villain
        assert bool(character.as_keeper) == ("keeper" in given.key_places)


def test_another_process_makes_the_same_quests():
    script = (
        "from underhall.workshop.generate import generate\n"
        f"print(ascii([generate(game, -7, 'large') for game in {GAMES}]))"
    )
    there = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "1"}, text=True
    )
    assert there.strip() == ascii([generate(game, -7, "large") for game in GAMES])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("dnd", 1, "larg"), "did you mean 'large'"),
        (("dnd", 1, "small", "x"), "choose from easy, normal, hard"),
        (("crypt", 1), "has no quest files"),
    ],
)
def test_a_wrong_argument_is_refused(arguments, message):
    with pytest.raises(UnderhallError, match=message):
        generate(*arguments)


def test_the_command_says_which_seed_it_picked(run):
    status, out, err = run("generate", "dnd", "--size", "Small")
    assert status == 0
    assert out == toml_text.dumps(generate("dnd", int(err.split("seed ")[1]), "small"))


def test_the_command_writes_a_file_and_json(run, tmp_path):
    file = tmp_path / "new.toml"
    status, out, _ = run("generate", "heroquest", "--seed", 0, "-o", file, "--json")
    told = json.loads(out)
    assert (status, told["seed"], told["file"]) == (0, 0, str(file))
    assert kits.kit("heroquest").read(file).title == told["title"]
    assert "cannot save" in run("generate", "dnd", "-o", tmp_path / "no" / "new.toml")[2]
