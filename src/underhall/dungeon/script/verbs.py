"""Each verb of the vocabulary, with its sentence and the other keys that it may have.

The checker, the forms and the printed sheet all read these tables.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import inspect as types
from msgspec.structs import fields

from underhall.dungeon.script.vocabulary import If, Moment, Then, When
from underhall.engine.words import N_, translate

Part = Moment | If | Then


class Verb(NamedTuple):
    sentence: str
    """Its holes are keys with `_` for `-`. They are shown even if they are left out."""
    more: str = ""
    """The keys that are shown, as `DETAILS` words them, only if they are given."""

    @property
    def holes(self) -> list[str]:
        return [hole.replace("_", "-") for hole in re.findall(r"{(\w+)}", self.sentence)]

    @property
    def keys(self) -> list[str]:
        return [*self.holes, *self.more.split()]


MOMENTS = {
    "start": Verb(N_("When the quest begins")),
    "round": Verb(N_("When round {round} begins")),
    "every": Verb(N_("When a round begins whose number divides by {every}")),
    "turn": Verb(N_("When the turn of {turn} begins")),
    "seen": Verb(N_("When {seen} comes into sight")),
    "entered": Verb(N_("When a hero enters {entered}"), "by all"),
    "stopped": Verb(N_("When a hero ends a turn in {stopped}"), "by"),
    "tried": Verb(N_("When a hero tries {tried}"), "by"),
    "opened": Verb(N_("When {opened} is opened"), "by"),
    "looted": Verb(N_("When a hero looks into {looted}"), "by"),
    "pulled": Verb(N_("When {pulled} is pulled"), "by"),
    "travelled": Verb(N_("When a hero has gone by {travelled}"), "by"),
    "searched": Verb(N_("When a hero searches {searched} for {for}"), "by"),
    "sprung": Verb(N_("When {sprung} springs"), "by"),
    "used": Verb(N_("When a hero uses {used}"), "by"),
    "attacking": Verb(N_("When {attacking} is about to attack")),
    "defending": Verb(N_("When {defending} is about to be attacked"), "by"),
    "rolled": Verb(N_("When {rolled} has rolled to attack")),
    "hit": Verb(N_("When {hit} has been hit"), "by"),
    "wounding": Verb(N_("When {wounding} is about to be wounded"), "by"),
    "wounded": Verb(N_("When {wounded} has been wounded"), "by"),
    "slain": Verb(N_("When {slain} is slain"), "by all"),
    "left": Verb(N_("When {left} leaves the dungeon"), "all"),
    "fight-ends": Verb(N_("When a fight ends")),
    "changed": Verb(N_("When the flag {changed} changes")),
    "met": Verb(N_("When {met} is met")),
    "end": Verb(N_("When the quest is {end}")),
}

WHENS = MOMENTS | {
    "any": Verb(N_("At any of these moments")),
    "rounds": Verb(N_("When {rounds} more rounds have begun since this moment"), "after"),
}

CONDITIONS = {
    "flag": Verb(N_("If the flag {flag} is set"), "at-least at-most keep not"),
    "holds": Verb(N_("If {who} holds {holds}"), "not"),
    "alive": Verb(N_("If {alive} is alive"), "not"),
    "is": Verb(N_("If {who} is {is}"), "not"),
    "in": Verb(N_("If {who} is in {in}"), "not"),
    "from": Verb(N_("If the hero has just stepped from {from}"), "not"),
    "has": Verb(N_("If {who} is marked as {has}"), "not"),
    "health": Verb(N_("If the health of {who} is {health} or more"), "not"),
    "sees": Verb(N_("If {who} can see {sees}"), "not"),
    "open": Verb(N_("If {open} is open"), "not"),
    "met": Verb(N_("If {met} is met"), "not"),
    "round": Verb(N_("If it is round {round} or later"), "not"),
    "gold": Verb(N_("If the party has {gold} gold"), "not"),
    "hits": Verb(N_("If the hits or the damage come to {hits} or more"), "not"),
    "with": Verb(N_("If it is done with {with}"), "not"),
    "fatal": Verb(N_("If the damage would kill"), "not"),
    "roll": Verb(N_("If {who} scores with {roll} × {die}"), "face at-least at-most not"),
    "test": Verb(N_("If {who} rolls no more than their {test}"), "dice die under not"),
    "ask": Verb(N_("If {who} is asked {ask} and answers {answer}"), "choices not"),
}

_ROLLED = "die face each-point"
CONSEQUENCES = {
    "say": Verb(N_("Say {say}"), "sealed"),
    "gold": Verb(N_("Add {gold} to the party's gold")),
    "give": Verb(N_("Give {give} to {on}"), "within"),
    "take": Verb(N_("Take {take} from {on}"), "within"),
    "key": Verb(N_("Give the party the key {key}")),
    "deed": Verb(N_("Record the deed {deed}"), "reputation"),
    "wound": Verb(N_("Wound {on} by {wound}"), f"within {_ROLLED} defended mind as"),
    "heal": Verb(N_("Heal {on} by {heal}"), f"within {_ROLLED} mind"),
    "slay": Verb(N_("Slay {slay} outright")),
    "condition": Verb(N_("Mark {on} as {condition}"), "within"),
    "cure": Verb(N_("Take the mark {cure} off {on}"), "within"),
    "open": Verb(N_("Open {open}")),
    "lock": Verb(N_("Shut {lock}, and bar it")),
    "unlock": Verb(N_("Unlock {unlock}")),
    "refuse": Verb(N_("Stop the door from opening, or the attack from being made")),
    "show": Verb(N_("Show {show}")),
    "hide": Verb(N_("Take {hide} off the board")),
    "summon": Verb(N_("Summon {summon} near {near}"), "attacks"),
    "wake": Verb(N_("Wake {wake}")),
    "teleport": Verb(N_("Teleport {on} to {teleport}"), "within"),
    "advance": Verb(N_("Move {on} by {advance} toward {toward}"), "die within"),
    "push": Verb(N_("Push {on} back by {push}"), "within"),
    "hold": Verb(N_("Take hold of {hold}")),
    "steal": Verb(N_("Have the monster steal an unused item from {steal}")),
    "attack": Verb(N_("Change the attack of {on} by {attack}"), "within lasts"),
    "defence": Verb(N_("Change the defence of {on} by {defence}"), "within lasts"),
    "move": Verb(N_("Change the move of {on} by {move}"), "within lasts"),
    "move-dice": Verb(N_("Change the movement dice of {on} by {move_dice}"), "within lasts"),
    "extra-attack": Verb(N_("Grant another attack in this turn")),
    "reroll": Verb(N_("Roll the attack again")),
    "change": Verb(N_("Change the hits or the damage by {change}"), "each-point"),
    "immune": Verb(N_("Make {on} immune to {immune}"), "unless"),
    "vulnerable": Verb(N_("End every immunity of {vulnerable}")),
    "end-turn": Verb(N_("End the turn of {on}")),
    "leave": Verb(N_("Have {leave} leave the dungeon")),
    "set": Verb(N_("Set the flag {set} to {amount}"), "ask choices up-to this-round die face keep"),
    "add": Verb(N_("Add {amount} to the flag {add}"), f"{_ROLLED} keep"),
    "meet": Verb(N_("Meet {meet}")),
    "win": Verb(N_("The heroes win")),
    "lose": Verb(N_("The heroes lose")),
}

DETAILS = {
    "by": N_("by {by}"),
    "all": N_("once that is true of all"),
    "not": N_("but the opposite"),
    "at-least": N_("{at_least} or more"),
    "at-most": N_("{at_most} or less"),
    "under": N_("an equal roll fails"),
    "dice": N_("dice: {dice}"),
    "die": N_("that many of the die {die}"),
    "face": N_("counting each {face}"),
    "choices": N_("choosing among {choices}"),
    "within": N_("those in {within}"),
    "ask": N_("or to the number of the answer to {ask}"),
    "up-to": N_("or to any number up to {up_to}, drawn in secret"),
    "this-round": N_("times the number of this round"),
    "each-point": N_("for each hit or point of damage"),
    "defended": N_("with a defence roll"),
    "mind": N_("in mind points"),
    "as": N_("as {as}"),
    "unless": N_("but not to {unless}"),
    "lasts": N_("until the end of the {lasts}"),
    "attacks": N_("attacking at once"),
    "sealed": N_("sealed"),
    "keep": N_("kept for the campaign"),
    "reputation": N_("reputation {reputation}"),
}

TABLES: dict[type, dict[str, Verb]] = {
    Moment: MOMENTS,
    When: WHENS,
    If: CONDITIONS,
    Then: CONSEQUENCES,
}


def filled(sentence: str, holes: Mapping[str, str]) -> str:
    """In the language being spoken, with the words for each key in its hole."""
    return translate(sentence, **{key.replace("-", "_"): words for key, words in holes.items()})


@lru_cache(maxsize=1024)
def _attributes(kind: type) -> dict[str, str]:
    return {field.encode_name: field.name for field in fields(kind)}


@lru_cache(maxsize=4096)
def given(part: Part) -> Mapping[str, Any]:
    """The keys that were written, with their values."""
    values = {key: getattr(part, name) for key, name in _attributes(type(part)).items()}
    return {
        key: value
        for key, value in values.items()
        if value is not False and value not in (None, ())
    }


def verbs_of(part: Part) -> list[str]:
    """A sound part has one. An empty `When` has none."""
    return [key for key in given(part) if key in TABLES[type(part)]]


@lru_cache(maxsize=4096)
def verb_of(part: Part) -> str:
    return next(iter(verbs_of(part)), "")


def value_of(part: Part, key: str) -> Any:
    return getattr(part, _attributes(type(part))[key])


@lru_cache(maxsize=1024)
def sorts_of(kind: type, key: str) -> tuple[str, ...]:
    """What this key can name. `square` is among them if it takes one."""
    described = types.type_info(kind)
    assert isinstance(described, types.StructType)
    return _sorts(next(field.type for field in described.fields if field.encode_name == key))


def _sorts(shape: types.Type) -> tuple[str, ...]:
    match shape:
        case types.Metadata(extra={"sorts": sorts}):
            return tuple(sorts.split())
        case types.Metadata():
            return _sorts(shape.type)
        case types.UnionType():
            return tuple(sort for each in shape.types for sort in _sorts(each))
        case types.VarTupleType():
            return _sorts(shape.item_type)
        case types.TupleType():
            return ("square",)
    return ()
