"""The rules that a box holds, and what they may name."""

from underhall.dungeon.script.checks import Vocabulary
from underhall.dungeon.script.script import Parts, Power
from underhall.dungeon.script.vocabulary import SELF, Rule, Then, When
from underhall.games.dnd.box import PLAIN_DIE, Box

DAZED, WEAKENED = "dazed", "weakened"
CONDITIONS = (DAZED, WEAKENED)
"""Those that a rule can set."""

_LACKING = (
    "gold", "deed", "reputation", "move-dice", "left", "leave", "attacks", "face", "for", "slay",
    "push", "steal",
)  # fmt: skip


def parts(box: Box) -> Parts:
    powers = [Power("figure", name, card.rules) for name, card in box.heroes.items()]
    for kind, card in box.monsters.items():
        powers.append(Power("figure", kind, card.rules))
        if card.regenerates:
            healing = Rule(when=When(turn=SELF), then=(Then(heal=card.regenerates),))
            powers.append(Power("figure", kind, (healing,), cites="troll"))
    powers += [Power("item", name, item.rules) for name, item in box.items.items()]
    powers += [Power("trap", name, trap.rules) for name, trap in box.traps.items()]
    return Parts(powers, box.house_rules, box.tiles, box.doors)


def vocabulary(box: Box) -> Vocabulary:
    known = {
        "figure": [*box.heroes, *box.monsters],
        "monster": list(box.monsters),
        "item": [name for name, item in box.items.items() if item.type != "booby-trap"],
        "trap": list(box.traps),
        "die": [PLAIN_DIE, *box.dice],
        "means": [*box.items, *box.traps, *box.tiles],
    }
    return Vocabulary(known, _LACKING, CONDITIONS)
