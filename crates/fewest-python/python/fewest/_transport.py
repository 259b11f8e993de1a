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
        rows, columns = start.shape
        amounts = (image.astype(np.uint32).tobytes() for image in (start, goal))
        lock = _core.heaps((rows, columns), CAPACITY, *amounts)
        time = None if self._deadline is None else max(0, self._deadline - monotonic())
        return lock.solve(budget(time, self._memory, self._threads))


def float_distance(surplus: NDArray[np.float64], mover: Mover) -> float:
    """`surplus` sums to 0 but for rounding, and is negative where a pixel lacks something."""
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


def _snaked(image: NDArray[Any]) -> NDArray[Any]:
    """With every other row reversed, so that reading order goes from neighbour to neighbour."""
    snaked = image.copy()
    snaked[1::2] = image[1::2, ::-1]
    return snaked


def _rounded(surplus: NDArray[np.float64]) -> NDArray[np.int64]:
    """Whole numbers that sum to 0. Each pixel hands what it rounds off to the next."""
    nearest = np.rint(surplus)
    carried = np.rint(_snaked(surplus - nearest).cumsum())
    added = _snaked(np.diff(carried, prepend=0).reshape(surplus.shape))
    amounts: NDArray[np.int64] = (nearest + added).astype(np.int64)
    amounts.flat[np.abs(amounts).argmax()] -= amounts.sum()
    return amounts


def _most_work(error: NDArray[np.float64]) -> float:
    """Levelling `error` takes no more: along one path through all pixels, or across the image."""
    along_path = np.abs(_snaked(error).cumsum()).sum()
    across = np.abs(error).sum() / 2 * sum(error.shape)
    return float(min(along_path, across))


def _loads(plan: _core.Plan, cells: int) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """The two ends of each edge that a plan uses, and how much goes along it in all."""
    sources, targets, times = table(plan).T
    edges, edge_of_step = np.unique(sources * cells + targets, return_inverse=True)
    return edges // cells, edges % cells, np.bincount(edge_of_step, times, len(edges))
