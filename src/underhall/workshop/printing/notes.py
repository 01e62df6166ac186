"""Gives each of a quest's rules that has a place a letter, and the squares that show it."""

from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase
from typing import NamedTuple

from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import FurtherGoal, Quest
from underhall.dungeon.script.names import Names, Target
from underhall.dungeon.script.verbs import MOMENTS, given, sorts_of, verb_of
from underhall.dungeon.script.vocabulary import ANYWHERE, Moment, Rule
from underhall.engine.scene import Point
from underhall.workshop import lettering

_NAMES_NO_PLACE = {"flag", "goal", "item"}


class Note(NamedTuple):
    rule: Rule
    letter: str = ""
    """Empty for a rule that has no place."""
    squares: tuple[Point, ...] = ()
    """Those that the rule is about."""
    drawn: bool = True
    """False where a bare mark nearby already shows the letter."""


def notes_of(quest: Quest) -> list[Note]:
    """In the quest's order. Rules that are about the same squares share a letter."""
    names, chest_marks = Names(Layout(quest)), lettering.chest_marks(quest)
    marked_chests = [chest for chest in quest.chests if chest.at in chest_marks]
    spare = _spare_letters({rule.letter for rule in quest.rules})
    letters: dict[tuple[Point, ...], str] = {}
    notes = []
    for rule in quest.rules:
        chest = next((each for each in marked_chests if lettering.fills(rule, each)), None)
        squares = (rule.at,) if rule.at else _squares(names, rule)
        if chest and not rule.letter:
            notes.append(Note(rule, chest_marks[chest.at].letter, squares, drawn=False))
        elif rule.letter or not squares:
            notes.append(Note(rule, rule.letter, squares))
        elif lettering.is_bare(rule):
            notes.append(Note(rule, "*", squares))
        else:
            if squares not in letters:
                letters[squares] = next(spare)
            notes.append(Note(rule, letters[squares], squares))
    return notes


def goal_squares(quest: Quest) -> Iterator[tuple[FurtherGoal, Point]]:
    """Where something counts toward a further goal."""
    names = Names(Layout(quest))
    for goal in quest.goals:
        yield from ((goal, at) for at in _squares(names, Rule(when=goal.when)))


def _squares(names: Names, rule: Rule) -> tuple[Point, ...]:
    found: list[Point] = []
    for moment in rule.moments:
        verb = verb_of(moment)
        if verb in MOMENTS and set(sorts_of(Moment, verb)) - _NAMES_NO_PLACE:
            found += _places(names, given(moment)[verb])
    return tuple(dict.fromkeys(found))


def _places(names: Names, target: Target) -> list[Point]:
    if not isinstance(target, str):
        return [target]
    if target in names.props:
        return [names.grid.points[each.at] for each in names.props[target].fixtures]
    at = None if target == ANYWHERE else names.landing(target)
    return [] if at is None else [names.grid.points[at]]


def _spare_letters(taken: set[str]) -> Iterator[str]:
    """A to Z, then AA and so on."""
    for length in count(1):
        for letters in product(ascii_uppercase, repeat=length):
            if "".join(letters) not in taken:
                yield "".join(letters)
