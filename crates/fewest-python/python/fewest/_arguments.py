"""Checks what callers pass, and packs it for the native part."""

import operator
import os
from dataclasses import dataclass
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core


@dataclass(frozen=True)
class Level:
    """One level of a pack. It serves as a start."""

    title: str
    start: str
    line: int
    """Its first line in the pack, from 1."""
    error: str | None = None
    """Why it could not be read."""

    def __str__(self) -> str:
        return self.start

    def named(self, cause: str | None) -> str:
        title = f" {self.title!r}" if self.title else ""
        return f"the level{title} at line {self.line}: {cause}"


State: TypeAlias = str | Level | ArrayLike
Packed: TypeAlias = str | tuple[int, int, bytes]

MOST_CELLS = 1 << 24
_UNLIMITED = _core.Budget(None, None, None, None, False, None)


def whole(name: str, value: Any, least: int = 0, bits: int = 63) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}") from None
    if not least <= number < 1 << bits:
        raise ValueError(f"{name} must be from {least} to 2**{bits} - 1, not {number}")
    return number


def budget(
    time: float | None,
    memory: int | None,
    threads: int | None,
    engine: str | None = None,
    quick: bool = False,
    max_cost: int | None = None,
) -> _core.Budget:
    if (time, memory, threads, engine, max_cost, quick) == (None, None, None, None, None, False):
        return _UNLIMITED
    if time is not None:
        if not isinstance(time, Real):
            raise TypeError(f"time must be a number of seconds, not {type(time).__name__}")
        if not time >= 0:
            raise ValueError(f"time must be 0 seconds or more, not {time}")
    return _core.Budget(
        None if time is None else min(time, 1e300),
        None if memory is None else whole("memory", memory),
        None if threads is None else whole("threads", threads, least=1),
        engine,
        bool(quick),
        None if max_cost is None else whole("max_cost", max_cost, bits=128),
    )


def read_file(path: str | os.PathLike[str], most_bytes: int) -> tuple[str, bytes]:
    """A name for errors, and the contents. A pipe tells its size only as it is read."""
    name = os.fsencode(path).decode(errors="replace")
    with open(path, "rb") as file:
        is_large = os.fstat(file.fileno()).st_size > most_bytes
        if is_large or len(contents := file.read(most_bytes + 1)) > most_bytes:
            raise ValueError(f"{name}: the file is over the limit of {most_bytes >> 20} MiB")
    return name, contents


def numbers(name: str, cells: ArrayLike, dimensions: int) -> NDArray[Any]:
    """Numbers or booleans, in at most so many dimensions. A view, where that can be."""
    array = np.asarray(cells)
    if array.size == 0:
        raise ValueError(f"{name} has no cells")
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold real numbers or booleans, not {array.dtype}")
    if not 1 <= array.ndim <= dimensions:
        advice = "; take one channel of a colour image" if array.ndim == 3 else ""
        allowed = "1 or 2" if dimensions == 2 else f"1 to {dimensions}"
        raise ValueError(f"{name} must have {allowed} dimensions, not {array.ndim}{advice}")
    if array.size > MOST_CELLS:
        raise ValueError(f"{name} has {array.size} cells, over the limit of {MOST_CELLS}")
    return array


def _whole_grid(name: str, cells: ArrayLike) -> NDArray[Any]:
    """Floats are numpy's default, so they will do where they are whole."""
    array = np.atleast_2d(numbers(name, cells, 2))
    if array.dtype.kind != "f":
        return array
    array = np.where(np.atleast_2d(np.ma.getmask(cells)), 0, array)
    if (is_bad := ~np.isfinite(array) | (array != np.floor(array))).any():
        raise TypeError(
            f"{name} holds {array[is_bad][0]}, but a cell of a lock shows a whole number; for a board, "
            "compare with a threshold, and for amounts, earth_movers_distance takes floats"
        )
    return array


def state(name: str, given: State | None, walls: ArrayLike | None = None) -> Packed | None:
    """A masked cell becomes `?`."""
    if isinstance(given, Level):
        if given.error is not None:
            raise ValueError(given.named(given.error))
        given = given.start
    if given is None or isinstance(given, str):
        if walls is not None and name == "start":
            raise TypeError("walls go with a start that is an array; in text, a wall is '#'")
        return given
    array = _whole_grid(name, given)
    least, most = int(array.min()), int(array.max())
    if max(-least, most) > 10**18:
        raise ValueError(f"{name} holds a number of over 18 digits")
    width = 1 if -100 < least and most < 100 else 8
    cells, wall = array.astype(f"i{width}"), -(1 << (8 * width - 1))
    if isinstance(given, np.ma.MaskedArray):
        cells[np.ma.getmaskarray(given).reshape(cells.shape)] = wall + 1
    if walls is not None:
        mask = _whole_grid("walls", walls)
        if mask.shape != cells.shape:
            raise ValueError(f"walls has the shape {mask.shape}, and {name} {cells.shape}")
        cells[mask != 0] = wall
    return cells.shape[1], width, cells.tobytes()
