"""Decisions, copies and games a second, beside other engines', by CPU time on one core."""

import platform
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from importlib.metadata import version
from itertools import count
from pathlib import Path

import catanatron
import pyspiel
from rich.console import Console
from rich.table import Table

import underhall
from underhall.engine import toml_text, writing
from underhall.workshop.kits import kits

ROUNDS = 5
SECONDS = 1.0
COPIES = 200
ROOM = 5
ROOMS = (4, 3), (12, 10)
"""Across and down, on a map and on one of ten times its area."""

Work = Iterator[int]
"""Does a little each time that it is advanced, and says how much."""


def our_decisions(game_id: str) -> Work:
    for seed in count():
        game, bot = underhall.new_game(game_id, seed=seed), underhall.bot("random", seed)
        with_a_choice = 0
        while game.decision is not None:
            if len(game.decision.options) > 1:
                with_a_choice += 1
            game.choose(bot.choose(game))
        yield with_a_choice


def decisions_on_a_map(game_id: str, across: int, down: int, folder: str) -> Work:
    """Rooms with a door in every wall and two monsters, explored by the heuristic bot."""
    kit = kits()[game_id]
    marks = [chr(0x4E00 + n) for n in range(across * down)]  # the alphabet has too few letters
    palette, middle = kit.palette(kit.standard()), ROOM // 2
    corners = [(x * ROOM, y * ROOM) for y in range(down) for x in range(across)]
    doors = [[[x - 1, y + middle], [x, y + middle]] for x, y in corners if x]
    doors += [[[x + middle, y - 1], [x + middle, y]] for x, y in corners if y]
    rows = ["".join(m * ROOM for m in marks[y * across : (y + 1) * across]) for y in range(down)]
    rooms = [{"mark": m, "name": m, "monsters": [palette.monsters[0].id] * 2} for m in marks]
    rooms[0]["monsters"] = []  # the heroes start here
    quest = {
        "format": 1,
        "game": game_id,
        "title": "Rooms",
        "goal": {"kind": "defeat-all", "text": "Clear them"},
        "start": marks[0],
        "stairs": [0, 0] if palette.board else None,
        "map": "\n".join(row for row in rows for _ in range(ROOM)),
        "rooms": rooms,
        "doors": [{"between": between} for between in doors],
    }
    file = Path(folder, f"{game_id}-{across}.toml")
    writing.write(file, toml_text.dumps(quest).encode())
    game, bot = underhall.new_game(game_id, file, seed=0), underhall.bot("heuristic", 0)
    start, options = game.copy(), list[str]()
    while game.decision is not None and len(options) < 3000:
        options.append(bot.choose(game))
        game.choose(options[-1])
    return _replays(start, options)


def _replays(start: underhall.Game, options: list[str]) -> Work:
    while True:
        game = start.copy()
        for option in options:
            game.choose(option)
        yield len(options)


def our_games(game_id: str) -> Work:
    for seed in count():
        game, bot = underhall.new_game(game_id, seed=seed), underhall.bot("heuristic", seed)
        while game.decision is not None:
            game.choose(bot.choose(game))
        yield 1


def our_copies(game_id: str) -> Work:
    game, bot = underhall.new_game(game_id, seed=0), underhall.bot("heuristic", 0)
    positions = []
    while game.decision is not None:
        positions.append(game.copy())
        game.choose(bot.choose(game))
    return _copies(positions[len(positions) // 2].copy)


def _catan(seed: int) -> catanatron.Game:
    random.seed(seed)
    return catanatron.Game([catanatron.RandomPlayer(c) for c in catanatron.Color], seed=seed + 1)


def their_moves() -> Work:
    for seed in count():
        game = _catan(seed)
        game.play()
        yield len(game.state.actions)


def backgammon_moves() -> Work:
    """OpenSpiel's C++, driven from Python. Its rolls are played but not counted."""
    backgammon, chance = pyspiel.load_game("backgammon"), random.Random(0)
    while True:
        state, moves = backgammon.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                moves += 1
            state.apply_action(chance.choice(state.legal_actions()))
        yield moves


def their_games() -> Work:
    return (1 for _ in their_moves())


def their_copies() -> Work:
    game = _catan(0)
    for _ in range(400):
        game.play_tick()
    return _copies(game.copy)


def _copies(copy: Callable[[], object]) -> Work:
    while True:
        for _ in range(COPIES):
            copy()
        yield COPIES


def rate(work: Work) -> float:
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        done += next(work)
    return done / spent


def compare(ours: Work, theirs: Work) -> tuple[float, float]:
    """Medians of rounds that take turns, so that a busy machine slows both alike."""
    rounds = [(rate(ours), rate(theirs)) for _ in range(ROUNDS)]
    return statistics.median(r[0] for r in rounds), statistics.median(r[1] for r in rounds)


def main() -> None:
    table = Table("Game", "A second", "Underhall", f"catanatron {version('catanatron')}", "Ratio")
    for game_id in underhall.games():
        for label, ours, theirs in (
            ("Random decisions", our_decisions(game_id), their_moves()),
            ("Copies", our_copies(game_id), their_copies()),
            ("Games (ours heuristic)", our_games(game_id), their_games()),
        ):
            a, b = compare(ours, theirs)
            table.add_row(game_id, label, f"{a:,.0f}", f"{b:,.0f}", f"{a / b:.2f}")
    a, b = compare(backgammon_moves(), their_moves())
    table.add_row("OpenSpiel", "Backgammon moves", f"{a:,.0f}", f"{b:,.0f}", f"{a / b:.2f}")
    table.caption = f"Python {platform.python_version()} on {platform.machine()}"
    Console().print(table)
    with tempfile.TemporaryDirectory() as folder:
        for game_id in kits():
            small, large = compare(*(decisions_on_a_map(game_id, *each, folder) for each in ROOMS))
            print(f"{game_id}: with ten times the area, a decision costs {small / large:.1f}x")


if __name__ == "__main__":
    main()
