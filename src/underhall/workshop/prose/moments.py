"""The moment that a sentence speaks of: a search, a step, a door, a death."""

from collections.abc import Sequence

from underhall.dungeon.points import distance
from underhall.dungeon.quest import Door
from underhall.dungeon.script.vocabulary import Moment, When
from underhall.engine.scene import Point
from underhall.workshop.prose import subjects
from underhall.workshop.prose.language import group
from underhall.workshop.prose.work import Match, Note, Sentence, Sort, Trigger, Work

_SORTS: tuple[Sort, ...] = ("sprung", "search", "slain", "found", "door", "stop", "room", "step")
_ARROWS = "↓→↑←"


def read(work: Work) -> None:
    for note in work.notes:
        last: Sentence | None = None
        for sentence in note.sentences:
            goes_on = last and (last.paragraph == sentence.paragraph or sentence.is_a_speech)
            if not sentence.is_a_speech:
                sentence.trigger = trigger_of(work, sentence, last.who if last else [])
            if sentence.trigger:
                sentence.after = sentence.trigger
            elif (
                last and goes_on and (sentence.is_a_speech or not work.find("supposing", sentence))
            ):
                sentence.after = last.after
            last = sentence


def trigger_of(work: Work, sentence: Sentence, last: list[Point]) -> Trigger | None:
    for sort in _SORTS:
        match = work.find(f"when-{sort}", sentence)
        if match and (when := _when(work, sentence.note, sort, match, last)):
            return Trigger(sort, when, match)
    return None


def _when(work: Work, note: Note, sort: Sort, match: Match, last: list[Point]) -> When | None:
    site = work.site
    if sort in ("slain", "found"):
        who = subjects.figures(work, match["who"], note, last)
        if len(who) != 1:
            return None
        return (
            When(slain=site.called(who[0])) if sort == "slain" else When(seen=site.called(who[0]))
        )
    if sort == "step":
        squares = site.marks.get(mark.upper(), []) if (mark := group(match, "mark")) else note.marks
        return any_of([Moment(entered=at) for at in squares[:12]])
    if note.at is None:
        return None
    if sort == "door":
        return any_of([Moment(opened=site.door_id(door)) for door in doors(work, note, match)])
    if sort in ("search", "sprung"):
        return on_a_search(work, note)
    place = site.floor[note.at] if site.in_a_room(note.at) else note.at
    if sort == "stop":
        return When(stopped=place)
    return When(entered=place, all=bool(group(match, "all")))


def any_of(moments: Sequence[Moment]) -> When | None:
    if len(moments) != 1:
        return When(any=tuple(moments)) if moments else None
    return When(**{key: getattr(moments[0], key) for key in Moment.__struct_fields__})


def doors(work: Work, note: Note, match: Match) -> list[Door]:
    """Those that a sentence could mean."""
    site = work.site
    assert note.at is not None
    if group(match, "arrow"):
        arrows = site.near(note.at, (at for each in _ARROWS for at in site.marks.get(each, ())))
        return site.doors_of(arrows[0])[:1] if arrows else []
    if group(match, "onward"):
        return site.ways_on(note.at)
    return door_at(work, note.at)


def door_at(work: Work, at: Point, blind_too: bool = False) -> list[Door]:
    """The one that a letter is drawn by, or its room's only one."""
    found = work.site.doors_of(at, blind_too)
    beside = [door for door in found if min(distance(at, side) for side in door.between) <= 1]
    return beside[:1] or (found if len(found) == 1 else [])


def chests(work: Work, note: Note) -> list[Point]:
    """Those that a note speaks of."""
    if note.at is None or not work.first("chest", note.legible):
        return []
    if work.first("chests", note.legible):
        return work.site.chests(note.at)
    return list(dict.fromkeys(at for mark in note.marks for at in work.site.chests(mark)[:1]))


def on_a_search(work: Work, note: Note) -> When | None:
    """None in a corridor with no chest, as not every edition lets a hero search there."""
    if found := chests(work, note):
        return When(looted=found[0])
    return When(searched=note.at) if note.at and work.site.in_a_room(note.at) else None
