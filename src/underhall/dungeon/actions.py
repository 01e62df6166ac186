"""The actions that every game on squares has."""

from underhall.engine.actions import Action, AtPoint


class Move(AtPoint, frozen=True):
    verb = "move"


class To(AtPoint, frozen=True):
    """Names a square in answer to a question."""

    verb = "to"


class OpenChest(AtPoint, frozen=True):
    verb = "chest"


class Pull(AtPoint, frozen=True):
    """A lever."""

    verb = "pull"


class Travel(AtPoint, frozen=True):
    """By the link that begins on this square."""

    verb = "travel"


class GiveAnswer(Action, frozen=True):
    verb = "answer"

    number: int


class OpenDoor(Action, frozen=True):
    verb = "open"
    door: str


class Use(Action, frozen=True):
    verb = "use"
    item: str
    target: str = ""


class Give(Action, frozen=True):
    verb = "give"
    item: str
    hero: str


class Discard(Action, frozen=True):
    verb = "discard"
    item: str


class Read(Action, frozen=True):
    """Opens a sealed note."""

    verb = "read"
    number: int


class Pick(Action, frozen=True):
    """The dungeon master takes up a monster."""

    verb = "pick"
    monster: str


class Done(Action, frozen=True):
    """The dungeon master has finished with a monster."""

    verb = "done"


class Wait(Action, frozen=True):
    verb = "wait"


class Ready(Action, frozen=True):
    """A hero has finished at camp."""

    verb = "ready"


class Agree(Action, frozen=True):
    verb = "agree"


class Refuse(Action, frozen=True):
    verb = "refuse"


DONE, WAIT, READY, AGREE, REFUSE = Done(), Wait(), Ready(), Agree(), Refuse()
