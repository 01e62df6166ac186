"""Trapped chests, wounds, monsters that wake, gear that is taken away, and words read aloud."""

from underhall.dungeon.quest import Tile, Trap
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.vocabulary import Moment, Rule, Then, When
from underhall.engine.scene import Point
from underhall.workshop.imported import PIECE, VILLAIN
from underhall.workshop.prose import moments, subjects
from underhall.workshop.prose.language import group
from underhall.workshop.prose.work import Found, Match, Note, Sentence, Work

_NEEDLE, _RIGGED = "needle", "rigged"
_BOULDER, _STARBURST = "rolling-boulder", "✸"
_MOST_WOUNDS = 20


def read(work: Work) -> None:
    _gear(work)
    for note in work.notes:
        _boulder(work, note)
        for sentence in note.legible:
            _wound(work, sentence)
            _wound_to_one(work, sentence)
            _waking(work, sentence)
            _tile(work, sentence)
            _aloud(work, sentence)


def _wound(work: Work, sentence: Sentence) -> None:
    trigger, match = sentence.trigger, work.find("loses", sentence)
    cause = trigger.match if trigger else work.find("trapped", sentence)
    if not (match and cause and work.is_bare(sentence, match, cause)):
        return
    points = work.language.number(match["n"])
    wound = Then(wound=points, within=v.ROOM if group(match, "all") else None)
    if not 0 < points <= _MOST_WOUNDS:
        return
    if trigger is None or trigger.sort == "sprung":
        is_a_needle = work.first("needle", sentence.note.legible) and not wound.within
        if is_a_needle and _set_traps(work, sentence.note, _NEEDLE, points):
            work.use(sentence, match, cause, became=PIECE)
        elif when := _set_traps(work, sentence.note, _RIGGED):
            work.use(sentence, match, cause)
            work.add_for(when, [wound], sentence)
    elif trigger.sort in ("step", "room", "stop"):
        repeat: v.Repeat | None = None if work.find("only-the-first", sentence) else "always"
        work.use(sentence, match, cause)
        work.add(Rule(when=trigger.when, then=(wound,), repeat=repeat), sentence)


def _wound_to_one(work: Work, sentence: Sentence) -> None:
    """As a scene goes on: "The Elf loses 1 Body Point."."""
    speech = next((each for each in sentence.preceding[-1:] if each.is_a_speech), None)
    after, match = (speech or sentence).after, work.find("one-hero-loses", sentence)
    hero = work.stock.heroes.called(match["kind"]) if match else ""
    if match and hero and after and after.when.all:
        cause = next(each for each in sentence.note.sentences if each.trigger is after)
        points = work.language.number(match["n"])
        if 0 < points <= _MOST_WOUNDS and work.is_sure(cause, after.match):
            work.use(sentence, match)
            work.add_for(after.when, [Then(wound=points, on=hero)], sentence)


def _set_traps(work: Work, note: Note, kind: str, damage: int = 0) -> When | None:
    """In a note's chests, in place of any that were drawn. Gives the moment that one springs."""
    site, chests = work.site, moments.chests(work, note)
    if not chests or kind not in work.stock.traps:
        return None
    site.traps = [trap for trap in site.traps if trap.at not in chests]
    site.traps += [Trap(kind=kind, at=at, pinned=True, damage=damage) for at in chests]
    for sentence in note.legible:
        for match in work.language.find_all("trapped", sentence.text):
            work.use(sentence, match, became=PIECE)
    return moments.any_of([Moment(sprung=at) for at in chests])


def _waking(work: Work, sentence: Sentence) -> None:
    note, trigger = sentence.note, sentence.trigger
    if (match := work.find("never-wakes", sentence)) and work.is_sure(sentence, match):
        if sleepers := _monsters(work, sentence, match):
            _put_to_sleep(work, note, sleepers, dormant=True)
            work.use(sentence, match, became=VILLAIN)
        return
    match = work.find("wakes", sentence) or work.find("appears", sentence)
    if not (match and trigger and work.is_sure(sentence, match, trigger.match)):
        return
    if not sentence.rest[match.start() : match.end()].strip(" ,."):
        return  # they are summoned, and so are none of those on the map
    sleepers = _monsters(work, sentence, match)
    if not sleepers or trigger.when.slain in [work.site.called(at) for at in sleepers]:
        return
    when = _set_traps(work, note, _RIGGED) if trigger.sort == "sprung" else trigger.when
    if when is None:
        return
    is_seen = bool(work.find("wakes", sentence))
    _put_to_sleep(work, note, sleepers, dormant=is_seen)
    names = map(work.site.called, sleepers)
    work.use(sentence, match, trigger.match)
    work.add_for(when, [Then(wake=n) if is_seen else Then(show=n) for n in names], sentence)


def _monsters(work: Work, sentence: Sentence, match: Match) -> list[Point]:
    """Those that wake. One that is only put on the board by the next sentence counts too."""
    who = subjects.figures(work, group(match, "who"), sentence.note, sentence.who)
    following = sentence.following[:1]
    if not who and work.first("put-a-monster", following):
        who = following[0].who
    return [at for at in who if work.site.monster(at)]


def _put_to_sleep(work: Work, note: Note, sleepers: list[Point], dormant: bool) -> None:
    for at in sleepers:
        work.site.change(at, dormant=dormant, hidden=not dormant)
    for sentence in note.legible:
        for match in work.language.find_all("like-a-statue", sentence.text) if dormant else ():
            work.use(sentence, match, became=VILLAIN)


def _boulder(work: Work, note: Note) -> None:
    """It starts at the letter, and rolls to the starburst."""
    site, ends = work.site, work.site.marks.get(_STARBURST, [])
    if note.at and len(ends) == 1 and work.first("boulder-falls", note.legible):
        if all(tile.kind != _BOULDER for tile in site.tiles):
            site.tiles.append(Tile(_BOULDER, note.at, exits=(ends[0],)))
        for sentence in note.legible:
            if match := work.find("a-boulders-rule", sentence):
                work.use(sentence, match, became=PIECE)


def _tile(work: Work, sentence: Sentence) -> None:
    """A note often spells out the rule that the box gives to a tile or a link beside it."""
    site, at = work.site, sentence.note.at
    ruled = [tile.at for tile in site.tiles if work.stock.has_rules(tile.kind)]
    ruled += [end for link in site.links if work.stock.has_rules(link.kind) for end in link.between]
    if at and site.near(at, ruled) and (match := work.find("a-tiles-rule", sentence)):
        work.use(sentence, match, became=PIECE)


def _gear(work: Work) -> None:
    """It is taken away only if the notes also say where it is found."""
    taken = work.first("gear-taken", work.sentences)
    kept = work.first("gear-kept", (each for each in work.sentences if each.note.at))
    when = moments.on_a_search(work, kept[0].note) if kept else None
    if not (taken and kept and when):
        return
    work.use(*taken)
    work.add_for(When(start=True), [Then(take=v.EVERYTHING, on=v.HEROES)], taken[0])
    source = [kept[0]]
    for sentence in kept[0].note.legible:
        if match := work.find("gear-kept", sentence) or work.find("gear-found", sentence):
            work.use(sentence, match)
            source.append(sentence)
    work.add_for(when, [Then(give=v.EVERYTHING, on=v.HEROES)], *source)
    work.found.append(Found(kept[1]["what"], "", (when,), kept[0]))


def _aloud(work: Work, sentence: Sentence) -> None:
    """Only what the note says to tell, and only at a moment that is sure."""
    note, trigger, after = sentence.note, sentence.trigger, sentence.after
    speech = next((each for each in sentence.following[:1] if each.is_a_speech), None)
    match = work.find("read-out", sentence) if speech else work.find("tell-them", sentence)
    if not (match and work.is_sure(sentence, match, *([trigger.match] if trigger else []))):
        return
    words = speech.text.strip('"') if speech else match["words"][0].upper() + match["words"][1:]
    if after is None and (
        work.first("supposing", sentence.preceding) or (note.letter and not note.at)
    ):
        return
    if (after and after.sort == "sprung") or _asks_for_more(work, words):
        return
    when = after.when if after else When(seen=note.at) if note.at else When(start=True)
    work.use(sentence, match, *([trigger.match] if trigger else []))
    if speech:
        work.use_all(speech)
    work.add_for(when, [Then(say=words)], *filter(None, [sentence, speech]))


def _asks_for_more(work: Work, words: str) -> bool:
    """Words that tell of a find or a roll would be said, and nothing would come of them."""
    return bool(work.language.find("calls-for-action", words))
