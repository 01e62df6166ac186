"""Doors that are false, locked or opened by an event, and squares that lead to one another."""

from underhall.dungeon.points import distance
from underhall.dungeon.quest import Door, Link, Room
from underhall.dungeon.script.vocabulary import If, Moment, Rule, Then, When
from underhall.engine.errors import tidy_id
from underhall.engine.scene import Point
from underhall.engine.words import _
from underhall.workshop.imported import GOAL, PIECE
from underhall.workshop.prose import moments, subjects
from underhall.workshop.prose.language import group
from underhall.workshop.prose.site import Exit
from underhall.workshop.prose.work import Match, Sentence, Work

_BY_AN_EXIT, _MOST_OPENED = 2, 100
_THRESHOLD, _LANDING = "~", "landing"
"""The mark of the squares behind doors that teleport, and the flag that is rolled there."""


def read(work: Work) -> None:
    _teleporting_doors(work)
    for sentence in work.sentences:
        _opening(work, sentence)
        if at := sentence.note.at:
            _false_door(work, sentence)
            _guarded_door(work, sentence, at)
            _locked_door(work, sentence, at)
            _link(work, sentence, at)


def exits_by(work: Work, at: Point) -> list[Exit]:
    return [each for each in work.site.exits if distance(each.at, at) <= _BY_AN_EXIT]


def _false_door(work: Work, sentence: Sentence) -> None:
    site, match = work.site, work.find("false-door", sentence)
    if not (match and work.is_sure(sentence, match)) or work.first(
        "way-to-open", sentence.following
    ):
        return
    for mark in sentence.note.marks:
        for door in moments.door_at(work, mark, blind_too=True):
            if not door.id:
                site.change_door(door, blind=True, locked=False)
                site.exits = [each for each in site.exits if each.at not in door.between]
                work.use(sentence, match, became=PIECE)


def _guarded_door(work: Work, sentence: Sentence, at: Point) -> None:
    """It opens only once a monster is dead."""
    site, match = work.site, work.find("shut-until-slain", sentence)
    who = subjects.figures(work, match["who"], sentence.note, []) if match else []
    if not (match and len(who) == 1 and work.is_sure(sentence, match)):
        return
    if exits_by(work, at):
        work.guardians.append((who[0], sentence))
        work.use(sentence, match, became=GOAL)
        return
    for door in moments.door_at(work, at):
        name = site.door_id(door)
        site.change_door(door, barred=True)
        work.use(sentence, match)
        work.add_for(When(slain=site.called(who[0])), [Then(unlock=name)], sentence)


def _locked_door(work: Work, sentence: Sentence, at: Point) -> None:
    """Only if another note gives its key."""
    site, match = work.site, work.find("opens-with-a-key", sentence)
    wanted = tidy_id(match["key"]) if match else ""
    keys = [then.key for rule in work.rules for then in rule.then if then.key] if match else []
    key = next((each for each in keys if tidy_id(each) == wanted), "")
    for door in moments.door_at(work, at) if match and key else ():
        if match and site.quest.start not in map(site.floor.get, door.between):
            kind = "winched-portcullis" if door.kind == "portcullis" else door.kind
            site.change_door(door, locked=True, key=key, kind=kind)
            work.use(sentence, match, became=PIECE)


def _opening(work: Work, sentence: Sentence) -> None:
    site, own, after = work.site, sentence.trigger, sentence.after
    match = work.find("door-opens", sentence)
    if not (match and after and after.sort != "sprung"):
        return
    matches = [match, *([own.match] if own else [])]
    doors = _doors_that_open(work, sentence, match)
    if not (doors and work.is_sure(sentence, *matches)):
        return
    names = [site.door_id(door) for door in doors]
    if group(match, "shown"):
        site.change_door(doors[0], hidden=True, secret=False)
        for other in sentence.note.legible:
            if unfound := work.find("no-search-finds-it", other):
                work.use(other, unfound, became=PIECE)
    work.use(sentence, *matches)
    then = [Then(show=name) if group(match, "shown") else Then(open=name) for name in names]
    source = [each for each in sentence.note.sentences if each.trigger is after]
    for each in source:
        work.use(each, after.match)
    work.add_for(after.when, then, sentence, *source)


def _doors_that_open(work: Work, sentence: Sentence, match: Match) -> list[Door]:
    site, at = work.site, sentence.note.at
    if group(match, "all"):
        every = [door for door in site.doors if not door.blind]
        return every if len(every) <= _MOST_OPENED else []
    if at is None:
        return []
    if group(match, "others"):
        return site.ways_on(at)
    if group(match, "secret") or group(match, "shown"):
        secret = [door for door in site.doors_of(at) if door.secret]
        return secret if len(secret) == 1 else []
    return moments.door_at(work, at)


def _link(work: Work, sentence: Sentence, at: Point) -> None:
    """Two squares with the note's letter, or with the number that it names."""
    site, match = work.site, work.find("linked", sentence)
    ends = site.marks.get(group(match, "mark").upper() or sentence.note.letter, []) if match else []
    if not (
        match and len(set(ends)) == 2 and site.near(at, ends) and work.is_sure(sentence, match)
    ):
        return
    taken = [end for link in site.links for end in link.between]
    if not all(site.near(end, taken) for end in ends) or group(match, "mark"):
        if set(ends) & set(taken):
            return
        site.links.append(Link((ends[0], ends[1]), name=_("Passage")))
    work.use(sentence, match, became=PIECE)
    for other in sentence.note.legible:
        if how := work.find("how-a-link-works", other):
            work.use(other, how, became=PIECE)


def _teleporting_doors(work: Work) -> None:
    """Whoever goes through a door into the rock rolls two dice, and lands on that number."""
    site = work.site
    said = [work.first(each, work.sentences) for each in ("rolls-at-a-door", "sent-to-the-number")]
    numbered = {
        int(number): points[0]
        for letter, points in site.marks.items()
        for number in letter.split("-")
        if number.isdecimal()
    }
    if not (said[0] and said[1]) or not numbered.keys() >= set(range(2, 13)):
        return
    if not (thresholds := _dig_behind_blind_doors(work)):
        return
    source = [said[0][0], said[1][0]]
    work.use(*said[0])
    work.use(*said[1])
    entered = When(any=tuple(Moment(entered=at) for at in thresholds))
    roll = Then(set=_LANDING, amount=2, die="d6")
    work.add(Rule(when=entered, then=(roll,), repeat="always"), *source)
    for number in range(2, 13):
        rolled = If(flag=_LANDING, at_least=number, at_most=number)
        then = Then(teleport=numbered[number]), Then(end_turn=True)
        rule = Rule(when=When(changed=_LANDING), if_=(rolled,), then=then, repeat="always")
        work.add(rule, *source)


def _dig_behind_blind_doors(work: Work) -> list[Point]:
    site, rows = work.site, work.site.quest.rows
    dug = []
    for door in list(site.doors):
        behind = [at for at in door.between if site.floor.get(at, _THRESHOLD) == _THRESHOLD]
        if door.blind and len(behind) == 1:
            x, y = behind[0]
            if 0 <= x < len(rows[0]) and 0 <= y < len(rows):
                site.floor[x, y] = _THRESHOLD
                site.change_door(door, blind=False)
                dug.append((x, y))
    if dug:
        site.rooms.append(Room(_THRESHOLD, _("Corridor"), corridor=True))
    return list(dict.fromkeys(dug))
