"""What the workshop's requests cost with a full shelf, and with a quest at the limits.

The figures are CPU time, with each request decoded and each answer encoded.
"""

import argparse
import time
import tomllib
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from underhall.engine import catalogue, toml_text
from underhall.tables.workshop.messages import Revision
from underhall.tables.workshop.service import Workshop
from underhall.workshop import generate, kits
from underhall.workshop.library import FOLDER, Library

_REPEATS = 5
_SIDE = 100
_ENTRIES = 2000
_BOX = 'format = 1\ngame = "heroquest"\n[monsters.orc]\ndefend = {}\n'


def stock(folder: Path, quests: int) -> None:
    folder.mkdir()
    games = list(kits.kits())
    for seed in range(quests):
        made = generate.generate(games[seed % len(games)], seed, "medium", "normal")
        (folder / f"quest-{seed}.toml").write_text(toml_text.dumps(made), encoding="utf-8")
    (folder / "box-heroquest.toml").write_text(_BOX.format(3), encoding="utf-8")


def largest_quest() -> dict[str, Any]:
    """The largest map, with four lists at their limit, in a file of nearly 1 MiB."""
    squares = [[x, y] for y, x in product(range(4, _SIDE), range(_SIDE))]
    orcs, pits, notes, stools = (squares[n::4][:_ENTRIES] for n in range(4))
    rows = ["a" * _SIDE] * 3 + ["b" * _SIDE] * (_SIDE - 3)
    return {
        "format": 1,
        "game": "heroquest",
        "title": "The largest",
        "start": "a",
        "stairs": [0, 0],
        "map": "\n".join(rows),
        "goal": {"kind": "defeat-all", "text": "Defeat every monster"},
        "rooms": [{"mark": "a", "name": "Porch"}, {"mark": "b", "name": "Hall"}],
        "doors": [{"between": [[5, 2], [5, 3]]}],
        "monsters": [{"kind": "orc", "at": at} for at in orcs],
        "traps": [{"kind": "pit", "at": at} for at in pits],
        "furniture": [{"kind": "throne", "at": at, "passable": True} for at in stools],
        "notes": [{"at": at, "note": "Dust lies thick here. " * 15 + "Mind!"} for at in notes],
    }


def opened(data_dir: Path) -> Workshop:
    catalogue.games()  # a server has loaded them before its first request
    return Workshop(Library(data_dir))


def seconds(request: Callable[[], object]) -> float:
    start = time.process_time()
    request()
    return time.process_time() - start


def listing(data_dir: Path) -> list[float]:
    """The first load of a new process, a later one, and one after the box was changed."""
    workshop = opened(data_dir)

    def load() -> None:
        msgspec.json.encode(workshop.works())

    first, later = seconds(load), median(seconds(load) for _ in range(_REPEATS))
    box = data_dir / FOLDER / "box-heroquest.toml"
    box.write_text(_BOX.format(4) + f"# {time.time()}", encoding="utf-8")
    return [first, later, seconds(load)]


def saving(data_dir: Path, table: dict[str, Any]) -> list[float]:
    """A save from the map, and one from the Text tab."""
    (data_dir / FOLDER / "edited.toml").write_text(toml_text.dumps(table), encoding="utf-8")
    workshop = opened(data_dir)

    def save(content: object) -> float:
        revision = workshop.read("edited").revision
        body = msgspec.json.encode({"revision": revision, "content": content})
        return seconds(
            lambda: msgspec.json.encode(
                workshop.save("edited", msgspec.json.decode(body, type=Revision))
            )
        )

    drawn = []
    for number in range(_REPEATS):
        table["monsters"] = table["monsters"][1:]
        drawn.append(save(table | {"title": f"Edit {number}"}))
    text = workshop.read("edited").text
    return [median(drawn), median(save(f"# {number}\n{text}") for number in range(_REPEATS))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quests", type=int, default=200)
    quests = parser.parse_args().quests
    restarts = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as folder, restarts:
        data_dir = Path(folder)
        stock(data_dir / FOLDER, quests)
        unseen, later, _ = restarts.submit(listing, data_dir).result()
        restarted, _, reboxed = restarts.submit(listing, data_dir).result()
        usual = Library(data_dir).text("quest-1")
        figures = {
            f"List {quests} quests that were never listed": unseen,
            "List them again": later,
            "List them after a restart": restarted,
            "List them after a change to the box of half of them": reboxed,
        }
        for name, table in (("usual", tomllib.loads(usual)), ("largest", largest_quest())):
            drawn, typed = restarts.submit(saving, data_dir, table).result()
            figures[f"Save the {name} quest from the map"] = drawn
            figures[f"Save the {name} quest as text"] = typed
    for name, figure in figures.items():
        print(f"| {name} | {figure:.3f} s |")


if __name__ == "__main__":
    main()
