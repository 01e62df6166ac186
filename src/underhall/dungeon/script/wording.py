"""A rule in words: for a card, the dungeon master's map, the editor and the printed sheet."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from underhall.dungeon.quest import Quest
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.verbs import DETAILS, TABLES, Part, given, sorts_of, verb_of
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.engine.errors import tidy_id
from underhall.engine.rules import OWN_RULES, Option
from underhall.engine.words import N_, _, listed, sentences, translate

WORDS = {
    v.HERO: N_("the hero"),
    v.MONSTER: N_("the monster"),
    v.HEROES: N_("the heroes"),
    v.MONSTERS: N_("the monsters"),
    v.EVERYONE: N_("everyone"),
    v.SELF: N_("this one"),
    v.OTHER: N_("the other figure"),
    v.START: N_("the start"),
    v.HERE: N_("that square"),
    v.ROOM: N_("that room"),
    v.ANYWHERE: N_("any place"),
    v.ANYTHING: N_("any one item"),
    v.EVERYTHING: N_("everything"),
    v.WANDERING: N_("a wandering monster"),
    v.WHOLE_GOAL: N_("the whole goal"),
    v.YES: N_("yes"),
    v.NO: N_("no"),
    "weapon": N_("a weapon"),
    "melee": N_("a blow at close quarters"),
    "ranged": N_("a shot"),
    "spell": N_("a spell"),
    "trap": N_("a trap"),
    "treasure": N_("treasure"),
    "traps": N_("traps"),
    "doors": N_("secret doors"),
    "won": N_("won"),
    "lost": N_("lost"),
    "either": N_("won or lost"),
    "body": N_("body points"),
    "mind": N_("mind points"),
    "roll": N_("next roll"),
    "turn": N_("turn"),
    "round": N_("round"),
    "fight": N_("fight"),
    "wound": N_("next wound"),
    "quest": N_("quest"),
    "d6": N_("D6"),
    "combat": N_("combat die"),
    "skull": N_("skull"),
    "white": N_("white shield"),
    "black": N_("black shield"),
}
"""For the values that mean the same in every quest."""

IN_A_MOMENT = {
    v.HERO: N_("a hero"),
    v.HEROES: N_("a hero"),
    v.MONSTER: N_("a monster"),
    v.MONSTERS: N_("a monster"),
    v.EVERYONE: N_("anyone"),
}

LEFT_OUT = {
    "who": v.HERO,
    "on": v.HERO,
    "near": v.HERO,
    "toward": v.HEROES,
    "for": "treasure",
    "die": "d6",
    "amount": 1,
    "answer": v.YES,
}
"""What each hole of a sentence stands for if its key is not given."""

REPEATS = {
    "never": N_("It is tried only once."),
    "until-it-holds": N_("It goes off only once."),
    "each-figure": N_("It goes off once for each figure."),
    "each-turn": N_("It goes off once in a turn."),
    "each-round": N_("It goes off once in a round."),
    "always": N_("It goes off every time."),
}

_TABLES_OF_A_BOX = (
    "dice", "furniture", "tiles", "doors", "traps", "chaos_spells", "spells", "items", "people",
    "heroes", "monsters",
)  # fmt: skip
_SPOKEN = ("say", "ask", "answer", "choices", "key", "deed")
_ITS_OWN_WORDS = ("flag", "condition")


def names_in(box: object, quest: Quest | None = None) -> dict[str, str]:
    """What people call each id that a rule could name. They are yet to be translated."""
    tables: list[Mapping[str, Any]] = [getattr(box, table, {}) for table in _TABLES_OF_A_BOX]
    names = {name: part.name for table in tables for name, part in table.items()}
    if quest is None:
        return names
    names |= {name: room.name for room in quest.rooms for name in (tidy_id(room.name), room.mark)}
    names |= {tidy_id(then.key): then.key for _place, then in quest.consequences if then.key}
    names |= {goal.id: goal.text for goal in quest.goals}
    named: list[Any] = [*quest.monsters, *quest.people, *quest.levers, *quest.links]
    return names | {each.id: each.name for each in named if each.id and each.name}


class Wording:
    def __init__(self, names: Mapping[str, str], owner: str = "") -> None:
        """`owner` is what to call the figure that `self` stands for, if it is one."""
        self._names, self._owner = names, owner

    def rules(self, rules: Iterable[Rule]) -> str:
        return sentences(*map(self.rule, rules))

    def rule(self, rule: Rule) -> str:
        said = [self.when(rule.when), *map(self.part, rule.if_)]
        if rule.then:
            said.append(self.consequences(rule.then))
        text = ": ".join(filter(None, said))
        otherwise = ""
        if rule.else_:
            otherwise = _("Otherwise: {consequences}.", consequences=self.consequences(rule.else_))
        repeat = translate(REPEATS[rule.repeat]) if rule.repeat else ""
        return sentences(f"{text}." if text else "", otherwise, repeat)

    def when(self, when: When) -> str:
        """Empty for one that never comes."""
        moments = [*when.any, *filter(None, [when.after])]
        if not moments:
            return self.part(when)
        return f"{self.part(when)} ({'; '.join(map(self.part, moments))})"

    def consequences(self, consequences: Iterable[Then]) -> str:
        return "; ".join(map(self.part, consequences))

    def part(self, part: Part) -> str:
        """A moment, a condition or a consequence."""
        if not (name := verb_of(part)):
            return ""
        verb, keys = TABLES[type(part)][name], given(part)
        holes = {key: self._value(part, key, keys.get(key)) for key in verb.holes}
        details = [
            translate(DETAILS[key], **{key: self._value(part, key, keys[key])})
            for key in verb.more.split()
            if key in keys and key in DETAILS
        ]
        text = translate(verb.sentence, **holes)
        return f"{text} ({', '.join(details)})" if details else text

    def _value(self, part: Part, key: str, value: Any) -> str:
        if value is None:
            value = self._left_out(part, key)
        if isinstance(value, int):
            return str(value)
        if isinstance(value, tuple) and isinstance(value[0], int):
            return f"[{value[0]}, {value[1]}]"
        if isinstance(value, tuple):
            return listed([self._value(part, key, each) for each in value])
        if key in _SPOKEN:
            return _(
                "“{text}”", text=translate(WORDS.get(value, value) if key == "answer" else value)
            )
        if set(sorts_of(type(part), key)) & set(_ITS_OWN_WORDS):
            return _("“{text}”", text=label(value))
        return self._name(value, isinstance(part, v.Moment))

    def _left_out(self, part: Part, key: str) -> object:
        if key == "answer" and isinstance(part, v.If) and part.choices:
            return part.choices[0]
        if key == "on" and isinstance(part, Then) and (part.within or part.advance):
            return v.SELF if part.advance else v.HEROES
        return v.SELF if self._owner and key in ("who", "on", "near") else LEFT_OUT[key]

    def _name(self, name: str, in_a_moment: bool) -> str:
        if name == v.SELF and self._owner:
            return self._owner
        if in_a_moment and name in IN_A_MOMENT:
            return translate(IN_A_MOMENT[name])
        if name in self._names and name not in ("trap", "d6"):
            return translate(self._names[name])
        return translate(WORDS[name]) if name in WORDS else _("“{text}”", text=label(name))


def switches(box: Any) -> Iterator[Option]:
    """A box's house rules, as options."""
    for name, house in box.house_rules.items():
        text = translate(house.text) or Wording(names_in(box)).rules(house.rules)
        yield Option(name, house.name, text, (True, False), house.on, OWN_RULES)


def label(word: str) -> str:
    """An id of an author's own, as people read it."""
    return translate(word).replace("-", " ")
