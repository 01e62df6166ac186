"""Everything that a champion can be asked."""

from underhall.engine.decision import Question

END_TURN = "end-turn"


class Action(Question, frozen=True):
    rule = "crypt.actions"


class Placement(Question, frozen=True):
    rule = "crypt.place"


class Blast(Question, frozen=True):
    rule = "crypt.powers"


class FightOrFlee(Question, frozen=True):
    rule = "crypt.flee"
