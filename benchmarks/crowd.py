"""What a move costs in a hall full of monsters, and what that costs the table next to it."""

import argparse
import random
import statistics
import tempfile
import time
import urllib.request
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from typing import TypeVar

import msgspec
from load import Reply, server
from websockets.sync.client import connect

import underhall
from underhall.dungeon.grid import MAX_SIDE
from underhall.engine import toml_text
from underhall.engine.rules import DM
from underhall.tables.messages import NewTable
from underhall.workshop import library
from underhall.workshop.kits import kits

T = TypeVar("T")

CROWDS = 20, 200, 2000
"""The monsters of a usual quest, ten times as many, and the most that a quest can post."""
PORCH = 3
DECISIONS = 80
SECONDS = 20
END_TURN = "end-turn"
QUIET_GAME = "dnd"
MONSTER_DECISIONS = 20
"""In a row. The dungeon master then ends the turn, so that the heroes are measured too."""
QUIET_PAUSE, CROWDED_PAUSE = 0.05, 0.25
"""The seconds between two moves."""


def hall(game_id: str, monsters: int, folder: Path) -> Path:
    """The largest map: a porch to start in, and one room with every monster."""
    porch, rock = "A" * PORCH, "." * PORCH
    rows = [(porch if y < PORCH else rock).ljust(MAX_SIDE, "B") for y in range(MAX_SIDE)]
    floor = [[x, y] for y in range(MAX_SIDE) for x in range(PORCH + 1, MAX_SIDE)]
    kit = kits()[game_id]
    quest = {
        "format": 1,
        "game": game_id,
        "title": "Hall",
        "goal": {"kind": "defeat-all", "text": "Clear it"},
        "start": "A",
        "stairs": [0, 0] if kit.palette(kit.standard()).board else None,
        "map": "\n".join(rows),
        "rooms": [{"mark": "A", "name": "Porch"}, {"mark": "B", "name": "Hall"}],
        "doors": [{"between": [[PORCH - 1, 1], [PORCH, 1]]}],
        "monsters": [
            {"kind": "goblin", "at": at} for at in random.Random(0).sample(floor, monsters)
        ],
    }
    file = folder / f"{game_id}-{monsters}.toml"
    file.write_bytes(toml_text.dumps(quest).encode())
    return file


class Stopwatch:
    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def time(self, name: str, work: Callable[..., T], *arguments: object) -> T:
        start = time.process_time()
        result = work(*arguments)
        self.seconds[name].append(time.process_time() - start)
        return result


class ShortTurns:
    def __init__(self) -> None:
        self._in_a_row = 0

    def is_time_to_end(self, seat: str, options: Sequence[str]) -> bool:
        """Call it once for each decision."""
        self._in_a_row = self._in_a_row + 1 if seat == DM else 0
        return self._in_a_row > MONSTER_DECISIONS and END_TURN in options


def costs(game_id: str, quest: Path, decisions: int) -> Stopwatch:
    watch, turns, bot = Stopwatch(), ShortTurns(), underhall.bot("heuristic", 0)
    game = watch.time("start", lambda: underhall.new_game(game_id, quest, seed=0))
    for _ in range(decisions):
        if (decision := game.decision) is None:
            break
        if turns.is_time_to_end(decision.seat, decision.options):
            option = END_TURN
        else:
            option = watch.time("advice", bot.choose, game)
        watch.time("copy", game.copy)
        watch.time("choose", game.choose, option)
        for seat in (None, *game.seats):
            view = watch.time("view", game.view, seat)
        watch.time("encode", msgspec.json.encode, view)
    return watch


class Heard(Reply):
    option: str = ""
    """Of a hint."""


class Host:
    """Someone who plays every seat of a table on the server."""

    def __init__(self, link: str, game_id: str, work: str = "") -> None:
        address, _, key = link.removeprefix("http://").partition("/#host=")
        seats = dict.fromkeys(underhall.new_game(game_id).seats, "person")
        body = msgspec.json.encode(NewTable(game_id, seats=seats, casual=True, seed=0, work=work))
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        direct.addheaders = [("Authorization", f"Bearer {key}")]
        with direct.open(f"http://{address}/api/tables", body) as answer:
            table = msgspec.json.decode(answer.read())["id"]
        url = f"ws://{address}/api/tables/{table}/socket"
        self.open = ExitStack()
        self.socket = self.open.enter_context(connect(url, proxy=None, max_size=None))
        self.scene = self.ask("scene", kind="hello", key=key)

    def ask(self, wanted: str, **message: object) -> Heard:
        self.socket.send(msgspec.json.encode(message), text=True)
        while True:
            reply = msgspec.json.decode(self.socket.recv(decode=False), type=Heard)
            if reply.kind == "refused":
                raise RuntimeError(reply.message)
            if reply.kind == wanted:
                return reply

    def move(self, pick: Callable[[str, list[str]], str]) -> None:
        """`pick` is given the seat and its options. Once the game is over, a move is taken back."""
        version, prompt = self.scene.version, self.scene.view and self.scene.view.prompt
        if prompt and prompt.choices:
            option = pick(prompt.seat, [choice.option for choice in prompt.choices])
            self.scene = self.ask(
                "scene", kind="choose", version=version, seat=prompt.seat, option=option
            )
        else:
            self.scene = self.ask("scene", kind="undo", version=version)


def play_crowded(link: str, game_id: str, work: str, seconds: int) -> int:
    """Creates the table, and asks for a hint before each move. Gives the number of moves."""
    end = time.perf_counter() + seconds
    host, turns, made = Host(link, game_id, work), ShortTurns(), 0

    def hinted(seat: str, options: list[str]) -> str:
        if turns.is_time_to_end(seat, options):
            return END_TURN
        return host.ask("hinted", kind="hint", version=host.scene.version).option

    with host.open:
        while time.perf_counter() < end:
            host.move(hinted)
            made += 1
            time.sleep(CROWDED_PAUSE)
    return made


def play_quietly(host: Host, seconds: int) -> str:
    """How long the replies to random moves took."""
    chance, delays, end = random.Random(0), [], time.perf_counter() + seconds
    with host.open:
        while (sent := time.perf_counter()) < end:
            host.move(lambda _, options: chance.choice(options))
            delays.append((time.perf_counter() - sent) * 1e3)
            time.sleep(QUIET_PAUSE)
    middle, high = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
    return f"median {middle:.1f} ms, 95th percentile {high:.0f} ms, worst {max(delays):.0f} ms"


def report_costs(halls: dict[tuple[str, int], Path], decisions: int) -> None:
    for (game_id, monsters), quest in halls.items():
        cells = [
            f"{name} {statistics.mean(each) * 1e3:.1f} ({max(each) * 1e3:.0f})"
            for name, each in costs(game_id, quest, decisions).seconds.items()
        ]
        print(f"{game_id}, {monsters:,} monsters, mean (worst) ms:", ", ".join(cells), flush=True)


def report_replies(halls: dict[tuple[str, int], Path], folder: str, seconds: int) -> None:
    """The crowded table is played from another process, so that reading it delays nothing here."""
    with server(folder) as link, ProcessPoolExecutor(1) as neighbour:
        print("A quiet table alone:", play_quietly(Host(link, QUIET_GAME), seconds), flush=True)
        for (game_id, monsters), quest in halls.items():
            made = neighbour.submit(play_crowded, link, game_id, quest.stem, seconds)
            replies = play_quietly(Host(link, QUIET_GAME), seconds)
            beside = f"Beside {made.result()} moves of {game_id} with {monsters:,} monsters"
            print(f"{beside}: {replies}", flush=True)


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("ids", nargs="*", metavar="GAME", default=list(kits()))
    flags.add_argument("--monsters", type=int, nargs="+", default=CROWDS)
    flags.add_argument("--decisions", type=int, default=DECISIONS, help="0 skips the costs")
    flags.add_argument("--seconds", type=int, default=SECONDS, help="0 skips the server")
    asked = flags.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        shelf = Path(folder, library.FOLDER)
        shelf.mkdir()
        halls = {each: hall(*each, shelf) for each in product(asked.ids, asked.monsters)}
        if asked.decisions:
            report_costs(halls, asked.decisions)
        if asked.seconds:
            report_replies(halls, folder, asked.seconds)


if __name__ == "__main__":
    main()
