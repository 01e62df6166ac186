"""A room full of monsters: the work grows with their number, and not with its square."""

import cProfile

import pytest

import underhall
from underhall.engine import toml_text

SIDE = 30


def hall(game_id, monsters, folder):
    rows = [("AAA" if y < 3 else "...").ljust(SIDE, "B") for y in range(SIDE)]
    floor = [[x, y] for x in range(SIDE - 1, 4, -1) for y in range(SIDE)]
    quest = {
        "format": 1,
        "game": game_id,
        "title": "Hall",
        "goal": {"kind": "defeat-all", "text": "Clear it"},
        "start": "A",
        "stairs": [0, 0] if game_id == "heroquest" else None,
        "map": "\n".join(rows),
        "rooms": [{"mark": "A", "name": "Porch"}, {"mark": "B", "name": "Hall"}],
        "doors": [{"between": [[2, 1], [3, 1]]}],
        "monsters": [{"kind": "goblin", "at": at} for at in floor[:monsters]],
    }
    file = folder / f"hall-{monsters}.toml"
    file.write_text(toml_text.dumps(quest))
    return file


def most_calls(game_id, quest):
    """Of one move, with its advice and its view. Calls are counted, as times would vary."""
    game, bot = underhall.new_game(game_id, quest, seed=0), underhall.bot("heuristic", 0)
    calls = []
    while game.decision.seat != "dm":
        with cProfile.Profile() as profile:
            game.choose(bot.choose(game))
            view = game.view(game.decision.seat)
        calls.append(sum(entry.callcount for entry in profile.getstats()))
    assert any(piece.role == "foe" for piece in view.pieces)
    return max(calls)


@pytest.mark.parametrize("game_id", ["dnd", "heroquest"])
def test_six_times_the_monsters_make_at_most_six_times_the_work(game_id, tmp_path):
    few, many = (most_calls(game_id, hall(game_id, n, tmp_path)) for n in (100, 600))
    assert many < 6 * few
