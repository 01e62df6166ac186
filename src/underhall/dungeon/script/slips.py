"""What is allowed in a quest's rules, but is most likely not meant."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from underhall.dungeon.quest import Quest
from underhall.dungeon.script.checks import Vocabulary, parts, quest_rules
from underhall.dungeon.script.verbs import Part, given, verb_of
from underhall.dungeon.script.vocabulary import If, Moment, Then
from underhall.engine.problems import Problem


def warnings(quest: Quest, vocabulary: Vocabulary) -> Iterator[Problem]:
    all_parts = [each for place, rule in quest_rules(quest) for each in parts(place, rule)]
    said = {(key, value) for _place, part in all_parts for key, value in given(part).items()}
    said |= {("set", flag) for flag in vocabulary.flags}
    for place, rule in quest.entries("rules"):
        if not verb_of(rule.when) and any(not then.say for then in rule.consequences):
            yield place.problem("it never goes off, so nothing but its words can come of it")
        elif not (rule.consequences or rule.at):
            yield place.problem("it does nothing")
    for place, part in all_parts:
        flag = _flag_awaited(part)
        if flag and said.isdisjoint([("set", flag), ("add", flag)]):
            yield place.problem("no rule of this quest sets the flag {flag!r}", flag=flag)
        label = part.condition if isinstance(part, Then) else None
        if label and label not in vocabulary.conditions and ("has", label) not in said:
            yield place.problem("{name!r} is only a label, and no rule asks for it", name=label)
    for place, lever in quest.entries("levers"):
        if ("pulled", lever.id) not in said:
            yield place.problem("no rule waits for it to be pulled")
    yield from _loop(quest)


def _flag_awaited(part: Part) -> str | None:
    """One that this quest has to set."""
    if isinstance(part, If) and not part.keep:
        return part.flag
    return part.changed if isinstance(part, Moment) else None


def _loop(quest: Quest) -> Iterator[Problem]:
    """The rules of one ring of flags, each of which is added to whenever the last one changes."""
    sure = [
        (place, rule.when.changed, {then.add for then in rule.then if then.add})
        for place, rule in quest.entries("rules")
        if rule.repeat == "always" and not rule.if_ and rule.when.changed
    ]
    flags: TopologicalSorter[str] = TopologicalSorter()
    for _place, changed, added in sure:
        flags.add(changed, *sorted(added))
    try:
        flags.prepare()
    except CycleError as error:
        ring = set(error.args[1])
        for place, changed, added in sure:
            if changed in ring and added & ring:
                yield place.problem("it sets itself off again for ever, so it will be stopped")
