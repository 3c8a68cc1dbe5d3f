"""The arguments that every environment takes."""

import secrets
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Literal, TypeAlias

from garnet_games._engine import Terms

Bot: TypeAlias = Literal["random", "casual", "genius"]
Bots: TypeAlias = Mapping[int, Bot]
Option: TypeAlias = str | int | bool | Sequence[str | int] | PathLike[str]


def terms(
    game: str,
    variant: str | None,
    seats: int | None,
    laps: int | None,
    options: Mapping[str, Option],
    *,
    is_numbered: bool = True,
) -> Terms:
    """Until it is given a seed, an environment has one from the system."""
    check_counts(seats=seats, laps=laps)
    written = {key.replace("_", "-"): _written(value) for key, value in options.items()}
    return Terms(game, variant, seats, written, laps, is_numbered, secrets.token_hex(32))


def check_counts(**counts: int | None) -> None:
    """The engine has its own limits, but cannot be handed a number outside these."""
    for name, count in counts.items():
        if count is not None and not 0 <= count < 2**32:
            raise ValueError(f"{name} cannot be {count}.")


def _written(value: Option) -> str:
    """As a script's header would have it. A path stands for its file's text."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, PathLike):
        return Path(value).read_text(encoding="utf-8-sig")
    if isinstance(value, Sequence) and not isinstance(value, str):
        return ", ".join(map(str, value))
    return str(value)


def seed_text(seed: int | None) -> str | None:
    return None if seed is None else str(seed)
