"""The distance between two images."""

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arguments import budget, grid
from ._report import Report

_CAPACITY = 1_999_999_999


def earth_movers_distance(
    a: ArrayLike,
    b: ArrayLike,
    *,
    time: float | None = None,
    memory: int | None = None,
    threads: int | None = None,
) -> int:
    """The least work that turns `a` into `b`, where moving a unit to the next pixel costs 1.

    That is the Wasserstein-1 distance under the L1 metric, times the images' sum. They hold whole
    numbers, in one or two dimensions. `solve("heaps", a, b)` gives the moves too. If the time or the
    memory runs out, it raises `GaveUp`.
    """
    limits, first, second = budget(time, memory, threads), grid("a", a), grid("b", b)
    if first.shape != second.shape:
        raise ValueError(f"a has the shape {np.shape(a)}, and b {np.shape(b)}")
    for name, given, image in ("a", a, first), ("b", b, second):
        if np.ma.is_masked(given):
            raise ValueError(f"{name} has masked pixels; for walls, use solve('heaps', walls=...)")
        if image.min() < 0:
            raise ValueError(
                f"{name} holds {image.min()}; add one number to both, until none is negative"
            )
        if int(image.max()) > _CAPACITY:
            raise ValueError(
                f"{name} holds {image.max()}, over the limit of {_CAPACITY}; scale both down"
            )
    has, needs = (int(image.sum(dtype=np.int64)) for image in (first, second))
    if has != needs:
        raise ValueError(
            f"a sums to {has} and b to {needs}, but moving earth keeps the sum; scale them to one sum, "
            "round, and add what is then missing to the largest pixel"
        )
    start, goal = (image.astype(np.uint32).tobytes() for image in (first, second))
    rows, columns = first.shape
    report = Report(_core.heaps((rows, columns), _CAPACITY, start, goal).solve(limits))
    if report.status != "solved" or report.cost is None:
        raise _core.GaveUp(f"{report.reason}; the distance is at least {report.lower_bound}")
    return report.cost
