"""Native lock files and locks, kept with what they were made from. A pickle holds only that."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from . import _core
from ._arguments import Packed, read_file

_MOST_FILE_BYTES = 64 << 20


class File:
    """A lock file's keys, as `make(*arguments)` gives them."""

    def __init__(self, make: Callable[..., _core.File], *arguments: Any) -> None:
        self._recipe = (make, *arguments)
        self.native = make(*arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return File, self._recipe

    @staticmethod
    def built_in(name: str) -> "File":
        return File(_built_in, name)

    @staticmethod
    def parse(toml: str) -> "File":
        return File(_parsed, toml)

    @staticmethod
    def open(path: str | os.PathLike[str]) -> "File":
        """Keeps the bytes, since the file may change or go."""
        return File(_decoded, *read_file(path, _MOST_FILE_BYTES))

    def override(self, settings: dict[str, str]) -> "File":
        """`settings` has a line of TOML for each key."""
        return File(_overridden, self, settings) if settings else self


# Pickle finds a function by its module and name, which a native method lacks.
def _built_in(name: str) -> _core.File:
    return _core.File.built_in(name)


def _parsed(toml: str) -> _core.File:
    return _core.File.parse(toml)


def _decoded(name: str, contents: bytes) -> _core.File:
    return _core.File.decode(name, contents)


def _overridden(file: File, settings: dict[str, str]) -> _core.File:
    native = file.native
    for key, toml in settings.items():
        native = native.set(key, toml)
    return native


Needs = Literal["both", "start", "goal", "model"]


@dataclass
class Question:
    """A lock file with its start and goal. Its lock is built when it is first used."""

    file: File
    states: tuple[Packed | None, Packed | None]
    needs: Needs
    like: "Question | None"
    """One that differs only in its start, and whose puzzle this one shares."""
    _lock: _core.Lock | None = None

    # Before Python 3.12, a `cached_property` would let only one thread at a time build a lock.
    @property
    def lock(self) -> _core.Lock:
        if self._lock is None:
            like = self.like.lock if self.like else None
            self._lock = self.file.native.build(self.states, self.needs, like)
        return self._lock

    def __reduce__(self) -> tuple[Any, ...]:
        return Question, (self.file, self.states, self.needs, self.like)
