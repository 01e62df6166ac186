"""Each game as a PettingZoo environment. It needs the `rl` extra."""

import os
from collections.abc import Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING

from underhall.engine.catalogue import new_game
from underhall.engine.errors import UnderhallError
from underhall.engine.words import _

if TYPE_CHECKING:
    from underhall.rl.environment import Environment


def env(
    game: str,
    scenario: str | os.PathLike[str] | None = None,
    party: Sequence[str] | None = None,
    options: Mapping[str, object] | None = None,
    box: str | os.PathLike[str] | None = None,
    seed: int | None = None,
    *,
    max_options: int = 1024,
    max_steps: int = 20_000,
) -> "Environment":
    """An AEC environment for the game that `new_game` would start."""
    if find_spec("pettingzoo") is None:
        raise UnderhallError(
            _('the environments need PettingZoo: in a checkout, pip install ".[rl]"')
        )
    for name, limit in (("max_options", max_options), ("max_steps", max_steps)):
        if not isinstance(limit, int) or limit < 1:
            raise UnderhallError(
                _("{name} is a whole number from 1, not {given!r}", name=name, given=limit)
            )
    from underhall.rl.environment import Environment

    start = partial(new_game, game, scenario, party, options, box)
    return Environment(start, seed, max_options, max_steps)
