"""Doors that a note leaves to the dungeon master. As nobody may play that part, rules choose."""

from underhall.dungeon.points import around, distance
from underhall.dungeon.quest import Door
from underhall.dungeon.script.vocabulary import Moment, Then, When
from underhall.engine.words import _
from underhall.workshop.prose.site import Site
from underhall.workshop.prose.work import Sentence, Work

_MOST_PLACED = 20


def read(work: Work) -> None:
    for sentence in work.sentences:
        _opened_at_will(work, sentence)
        _placed_at_will(work, sentence)


def _opened_at_will(work: Work, sentence: Sentence) -> None:
    """Each opens in the round after the heroes have first seen one of its sides."""
    site, note, match = work.site, sentence.note, work.find("master-opens", sentence)
    if not (match and work.is_sure(sentence, match)) or work.first("supposing", sentence.preceding):
        return
    unfound = work.first("never-found", note.legible)
    for door in [each for each in site.doors if each.secret]:
        if not any(distance(mark, side) <= 1 for mark in note.marks for side in door.between):
            continue
        name = site.door_id(door)
        if unfound:
            site.change_door(door, hidden=True, secret=False)
            work.use(*unfound)
        work.use(sentence, match)
        for other in sentence.following:
            if talk := work.find("ambush-talk", other):
                work.use(other, talk)
        source, flag = [sentence, *([unfound[0]] if unfound else [])], f"seen-{name}"
        seen = When(any=tuple(Moment(seen=side) for side in door.between))
        work.add_for(seen, [Then(set=flag)], *source)
        work.add_for(When(rounds=1, after=Moment(changed=flag)), [Then(open=name)], *source)
        work.warn(_("a door that the dungeon master may open does so a round after it is in sight"))


def _placed_at_will(work: Work, sentence: Sentence) -> None:
    """One is put in each round, to the nearest monsters that no door leads to."""
    site, match = work.site, work.find("master-places-doors", sentence)
    if not (match and work.find("each-round", sentence)):
        return
    if work.find("supposing", sentence) or work.find("negation", sentence):
        return
    for number in range(_MOST_PLACED):
        if (door := _way_to_more_monsters(site)) is None:
            return
        site.add_door(door)
        work.use_all(sentence)
        work.add_for(When(round=number + 2), [Then(open=site.door_id(door))], sentence)
        work.warn(_("the doors that a note lets the dungeon master place are chosen by the import"))


def _way_to_more_monsters(site: Site) -> Door | None:
    steps, taken = site.steps, site.fixed | {trap.at for trap in site.traps}
    shut_in = site.steps_from([at for at in site.posts() if at not in steps]).keys() - taken
    walls = [
        (steps[at], at, to)
        for at in steps.keys() - taken
        for to in around(at)
        if to in shut_in and site.floor[to] != site.floor[at]
    ]
    if not walls:
        return None
    _steps, at, to = min(walls)
    return Door((min(at, to), max(at, to)), secret=True)
