"""What a rule can ask a seat."""

from underhall.engine.decision import Question


class Riddle(Question, frozen=True):
    rule: str  # type: ignore[misc]  # a quest's or a box's
    text: str
    choices: tuple[str, ...]
    """With none, the answers are yes and no."""
    given: tuple[int, ...]
    """The answers that the party has given before, the latest last."""
    from_the_box: bool


class GiveUp(Question, frozen=True):
    rule: str  # type: ignore[misc]
