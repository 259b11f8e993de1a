"""The distance between two histograms, images or volumes, and between each two of many."""

import math
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import numbers, whole
from ._core import GaveUp
from ._transport import CAPACITY, Mover, float_distance, line_distance

# Sums that are so close, relatively, are one sum: it covers images that were once float32.
_ROUNDING = 2e-6
# The brightest pixel is brought to about this power of two. Then no sum or distance overflows, and
# faint pixels keep their digits.
_TOP_EXPONENT = 960
# With two sides this long, a last axis of 3 or 4 is far likelier to be colours than depth.
_PICTURE_SIDE = 16


def earth_movers_distance(
    a: ArrayLike,
    b: ArrayLike,
    *,
    normalize: bool = False,
    time: float | None = None,
    memory: int | None = None,
    threads: int | None = None,
) -> int | float:
    """The least work that turns `a` into `b`, where moving a unit to the next pixel costs 1.

    That is the Wasserstein-1 distance under the L1 metric, times the images' sum. They have one to
    three dimensions, and one sum; `normalize` first scales each to a sum of 1.

    Integers give the exact int, and `solve("heaps", a, b)` the moves too. Floats or `normalize` give
    a float within 1e-6 of the distance, relatively. If the time or the memory runs out, it raises
    `GaveUp`.
    """
    mover = Mover(time, memory, threads)
    return _distance(_image("a", a), _image("b", b), normalize, mover)


def earth_movers_distances(
    images: Iterable[ArrayLike],
    *,
    normalize: bool = False,
    time: float | None = None,
    memory: int | None = None,
    threads: int | None = None,
) -> NDArray[Any]:
    """The square matrix of `earth_movers_distance` between each two images, on all cores.

    `images` is a list of them, or an array whose first axis counts them. The limits are for all pairs.
    """
    stack = [_image(f"images[{at}]", image) for at, image in enumerate(images)]
    cores = (os.cpu_count() or 1) if threads is None else whole("threads", threads, least=1)
    workers = max(min(cores, len(stack) - 1), 1)
    share = None if memory is None else whole("memory", memory) // workers
    mover, is_over = Mover(time, share, max(cores // workers, 1)), Event()
    is_exact = not normalize and all(image.dtype.kind != "f" for image in stack)
    distances = np.zeros((len(stack), len(stack)), np.int64 if is_exact else np.float64)

    def fill(row: int) -> None:
        for column in range(row + 1, len(stack)):
            if is_over.is_set():
                return
            try:
                distance = _distance(stack[row], stack[column], normalize, mover)
            except ValueError as error:
                raise ValueError(
                    f"with a = images[{row}] and b = images[{column}]: {error}"
                ) from None
            distances[row, column] = distances[column, row] = distance

    pool = ThreadPoolExecutor(workers)
    try:
        list(pool.map(fill, range(len(stack))))
    finally:
        is_over.set()
        pool.shutdown(wait=False, cancel_futures=True)
    return distances


def _distance(a: NDArray[Any], b: NDArray[Any], normalize: bool, mover: Mover) -> int | float:
    if np.atleast_2d(a).shape != np.atleast_2d(b).shape:
        advice = "" if (a.ndim == 3) == (b.ndim == 3) else "; take one channel of a colour image"
        raise ValueError(f"a has the shape {a.shape}, and b {b.shape}{advice}")
    a, b = (np.atleast_1d(image.squeeze()) for image in (a, b))
    if normalize:
        return _normalized_distance(a, b, mover)
    if "f" in (a.dtype.kind, b.dtype.kind):
        return _scaled_distance(a, b, mover)
    return _exact_distance(a, b, mover)


def _image(name: str, given: ArrayLike) -> NDArray[Any]:
    image = numbers(name, given, 3)
    if image.ndim == 3 and image.shape[2] in (3, 4) and min(image.shape[:2]) >= _PICTURE_SIDE:
        raise ValueError(
            f"{name} has the shape {image.shape}; take one channel of a colour image, "
            f"or for a volume put the short axis first, as in {name}.T"
        )
    if np.ma.is_masked(given):
        raise ValueError(f"{name} has masked pixels; for walls, use solve('heaps', walls=...)")
    least = image.min()
    for extreme in least, image.max():
        if not math.isfinite(extreme):
            raise ValueError(f"{name} holds {extreme!s}, which is no amount")
    if least < 0:
        raise ValueError(f"{name} holds {least}; add one number to both, until none is negative")
    return image


def _unequal_sums(has: float, needs: float) -> ValueError:
    return ValueError(
        f"a sums to {has} and b to {needs}, but moving earth keeps the sum; "
        "normalize=True scales each to a sum of 1"
    )


def _exact_distance(a: NDArray[Any], b: NDArray[Any], mover: Mover) -> int:
    for name, image in ("a", a), ("b", b):
        if int(image.max()) > CAPACITY:
            raise ValueError(
                f"{name} holds {image.max()}, over the limit of {CAPACITY} for an exact distance; "
                f"floats have no limit, as in {name}.astype(float)"
            )
    has, needs = (int(image.sum(dtype=np.int64)) for image in (a, b))
    if has != needs:
        raise _unequal_sums(has, needs)
    if a.ndim == 1:
        return line_distance(a, b, has)
    report = mover.solve(a, b)
    if report.status != "solved":
        raise GaveUp(f"{report.reason}; the distance is at least {report.lower_bound}")
    return report.lower_bound


def _scaled_distance(a: NDArray[Any], b: NDArray[Any], mover: Mover) -> float:
    floats = (image.dtype for image in (a, b) if image.dtype.kind == "f")
    rounding = max(_ROUNDING, *(2 * float(np.finfo(dtype).eps) for dtype in floats))
    shift = _shift(max(float(a.max()), float(b.max())))
    a, b = (_shifted(image, shift) for image in (a, b))
    has, needs = a.sum(), b.sum()
    if not math.isclose(has, needs, rel_tol=rounding):
        raise _unequal_sums(_unshifted(has, shift), _unshifted(needs, shift))
    return _unshifted(float_distance(_surplus(a, b), mover), shift) if has else 0.0


def _normalized_distance(a: NDArray[Any], b: NDArray[Any], mover: Mover) -> float:
    for name, image in ("a", a), ("b", b):
        if not image.any():
            raise ValueError(f"{name} is all 0, so it cannot be scaled to a sum of 1")
    a, b = (_shifted(image, _shift(float(image.max()))) for image in (a, b))
    has = float(a.sum())
    b *= 2.0 ** round(math.log2(has / b.sum()))
    return float_distance(_surplus(a, b), mover) / has


def _shift(brightest: float) -> int:
    return _TOP_EXPONENT - math.frexp(brightest)[1]


def _shifted(image: NDArray[Any], shift: int) -> NDArray[np.float64]:
    """A copy. Multiplying is many times quicker than `ldexp`, but the factor must be a float."""
    first = min(shift, _TOP_EXPONENT)
    shifted: NDArray[np.float64] = np.multiply(image, 2.0**first, dtype=np.float64)
    return shifted if first == shift else np.ldexp(shifted, shift - first)


def _unshifted(value: float, shift: int) -> float:
    with np.errstate(over="ignore"):
        return float(np.ldexp(value, -shift))


def _surplus(a: NDArray[np.float64], b: NDArray[np.float64]) -> NDArray[np.float64]:
    """`a` less `b`, with `b` scaled to the sum of `a` as POT does.

    The images are subtracted first, so what they share costs no digits. Multiplying across, and
    dividing last, leaves exactly nothing where whole numbers are in proportion. It uses up both.
    """
    a -= b
    if (excess := a.sum()) != 0:
        mantissa, exponent = math.frexp(b.sum())
        b *= 2.0**-exponent
        b *= excess
        a *= mantissa
        a -= b
        a /= mantissa
    return a
