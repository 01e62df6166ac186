"""Notes on squares, in both games that read quest files."""

import msgspec
import pytest

import underhall
from underhall.workshop.kits import kit

QUEST = """
format = 1
game = "{game}"
title = "Chalk"
start = "a"
{extra}
map = '''
aaaabbbbcc
aaaabbbbcc
aaaabbbbcc
'''
rooms = [{{ mark = "a", name = "A" }}, {{ mark = "b", name = "B" }}, {{ mark = "c", name = "C" }}]
doors = [{{ between = [[3, 1], [4, 1]] }}, {{ between = [[7, 1], [8, 1]]{lock} }}]
monsters = [{{ kind = "goblin", at = [9, 2] }}]
notes = [{notes}]
goal = {{ kind = "defeat-all", text = "Win" }}
"""
NOTES = """
{ at = [0, 2], note = "Chalk at the start." },
{ at = [6, 0], letter = "A", note = "Chalk on the wall." },
{ at = [4, 1], letter = "B", when = "entered", note = "Chalk underfoot." },
{ at = [5, 0], letter = "C", when = "never", note = "Chalk in secret." },
"""
GAMES = [
    pytest.param("dnd", marks=pytest.mark.rule("dnd.notes")),
    pytest.param("heroquest", marks=pytest.mark.rule("heroquest.notes")),
]


def written(game, notes=NOTES, lock=""):
    extra = "stairs = [0, 0]" * (game == "heroquest")
    return QUEST.format(game=game, notes=notes, extra=extra, lock=lock)


def begin(tmp_path, game, notes=NOTES):
    (tmp_path / "quest.toml").write_text(written(game, notes))
    return underhall.new_game(game, tmp_path / "quest.toml", seed=3)


def text_of(value):
    return msgspec.json.encode(value).decode()


def story(game, watch=lambda told: None):
    """All that a spectator is told of a game between bots."""
    bot, told = underhall.bot("heuristic", seed=1), ""
    for _ in range(1500):
        if game.decision is None:
            return told
        told += text_of(game.tell(game.choose(bot.choose(game)), None))
        watch(told)
    raise AssertionError("the game did not end")


@pytest.mark.parametrize("name", GAMES)
def test_each_note_is_read_out_once_at_its_moment(tmp_path, name):
    game = begin(tmp_path, name)

    def watch(told):
        assert ("in secret" in told) == (game.decision is None)

    told = story(game, watch)
    words = ["on the wall", "underfoot", "in secret"]
    assert [told.count(each) for each in words] == [1, 1, 1]
    assert sorted(words, key=told.index) == words


@pytest.mark.parametrize("name", GAMES)
def test_only_the_dungeon_master_sees_the_marks(tmp_path, name):
    game, plain = begin(tmp_path, name, NOTES.split("\n", 2)[2]), begin(tmp_path, name, "")
    marks = {p.badge: p.at for p in game.view("dm").pieces if p.id.startswith("note:")}
    assert marks == {"A": (6, 0), "B": (4, 1), "C": (5, 0)}
    hero = game.seats[0]
    assert game.decision == plain.decision
    assert game.view(hero) == plain.view(hero)
    assert game.imagine(hero, 1).view("dm") == plain.imagine(hero, 1).view("dm")


@pytest.mark.parametrize("name", GAMES)
def test_an_imagined_game_looks_the_same_and_holds_no_untold_note(tmp_path, name):
    game = begin(tmp_path, name, NOTES.split("\n", 2)[2])
    hero = game.seats[0]

    def watch(told):
        imagined = game.imagine(hero, 2)
        assert imagined.decision == game.decision
        for words in ("on the wall", "underfoot", "in secret"):
            assert words in told or words not in text_of(imagined.view("dm"))

    assert "underfoot" in story(game, watch)


@pytest.mark.rule("heroquest.notes")
@pytest.mark.parametrize("when", ["seen", "entered", "searched", "never"])
def test_a_note_has_its_effect_unless_it_never_goes_off(tmp_path, when):
    note = f'{{ at = [4, 1], when = "{when}", gold = 777 }}'
    assert story(begin(tmp_path, "heroquest", note)).count("777") == (when != "never")


@pytest.mark.parametrize(
    ("at", "when", "found"),
    [
        ([5, 0], "seen", True),
        ([5, 0], "entered", True),
        ([5, 0], "searched", True),
        ([5, 0], "never", False),
        ([9, 0], "seen", False),
    ],
)
def test_the_checker_counts_a_key_in_a_note_that_can_go_off(at, when, found):
    note = f'{{ at = {at}, when = "{when}", key = "Chalk Key" }}'
    review = kit("heroquest").review(written("heroquest", note, ", locked = true"))
    assert (not review.errors) == found


def test_dnd_refuses_what_it_cannot_play():
    [error] = kit("dnd").review(written("dnd", "{ at = [5, 0], gold = 5 }")).errors
    assert error.message == "notes #1: this game has no use for the key `gold`"
