"""What a game tells its rules of."""

from dataclasses import dataclass

from underhall.dungeon.grid import Mask, Square
from underhall.dungeon.script.plot import Figure

ANSWERED, TARGETED, TRAVELLING = "answered", "targeted", "travelling"
"""The kinds that no rule names: a person gets an answer, something would harm a figure, and a
hero is about to go by a link."""

TIMER = "timer"

ABOUT_A_FIGURE = frozenset(
    ["turn", "attacking", "defending", "rolled", "hit", "wounding", "wounded", "slain", "left"]
)
"""With these, `by` is the `other` figure. With the rest it is the subject."""


@dataclass(slots=True)
class Happening:
    kind: str
    """A moment's verb. `round` serves `every` too."""
    subject: Figure | None = None
    other: Figure | None = None
    """The attacker of one who suffers, or the target of one who attacks or uses an item."""
    where: Mask = 0
    thing: str = ""
    """A door, an item, a kind of trap, a flag, a goal, or a tile that moves or is shown."""
    came: Square | None = None
    """Where a hero stepped from, or the link that is taken."""
    landed: bool = False
    """The hero was carried there."""
    missing: str = ""
    """Nobody has moved, but this hero has died or left, and is waited for no longer."""
    after_a_step: bool = False
    """The flag has changed because the hero stepped somewhere."""
    amount: int = 0
    """The hits or the damage, which a rule may change."""
    means: tuple[str, ...] = ()
    depth: int = 0
    """How many rules lie between it and what a seat did."""

    # What came of it
    told: bool = False
    """A rule did something in the open."""
    reroll: bool = False
    refused: bool = False
    unlocked: bool = False

    @property
    def is_a_step(self) -> bool:
        """A hero's step has brought it about."""
        return self.kind == "entered" or self.after_a_step
