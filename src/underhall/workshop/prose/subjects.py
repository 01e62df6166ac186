"""Which figures each sentence is about, so that "he" and "this Orc" can be followed."""

from underhall.dungeon.points import distance
from underhall.dungeon.quest import Posted
from underhall.engine.scene import Point
from underhall.workshop.imported import VILLAIN
from underhall.workshop.prose import cast
from underhall.workshop.prose.language import group
from underhall.workshop.prose.work import Note, Sentence, Work

_MOST_MEANT = 100
_FROM_THE_LETTER = 3
"""How far from its letter a monster is put whose own square the map does not mark."""


def read(work: Work) -> None:
    last: list[Point] = []
    for note in work.notes:
        if note.letter:
            last = _the_one_marked(work, note)
        for sentence in note.legible:
            _put_on_the_board(work, sentence)
            sentence.who = last = _subject(work, sentence, last)


def _subject(work: Work, sentence: Sentence, last: list[Point]) -> list[Point]:
    text = sentence.text
    if work.find("about-the-same", sentence) or work.find("opens-with-a-score", sentence):
        return last
    lead = work.find("subject", sentence)
    if lead and (who := figures(work, lead["who"], sentence.note, last)):
        return who
    if work.find("hero", sentence) and not sentence.used:
        return []
    named = [at for name, at in work.site.named() if cast.is_named_in(name, text)]
    if len(named) == 1:
        return named
    kinds = set(work.stock.monsters.within(text))
    return figures(work, text, sentence.note, last) if len(kinds) == 1 and not named else []


def figures(work: Work, words: str, note: Note, last: list[Point]) -> list[Point]:
    """Those that some words stand for, such as a name, "these Orcs" or "him"."""
    site, language = work.site, work.language
    if language.find("pronoun", words.strip()):
        return last
    if named := [at for name, at in site.named() if cast.is_named_in(name, words)]:
        return named[:1]
    kind = work.stock.monsters.first(words)
    if not (kind or language.find("any-monster", words)):
        return []
    posts, are_several = site.posts(kind), bool(language.find("several", words))
    if language.find("throughout", words):
        return posts if len(posts) <= _MOST_MEANT else []
    if note.at is None:
        return posts if kind and len(posts) <= (_MOST_MEANT if are_several else 1) else []
    there = site.near(note.at, posts)
    if are_several:
        beyond = (side for door in site.doors_of(note.at) for side in door.between)
        return there or sorted({at for side in beyond for at in site.near(side, posts)})
    if there:
        return list(dict.fromkeys(site.near(mark, there)[0] for mark in note.marks))
    return posts if kind and len(posts) == 1 else []


def _the_one_marked(work: Work, note: Note) -> list[Point]:
    """The monster under the letter, or the only one in its room."""
    if note.at is None:
        return []
    there = work.site.near(note.at, work.site.posts())
    return there[:1] if note.at in there or len(there) == 1 else []


def _put_on_the_board(work: Work, sentence: Sentence) -> None:
    """A monster with no name and no icon: "Put the Gargoyle on the square marked X"."""
    site, near = work.site, sentence.note.at
    match = work.find("put-a-monster", sentence)
    kind = work.stock.monsters.called(match["kind"]) if match else ""
    if not (match and kind and near and work.is_sure(sentence, match)):
        return
    marked = site.marks.get(group(match, "mark").upper(), [])
    ahead = [at for at in site.area(near) if distance(at, near) == _FROM_THE_LETTER]
    furthest = max(ahead, key=lambda at: (site.steps.get(at, -1), at), default=near)
    at = min(marked, key=lambda mark: distance(mark, near), default=furthest)
    if not site.near(at, site.posts(kind)) and (free := site.free_square(at)):
        site.post(Posted(kind, free))
    work.use(sentence, match, became=VILLAIN)
