"""The least work that levels a surplus of floats, by an engine that takes whole numbers.

The surplus is scaled up and rounded, and the engine finds a cheapest flow for that. If rounding may
have changed the cost too much, the bulk of that flow is kept: rounding misplaces only so many units,
so some cheapest flow of the true surplus is within that many of it on every edge. What is left is far
smaller, and is scaled up and solved in its turn.
"""

import math
from time import monotonic
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import budget
from ._plan import table

CAPACITY = 1_999_999_999
# Scaled amounts stay under 2 to this power, which leaves each pixel room for what passes through.
_AMOUNT_BITS = 29
# Half of the promised relative error. The floats' own errors are far below the other half.
_TOLERANCE = 5e-7


class Mover:
    """Finds cheapest flows, all within one budget."""

    def __init__(self, time: float | None, memory: int | None, threads: int | None) -> None:
        budget(time, memory, threads)  # Bad limits raise now, though nothing may need solving.
        self._deadline = None if time is None else monotonic() + min(time, 1e300)
        self._memory = memory
        self._threads = threads

    def solve(self, start: NDArray[Any], goal: NDArray[Any]) -> _core.Report:
        amounts = (image.astype(np.uint32).tobytes() for image in (start, goal))
        lock = _core.heaps((1, 1, *start.shape)[-3:], CAPACITY, *amounts)
        time = None if self._deadline is None else max(0, self._deadline - monotonic())
        return lock.solve(budget(time, self._memory, self._threads))


def line_distance(a: NDArray[Any], b: NDArray[Any], total: int) -> int:
    """On a line, what crosses each gap is the surplus before it. Both sum to `total`."""
    crossing = np.subtract(a, b, dtype=np.int64, casting="unsafe")
    np.abs(np.cumsum(crossing, out=crossing), out=crossing)
    run = (1 << 62) // max(total, 1)
    return sum(int(crossing[first : first + run].sum()) for first in range(0, len(a), run))


def float_distance(surplus: NDArray[np.float64], mover: Mover) -> float:
    """`surplus` sums to 0 but for rounding, and is negative where a pixel lacks something."""
    if surplus.ndim == 1:
        return float(np.abs(np.cumsum(surplus, out=surplus), out=surplus)[:-1].sum())
    # The surplus and the cost that is settled are in units of 2 ** -exponent.
    exponent = 0
    settled = 0.0
    while surplus.min() < 0 < surplus.max():
        shift = _AMOUNT_BITS - math.frexp(np.abs(surplus).max())[1]
        surplus = _balanced(np.ldexp(surplus, shift))
        exponent += shift
        settled = math.ldexp(settled, shift)
        amounts = _rounded(surplus)
        report = mover.solve(np.maximum(amounts, 0), np.maximum(-amounts, 0))
        if report.status != "solved" or report.plan is None:
            raise _core.GaveUp(report.reason)
        cost = report.lower_bound
        error = surplus - amounts
        if _most_work(error) <= _TOLERANCE * (settled + cost):
            return math.ldexp(settled + cost, -exponent)
        sources, targets, loads = _loads(report.plan, surplus.size)
        unsure = np.minimum(loads, math.ceil(np.abs(error).sum() / 2))
        settled += cost - float(unsure.sum())
        sent, received = (np.bincount(ends, unsure, error.size) for ends in (sources, targets))
        surplus = error + (sent - received).reshape(error.shape)
    return math.ldexp(settled, -exponent)


def _balanced(surplus: NDArray[np.float64]) -> NDArray[np.float64]:
    """With what is lacking scaled to what is spare."""
    spare, lacking = np.maximum(surplus, 0), np.maximum(-surplus, 0)
    spare_sum, lacking_sum = spare.sum(), lacking.sum()
    least = min(spare_sum, lacking_sum)
    if least == 0:
        return np.zeros_like(surplus)
    balanced: NDArray[np.float64] = spare * (least / spare_sum) - lacking * (least / lacking_sum)
    return balanced


def _snake(shape: tuple[int, ...]) -> NDArray[np.int64]:
    """All the pixels, by their places in reading order, each a neighbour of the last."""
    path = np.arange(shape[-1])
    for side in reversed(shape[:-1]):
        lines = np.arange(side)[:, None] * len(path) + path
        lines[1::2] = lines[1::2, ::-1].copy()
        path = lines.ravel()
    return path


def _rounded(surplus: NDArray[np.float64]) -> NDArray[np.int64]:
    """Whole numbers that sum to 0. Each pixel hands what it rounds off to the next."""
    nearest = np.rint(surplus)
    path = _snake(surplus.shape)
    carried = np.rint((surplus - nearest).ravel()[path].cumsum())
    amounts: NDArray[np.int64] = nearest.astype(np.int64, order="C")
    amounts.ravel()[path] += np.diff(carried, prepend=0).astype(np.int64)
    amounts.flat[np.abs(amounts).argmax()] -= amounts.sum()
    return amounts


def _most_work(error: NDArray[np.float64]) -> float:
    """Levelling `error` takes no more: along one path through all pixels, or across the image."""
    along_path = np.abs(error.ravel()[_snake(error.shape)].cumsum()).sum()
    across = np.abs(error).sum() / 2 * sum(error.shape)
    return float(min(along_path, across))


def _loads(plan: _core.Plan, cells: int) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """The two ends of each edge that a plan uses, and how much goes along it in all."""
    sources, targets, times = table(plan).T
    edges, edge_of_step = np.unique(sources * cells + targets, return_inverse=True)
    return edges // cells, edges % cells, np.bincount(edge_of_step, times, len(edges))
