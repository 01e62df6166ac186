"""A campaign's record, and how it is shown. The games decide what is carried over."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from underhall.dungeon.quest import Quest
from underhall.engine.rules import DM, Option, Value
from underhall.engine.scene import Chapter, Ending
from underhall.engine.stored import StoredValue
from underhall.engine.words import N_, _, listed, ngettext, translate

HANDINGS = 2
"""How often an item may change hands at one camp: enough to pass it on, or to give it back."""

TRIES = Option(
    "tries",
    N_("Tries at an adventure"),
    N_(
        "The rulebook sets no limit. With one, the campaign is lost when an adventure has been "
        "lost that many times."
    ),
    ("1", "3", "10", "unlimited"),
    "unlimited",
    labels={"unlimited": N_("Unlimited")},
    lab_default="10",
)


RULED = "referee"
"""The cause of a verdict that the referee gave."""


SCRIPTED = "scripted"
"""That of one which a rule of the quest or the box gave."""


class Verdict(NamedTuple):
    won: bool
    cause: str
    """`RULED`, `SCRIPTED`, or an id of the game's own."""


class Attempt(StoredValue, frozen=True, array_like=True, gc=False):
    """An adventure that has been played to its end."""

    chapter: int
    won: bool
    rounds: int
    fallen: tuple[str, ...]
    deeds: tuple[tuple[int, int, int, int], ...]
    """For each hero: monsters slain, damage dealt, damage taken and treasures found."""


def tries_left(tries: Value, attempts: Sequence[Attempt], chapter: int) -> int | None:
    """At this adventure, the one under way included. None for no limit."""
    lost = sum(each.chapter == chapter for each in attempts)
    return None if tries == "unlimited" else int(tries) - lost


def ruling(won: bool) -> str:
    """The cause `RULED` in words."""
    if won:
        return _("The referee has ruled that the heroes win.")
    return _("The referee has ruled that the dungeon master wins.")


def scripted(won: bool) -> str:
    """The cause `SCRIPTED` in words."""
    return _("The heroes have won the day.") if won else _("The heroes have failed in their quest.")


def tale(quest: Quest, won: bool, reason: str, survivors: bool) -> str:
    """`reason` is the cause in words. A quest's own words for a defeat tell of a dead party."""
    if won:
        return translate(quest.victory) or reason
    if survivors:
        return reason
    return translate(quest.defeat) or reason


def ending_title(won: bool, rounds: int) -> str:
    """Told alike to both sides, as either may be a person. No rounds are given for a campaign."""
    if not rounds:
        if won:
            return _("The heroes win the campaign")
        return _("The dungeon master wins the campaign")
    if won:
        return _("The heroes win in round {round}", round=rounds)
    return _("The dungeon master wins in round {round}", round=rounds)


def interlude_title(quest: Quest, last: Attempt) -> str:
    if last.won:
        return _("{quest}: the heroes win", quest=translate(quest.title))
    return _("{quest}: the heroes lose", quest=translate(quest.title))


def onward(order: Sequence[str]) -> str:
    """The words on the button that ends a hero's say at camp, given the names of all who wait."""
    return _("Next: {hero}", hero=order[1]) if len(order) > 1 else _("Set off")


def again(left: int | None) -> str:
    if left:
        return _("The adventure starts again; tries left: {tries}.", tries=left)
    return _("The adventure starts again.")


def chapter(
    title: str, part: str, attempts: Sequence[Attempt], names: Mapping[str, str], now: bool
) -> Chapter:
    """`attempts` are those at this adventure, and `names` the heroes'."""
    record = []
    if lost := sum(not attempt.won for attempt in attempts):
        record.append(ngettext("{n} defeat", "{n} defeats", lost))
    if not attempts or not attempts[-1].won:
        return Chapter(title, part, "now" if now else "next", "".join(record))
    last = attempts[-1]
    record.append(ngettext("won in {n} round", "won in {n} rounds", last.rounds))
    if fallen := [names[hero] for hero in last.fallen]:
        record.append(
            ngettext("{heroes} fell", "{heroes} fell", len(fallen), heroes=listed(fallen))
        )
    return Chapter(title, part, "done", ", ".join(record))


def skipped(titles: Sequence[str]) -> list[Chapter]:
    """The adventures that come before the one with which a party began."""
    return [Chapter(translate(title), _("Earlier"), "shut", _("Not played")) for title in titles]


def summary(
    attempts: Sequence[Attempt], names: Mapping[str, str], title: str, text: str, finds: str
) -> Ending:
    """`finds` heads the column of treasures."""
    last, rows = attempts[-1], []
    for place, (hero, name) in enumerate(names.items()):
        totals = map(sum, zip(*(attempt.deeds[place] for attempt in attempts), strict=True))
        label = _("{hero} (fallen)", hero=name) if hero in last.fallen else name
        rows.append([label, *map(str, totals)])
    return Ending(
        winners=list(names) if last.won else [DM],
        title=title,
        text=text,
        columns=[_("Hero"), _("Slain"), _("Damage dealt"), _("Damage taken"), finds],
        rows=rows,
    )
