"""A campaign's record, and how it is shown. The games decide what is carried over."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from underhall.dungeon.quest import Quest
from underhall.engine.rules import DM, Option, Value
from underhall.engine.scene import Chapter, Ending, count, listed
from underhall.engine.stored import StoredValue

HANDINGS = 2
"""How often an item may change hands at one camp: enough to pass it on, or to give it back."""

TRIES = Option(
    "tries",
    "Tries at an adventure",
    "The campaign is lost when one adventure has been lost this many times.",
    ("1", "3", "10", "unlimited"),
    "10",
)


class Verdict(NamedTuple):
    won: bool
    reason: str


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


def tale(quest: Quest, verdict: Verdict, survivors: bool) -> str:
    """A quest's own words for a defeat tell of a party that is dead."""
    if verdict.won:
        return quest.victory or verdict.reason
    return verdict.reason if survivors else quest.defeat or verdict.reason


def ending_title(won: bool, rounds: int) -> str:
    """Told alike to both sides, as either may be a person. No rounds are given for a campaign."""
    winner = "The heroes win" if won else "The dungeon master wins"
    return f"{winner} in round {rounds}" if rounds else f"{winner} the campaign"


def interlude_title(quest: Quest, last: Attempt) -> str:
    return f"{quest.title}: the heroes {'win' if last.won else 'lose'}"


def onward(order: Sequence[str]) -> str:
    """The words on the button that ends a hero's say at camp, given the names of all who wait."""
    return f"Next: {order[1]}" if order[1:] else "Set off"


def again(left: int | None) -> str:
    return "The adventure starts again" + (f"; tries left: {left}." if left else ".")


def chapter(
    title: str, part: str, attempts: Sequence[Attempt], names: Mapping[str, str], now: bool
) -> Chapter:
    """`attempts` are those at this adventure, and `names` the heroes'."""
    record = [count(lost, "defeat")] if (lost := sum(not a.won for a in attempts)) else []
    if not attempts or not (last := attempts[-1]).won:
        return Chapter(title, part, "now" if now else "next", "".join(record))
    record.append(f"won in {count(last.rounds, 'round')}")
    record += [f"{listed([names[hero] for hero in last.fallen])} fell"] * bool(last.fallen)
    return Chapter(title, part, "done", ", ".join(record))


def skipped(titles: Sequence[str]) -> list[Chapter]:
    """The adventures that come before the one with which a party began."""
    return [Chapter(title, "Earlier", "shut", "Not played") for title in titles]


def summary(
    attempts: Sequence[Attempt], names: Mapping[str, str], title: str, text: str, finds: str
) -> Ending:
    """`finds` heads the column of treasures."""
    last, rows = attempts[-1], []
    for place, (hero, name) in enumerate(names.items()):
        totals = map(sum, zip(*(attempt.deeds[place] for attempt in attempts), strict=True))
        rows.append([name + " (fallen)" * (hero in last.fallen), *map(str, totals)])
    return Ending(
        winners=list(names) if last.won else [DM],
        title=title,
        text=text,
        columns=["Hero", "Slain", "Damage dealt", "Damage taken", finds],
        rows=rows,
    )
