"""PettingZoo's two APIs."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
import pettingzoo
from gymnasium import spaces
from numpy.typing import NDArray

from garnet_games._engine import Numeric
from garnet_games._numeric import RENDER_MODES, OneMatch, numbers
from garnet_games._terms import Bots, Option, seed_text, terms

Observation: TypeAlias = dict[str, NDArray[Any]]
Infos: TypeAlias = dict[str, dict[str, Any]]


class _Table(OneMatch):
    _is_parallel: bool

    def __init__(
        self,
        game: str,
        *,
        variant: str | None = None,
        seats: int | None = None,
        bots: Bots | None = None,
        laps: int | None = None,
        render_mode: str | None = None,
        **options: Option,
    ) -> None:
        """The agents are `player_0` and so on, in every seat that `bots` does not fill."""
        table = terms(game, variant, seats, laps, options).with_bots(dict(bots or {}))
        self._engine = Numeric(table, self._is_parallel)
        self._names = table.names
        self._seats = {self._names[seat]: seat for seat in self._engine.agents}
        self._set_render_mode(render_mode)
        self.metadata = {"name": game, "render_modes": RENDER_MODES, "is_parallelizable": self._is_parallel}
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        size = len(self.action_names)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(size) for agent in self._seats
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=numbers(self._engine), action_mask=spaces.Box(0, 1, (size,), np.int8)
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        observation, mask = self._engine.observe(self._seats[agent])
        return {"observation": observation, "action_mask": mask}

    def describe(self, agent: str) -> str:
        """The position in words, as that agent knows it."""
        return self._engine.describe(self._seats[agent])

    def render(self) -> str | None:
        """The position as a spectator knows it."""
        return self._show(None)

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self, seed: int | None) -> None:
        self._engine.reset(seed_text(seed))
        self.agents = self.possible_agents[:]

    def _take(self, actions: list[tuple[int, int]]) -> None:
        if not self.agents:
            raise RuntimeError("No match is under way. Call reset().")
        self._engine.step(actions)
        if self.render_mode == "human":
            self.render()

    def _rewards(self) -> dict[str, float]:
        return {agent: self._engine.reward(seat) for agent, seat in self._seats.items()}

    def _infos(self) -> Infos:
        return {agent: self._info(seat) for agent, seat in self._seats.items()}


class Env(_Table, pettingzoo.AECEnv[str, Observation, int | None]):
    """One game, in which the agents act one at a time."""

    _is_parallel = False

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._deal(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = self._infos()
        self._select()

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise RuntimeError("No match is under way. Call reset().")
        agent = self.agent_selection
        if self.terminations[agent]:
            return self._was_dead_step(action)
        if action is None:
            raise ValueError(f"{agent} is still playing, and needs an action.")
        self._take([(self._seats[agent], action)])
        self.infos[agent] = self._info(self._seats[agent])
        return self._select()

    def _select(self) -> None:
        if acting := self._engine.acting:
            self.agent_selection = self._names[acting[0]]
        else:
            self.agent_selection = self.agents[0]
            self.rewards = self._rewards()
            self._cumulative_rewards = self._rewards()
            self.terminations = dict.fromkeys(self.agents, True)


class ParallelEnv(_Table, pettingzoo.ParallelEnv[str, Observation, int]):
    """One game, in which all who can act choose at once. The others' masks hold only `wait`."""

    _is_parallel = True

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        self._deal(seed)
        return {agent: self.observe(agent) for agent in self.agents}, self._infos()

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        acting = {seat: self._names[seat] for seat in self._engine.acting}
        if missing := [agent for agent in acting.values() if agent not in actions]:
            raise ValueError(f"An action is needed for {', '.join(missing)}.")
        self._take([(seat, actions[agent]) for seat, agent in acting.items()])
        agents, is_over = self.agents, not self._engine.acting
        if is_over:
            self.agents = []
        observations = {agent: self.observe(agent) for agent in agents}
        ended = dict.fromkeys(agents, is_over)
        return observations, self._rewards(), ended, dict.fromkeys(agents, False), self._infos()
