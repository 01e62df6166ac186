"""A rule in words: for a card, the dungeon master's map, the editor and the printed sheet."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from underhall.dungeon.quest import Quest
from underhall.dungeon.script import phrases
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.verbs import (
    DETAILS,
    TABLES,
    Part,
    Verb,
    filled,
    given,
    sorts_of,
    verb_of,
)
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.engine.errors import tidy_id
from underhall.engine.rules import OWN_RULES, Option
from underhall.engine.words import N_, _, either, listed, ngettext, sentences, translate

WORDS = {
    v.HERO: N_("the hero"),
    v.MONSTER: N_("the monster"),
    v.HEROES: N_("the heroes"),
    v.MONSTERS: N_("the monsters"),
    v.EVERYONE: N_("everyone"),
    v.SELF: N_("this one"),
    v.OTHER: N_("the other figure"),
    v.HELD: N_("the figure that is held"),
    v.BESIDE: N_("that place or a square next to it"),
    v.EXIT: N_("its exit"),
    v.ITS_ROOM: N_("its room"),
    v.UNUSED: N_("an item that is not in use"),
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
    "poison": N_("poison"),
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

LASTS = {
    "roll": N_("for the next roll"),
    "turn": N_("for this turn"),
    "round": N_("until their next turn"),
    "fight": N_("until the fight ends"),
    "wound": N_("until their next wound"),
    "quest": N_("for the rest of the quest"),
}
_QUOTED_STOP = re.compile(r'[.!?…]["”“»]+$')
_SIGNED = ("attack", "defence", "move", "move-dice", "change", "reputation")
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
    def __init__(
        self, names: Mapping[str, str], owner: str = "", kinds: Collection[str] = ()
    ) -> None:
        """`owner` is what to call the figure that `self` stands for, if it is one.

        `kinds` are the names that stand for every monster of a kind.
        """
        self._names, self._owner, self._kinds = names, owner, kinds

    def rules(self, rules: Iterable[Rule]) -> str:
        return sentences(*map(self.rule, rules))

    def rule(self, rule: Rule) -> str:
        text, cause = self.consequences(rule.then), self.cause(rule)
        if cause:
            done = text or _("Nothing happens.")
            text = _("{cause}: {consequences}", cause=cause, consequences=done)
        otherwise = ""
        if rule.else_:
            otherwise = _("Otherwise: {consequences}", consequences=self.consequences(rule.else_))
        return sentences(text, otherwise, translate(REPEATS[rule.repeat]) if rule.repeat else "")

    def cause(self, rule: Rule) -> str:
        """Its moment and its conditions, with no full stop."""
        text = self.when(rule.when)
        for number, condition in enumerate(map(self.part, rule.if_)):
            if number:
                text = _("{clause}, and {another}", clause=text, another=_run_on(condition))
            elif rule.when.after:
                text = _("{wait}, and then, {condition}", wait=text, condition=_run_on(condition))
            elif text:
                text = _("{moment}, {condition}", moment=text, condition=_run_on(condition))
            else:
                text = condition
        return text

    def when(self, when: When) -> str:
        """Empty for one that never comes."""
        if when.after and when.rounds:
            return ngettext(
                "{moment}, wait for the next round",
                "{moment}, wait until {n} more rounds have begun",
                when.rounds,
                moment=self.part(when.after),
            )
        if not when.any:
            return self.part(when)
        first, *others = map(self.part, when.any)
        return either([*dict.fromkeys([first, *(_run_on(o) for o in others if o != first)])])

    def consequences(self, consequences: Iterable[Then]) -> str:
        """A sentence for each."""
        return sentences(*(full_stop(self.part(then)) for then in consequences))

    def part(self, part: Part) -> str:
        """A moment, a condition or a consequence."""
        if not (name := verb_of(part)):
            return ""
        verb, keys = TABLES[type(part)][name], given(part)
        sentence, covered = phrases.phrase(part) or (verb.sentence, "")
        holes = {key: self._hole(part, key) for key in Verb(sentence).holes}
        told = {*holes, *covered.split(), *(["within"] if "on" in holes else [])}
        details = [
            self._detail(part, key, keys[key])
            for key in verb.more.split()
            if key in keys and key in DETAILS and key not in told
        ]
        text = filled(sentence, holes)
        return f"{text} ({', '.join(details)})" if details else text

    def _hole(self, part: Part, key: str) -> str:
        if key == "bounds" and isinstance(part, v.If):
            return _bounds(part.at_least, part.at_most)
        text = self._value(part, key, given(part).get(key))
        if key == "on" and isinstance(part, Then) and part.within:
            place = self._value(part, "within", part.within)
            return _("{figures} in {place}", figures=text, place=place)
        return text

    def _detail(self, part: Part, key: str, value: Any) -> str:
        if key == "lasts":
            return translate(LASTS[value])
        return filled(DETAILS[key], {key: self._value(part, key, value)})

    def _value(self, part: Part, key: str, value: Any) -> str:
        if value is None:
            value = self.left_out(part, key)
        if isinstance(value, int):
            return f"{value:+}" if key in _SIGNED else str(abs(value) if key == "gold" else value)
        sorts = sorts_of(type(part), key)
        if isinstance(value, tuple) and isinstance(value[0], int):
            return _square(key, sorts, f"[{value[0]}, {value[1]}]")
        if isinstance(value, tuple):
            counts = Counter(self._value(part, key, each) for each in value)
            return listed([name if n == 1 else f"{name} ×{n}" for name, n in counts.items()])
        if key in _SPOKEN:
            is_yes_or_no = key == "answer" and value in (v.YES, v.NO)
            return _("“{text}”", text=translate(WORDS[value] if is_yes_or_no else value))
        if set(sorts) & set(_ITS_OWN_WORDS):
            return _("“{text}”", text=label(value))
        name = self._name(value, isinstance(part, v.Moment))
        if "goal" in sorts and value in self._names:
            return _("the goal “{text}”", text=name)
        if "figure" in sorts and value in self._kinds and key != "is":
            if isinstance(part, Then) and key not in ("near", "toward"):
                return _("every {kind}", kind=name)
            return _("any {kind}", kind=name)
        return name

    def left_out(self, part: Part, key: str) -> object:
        """What a hole of its sentence stands for if the key is not given."""
        if key == "answer" and isinstance(part, v.If) and part.choices:
            return part.choices[0]
        if key == "on" and isinstance(part, Then) and (part.within or part.advance):
            return v.SELF if part.advance else v.HEROES
        if key == "face":
            return "skull"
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


def full_stop(clause: str) -> str:
    """A quotation that ends a sentence has its own."""
    if not clause or _QUOTED_STOP.search(clause):
        return clause
    return _("{sentence}.", sentence=clause)


def _run_on(clause: str) -> str:
    """For one that follows another in a sentence."""
    return clause[:1].lower() + clause[1:]


def _bounds(least: int | None, most: int | None) -> str:
    if most is None:
        return _("{number} or more", number=1 if least is None else least)
    if least is None:
        return _("{number} or less", number=most)
    if least == most:
        return _("exactly {number}", number=most)
    return _("from {least} to {most}", least=least, most=most)


def _square(key: str, sorts: tuple[str, ...], square: str) -> str:
    """Some keys name a piece by its square."""
    if key in ("looted", "opened"):
        return _("the chest at {square}", square=square)
    if key == "sprung":
        return _("the trap at {square}", square=square)
    if key == "searched":
        return _("the place round {square}", square=square)
    if "place" not in sorts:
        return _("the monster from {square}", square=square)
    return square


def label(word: str) -> str:
    """An id of an author's own, as people read it."""
    return translate(word).replace("-", " ")
