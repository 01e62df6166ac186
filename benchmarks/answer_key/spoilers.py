"""Whether the heroes would hear what only the dungeon master should."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from answer_key.effects import Effect, Map
from answer_key.labels import Labels

_RUN = 5
"""Two runs of so many words show that a text was taken from a note. One may be chance."""
_FOR_THE_MASTER = re.compile(
    r"\b(do not|don t|never) (tell|reveal|warn|place|put)\b"
    r"|\b(zargon|morcar) (you|should|note|may)\b|\byou as zargon|\byour zargon"
    r"|\btell (the heroes|the players|him)\b|\bfigure (to represent|for)\b"
)
_TOO_SOON = re.compile(
    r"\btrap(ped|s)?\b|\bsearch|\bgold coins\b|\bchest (contains|is empty)|\bcannot be harmed"
    r"|\b(spring|come) to life|\bknows\b.*\bspells?\b"
)
_ON_ARRIVAL = {"start", "seen", "entered", "opened", "round", "every"}


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _runs(text: str) -> set[str]:
    words = _words(text)
    return {" ".join(words[n : n + _RUN]) for n in range(len(words) - _RUN + 1)}


def _texts(file: Path, title: str) -> tuple[str, list[str]]:
    """What the file has for everyone, and its notes. No importer's code reads them."""
    if file.suffix == ".xml":
        root = ElementTree.parse(file).getroot()
        speech = " ".join(
            "".join(each.itertext()) for tag in ("speech", "questtext") for each in root.iter(tag)
        )
        return speech, ["".join(note.itertext()) for note in root.iter("note")]
    quest = next(q for q in json.loads(file.read_bytes())[1:] if unquote(q["title"]) == title)
    story, notes = unquote(quest["narrative"]), unquote(quest["notes"])
    if "{[[" in notes:  # a script's words are written for the players
        return f"{story} {notes}", []
    return story, notes.split("\n\n")


def _spoken(played: Map, effects: list[Effect]) -> Iterator[tuple[str, frozenset[str]]]:
    quest, start = played.quest, frozenset(["start"])
    for text in (quest.summary, quest.story, quest.goal.text, *(g.text for g in quest.goals)):
        yield text, start
    for effect in effects:
        if effect.verb == "say" and not effect.then.sealed and effect.moments != {"end"}:
            at_once = effect.moments == {"seen"} and effect.where & played.layout.stairs
            yield effect.value, effect.moments | ({"first"} if at_once else set())
    for rule in quest.rules:
        yield from ((each.ask, frozenset(["ask"])) for each in rule.if_ if each.ask)
    yield from ((person.says, frozenset(["seen"])) for person in quest.people)


def told(played: Map, effects: list[Effect], labels: Labels, file: Path) -> Iterator[str]:
    """Each sentence that gives something away."""
    story, notes = _texts(file, labels.title)
    open_notes = [note for number, note in enumerate(notes, 1) if number in labels.open_notes]
    public = " ".join(_words(" ".join([story, *open_notes])))
    private = set().union(*map(_runs, notes)) - _runs(public)
    for text, moments in _spoken(played, effects):
        for sentence in re.split(r"(?<=[.!?])\s+|\n\n", text):
            plain = " ".join(_words(sentence))
            if plain in public:
                continue
            copied = len(_runs(sentence) & private) >= min(2, len(_runs(sentence)) or 1)
            cues = labels.never + (labels.untold if moments & {"start", "first"} else ())
            if (
                any(re.search(cue, plain) for cue in cues)
                or (copied and ("start" in moments or _FOR_THE_MASTER.search(plain)))
                or (copied and moments & _ON_ARRIVAL and _TOO_SOON.search(plain))
            ):
                yield f"at {'/'.join(sorted(moments))}: {plain[:100]}"
