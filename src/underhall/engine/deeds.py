"""What heroes did and suffered, in words that every game shares, for the lab to count."""

from typing import Literal, NamedTuple


class Deed(NamedTuple):
    kind: Literal["dealt", "beat", "taken", "died", "used"]
    hero: str
    amount: int = 1
    what: str = ""
    """The name of what did the harm, or was used. A death without one is put down to the last
    harm that the hero took."""
    place: str = ""
    """For harm and death: `x,y`, or on a board of spaces a space's label."""


def named_for(rule: str) -> str:
    """A name for harm that comes from no piece."""
    return rule.rpartition(".")[2].replace("-", " ").capitalize()
