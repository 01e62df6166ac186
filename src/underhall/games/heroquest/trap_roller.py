"""`underhall roll trap`: the D12 table for people at a real board."""

from underhall.engine.chance import Chance
from underhall.engine.rules import RollTable, Throw
from underhall.engine.words import N_, _, ngettext, sentences, translate
from underhall.games.heroquest import box
from underhall.games.heroquest.house import random_traps, trap_table
from underhall.games.heroquest.rules.dice import third
from underhall.games.heroquest.view import cards, wording

TABLE = RollTable(
    "trap",
    N_("Roll a trap"),
    N_("Rolls on the D12 trap table and its sub-tables, and says what happens."),
    trap_table.PLACES,
    labels={
        "any": N_("Roll"),
        "room": N_("Roll for room"),
        "corridor": N_("Roll for corridor"),
        "furniture": N_("Roll for furniture"),
    },
)

_FURTHER_ROLLS = {
    "falling-block": 1,
    "poison-dart": 1,
    "crossfire": 1,
    "poisonous-gas": 1,
    "wandering-monster": 3,
}
_POISONS = (
    N_("The poison is mild: {damage}."),
    N_("The poison is strong: {damage}."),
    N_("The poison is deadly: {damage}."),
)
_GASES = (
    N_("The gas is mild: {damage}."),
    N_("The gas is strong: {damage}."),
    N_("The gas is deadly: {damage}."),
)


def roll(place: str, chance: Chance, parts: box.Box | None = None) -> Throw:
    """The sub-tables are rolled here. The players roll the combat dice themselves."""
    parts = parts or box.standard()
    face, kind = trap_table.roll(parts, place, chance)
    more = [chance.pick(box.D12) for _roll in range(_FURTHER_ROLLS.get(kind, 0))]
    text = sentences(_result(kind, more) if more else "", translate(wording.TRAPS[kind]))
    dice, card = cards.faces((face, *more), sides=12), parts.traps[kind]
    return Throw(face, kind, translate(card.name), card.icon, text, dice)


def _result(kind: str, rolled: list[int]) -> str:
    level = third(rolled[0])
    match kind:
        case "falling-block" if rolled[0] >= trap_table.ROCKS_FROM:
            return _("Rocks fall on two squares.")
        case "falling-block":
            return _("One square.")
        case "poison-dart":
            return translate(_POISONS[level - 1], damage=_body_points(level))
        case "crossfire":
            return ngettext("{n} bolt.", "{n} bolts.", level)
        case "poisonous-gas":
            damage = _body_points(random_traps.GAS_DAMAGE[level - 1])
            return translate(_GASES[level - 1], damage=damage)
    attack, defence, body = map(third, rolled)
    return _(
        "It has attack {attack}, defence {defence} and body {body}.",
        attack=attack,
        defence=defence,
        body=body,
    )


def _body_points(number: int) -> str:
    return ngettext("{n} body point", "{n} body points", number)
