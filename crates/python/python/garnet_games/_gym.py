"""One agent against Garnet's bots."""

from typing import Any, SupportsInt

import gymnasium
import numpy as np
from numpy.typing import NDArray

from garnet_games._engine import Numeric
from garnet_games._numeric import RENDER_MODES, OneMatch, numbers
from garnet_games._terms import Bot, Option, terms

# A match can end before the agent has a move. After this many in a row, it never will have.
_PATIENCE = 1000


class GymEnv(OneMatch, gymnasium.Env[NDArray[np.float32], np.int64]):
    """The mask is in `info["action_mask"]`, and also comes from `action_masks()`."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        *,
        opponent: Bot = "casual",
        seat: int | None = None,
        variant: str | None = None,
        seats: int | None = None,
        laps: int | None = None,
        render_mode: str | None = None,
        **options: Option,
    ) -> None:
        """Without a `seat`, the agent draws a competitor's for each match."""
        table = terms(game, variant, seats, laps, options)
        everyone = range(len(table.names))
        if seat is not None and seat not in everyone:
            raise ValueError(f"There is no seat {seat}. The last is {everyone[-1]}.")
        self._engines = {
            own: Numeric(table.with_bots({other: opponent for other in everyone if other != own}), False)
            for own in (range(table.competitors) if seat is None else [seat])
        }
        self.seat = min(self._engines)
        self._set_render_mode(render_mode)
        self.observation_space = numbers(self._engine)
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))

    @property
    def _engine(self) -> Numeric:  # type: ignore[override]
        return self._engines[self.seat]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(_PATIENCE):
            self.seat = int(self.np_random.choice(list(self._engines)))
            self._engine.reset(self.np_random.bytes(32).hex())
            if self._engine.acting:
                return self._observe()
        raise ValueError("The agent never has a move in this seat.")

    def step(self, action: SupportsInt) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        if not self._engine.acting:
            raise RuntimeError("The match is over. Call reset().")
        self._engine.step([(self.seat, int(action))])
        if self.render_mode == "human":
            self.render()
        observation, info = self._observe()
        return observation, self._engine.reward(self.seat), not self._engine.acting, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._engine.observe(self.seat)[1].astype(np.bool_)

    def render(self) -> Any:
        """The position in words, as the agent knows it."""
        return self._show(self.seat)

    def _observe(self) -> tuple[NDArray[np.float32], dict[str, Any]]:
        observation, mask = self._engine.observe(self.seat)
        return observation, {"action_mask": mask, "seat": self.seat, **self._info(self.seat)}
