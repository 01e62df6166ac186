"""A game behind PettingZoo's agent-environment cycle. Each seat is an agent."""

from collections import Counter
from collections.abc import Callable, Sequence
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from underhall.engine.chance import derive
from underhall.engine.errors import IllegalMove
from underhall.engine.game import Game
from underhall.engine.words import ENGLISH, _, speaking
from underhall.rl import encoding


class Environment(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    game: Game
    """The game in play, secrets included."""
    options: tuple[str, ...]
    """The option that each action stands for now."""

    def __init__(
        self,
        start: Callable[[int | None], Game],
        seed: int | None,
        max_options: int,
        max_steps: int,
    ) -> None:
        super().__init__()
        self._start, self._seed = start, seed
        self.max_options, self.max_steps = max_options, max_steps
        self.game = start(seed)
        self.metadata = {"name": f"underhall_{self.game.info.id}_v0", "render_modes": []}
        self.render_mode = None
        self.possible_agents = list(self.game.seats)
        self.action_spaces = {seat: spaces.Discrete(max_options) for seat in self.game.seats}
        self.observation_spaces = {seat: _space(max_options) for seat in self.game.seats}
        self._begin()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed gives `new_game`'s game, and fixes the games of later resets that have none."""
        seed = self._seed if seed is None else int(seed)
        self._seed = None if seed is None else derive(seed, "next episode")
        self.game = self._start(seed)
        self._begin()

    def observe(self, agent: str) -> dict[str, Any]:
        options = self.options if agent == self.agent_selection else ()
        mask = np.zeros(self.max_options, np.int8)
        mask[: len(options)] = 1
        with speaking(ENGLISH):  # labels are encoded, and must not change with the language
            view = self.game.view(agent)
        seen = encoding.encode(view, agent, options, self.max_options)
        return {"observation": seen, "action_mask": mask}

    def step(self, action: Any) -> None:
        if not self.agents:
            raise IllegalMove(_("the episode is over; reset the environment"))
        seat = self.agent_selection
        if self.terminations[seat] or self.truncations[seat]:
            self._was_dead_step(action)
            return
        index = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
        if not isinstance(index, Integral) or not 0 <= int(index) < len(self.options):
            raise IllegalMove(
                _(
                    "{seat}: an action is 0 to {last}, not {given!r}",
                    seat=seat,
                    last=len(self.options) - 1,
                    given=action,
                )
            )
        self.game.choose(self.options[int(index)])
        self._steps += 1
        self._select_agent()

    def render(self) -> None:
        """There is nothing to draw here: save `game`, and open it at the table."""

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        self.agent_selection: str = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {seat: {} for seat in self.agents}
        self._steps, self._skip_agent_selection = 0, None
        self._select_agent()

    def _select_agent(self) -> None:
        """Or end the episode, if it is over."""
        decision, outcome = self.game.decision, self.game.outcome
        self.options = ()
        if outcome:
            self.rewards = {seat: 1.0 if seat in outcome.winners else -1.0 for seat in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._steps >= self.max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        elif decision:
            self.agent_selection = decision.seat
            self.options = _capped(decision.options, self.max_options)


def _space(max_options: int) -> spaces.Dict:
    shape = (encoding.size(max_options),)
    return spaces.Dict(
        observation=spaces.Box(-encoding.BOUND, encoding.BOUND, shape, np.float32),
        action_mask=spaces.Box(0, 1, (max_options,), np.int8),
    )


def _capped(options: Sequence[str], most: int) -> tuple[str, ...]:
    """Drop the last of the commonest verb, so that a crowd of moves cannot push out the rest."""
    if len(options) <= most:
        return tuple(options)
    seen: Counter[str] = Counter()
    rank = {}
    for option in options:
        verb = option.partition(":")[0]
        seen[verb] += 1
        rank[option] = seen[verb]
    kept = set(sorted(options, key=rank.__getitem__)[:most])
    return tuple(option for option in options if option in kept)
