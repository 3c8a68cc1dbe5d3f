"""Copying and pickling."""

import copy
import copyreg
from collections.abc import Callable
from typing import Any, Self

from gymnasium import Space

from garnet_games import _engine

_ENGINES = (_engine.Numeric, _engine.Batch, _engine.Text)


def _load(kind: str, saved: str) -> object:
    """Pickles name this function, so it must stay where it is."""
    return getattr(_engine, kind).load(saved)


def _reduce(engine: Any) -> tuple[Callable[[str, str], object], tuple[str, str]]:
    return _load, (type(engine).__name__, engine.save())


for _kind in _ENGINES:
    copyreg.pickle(_kind, _reduce)


class Copyable:
    """An environment whose copies go their own way."""

    def copy(self) -> Self:
        """The same match at the same point, secrets included. The two share their spaces."""
        twin = object.__new__(type(self))
        twin.__dict__.update({name: _copied(value) for name, value in vars(self).items()})
        return twin

    def __copy__(self) -> Self:
        return self.copy()


def _copied(value: Any) -> Any:
    if isinstance(value, _ENGINES):
        return value.copy()
    if isinstance(value, Space):
        return value
    if isinstance(value, dict):
        return {key: _copied(each) for key, each in value.items()}
    return copy.copy(value) if isinstance(value, list | str | float | int | None) else copy.deepcopy(value)
