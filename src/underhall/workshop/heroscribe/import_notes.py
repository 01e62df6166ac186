"""A file's notes: which mark each belongs to, when it applies, and whether it is sealed.

The patterns are what authors write in their files. None is translated.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from underhall.dungeon.points import distance
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.engine.scene import Point
from underhall.engine.words import _
from underhall.workshop.heroscribe import finds, ids, plan
from underhall.workshop.heroscribe.placing import Draft

LONGEST = 10_000


_LABEL = r"(?:[A-Z]|\d\d?(?:-\d\d?)?)"
_LETTERED = re.compile(
    rf"[(\[]?({_LABEL}(?: ?(?:,|&|/|\+|and) ?{_LABEL}){{0,12}})"
    r"(?:\s?[:)\]]+|\.(?!\d)|\s?[-\u2013\u2014=]\s|\s\s|\t|\xa0|\n|(?P<weak> (?=[^a-z\d])))\s*"
)
"""The letters that open a note. They are `weak` if only a space follows, as in "A Hero..."."""
_WANDERING = re.compile(
    r"^[ \t]*(?:w[ao]n?d\w{0,8} mon\w{0,6}|streunende\w? monster|monstres? errants?)"
    r"[^:\n]{0,30}:\s*(.*)",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_CHEST = re.compile(r"chest|kiste|truhe|coffre")
_SEARCH = re.compile(r"search\w* (\w+ ){0,3}for treasure|treasure is searched|nach schätzen")
_HIDDEN = re.compile(r"\b(secret|traps?|geheim\w*)\b")
_STEP = re.compile(r"\b(steps?|stepping|lands?|moves?|walks?) (on|onto) (this|the) (square|space)")
_START = re.compile(r"\b(starts?|starting|begins?|beginn\w+|starte[nt])\b")
_MOST_COPIES = 12
"""The most rooms in which one letter's note is put."""


class SortedNotes(NamedTuple):
    lettered: dict[str, str]
    general: list[str]
    """Those with no letter."""
    wandering: str | None
    """As it is written."""


def tidy(text: str) -> str:
    """Lines were broken to fit the editor's box, but an empty one parts paragraphs."""
    paragraphs = (" ".join(each.split()) for each in re.split(r"\n[ \t]*\n", text))
    return "\n\n".join(filter(None, paragraphs))


def sort(notes: list[str], marks: Collection[str]) -> SortedNotes:
    """A note with no letter goes on from the one before, unless it follows the last letter."""
    lettered, wandering = defaultdict[str, list[str]](list), None
    general, loose, last = list[str](), list[str](), list[str]()
    parts = [part for note in notes for part in _parts(note, marks)]
    sure = {letter for part in parts for letter in _letters(part, marks, weak=False)[0]}
    for part in parts:
        if named := _WANDERING.search(part):
            wandering, part = tidy(named[1]), part[: named.start()]
        letters, text = _letters(part, marks, weak=False)
        if not letters:  # "A Hero who..." is no note A, if there is another
            letters, text = _letters(part, set(marks) - sure - lettered.keys(), weak=True)
        if letters:
            for letter in last:
                lettered[letter] += loose
            if not last:
                general += loose
            loose, last = [], letters
            for letter in letters:
                lettered[letter].append(tidy(text))
        elif text.strip():
            loose.append(tidy(text))
    joined = {letter: "\n\n".join(texts) for letter, texts in lettered.items()}
    return SortedNotes(joined, general + loose, wandering)


def start_hints(draft: Draft, notes: SortedNotes) -> list[Point]:
    """The marks whose notes speak of starting there."""
    letters = {k for k, text in notes.lettered.items() if _START.search(finds.sentences(text)[0])}
    return [at for letter, at in draft.marks if letter in letters]


def wandering_monster(draft: Draft, notes: SortedNotes) -> str:
    written = (notes.wandering or "").strip(" .")
    if not written:
        draft.warn(_("it names no wandering monster; an orc stands in"))
        return "orc"
    if any(part.id == ids.as_kind(written) for part in draft.palette.monsters):
        return ids.as_kind(written)
    kind, spelling = ids.similar_monster(written[:200]), re.sub(r"\W", "", written.lower())
    if not kind or len(written.split()) > 4:
        notes.general.append(_("Wandering monster: {monster}", monster=written))
    kind = kind or "orc"
    # The name of the kind itself, or its plural, is no stand-in.
    own = kind.replace("-", "")
    if spelling not in (own, f"{own}s", f"{own[:-1]}ies"):
        draft.warn(_("the wandering monster is not in the box; the most similar one stands in"))
    return kind


def attach(draft: Draft, notes: SortedNotes, start: Point, reached: Collection[Point]) -> None:
    """What has no place of its own applies at the start, rather than never."""
    for number, rule in enumerate(draft.rules):
        at = _on_the_floor(draft, rule.at or start, start)
        draft.rules[number] = replace(rule, when=When(seen=at), at=at)
    places, general = defaultdict[str, list[Point]](list), list(notes.general)
    for letter, at in dict.fromkeys(draft.marks):
        places[letter].append(_on_the_floor(draft, at, start))
    for letter in sorted(notes.lettered.keys() - places.keys()):
        draft.warn(
            _("note {letter} has no mark on the map, so it is put at the start", letter=letter)
        )
        general.append(f"{letter}: {notes.lettered[letter]}")
    for letter, points in sorted(places.items()):
        text, rooms = clipped(draft, notes.lettered.get(letter, "")), set[str]()
        found = finds.read(text, draft.palette.items)
        for at in sorted(points, key=lambda each: each not in reached):
            # Of several marks in one room, one speaks for all.
            room = draft.plan.floor[at]
            again = room in rooms and not _has_a_chest_of_its_own(draft, at, text)
            if text and not again and len(rooms) < _MOST_COPIES:
                rooms.add(room)
                _attach(draft, letter, at, text, found, walkable=at in reached)
            else:
                draft.rules.append(Rule(at=at, letter=letter))
    if general:
        draft.warn(_("notes with no letter are put at the start"))
    for text in (clipped(draft, each) for each in general):
        said = Then(say=text, sealed=True)
        draft.rules.append(Rule(when=When(seen=start), then=(said,), at=start, source=text))
    if any(then.sealed for rule in draft.rules for then in rule.then):
        draft.warn(
            _(
                "notes that say more than what is found are sealed: the table says where one "
                "applies, opens it when asked, and enforces only its gold and equipment"
            )
        )


def clipped(draft: Draft, text: str) -> str:
    if len(text) > LONGEST:
        draft.warn(_("a text is cut short at {most:,} characters", most=LONGEST))
    return text[:LONGEST]


def _parts(note: str, marks: Collection[str]) -> Iterator[str]:
    """Some authors put every lettered note into one."""
    lines: list[str] = []
    for line in note.splitlines():
        letters = _letters(line, marks, weak=False)[0]
        if lines and letters and set(letters) <= set(marks) and letters[0].isalpha():
            yield "\n".join(lines)
            lines = []
        lines.append(line)
    yield "\n".join(lines)


def _letters(note: str, marks: Collection[str], weak: bool) -> tuple[list[str], str]:
    """Those that a note opens with, and the rest of it."""
    note = note.strip()
    match = _LETTERED.match(note)
    if not match or (match["weak"] and not weak):
        return [], note
    letters = re.findall(_LABEL, match[1])
    if (weak or not letters[0].isalpha()) and not set(letters) <= set(marks):
        return [], note
    return letters, note[match.end() :]


def _on_the_floor(draft: Draft, at: Point, start: Point) -> Point:
    nearest = plan.nearest_floor(draft.plan.floor, at) or start
    if nearest != at:
        draft.warn(_("a mark on rock is moved to floor nearby, or else to the start"), nearest)
    return nearest


def _chest_meant(draft: Draft, at: Point, text: str) -> Point | None:
    """The nearest chest that is still empty, if the note at this mark speaks of one."""
    if not _CHEST.search(text.lower()):
        return None
    floor = draft.plan.floor
    far = 2 if floor[at] in draft.plan.corridors else 10
    near = [
        each
        for each in draft.chests
        if floor[each] == floor[at] and distance(each, at) <= far
        if all(rule.when.looted != each for rule in draft.rules)
    ]
    return min(near, key=lambda each: distance(each, at), default=None)


def _has_a_chest_of_its_own(draft: Draft, at: Point, text: str) -> bool:
    chest = _chest_meant(draft, at, text)
    return chest is not None and distance(chest, at) <= 1


def _attach(
    draft: Draft, letter: str, at: Point, text: str, found: finds.Finds, walkable: bool
) -> None:
    """The opening sentence gives the moment. If in doubt it is on sight, which always comes."""
    opening = finds.sentences(text)[0]
    chest = _chest_meant(draft, at, text)
    in_a_room = draft.plan.floor[at] not in draft.plan.corridors
    on_foot = When(entered=at) if walkable else When(seen=at)
    when_found = When(looted=chest) if chest else When(searched=at) if in_a_room else on_foot
    then = [Then(gold=found.gold)] if found.gold else []
    then += [Then(give=item) for item in found.items]
    mark = Rule(at=at, letter=letter, source=text)
    if (chest or in_a_room) and _waits_to_be_found(draft, opening, found, chest is not None):
        then.insert(0, Then(say=text, sealed=not finds.is_plain(text, draft.palette.items)))
    else:
        when = on_foot if _STEP.search(opening) else When(seen=at)
        draft.rules.append(replace(mark, when=when, then=(Then(say=text, sealed=True),)))
    if then:
        draft.rules.append(replace(mark, when=when_found, then=tuple(then)))


def _waits_to_be_found(draft: Draft, opening: str, found: finds.Finds, has_chest: bool) -> bool:
    """Whether a note that opens so applies only once a hero searches, or opens the chest."""
    if _HIDDEN.search(opening) and found == finds.NOTHING:
        return False  # a hint of something hidden is of no use once the search is over
    if _SEARCH.search(opening) or (has_chest and _CHEST.search(opening)):
        return True
    return finds.read(opening, draft.palette.items) != finds.NOTHING
