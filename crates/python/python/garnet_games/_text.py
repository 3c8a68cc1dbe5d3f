"""Games and seasons in words, in the manner of TextArena."""

import json
from collections.abc import Sequence
from typing import Any

from garnet_games._engine import Text
from garnet_games._state import Copyable
from garnet_games._terms import Bots, Option, check_counts, seed_text, terms


class TextEnv(Copyable):
    """Players are numbered by seat, and go by the names in `names`."""

    def __init__(
        self,
        game: str,
        *,
        variant: str | None = None,
        seats: int | None = None,
        bots: Bots | None = None,
        laps: int | None = None,
        retries: int | None = None,
        prompt_limit: int | None = None,
        **options: Option,
    ) -> None:
        check_counts(retries=retries, prompt_limit=prompt_limit)
        table = terms(game, variant, seats, laps, options, is_numbered=False).with_bots(dict(bots or {}))
        self._engine = Text(table, retries, prompt_limit)
        self.names = table.names

    def reset(self, seed: int | None = None) -> None:
        self._engine.reset(seed_text(seed))

    @property
    def done(self) -> bool:
        return self._engine.asked is None

    def turn(self) -> dict[str, Any]:
        """What an arena sends a program: the news, the scene with its legal moves, and the prompt."""
        self._asked()
        turn: dict[str, Any] = json.loads(self._engine.turn())
        return turn

    def get_observation(self) -> tuple[int, str]:
        """The player who is to reply, and their whole prompt: rules, notes, story, position and moves."""
        player, prompt = self._asked(), self.turn()["prompt"]
        return player, f"{prompt['system']}\n\n{prompt['user']}"

    def step(
        self,
        action: str | None = None,
        *,
        say: str | None = None,
        to: str | Sequence[str] = (),
        notes: str | None = None,
    ) -> tuple[bool, dict[str, Any]]:
        """Takes a move, or a model's whole reply. Gives whether the match is over, and any `refusal`."""
        self._asked()
        refusal = self._engine.answer(action, say, [to] if isinstance(to, str) else list(to), notes)
        return self.done, {"refusal": refusal}

    def close(self) -> tuple[dict[int, float], dict[int, dict[str, Any]]]:
        """Each player's reward, and their name, place, garnets and conduct."""
        results = dict(enumerate(json.loads(self._engine.results())))
        return {player: result.pop("reward") for player, result in results.items()}, results

    def script(self) -> str:
        """The match so far, secrets included, for `garnet referee`."""
        return self._engine.script()

    def _asked(self) -> int:
        player = self._engine.asked
        if player is None:
            raise RuntimeError("The match is over. Call reset().")
        return player
