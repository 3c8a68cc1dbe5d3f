"""What the numeric environments of one match have in common."""

from typing import Any

import numpy as np
from gymnasium import spaces

from garnet_games._engine import Numeric
from garnet_games._state import Copyable

RENDER_MODES = ["ansi", "human"]


def numbers(engine: Numeric) -> spaces.Space[Any]:
    """Flags are 0 or 1, and amounts are themselves, with no bound but their type's."""
    return spaces.Box(-(2.0**31), 2.0**31, (engine.width,), np.float32)


class OneMatch(Copyable):
    _engine: Numeric
    render_mode: str | None

    def _set_render_mode(self, mode: str | None) -> None:
        if mode is not None and mode not in RENDER_MODES:
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {mode!r}.")
        self.render_mode = mode

    @property
    def action_names(self) -> list[str]:
        """What each action means."""
        return self._engine.action_names

    def script(self) -> str:
        """The match so far, secrets included, for `garnet referee`."""
        return self._engine.script()

    def _info(self, seat: int) -> dict[str, Any]:
        return {"faults": self._engine.faults(seat)}

    def _show(self, seat: int | None) -> str | None:
        if self.render_mode == "human":
            print(self._engine.describe(seat), end="\n\n")
        return self._engine.describe(seat) if self.render_mode == "ansi" else None
