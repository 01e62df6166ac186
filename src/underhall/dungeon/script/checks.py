"""What is wrong with a rule, in a quest or in a box."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from underhall.dungeon.quest import Quest
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.conditions import right_answer
from underhall.dungeon.script.verbs import TABLES, Part, given, sorts_of, verb_of, verbs_of
from underhall.dungeon.script.vocabulary import If, Moment, Rule, Then, When
from underhall.engine.errors import tidy_id, with_hint
from underhall.engine.problems import Place, Problem, Text, entries
from underhall.engine.scene import Point
from underhall.engine.words import N_

Known = Mapping[str, Collection[str]]
"""For each sort of thing, the names that there are. Any name will do for a sort that it lacks."""

_NO_SUCH = {
    "figure": N_("there is no figure {name!r}"),
    "place": N_("there is no place {name!r}"),
    "door": N_("there is no door {name!r}"),
    "chest": N_("there is no chest {name!r}"),
    "lever": N_("there is no lever {name!r}"),
    "link": N_("there is no link {name!r}"),
    "trap": N_("there is no trap {name!r}"),
    "item": N_("there is no item {name!r}"),
    "monster": N_("there is no monster {name!r}"),
    "goal": N_("there is no goal {name!r}"),
    "die": N_("there is no die {name!r}"),
    "face": N_("there is no face {name!r}"),
    "means": N_("there is no means of harm {name!r}"),
}
_NO_SUCH_BY_KEY = {
    "opened": N_("there is no door or chest {name!r}"),
    "seen": N_("there is no figure, place, door or chest {name!r}"),
    "show": N_("there is no figure, place or door {name!r}"),
    "holds": N_("there is no item or key {name!r}"),
}
SELF_AS = {
    "heroes": ("figure", "place"),
    "people": ("figure", "place"),
    "monsters": ("figure", "place"),
    "items": ("figure", "place", "item"),
    "conditions": ("figure", "place"),
    "traps": ("trap", "place"),
    "tiles": ("place", "link"),
    "doors": ("door", "place"),
}
"""For each table of a box, the sorts of thing that `self` can stand for in its rules."""
ONLY_IN = {v.EXIT: ("tiles",), v.ITS_ROOM: tuple(SELF_AS)}
"""The places that only the rules in these tables of a box can name."""
WRONG_MOMENT = N_("`{key}` goes only with these moments: {moments}")
MADE_UP = ("flag", "condition")
"""The sorts for which an author may make any name up."""
_AT_THE_END = {"say", "gold", "give", "take", "key", "deed", "set", "add"}
NEEDS_MOMENT = {
    "refuse": ("tried", "attacking"),
    "from": ("entered",),
    "reroll": ("rolled",),
    "change": ("rolled", "wounding"),
    "fatal": ("wounding",),
    "hits": ("rolled", "hit", "wounding", "wounded"),
}


class Vocabulary(NamedTuple):
    """What a game's box lets any rule name."""

    known: Known = {}
    lacking: Collection[str] = ()
    """The keys that mean nothing in this game."""
    conditions: Collection[str] = ()
    flags: Collection[str] = ()
    """Those that its tiles and doors set, which a quest's rules can read."""


def in_quest(quest: Quest, vocabulary: Vocabulary) -> Known:
    """With the quest's own names."""
    box, said = vocabulary.known, [then for _place, then in quest.consequences]
    props = [each.id for _place, each in quest.entries("levers", "links", "tiles") if each.id]
    rooms = [name for room in quest.rooms for name in (tidy_id(room.name), room.mark)]
    residents = [each.id for _place, each in quest.entries("monsters", "people") if each.id]
    return {
        **box,
        "figure": [*residents, *box["figure"]],
        "place": [*props, *rooms],
        "door": [door.id for door in quest.doors if door.id],
        "chest": [chest.id for chest in quest.chests if chest.id],
        "lever": [lever.id for lever in quest.levers],
        "link": [link.id for link in quest.links if link.id],
        "key": [tidy_id(then.key) for then in said if then.key],
        "goal": [goal.id for goal in quest.goals],
    }


def in_box(vocabulary: Vocabulary) -> Known:
    """A box knows no quest, so only the vocabulary's own words name a place or a door."""
    nothing = dict.fromkeys(("place", "door", "chest", "goal"), ())
    return {**vocabulary.known, **nothing, "lever": [v.SELF], "link": [v.SELF], "key": ()}


def names_of(sort: str, known: Known, table: str) -> list[str]:
    """All that a rule can name of one sort. `table` is that of its owner, and empty in a quest."""
    lacking = {word: table not in tables for word, tables in ONLY_IN.items()}
    lacking[v.SELF] = sort not in SELF_AS.get(table, ())
    words = [word for word in v.WORDS.get(sort, ()) if not lacking.get(word)]
    return words + [name for name in known.get(sort, ()) if name != v.SELF or not lacking[name]]


def parts(place: Place, rule: Rule) -> Iterator[tuple[Place, Part]]:
    yield place["when"], rule.when
    yield from entries(place["when"]["any"], rule.when.any)
    if rule.when.after:
        yield place["when"]["after"], rule.when.after
    yield from entries(place["if"], rule.if_)
    yield from entries(place["then"], rule.then)
    yield from entries(place["else"], rule.else_)


def quest_rules(quest: Quest) -> Iterator[tuple[Place, Rule]]:
    """Its rules, with its further goals and its people's answers as rules."""
    yield from quest.entries("rules")
    for place, goal in quest.entries("goals"):
        yield place, Rule(when=goal.when, if_=goal.if_)
    for place, person in quest.entries("people"):
        for where, answer in entries(place["answers"], person.answers):
            yield where, Rule(then=answer.then)


def sorts_beside_verb(part: Part, key: str) -> tuple[str, ...]:
    """What this key can name beside the part's verb. Only a tile that moves is `on` no figure."""
    if key == "on" and verb_of(part) not in ("teleport", "advance"):
        return "figure", "square"
    return sorts_of(type(part), key)


def _squares(place: Place, rule: Rule) -> Iterator[tuple[Place, str, Point]]:
    """Each with its key, or with `figure` if it can stand only for a monster."""
    for where, part in parts(place, rule):
        for key, value in given(part).items():
            sorts = sorts_beside_verb(part, key)
            if "square" in sorts and isinstance(value, tuple):
                yield where[key], "figure" if sorts == ("figure", "square") else key, value


def squares_named(quest: Quest) -> Iterator[tuple[Place, str, Point]]:
    for place, rule in quest_rules(quest):
        if rule.at:
            yield place, "at", rule.at
        yield from _squares(place, rule)


def quest_errors(quest: Quest, vocabulary: Vocabulary) -> Iterator[Problem]:
    known = in_quest(quest, vocabulary)
    for place, rule in quest_rules(quest):
        yield from rule_errors(place, rule, known, vocabulary.lacking, table="")
    monsters = {monster.at for monster in quest.monsters}
    chests, traps = {each.at for each in quest.chests}, {each.at for each in quest.traps}
    for place, key, at in squares_named(quest):
        if key == "figure" and at not in monsters:
            yield place.problem("the quest puts no monster on {at}", at=at)
        elif key in ("opened", "looted") and at not in chests:
            yield place.problem("there is no chest on {at}", at=at)
        elif key == "sprung" and at not in traps:
            yield place.problem("there is no trap on {at}", at=at)


def box_errors(
    tables: Mapping[str, Mapping[str, object]], vocabulary: Vocabulary
) -> Iterator[Problem]:
    """Of every entry in these tables of a box."""
    known = in_box(vocabulary)
    for table, held in tables.items():
        for name, part in held.items():
            rules: tuple[Rule, ...] = getattr(part, "rules", ())
            for place, rule in entries(Place(table, name, "rules"), rules):
                yield from rule_errors(place, rule, known, vocabulary.lacking, table)
                if not verb_of(rule.when):
                    yield place.problem("nothing sets it off; fill in `when`")
                if any(then.sealed for then in rule.consequences):
                    yield place.problem("a box has no secrets, so nothing in it is `sealed`")


def rule_errors(
    place: Place, rule: Rule, known: Known, lacking: Collection[str], table: str
) -> Iterator[Problem]:
    moments = {verb_of(each) for each in rule.moments}
    for where, part in parts(place, rule):
        if found := list(_shape_errors(where, part, lacking)):
            yield from found
            continue
        yield from _name_errors(where, part, known, table)
        verb = verb_of(part)
        if isinstance(part, Moment):
            continue
        if verb in NEEDS_MOMENT and (rule.when.after or not moments <= set(NEEDS_MOMENT[verb])):
            needed = ", ".join(NEEDS_MOMENT[verb])
            yield Problem(where, Text(WRONG_MOMENT, (("key", verb), ("moments", needed))))
        if "end" in moments and isinstance(part, Then) and verb not in _AT_THE_END:
            yield where.problem("the quest is over by then, so `{key}` can do nothing", key=verb)
        if isinstance(part, If) and part.ask and right_answer(part) is None:
            yield where["answer"].problem("it is not one of the choices")


def _shape_errors(place: Place, part: Part, lacking: Collection[str]) -> Iterator[Problem]:
    keys, verbs, table = given(part), verbs_of(part), TABLES[type(part)]
    if isinstance(part, When) and not keys:
        return
    if not verbs:
        yield _without_a_verb(place, table, keys)
    elif len(verbs) > 1:
        yield place.problem(
            "`{one}` and `{other}` each need an entry of their own", one=verbs[0], other=verbs[1]
        )
    else:
        for key in keys:
            if key in lacking:
                yield place.problem("this game has no use for the key `{key}`", key=key)
            elif key not in (verbs[0], *table[verbs[0]].keys):
                yield place.problem(
                    "`{verb}` has no use for the key `{key}`", verb=verbs[0], key=key
                )
        if verbs == ["rounds"] and "after" not in keys:
            yield place.problem(
                "`{key}` needs the key `{other}` beside it", key="rounds", other="after"
            )


def _without_a_verb(place: Place, table: Mapping[str, object], keys: Iterable[str]) -> Problem:
    for key in keys:
        takers = [verb for verb, each in table.items() if key in getattr(each, "keys", ())]
        if len(takers) == 1:
            return place.problem(
                "`{key}` needs the key `{other}` beside it", key=key, other=takers[0]
            )
    return place.problem("it is not filled in")


def _name_errors(place: Place, part: Part, known: Known, table: str) -> Iterator[Problem]:
    for key, value in given(part).items():
        sorts = [sort for sort in sorts_beside_verb(part, key) if sort != "square"]
        if not sorts or any(sort in MADE_UP for sort in sorts):
            continue
        names = [name for sort in sorts for name in names_of(sort, known, table)]
        if key == "give":
            names.remove(v.ANYTHING)
        for name in value if isinstance(value, tuple) else [value]:
            if isinstance(name, str) and name not in names:
                template = _NO_SUCH_BY_KEY.get(key) or _NO_SUCH[sorts[0]]
                yield Problem(place[key], with_hint(template, name, names))
