"""Many matches at once, as NumPy arrays."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from garnet_games._engine import Batch
from garnet_games._state import Copyable
from garnet_games._terms import Bots, Option, check_counts, seed_text, terms


class Frame(NamedTuple):
    """A row for each match. One that has `ended` has already started again, and shows its new position."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    seats: NDArray[np.int64]
    """The seat that is to act, whose observation and mask the row has."""
    rewards: NDArray[np.float32]
    """A column for each seat. All zeros unless the match has ended."""
    ended: NDArray[np.bool_]


class BatchEnv(Copyable):
    """`size` matches of one game. It releases the GIL, so batches on several threads run side by side."""

    def __init__(
        self,
        game: str,
        size: int,
        *,
        variant: str | None = None,
        seats: int | None = None,
        bots: Bots | None = None,
        laps: int | None = None,
        **options: Option,
    ) -> None:
        check_counts(size=size)
        self._engine = Batch(terms(game, variant, seats, laps, options).with_bots(dict(bots or {})), size)
        first = self._engine.row(0)
        self.size = size
        self.observation_size = first.width
        self.action_names = first.action_names

    def reset(self, seed: int | None = None) -> Frame:
        return self._frame(*self._engine.reset(seed_text(seed)))

    def step(self, actions: ArrayLike) -> Frame:
        """Takes one action in each match. The arrays that it gives are new, and yours to keep."""
        whole = np.asarray(actions)
        if whole.ndim != 1 or whole.dtype.kind not in "iu":
            raise ValueError(f"Give a row of {self.size} whole numbers.")
        return self._frame(*self._engine.step(whole.astype(np.int64, copy=False)))

    def sample(self) -> NDArray[np.int64]:
        """A random legal action for each match."""
        return self._engine.sample()

    def script(self, row: int) -> str:
        """One match so far, secrets included, for `garnet referee`."""
        return self._engine.row(row).script()

    def _frame(self, *arrays: NDArray[Any]) -> Frame:
        observations, masks, seats, rewards, ended = arrays
        rows = (self.size, -1)
        return Frame(observations.reshape(rows), masks.reshape(rows), seats, rewards.reshape(rows), ended)
