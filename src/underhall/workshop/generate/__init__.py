"""A new quest from a seed, a size and a difficulty."""

from underhall.dungeon.quest import FORMAT, Chest, Door, Goal, Posted, Quest, Room
from underhall.engine.chance import Chance
from underhall.engine.errors import known_id
from underhall.workshop import kits

SIZES = ("small", "medium", "large")
DIFFICULTIES = ("easy", "normal", "hard")


def generate(game: str, seed: int, size: str = "medium", difficulty: str = "normal") -> Quest:
    """As it would be written to a file. The same arguments give the same quest."""
    kit, chance = kits.kit(game), Chance.seeded(seed, "quest")
    known_id("size", size, SIZES)
    count = 1 + DIFFICULTIES.index(known_id("difficulty", difficulty, DIFFICULTIES))
    palette = kit.palette(kit.standard())
    kinds = [part.id for part in palette.monsters[:2]]
    return Quest(
        format=FORMAT,
        game=kit.game,
        title="The Cellars",
        goal=Goal("defeat", "Defeat Gorm", monster="gorm"),
        map="\n".join(["aaaabbbb...."] * 4 + ["ccccddddeeee"] * 4),
        start="a",
        stairs=(0, 0) if palette.board else None,
        rooms=tuple(
            Room(mark, f"Cellar {n}", monsters=(chance.pick(kinds),) * count * (mark in "bd"))
            for n, mark in enumerate("abcde", 1)
        ),
        doors=(
            Door(((3, 2), (4, 2))),
            Door(((2, 3), (2, 4))),
            Door(((5, 3), (5, 4))),
            Door(((3, 5), (4, 5))),
            Door(((7, 5), (8, 5)), locked=True),
        ),
        chests=(Chest((0, 7), key="Iron Key"),),
        monsters=(Posted(kinds[1], (10, 6), name="Gorm"),),
    )
