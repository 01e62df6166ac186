"""A user's own box, and its heroes."""

from msgspec.structs import replace

from underhall.engine.merging import Likes
from underhall.engine.rules import Boxing, HeroInfo
from underhall.games.shadow import box, box_checks, world
from underhall.games.shadow.box import Box
from underhall.games.shadow.view import wording


def heroes(parts: Box) -> dict[str, HeroInfo]:
    return {
        name: HeroInfo(name, card.name, wording.introduce(card), card.icon, card.colour)
        for name, card in parts.heroes.items()
    }


def _complete(_standard: Box, parts: Box, _likes: Likes) -> Box:
    """Spaces are the one kind of id that is spelled in capitals."""
    counters = {n: replace(c, at=c.at.upper(), to=c.to.upper()) for n, c in parts.counters.items()}
    return replace(parts, counters=counters)


BOXING = Boxing(
    box.standard,
    heroes,
    world.prepare,
    box_checks.errors,
    _complete,
    dealt=("counters", "dragons", "tiles"),
)
