"""Rules and further goals as the lines of a sheet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from underhall.dungeon.quest import FurtherGoal, Quest
from underhall.dungeon.script.verbs import MOMENTS, verb_of
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.dungeon.script.wording import REPEATS, Wording
from underhall.engine.words import _, sentences, translate


class Line(NamedTuple):
    label: str
    text: str = ""
    aloud: str = ""
    """To be read out."""
    sealed: str = ""
    """For the dungeon master to read first."""


class Aim(NamedTuple):
    """A goal as the players know it."""

    label: str
    text: str
    times: int = 1


def of_consequences(
    words: Wording, label: str, consequences: Sequence[Then], *opening: str
) -> Line:
    done = words.consequences(then for then in consequences if not then.say)
    aloud = [translate(then.say) for then in consequences if then.say and not then.sealed]
    sealed = [translate(then.say) for then in consequences if then.say and then.sealed]
    return Line(label, sentences(*opening, done), sentences(*aloud), sentences(*sealed))


def of_rules(words: Wording, rules: Iterable[Rule]) -> list[Line]:
    """Those that differ only in their moments are told together."""
    alike = defaultdict[Rule, list[Rule]](list)
    for rule in rules:
        is_plain = verb_of(rule.when) in MOMENTS
        alike[replace(rule, when=When(), at=None, source="") if is_plain else rule].append(rule)
    found: list[Line] = []
    for first, *others in alike.values():
        moments = tuple(dict.fromkeys(rule.when for rule in (first, *others)))
        if len(moments) == 1:
            found += of_rule(words, first)
        else:
            told, *otherwise = of_rule(words, replace(first, when=When(any=moments)))
            text = sentences(told.text, _("Each of these counts by itself."))
            found += [told._replace(text=text), *otherwise]
    return found


def of_rule(words: Wording, rule: Rule) -> Iterator[Line]:
    cause = words.cause(rule)
    if not cause:
        line = of_consequences(words, "", rule.consequences)
        yield line._replace(aloud="", sealed=sentences(line.aloud, line.sealed))
        return
    line = of_consequences(words, cause, rule.then)
    nothing = "" if rule.then else _("Nothing happens.")
    repeat = rule.repeat or ("always" if rule.when.every else "until-it-holds")
    often = "" if repeat == "until-it-holds" else translate(REPEATS[repeat])
    yield line._replace(text=sentences(line.text, nothing, often))
    if rule.else_:
        yield of_consequences(words, _("Otherwise"), rule.else_)


def aims(quest: Quest) -> Iterator[Aim]:
    yield Aim(_("Goal"), translate(quest.goal.text))
    needed = _("Or") if quest.goal.either else _("And")
    for goal in quest.goals:
        yield Aim(_("If you can") if goal.optional else needed, translate(goal.text), goal.count)


def of_goal(words: Wording, goal: FurtherGoal) -> Line:
    """How the dungeon master knows that it is met."""
    cause = words.cause(Rule(when=goal.when, if_=goal.if_))
    if not cause:
        how = _("The notes say what counts toward it.")
    elif goal.count == 1:
        how = _("{cause}: It is met.", cause=cause)
    else:
        how = _("{cause}: Count 1, but only once for each piece or place.", cause=cause)
    needs = _("It takes {count}.", count=goal.count) if goal.count > 1 else ""
    return Line(translate(goal.text), sentences(how, needs))
