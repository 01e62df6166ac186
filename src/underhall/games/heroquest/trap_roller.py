"""`underhall roll trap`: the D12 table for people at a real board."""

from underhall.engine.chance import Chance
from underhall.engine.rules import RollTable, Throw
from underhall.engine.scene import count
from underhall.games.heroquest import box
from underhall.games.heroquest.house import random_traps, trap_table
from underhall.games.heroquest.rules.dice import third
from underhall.games.heroquest.view import cards, wording

TABLE = RollTable(
    "trap",
    "Roll a trap",
    "Rolls on the D12 trap table and its sub-tables, and says what happens.",
    trap_table.PLACES,
)

_POISONS = ("mild", "strong", "deadly")


def roll(place: str, chance: Chance, parts: box.Box | None = None) -> Throw:
    """The sub-tables are rolled here. The players roll the combat dice themselves."""
    parts = parts or box.standard()
    face, kind = trap_table.roll(parts, place, chance)
    rolls = {"wandering-monster": 3} | dict.fromkeys(
        ("falling-block", "poison-dart", "crossfire", "poisonous-gas"), 1
    )
    more = [chance.pick(box.D12) for _ in range(rolls.get(kind, 0))]
    text = f"{_result(kind, more)} {wording.TRAPS[kind]}" if more else wording.TRAPS[kind]
    dice = cards.faces((face, *more), sides=12)
    return Throw(face, kind, parts.traps[kind].name, parts.traps[kind].icon, text, dice)


def _result(kind: str, rolled: list[int]) -> str:
    level = third(rolled[0])
    match kind:
        case "falling-block":
            return (
                "Rocks fall on two squares."
                if rolled[0] >= trap_table.ROCKS_FROM
                else "One square."
            )
        case "poison-dart":
            return f"The poison is {_POISONS[level - 1]}: {count(level, 'body point')}."
        case "crossfire":
            return f"{count(level, 'bolt')}."
        case "poisonous-gas":
            damage = count(random_traps.GAS_DAMAGE[level - 1], "body point")
            return f"The gas is {_POISONS[level - 1]}: {damage}."
    return "It has attack {}, defence {} and body {}.".format(*map(third, rolled))
