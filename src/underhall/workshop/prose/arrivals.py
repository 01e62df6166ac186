"""Monsters that come later: once, round after round, or a villain at a cue."""

from msgspec.structs import replace

from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.vocabulary import If, Rule, Then, When
from underhall.engine.words import _
from underhall.workshop.prose import subjects
from underhall.workshop.prose.language import group
from underhall.workshop.prose.work import Match, Sentence, Work

_MOST_AT_ONCE, _LONGEST_WAIT = 6, 12


def read(work: Work) -> None:
    """Those that come once. If the map has their kind in that room, those are meant instead."""
    for sentence in work.sentences:
        trigger, at = sentence.trigger, sentence.note.at
        if not (trigger and at) or trigger.sort == "sprung":
            continue
        match = _coming(work, sentence)
        summons = match and _summons(work, sentence, match)
        if not (match and summons and work.is_bare(sentence, match, trigger.match)):
            continue
        if not work.site.near(at, work.site.posts(summons.summon[0])):
            work.use(sentence, match, trigger.match)
            work.add_for(trigger.when, [summons], sentence)


def _coming(work: Work, sentence: Sentence) -> Match | None:
    """Not "a hero enters", which has the same form."""
    matches = work.language.find_all("monsters-come", sentence.text)
    return next((each for each in matches if work.stock.monsters.called(each["kind"])), None)


def _summons(work: Work, sentence: Sentence, match: Match) -> Then | None:
    kind = work.stock.monsters.called(match["kind"])
    count = work.language.number(group(match, "n") or "1")
    if not 0 < count <= _MOST_AT_ONCE or work.first("no-plain-foe", sentence.following):
        return None
    near = None if group(match, "beside") else sentence.note.at
    return Then(summon=(kind,) * count, near=near, attacks=bool(group(match, "attacks")))


def reinforcements(work: Work, may_be_endless: bool) -> None:
    """They must have an end if the goal is to slay all."""
    for sentence in work.sentences:
        at, often = sentence.note.at, work.find("each-round", sentence)
        match = _coming(work, sentence) if often else None
        summons = match and _summons(work, sentence, match)
        if not (at and often and match and summons) or group(match, "beside"):
            continue
        after, end = sentence.after, work.find("until-slain", sentence)
        leader = subjects.figures(work, end["who"], sentence.note, []) if end else []
        matches = [often, match, *filter(None, [end, sentence.trigger and sentence.trigger.match])]
        every = work.language.number(group(often, "n") or "1")
        hangs_on_more = not after and work.first("supposing", sentence.preceding)
        is_timely = not hangs_on_more and not (after and after.sort == "sprung")
        has_its_end = len(leader) == 1 if end else may_be_endless
        if not (is_timely and has_its_end and 0 < every <= _LONGEST_WAIT):
            continue
        if not work.is_bare(sentence, *matches) or work.first("catch", sentence.following):
            continue
        flag = f"reinforcements-{sentence.number}"
        holds = (If(flag=flag), *(If(alive=work.site.called(each)) for each in leader))
        work.use(sentence, *matches)
        work.add_for(after.when if after else When(seen=at), [Then(set=flag)], sentence)
        work.add(Rule(when=When(every=every), if_=holds, then=(summons,)), sentence)


def latecomers(work: Work) -> None:
    """A villain who comes on in the course of a scene waits unseen, with all his numbers."""
    site = work.site
    for sentence in work.sentences:
        at, match = sentence.note.at, work.find("comes-on", sentence)
        who = subjects.figures(work, match["who"], sentence.note, []) if match and at else []
        villain = site.monster(who[0]) if len(who) == 1 else None
        if not (at and match and villain and villain.name) or villain.waits:
            continue
        after, show = sentence.after, Then(show=villain.id)
        if not work.first("supposing", [*sentence.preceding[-1:], sentence]):
            continue
        if after and after.sort in ("stop", "step", "door") and not sentence.trigger:
            if work.is_sure(sentence, match):
                site.change(villain.at, hidden=True)
                work.use(sentence, match)
                work.add_for(after.when, [show], sentence)
        elif after is None and site.in_a_room(at):
            # The cue is not understood, so it stays sealed, and the players tell when it comes.
            asked = If(ask=_("Does the sealed note of this room bring on a new figure now?"))
            there = If(in_=site.floor[at], who=v.HEROES)
            site.change(villain.at, hidden=True)
            cue = Rule(when=When(every=1), if_=(there, asked), then=(show,))
            work.add(replace(cue, repeat="until-it-holds"), sentence)
