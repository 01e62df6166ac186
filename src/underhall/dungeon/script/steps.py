"""What a rule comes to in the open. A step holds only what everyone is about to learn.

A quest's rule is a secret, so each of its steps goes through the journal. A game that is imagined
without the rule can then still run the action again.
"""

from collections.abc import Generator

from underhall.dungeon.grid import Square
from underhall.dungeon.quest import Posted
from underhall.dungeon.script.plot import Boost, Fixture, Immunity
from underhall.dungeon.seals import Seal
from underhall.engine.scene import Point
from underhall.engine.stored import StoredValue


class _Step(StoredValue, frozen=True, tag=True):
    pass


class Announce(_Step, frozen=True):
    """A box's rule with a name goes off."""

    name: str


class Halt(_Step, frozen=True):
    """A rule that would not end is stopped. One from a box has no number."""

    number: int
    name: str


class Say(_Step, frozen=True):
    text: str


class SealNote(_Step, frozen=True):
    seal: Seal


class Throw(_Step, frozen=True):
    """Its result is the sum, or how many dice show the face."""

    figure: str
    number: int
    die: str
    face: str
    about: str = ""
    """The name of the box's entry that calls for it, where the log has not said."""


class Draw(_Step, frozen=True):
    """Its result is one of these numbers, which only the dungeon master learns."""

    least: int
    most: int


class Ask(_Step, frozen=True):
    """Its result is the number of the choice."""

    figure: str
    text: str
    choices: tuple[str, ...]
    from_the_box: bool


class Pay(_Step, frozen=True):
    gold: int


class Give(_Step, frozen=True):
    hero: str
    item: str


class Take(_Step, frozen=True):
    hero: str
    item: str


class FindKey(_Step, frozen=True):
    hero: str
    key: str


class FindItTaken(_Step, frozen=True):
    """On an earlier try at the quest."""

    hero: str


class DoDeed(_Step, frozen=True):
    deed: str
    reputation: int


class Wound(_Step, frozen=True):
    figure: str
    amount: int
    defended: bool
    mind: bool
    means: tuple[str, ...]


class Heal(_Step, frozen=True):
    figure: str
    amount: int
    mind: bool


class Slay(_Step, frozen=True):
    figure: str


class Steal(_Step, frozen=True):
    thief: str
    hero: str
    item: str


class Push(_Step, frozen=True):
    figure: str
    squares: int
    way: Point


class StopAttack(_Step, frozen=True):
    figure: str


class Mark(_Step, frozen=True):
    figure: str
    condition: str
    on: bool


class Open(_Step, frozen=True):
    doors: tuple[str, ...]


class Shut(_Step, frozen=True):
    door: str


class Unlock(_Step, frozen=True):
    door: str


class Hold(_Step, frozen=True):
    """The door that is being tried stays shut."""

    door: str
    for_good: bool


class FindDoor(_Step, frozen=True):
    door: str


class LayOut(_Step, frozen=True):
    """The room of this square."""

    at: Square


class Place(_Step, frozen=True):
    fixture: Fixture


class Remove(_Step, frozen=True):
    fixture: Fixture


class Summon(_Step, frozen=True):
    kinds: tuple[str, ...]
    near: Square
    anywhere_in_the_room: bool = False
    attacks: bool = False


class BringOut(_Step, frozen=True):
    """A monster of the quest that was hidden or dormant."""

    monster: Posted


class Introduce(_Step, frozen=True):
    person: str


class Withdraw(_Step, frozen=True):
    monster: str


class Return(_Step, frozen=True):
    monster: str
    to: Square | None
    """None for where it was."""


class Carry(_Step, frozen=True):
    figure: str
    to: Square
    way_in: Square | None = None
    """The square that leads there, if it is one."""


class Pass(_Step, frozen=True):
    """A tile moves."""

    fixture: Fixture
    path: tuple[Square, ...]


class GiveBoost(_Step, frozen=True):
    figure: str
    boost: Boost


class Protect(_Step, frozen=True):
    figure: str
    immunity: Immunity | None
    """None ends them all."""


class GrantAttack(_Step, frozen=True):
    figure: str


class Reroll(_Step, frozen=True):
    pass


class Change(_Step, frozen=True):
    """Of the hits or the damage."""

    amount: int


class EndTurn(_Step, frozen=True):
    figure: str


class Leave(_Step, frozen=True):
    hero: str


class Advance(_Step, frozen=True):
    goal: str


class Conclude(_Step, frozen=True):
    won: bool


Step = (
    Announce | Halt | Say | SealNote | Throw | Ask | Pay | Give | Take | FindKey | FindItTaken
    | DoDeed | Wound | Heal | Mark | Open | Shut | Unlock | Hold | FindDoor | LayOut | Place
    | Remove | Summon | BringOut | Introduce | Withdraw | Return | Carry | Pass | GiveBoost
    | Protect | GrantAttack | Reroll | Change | EndTurn | Leave | Advance | Conclude
    | Slay | Steal | Push | StopAttack | Draw
)  # fmt: skip

Steps = Generator[Step, int, None]
"""Whoever carries a step out sends its result back, or else 0."""


def following(steps: Steps, result: int | None = None) -> Step | None:
    """The next step, given the result of the last. None once there are no more."""
    try:
        return next(steps) if result is None else steps.send(result)
    except StopIteration:
        return None
