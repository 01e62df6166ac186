"""Runs the readers over a quest, and makes sure that what comes of it can be played."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from underhall.dungeon import checker
from underhall.dungeon.kit import Kit
from underhall.dungeon.quest import Quest
from underhall.dungeon.script.vocabulary import Rule
from underhall.engine.words import _
from underhall.workshop.imported import Caution
from underhall.workshop.prose import (
    ambushes,
    arrivals,
    cast,
    events,
    finds,
    goals,
    leftovers,
    moments,
    powers,
    rolls,
    subjects,
    tasks,
    ways,
)
from underhall.workshop.prose.notes import LONGEST, Written
from underhall.workshop.prose.site import Marks, Site
from underhall.workshop.prose.stock import Stock
from underhall.workshop.prose.work import Work

_Reader = Callable[[Work], None]
_FIGURES_AND_FINDS: tuple[_Reader, ...] = (
    cast.read, subjects.read, moments.read, powers.read, finds.read,
)  # fmt: skip
_ALL = (
    *_FIGURES_AND_FINDS, ways.read, ambushes.read, rolls.read, arrivals.read, events.read,
    arrivals.latecomers,
)  # fmt: skip


class Read(NamedTuple):
    quest: Quest
    warnings: list[Caution]


class _Attempt(NamedTuple):
    readers: Sequence[_Reader]
    reads_the_goal: bool
    has_an_exit: bool = True


_ATTEMPTS = (
    _Attempt(_ALL, True),
    _Attempt(_ALL, False),
    _Attempt(_FIGURES_AND_FINDS, False),
    _Attempt(_ALL, False, has_an_exit=False),
    _Attempt((), False, has_an_exit=False),
)
"""A misreading could shut the heroes in or put their goal out of reach, so each trusts less."""


def apply(
    quest: Quest,
    written: Written,
    marks: Marks,
    kit: Kit[Any],
    box: Any,
    finish: Callable[[Read], Read] = lambda read: read,
) -> Read:
    """Gives the quest with its story, goal, wandering monster and rules. Its own goal is dropped.

    `finish` is for what can be settled only after that, such as which rooms are walled off.
    """
    stock, kinds = Stock(kit, box), kit.kinds(box)
    for attempt in _ATTEMPTS:
        site = Site(quest, marks if attempt.has_an_exit else marks._replace(exits=()))
        read = finish(_read(Work(written, site, stock), attempt))
        filled = kit.fill(read.quest, box)
        if not (checker.errors(filled, kinds) or any(kit.errors(filled, box))):
            break
    if attempt is not _ATTEMPTS[0]:
        cause = _("it could not be played as its notes were read, so more is left to the players")
        read.warnings.append(Caution(cause, spoils=False))
    return read


def _read(work: Work, attempt: _Attempt) -> Read:
    written, site = work.written, work.site
    if written.is_cut_short:
        work.warn(_("a text is cut short at {most:,} characters", most=LONGEST), spoils=False)
    if written.is_in_another_language:
        work.warn(_("its notes may be in a language that the import cannot read"), spoils=False)
    for reader in attempt.readers:
        reader(work)
    asked = tasks.read(work)
    if not attempt.reads_the_goal:
        asked = [each if each.sort == "leave" else each._replace(sort="unclear") for each in asked]
    main, further = goals.read(work, asked)
    if attempt.readers is _ALL:
        must_clear = main.kind == "defeat-all" or any(each.when.all for each in further)
        arrivals.reinforcements(work, may_be_endless=not must_clear)
    goals.rewards(work)
    wandering, wanderers = leftovers.wanderers(work)
    leftovers.seal(work)
    rules = [*site.quest.rules, *work.rules]
    marked = {(rule.letter, rule.at) for rule in rules}
    rules += [
        Rule(at=at, letter=letter)
        for letter, points in site.marks.items()
        for at in dict.fromkeys(points)
        if (letter, at) not in marked
    ]
    quest = replace(
        site.as_quest(),
        story=written.story,
        goal=main,
        goals=further,
        wandering=wandering,
        wanderers=wanderers,
        rules=tuple(rules),
    )
    return Read(quest, work.warnings)
