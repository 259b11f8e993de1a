"""A plan as steps, and as the paths of its tokens."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import budget, whole
from ._question import Question

# A longer plan would take over 150 MB to list. Only the fast engines prove one, and they find it
# again in about the time that listing takes.
_MOST_PICKLED_STEPS = 1 << 23
_ANY_MEMORY = 1 << 62


class Step(NamedTuple):
    """A run of one move. `times` is negative if it is made backward."""

    move: str
    cells: tuple[int, ...] = ()
    times: int = 1
    piece: str | None = None
    direction: str | None = None
    symbol: str | None = None
    match: int | None = None
    """Which it is, from 1, where all the rest fits several moves."""

    def __repr__(self) -> str:
        given = (f"{key}={it!r}" for key, it in self._asdict().items() if it not in (None, ()))
        return f"Step({', '.join(given)})"


def steps_of(native: Iterable[tuple[Any, ...]]) -> Iterator[Step]:
    return (Step(move, tuple(cells), *rest) for move, cells, *rest in native)


def as_text(plan: Iterable[Step | tuple[Any, ...]] | str) -> str:
    """A plan in a form that the native part reads."""
    if isinstance(plan, str):
        return plan
    entries = []
    for step in (Step(*fields) for fields in plan):
        entry = {key: it for key, it in step._asdict().items() if it is not None and key != "cells"}
        entry["times"] = whole("times", step.times, least=-(1 << 63))
        if len(step.cells):
            entry["cells"] = [whole("a cell", cell) + 1 for cell in step.cells]
        entries.append(json.dumps(entry))
    return "[" + ",\n".join(entries) + "]"


def table(plan: _core.Plan) -> NDArray[np.int64]:
    """A row for each step: its first two cells, or -1, and its times."""
    return np.frombuffer(plan.table(), np.int64).reshape(-1, 3)


class Plan(Sequence[Step]):
    """Steps that are made as they are iterated over, in constant memory. An index holds them all.

    `np.asarray(plan)` has a row for each: its first two cells, or -1, and its times.
    """

    def __init__(
        self, question: Question, native: _core.Plan, steps: int, proved_by: str | None
    ) -> None:
        self._question = question
        self._native = native
        self._count = steps
        self._proved_by = proved_by
        self._packed: bytes | None = None
        self._version = _core.VERSION

    def __getstate__(self) -> dict[str, Any]:
        state = {key: it for key, it in vars(self).items() if key not in ("_native", "_steps")}
        is_found_again = self._proved_by is not None and self._count > _MOST_PICKLED_STEPS
        if self._packed is None and not is_found_again:
            state["_packed"] = self._native.pack()
        return state

    @cached_property
    def _native(self) -> _core.Plan:
        """A plan that was pickled makes it here, when it is first used."""
        if self._version != _core.VERSION:
            raise ValueError(f"only fewest {self._version}, which pickled this plan, can read it")
        if self._packed is not None:
            return _core.Plan.unpack(self._question.lock, self._packed)
        report = self._question.lock.solve(budget(None, _ANY_MEMORY, None, self._proved_by))
        if report.plan is None or report.status != "solved":
            raise _core.GaveUp(report.reason)
        return report.plan

    def __iter__(self) -> Iterator[Step]:
        steps = self._native.steps()
        while batch := steps.batch():
            yield from steps_of(batch)

    @cached_property
    def _steps(self) -> list[Step]:
        return list(iter(self))

    def __len__(self) -> int:
        # A run of slides that bends is one step of the count, but several of the plan.
        return len(self._steps) if self._native.bends else self._count

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        return self._steps[index]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return table(self._native).astype(dtype or np.int64)

    def __repr__(self) -> str:
        return repr(self._steps) if len(self) <= 20 else f"<Plan of {len(self)} steps>"


class Paths(Sequence[NDArray[np.int64]]):
    """For each token that moves, the cells that it passes, first to last.

    Made in order, each crosses only empty cells. Path i is `cells[offsets[i] : offsets[i + 1]]`,
    and `divmod(path, columns)` gives its rows and columns.
    """

    def __init__(self, plan: _core.Plan) -> None:
        cells, offsets = plan.paths()
        self.cells: NDArray[np.int64] = np.frombuffer(cells, np.int64)
        self.offsets: NDArray[np.int64] = np.frombuffer(offsets, np.int64)

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __iter__(self) -> Iterator[NDArray[np.int64]]:
        offsets = self.offsets.tolist()
        return map(self.cells.__getitem__, map(slice, offsets, offsets[1:]))

    @overload
    def __getitem__(self, index: int) -> NDArray[np.int64]: ...
    @overload
    def __getitem__(self, index: slice) -> list[NDArray[np.int64]]: ...
    def __getitem__(self, index: int | slice) -> NDArray[np.int64] | list[NDArray[np.int64]]:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self[each] for each in at]
        return self.cells[self.offsets[at] : self.offsets[at + 1]]

    def __repr__(self) -> str:
        return f"<{len(self)} paths>"
