"""The words that open and close each mode."""

from typing import NamedTuple


class Tale(NamedTuple):
    title: str
    summary: str
    goal: str
    story: str
    victory: str


_OURS = "\n\nThe rulebook that we hold lacks this mode's rules, so they are Underhall's own."
_TWO_THINGS = "Find the Key and the Sword, slay the Dragon, escape"
_DAYLIGHT = (
    "The Key turns, the gate groans, and there is rain on your face. The Sword that everyone had "
    "given up for lost comes out of the dark with you."
)

TALES = {
    "solo": Tale(
        "The Lost Sword",
        "Solo: one champion builds the crypt tile by tile, and chooses which fights to have.",
        _TWO_THINGS,
        "The stair falls in behind you. Somewhere ahead lie a sword that three kings sent for, a key, "
        "and the one gate that it fits. A dragon sleeps against that gate.\n\nNothing down here will "
        "come looking for you. Every wound that you take will be one that you chose.\n\nThe rulebook "
        "prints few numbers, so most are Underhall's own. Each card says which.",
        _DAYLIGHT,
    ),
    "co-op": Tale(
        "Two in the Dark",
        "Co-op, by our own rules: two weaker champions take turns and share what they find.",
        _TWO_THINGS,
        "Two of you are on the stair when it falls in, and neither lands well. Take turns, pass the "
        "armour to whoever must fight next, and remember that one pair of hands must carry both Key "
        "and Sword through the gate." + _OURS,
        _DAYLIGHT,
    ),
    "chaos": Tale(
        "Chaos Mode",
        "By our own rules: no chests and less Health, but every kill makes you stronger.",
        "Slay the Dragon at the Exit",
        "Robbers have been here first, and left not so much as a hinge. There is no armour to find "
        "and nothing to drink. What strength you bring to the Dragon, you must take from the things "
        "that you kill on the way." + _OURS,
        "You walk out over the Dragon's tail with empty hands, and nobody will ever believe you.",
    ),
}

DEFEAT = "The torch rolls a little way and goes out. By morning the passages have shifted again."
