"""Figures with names, numbers and spells of their own."""

from collections.abc import Callable, Iterator

from answer_key.effects import Map
from answer_key.labels import RIGHT, WRONG, Labels, Placed, Score, Villain
from underhall.dungeon.quest import Person, Posted
from underhall.engine.errors import tidy_id
from underhall.games.heroquest.box import Box

_NUMBERS = ("move", "attack", "defend", "body", "mind")
_LACKING = "lacking"


def scores(
    played: Map, box: Box, labels: Labels, left_out: Callable[[Placed], str]
) -> Iterator[Score]:
    """`left_out` gives the verdict on what is not there: sealed or missed."""
    spare: list[Posted | Person] = [*played.quest.monsters, *played.quest.people]
    for villain in sorted(labels.villains, key=lambda each: each.every):
        figures = _figures(played, labels, villain, spare)
        spare = [each for each in spare if each not in figures]
        faults = [
            fault for each in figures for fault in _faults(played, box, labels, villain, each)
        ]
        what = villain.name or f"{villain.letter} {villain.kind}".strip()
        if untrue := [fault for fault in faults if not fault.startswith(_LACKING)]:
            yield Score("villains", WRONG, f"{what}: {untrue[0]}")
        elif faults or not figures:
            yield Score(
                "villains", left_out(villain), f"{what}: {faults[0] if faults else 'absent'}"
            )
        else:
            yield Score("villains", RIGHT, what)
    for figure in spare:
        if isinstance(figure, Person) or _own_numbers(box, figure) or figure.spells:
            yield Score("villains", WRONG, f"invented: {figure.name or figure.kind} {figure.at}")
        elif figure.name and not _is_vouched_for(played, labels, figure):
            yield Score("villains", WRONG, f"invented name: {figure.name} {figure.at}")


def _is_vouched_for(played: Map, labels: Labels, figure: Posted) -> bool:
    """A monster that a note picks out may be named after its kind, for rules to know it by."""
    marked = played.region(at for points in labels.marks.values() for at in points)
    return figure.kind in figure.id and bool(marked & played.cover([figure.at]))


def _own_numbers(box: Box, figure: Posted) -> dict[str, int]:
    card = box.monsters[figure.kind]
    given = {key: getattr(figure, key) for key in _NUMBERS}
    return {key: n for key, n in given.items() if n is not None and n != getattr(card, key)}


def _is_there(played: Map, labels: Labels, villain: Villain, figure: Posted | Person) -> bool:
    points = () if villain.anywhere or villain.every else labels.points(villain)
    return not points or bool(played.region(points) & played.cover([figure.at]))


def _figures(
    played: Map, labels: Labels, villain: Villain, spare: list[Posted | Person]
) -> list[Posted | Person]:
    if villain.name and (named := [each for each in spare if tidy_id(villain.name) in each.id]):
        return named
    there = [each for each in spare if _is_there(played, labels, villain, each)]
    monsters = [each for each in there if isinstance(each, Posted)]
    if villain.every:
        return [each for each in monsters if each.kind == villain.kind]
    changed = [m for m in monsters if m.spells or any(getattr(m, key) for key in _NUMBERS)]
    if not villain.name:
        return [*[each for each in changed if each.kind == villain.kind][:1]]
    return [*[each for each in changed if not each.name and labels.points(villain)][:1]]


def _faults(
    played: Map, box: Box, labels: Labels, villain: Villain, figure: Posted | Person
) -> Iterator[str]:
    if villain.friend != isinstance(figure, Person):
        yield "on the wrong side"
        return
    if not _is_there(played, labels, villain, figure):
        yield f"in the wrong room, at {figure.at}"
    if tidy_id(villain.name) not in figure.id:
        yield f"{_LACKING} its name"
    if villain.kind not in ("", figure.kind):
        yield f"a {figure.kind}"
    card = box.people[figure.kind] if isinstance(figure, Person) else box.monsters[figure.kind]
    for key in _NUMBERS:
        printed, own, usual = (
            getattr(villain, key),
            getattr(figure, key, None),
            getattr(card, key, 0),
        )
        if own is None and printed not in (None, usual):
            yield f"{_LACKING} {key} {printed}"
        elif own is not None and own != (usual if printed is None else printed):
            yield f"{key} {own}"
    if isinstance(figure, Posted):
        yield from _spell_faults(played, villain, figure)


def _spell_faults(played: Map, villain: Villain, figure: Posted) -> Iterator[str]:
    for spell in {*villain.spells, *figure.spells}:
        spare = figure.spells.count(spell) - villain.spells.count(spell)
        if spare:
            yield f"casts {spell}" if spare > 0 else f"{_LACKING} {spell}"
    if figure.escape and not played.region(filter(None, [villain.escape])) & played.cover(
        [figure.escape]
    ):
        yield f"escapes to {figure.escape}"
