"""QuestDown's variables as flags: `SET`, and the tests of `IF`."""

import re
from typing import NamedTuple

from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.vocabulary import If, Then
from underhall.engine.words import _
from underhall.workshop.hqb.pieces import Unreadable

OBJECTIVE = "QUEST_OBJECTIVE_COMPLETED"
_FIRST_WORD = 50_000
"""A flag holds only numbers, so words are numbered from here, above any number of a script."""
_LAST_ROUND = 1000
_DRAWN = "random-number"
_COMPARISON = re.compile(r"(<>|!=|<=|>=|==|=|<|>)")
_RANDOM = re.compile(r"RND\s*\(\s*([0-9]{1,4})\s*[,;]\s*([0-9]{1,4})", re.IGNORECASE)
_GET = re.compile(r"GET\s*\(([^()]*)", re.IGNORECASE)
_TRUTHS = {"true": 1, "false": 0}


class Test(NamedTuple):
    conditions: tuple[If, ...]
    turned_round: bool = False
    """It holds if the conditions do not."""
    before: tuple[Then, ...] = ()


class Flags:
    def __init__(self) -> None:
        self._words: dict[str, int] = {}

    def setting(self, arguments: str) -> Then:
        name, comma, written = arguments.partition(",")
        flag, value = _flag(name), "".join(written.split()).rstrip(")")
        if not (comma and value):
            raise Unreadable(_("it gives no value"))
        if value in ("++", "--"):
            return Then(add=flag, amount=1 if value == "++" else -1)
        if re.fullmatch(r"[+-][0-9]{1,4}", value):
            return Then(add=flag, amount=int(value))
        if value.upper() == "TURN":
            return Then(set=flag, this_round=True)
        return _draw(flag, value) or Then(set=flag, amount=self._number(value))

    def test(self, written: str) -> Test:
        subject, sign, value = [*_COMPARISON.split(written.strip("( \t\n"), 1), "<>", "0"][:3]
        subject, number = subject.strip(), self._number("".join(value.split()).rstrip(")"))
        least, most = {
            "<": (None, number - 1), "<=": (None, number), ">": (number + 1, None),
            ">=": (number, None),
        }.get(sign, (number, number))  # fmt: skip
        differs = sign in ("<>", "!=")
        if found := _GET.match(subject):
            return Test((If(flag=_flag(found[1]), at_least=least, at_most=most),), differs)
        if draw := _draw(_DRAWN, subject):
            return Test((If(flag=_DRAWN, at_least=least, at_most=most),), differs, (draw,))
        if subject.upper() == "TURN" and 0 <= number < _LAST_ROUND:
            rounds = [If(round=max(1, least or 1))]
            rounds += [] if most is None else [If(round=max(1, most + 1), not_=True)]
            return Test(tuple(rounds), differs)
        if subject.upper().rstrip(")") == OBJECTIVE and least == most and number in (0, 1):
            return Test((If(met=v.WHOLE_GOAL),), differs == bool(number))
        raise Unreadable(_("its test is not understood"))

    def _number(self, value: str) -> int:
        word = value.strip("\"'").lower()
        if re.fullmatch(r"-?[0-9]{1,4}", word):
            return int(word)
        if not re.fullmatch(r"[^\W\d][\w-]*", word) or word == "turn":
            raise Unreadable(_("the value {value!r} is not understood", value=value[:20]))
        if word in _TRUTHS:
            return _TRUTHS[word]
        return self._words.setdefault(word, _FIRST_WORD + len(self._words))


def _flag(name: str) -> str:
    """The prefix keeps it apart from the flags that the import makes for itself."""
    if word := "-".join(re.findall(r"\w+", name.lower()))[:100]:
        return f"var-{word}"
    raise Unreadable(_("it names no variable"))


def _draw(flag: str, written: str) -> Then | None:
    found = _RANDOM.match(written)
    return Then(set=flag, amount=int(found[1]), up_to=int(found[2])) if found else None
