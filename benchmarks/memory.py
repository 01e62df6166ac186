"""The memory of one process that plays thousands of different set-ups, as a server does.

Fails if it goes on growing once the caches have filled.
"""

import argparse
import random
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import underhall
from underhall import Game
from underhall.engine import toml_text
from underhall.workshop.generate import DIFFICULTIES, SIZES, generate
from underhall.workshop.kits import kits

MOVES = 12
READINGS = 4
MOST_GROWTH = 1.15
"""From the first reading to the last. The peak also rises whenever a larger quest comes up."""

_BOXES = {
    "dnd": "monsters.goblin = {{ name = 'Goblin {number}', hit-points = {small} }}",
    "heroquest": "monsters.orc = {{ name = 'Orc {number}', defend = {small} }}",
    "crypt": "monsters.dragon = {{ name = 'Dragon {number}', health = 1{small} }}",
    "shadow": "heroes.paladin = {{ name = 'Paladin {number}', move = {small} }}",
}


def set_up(game_id: str, number: int, folder: Path) -> Game:
    """Every other set-up has a box of its own, and one in three a quest of its own."""
    info, pick = underhall.games()[game_id], random.Random(number)
    options = {name: pick.choice(option.values) for name, option in info.options.items()}
    options |= {need: True for o in info.options.values() if options[o.id] for need in o.needs}
    bundled = pick.choice(list(info.scenarios.values()))
    heroes = [name for name, hero in info.heroes.items() if options.get(hero.needs, True)]
    party = pick.sample(heroes, min(len(heroes), pick.randint(*bundled.size)))
    scenario: str | Path = bundled.id
    if game_id in kits() and number % 3 == 0:
        quest = generate(game_id, number, pick.choice(SIZES), pick.choice(DIFFICULTIES))
        scenario, party = folder / "quest.toml", party[: quest.heroes]
        scenario.write_bytes(toml_text.dumps(quest).encode())
    box = None
    if number % 2 == 0:
        entry = _BOXES[game_id].format(number=number, small=pick.randint(2, 5))
        box = folder / "box.toml"
        box.write_text(f"format = 1\ngame = '{game_id}'\n{entry}\n")
    return underhall.new_game(game_id, scenario, party, options, box, seed=number)


def play(game: Game, seed: int) -> None:
    bot = underhall.bot("heuristic", seed)
    for _ in range(MOVES):
        if game.decision is not None:
            game.choose(bot.choose(game))
    for seat in (None, *game.seats):
        game.view(seat)


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def readings(game_id: str, setups: int) -> dict[int, float]:
    """The peak so far, by the number of set-ups played."""
    found = {}
    with TemporaryDirectory() as folder:
        for number in range(1, setups + 1):
            play(set_up(game_id, number, Path(folder)), number)
            if number % max(1, setups // READINGS) == 0:
                found[number] = peak_megabytes()
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="GAME", default=list(_BOXES))
    parser.add_argument("--setups", type=int, default=2000, help="of each")
    asked, grew = parser.parse_args(), False
    for game_id in asked.ids:
        with ProcessPoolExecutor(1) as process:  # so that each game has a peak of its own
            found = process.submit(readings, game_id, asked.setups).result()
        flat = found[max(found)] <= found[min(found)] * MOST_GROWTH
        if not flat:
            grew = True
        cells = ", ".join(f"{peak:.0f} MB after {number:,}" for number, peak in found.items())
        print(f"{game_id}: {cells}: {'flat' if flat else 'GROWS'}", flush=True)
    return 1 if grew else 0


if __name__ == "__main__":
    sys.exit(main())
