"""Sentences that read better than a verb's own, where its other keys change what it means.

The editor keeps to the verbs' own, as it needs a hole for each key.
"""

from typing import NamedTuple

from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.verbs import Part, verb_of
from underhall.dungeon.script.vocabulary import If, Moment, Then
from underhall.engine.words import N_


class Phrase(NamedTuple):
    sentence: str
    covers: str = ""
    """The keys that it tells of, besides those that are its holes."""


_DENIED = {
    "flag": N_("If the flag {flag} is not set"),
    "holds": N_("If {who} does not hold {holds}"),
    "alive": N_("If {alive} is not alive"),
    "is": N_("If {who} is not {is}"),
    "in": N_("If {who} is not in {in}"),
    "from": N_("If the hero has not just stepped from {from}"),
    "has": N_("If {who} is not marked as {has}"),
    "health": N_("If the health of {who} is less than {health}"),
    "sees": N_("If {who} cannot see {sees}"),
    "open": N_("If {open} is shut"),
    "met": N_("If {met} is not met"),
    "round": N_("If round {round} has not yet begun"),
    "gold": N_("If the party has less than {gold} gold"),
    "hits": N_("If the hits or the damage come to less than {hits}"),
    "with": N_("If it is not done with {with}"),
    "fatal": N_("If the damage would not kill"),
    "test": N_("If {who} rolls more than their {test}"),
    "ask": N_("If {who} is asked {ask} and does not answer {answer}"),
}
_OF_ALL = {
    "entered": N_("When every living hero has entered {entered}"),
    "slain": N_("When {slain} is slain, and no other is left"),
    "left": N_("When {left} leaves the dungeon, and no other is left"),
}
_BY_FACES = {
    "wound": N_("Roll {wound} × {die} for {on}, and wound by 1 for each {face}"),
    "heal": N_("Roll {heal} × {die} for {on}, and heal 1 for each {face}"),
    "set": N_("Roll {amount} × {die}, and set the flag {set} to how many show a {face}"),
    "add": N_("Roll {amount} × {die}, and add 1 to the flag {add} for each {face}"),
}
_BY_SUM = {
    "wound": N_("Roll {wound} × {die} for {on}, and wound by the total"),
    "heal": N_("Roll {heal} × {die} for {on}, and heal by the total"),
    "set": N_("Roll {amount} × {die}, and set the flag {set} to the total"),
    "add": N_("Roll {amount} × {die}, and add the total to the flag {add}"),
    "advance": N_("Roll {advance} × {die}, and move {on} that far toward {toward}"),
}
_BOUNDS = "at-least at-most not"


def phrase(part: Part) -> Phrase | None:
    """`{bounds}` stands for a condition's `at-least` and `at-most`."""
    if isinstance(part, If):
        return _of_a_condition(part)
    return _of_a_consequence(part) if isinstance(part, Then) else _of_a_moment(part)


def _of_a_moment(moment: Moment) -> Phrase | None:
    if moment.every == 1:
        return Phrase(N_("When each round begins"))
    if moment.all and verb_of(moment) in _OF_ALL:
        return Phrase(_OF_ALL[verb_of(moment)], "all")
    return None


def _of_a_condition(test: If) -> Phrase | None:
    if test.roll:
        return Phrase(_roll(test), _BOUNDS)
    if test.test and test.under:
        if test.not_:
            return Phrase(N_("Unless {who} rolls less than their {test}"), "under not")
        return Phrase(N_("If {who} rolls less than their {test}"), "under")
    if test.flag and (test.at_least, test.at_most) != (None, None):
        if test.not_:
            return Phrase(N_("Unless the flag {flag} is {bounds}"), _BOUNDS)
        return Phrase(N_("If the flag {flag} is {bounds}"), _BOUNDS)
    return Phrase(_DENIED[verb_of(test)], "not") if test.not_ else None


def _roll(test: If) -> str:
    if _counts_faces(test) and test.not_:
        return N_("Unless {who} rolls {roll} × {die} and {bounds} show a {face}")
    if _counts_faces(test):
        return N_("If {who} rolls {roll} × {die} and {bounds} show a {face}")
    if test.not_:
        return N_("Unless {who} rolls {roll} × {die} and gets {bounds}")
    return N_("If {who} rolls {roll} × {die} and gets {bounds}")


def _of_a_consequence(then: Then) -> Phrase | None:
    if then.ask:
        return Phrase(N_("Ask {ask}, and set the flag {set} to the number of the answer"))
    verb = verb_of(then)
    if _counts_faces(then) and then.die and verb in _BY_FACES:
        return Phrase(_BY_FACES[verb])
    if then.die and verb in _BY_SUM:
        return Phrase(_BY_SUM[verb])
    if then.gold is not None and then.gold < 0:
        return Phrase(N_("Take {gold} gold from the party"))
    if then.gold is not None:
        return Phrase(N_("Give the party {gold} gold"))
    if then.condition == "dazed":
        return Phrase(N_("Have {on} miss a turn"))
    if then.take == v.EVERYTHING:
        return Phrase(N_("Put aside all the gear of {on}"))
    if then.give == v.EVERYTHING:
        return Phrase(N_("Give back to {on} the gear that was put aside"))
    if then.meet and then.meet != v.WHOLE_GOAL:
        return Phrase(N_("Count 1 toward {meet}"))
    return None


def _counts_faces(part: If | Then) -> bool:
    return part.die == "combat" or part.face is not None
