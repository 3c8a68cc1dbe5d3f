"""What can be played."""

import json
from functools import cache
from typing import Any

from garnet_games import _engine


@cache
def _listings() -> dict[str, Any]:
    return {listing["id"]: listing for listing in json.loads(_engine.listings())}


def games() -> list[str]:
    """The ids of the games."""
    return [name for name, listing in _listings().items() if listing["stakes"] != "season"]


def seasons() -> list[str]:
    """The ids of the seasons, which only the text environment plays."""
    return [name for name, listing in _listings().items() if listing["stakes"] == "season"]


def variants(game: str) -> list[str]:
    """A game's variants. The first is the default."""
    if game not in _listings():
        raise ValueError(f"There is no game {game!r}.")
    return [variant["id"] for variant in _listings()[game]["variants"]]


def rules(game: str) -> str:
    """The rule page in Markdown, with the game's moves and options."""
    return _engine.rules(game)
