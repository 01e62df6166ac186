"""Everything that a champion can be asked."""

from underhall.engine.decision import Question


class WhatNext(Question, frozen=True):
    rule = "crypt.actions"


class Placement(Question, frozen=True):
    rule = "crypt.place"


class EnterOrStay(Question, frozen=True):
    """Asked only in co-op. Alone, a champion simply takes the next action."""

    rule = "crypt.enter"
    topic = "enter"


class BlastFirst(Question, frozen=True):
    rule = "crypt.powers"


class FightOrFlee(Question, frozen=True):
    rule = "crypt.flee"
