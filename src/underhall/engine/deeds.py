"""What heroes did and suffered, in terms that every game shares, for the lab to count.

The lab reads deeds in English, in which a name is its own id in the catalogues. It counts by that
id, and translates only what it shows.
"""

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
    about: str = ""
    """The name that fills the hole `{about}`, if `what` has one."""
