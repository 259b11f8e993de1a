"""Lock files, and Python's values as their keys."""

import json
import os
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arguments import State, state
from ._plan import Step, as_text, steps_of
from ._question import File, Needs, Question

_BUILT_INS = {name: File.built_in(name) for name in _core.built_ins()}


class Lock:
    """A puzzle's rules: a built-in lock's name or a lock file's path, and keys that override it.

    A key is as in a lock file, but the cells in `edges`, `fences` and a `move` count from 0.

    >>> ring = Lock("board", join_ends=True)
    >>> star = Lock(rules=["swap"], edges=[(0, 1), (0, 2), (0, 3)])
    """

    def __init__(self, base: "LockLike | None" = None, /, **keys: Any) -> None:
        self._file: File = _with(File.parse("") if base is None else _file(base), keys)

    @classmethod
    def parse(cls, toml: str) -> "Lock":
        """Reads the text of a lock file."""
        lock = cls()
        lock._file = File.parse(toml)
        return lock

    def moves(self, state: State | None = None) -> list[Step]:
        """Every legal move in a state, which by default is the lock's start."""
        return list(steps_of(ask(self, {}, state, None, needs="start").lock.legal_steps()))

    def apply(self, state: State | None, move: Step | tuple[Any, ...] | str) -> str:
        """The state after a move, or after a plan in text. An illegal one raises ValueError."""
        lock = ask(self, {}, state, None, needs="start").lock
        _, step, reason, last = lock.verify(as_text(move if isinstance(move, str) else [move]))
        if step is not None:
            raise ValueError(f"the move is illegal: {reason}")
        return last


LockLike: TypeAlias = str | os.PathLike[str] | Lock


def ask(
    lock: LockLike,
    keys: Mapping[str, Any],
    start: State | None,
    goal: State | None,
    walls: ArrayLike | None = None,
    needs: Needs = "both",
    like: Question | None = None,
) -> Question:
    states = state("start", start, walls), state("goal", goal, walls)
    return Question(_with(_file(lock), keys), states, needs, like)


def _file(lock: LockLike) -> File:
    if isinstance(lock, Lock):
        return lock._file
    if not isinstance(lock, (str, os.PathLike)):
        raise TypeError(f"a lock is a name, a path or a Lock, not {type(lock).__name__}")
    if isinstance(lock, str):
        if lock in _BUILT_INS:
            return _BUILT_INS[lock]
        if "\n" in lock or "=" in lock and not os.path.exists(lock):
            return File.parse(lock)
        if lock.isidentifier() and not os.path.exists(lock):
            return File.built_in(lock)
    return File.open(lock)


def _with(file: File, keys: Mapping[str, Any]) -> File:
    settings = {}
    for key, value in keys.items():
        if key == "edges":
            value = [[*_from_one(ends[:2]), *ends[2:]] for ends in map(list, value)]
        elif key == "fences":
            value = [[it if isinstance(it, str) else _from_one(it) for it in two] for two in value]
        elif key == "move":
            value = [
                {k: _from_one(v) if k in ("from", "cycles") else v for k, v in dict(move).items()}
                for move in value
            ]
        settings[key] = f"{_toml(key)} = {_toml(value)}"
    return file.override(settings)


def _from_one(cells: Any) -> Any:
    if isinstance(cells, Integral):
        if cells < 0:
            raise ValueError(f"cells count from 0, so there is no cell {cells}")
        return int(cells) + 1
    if isinstance(cells, Iterable) and not isinstance(cells, str):
        return [_from_one(cell) for cell in cells]
    raise TypeError(f"a cell is a whole number, not {type(cells).__name__}")


def _toml(value: Any) -> str:
    if isinstance(value, (np.ndarray, np.generic)):
        value = value.tolist()
    if isinstance(value, (str, int)):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_toml(k)} = {_toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, Iterable):
        return "[" + ", ".join(map(_toml, value)) + "]"
    raise TypeError(f"a lock holds text, whole numbers and lists, not {type(value).__name__}")
