"""The distance between two images."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import grid
from ._core import GaveUp
from ._transport import CAPACITY, Mover, float_distance

# Sums that are so close, relatively, are one sum: it covers images that were once float32.
_ROUNDING = 2e-6
# The brightest pixel is brought to about this power of two. Then no sum or distance overflows, and
# faint pixels keep their digits.
_TOP_EXPONENT = 960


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

    That is the Wasserstein-1 distance under the L1 metric, times the images' sum. They have one or
    two dimensions, and one sum; `normalize` first scales each to a sum of 1.

    Integers give the exact int, and `solve("heaps", a, b)` the moves too. Floats or `normalize` give
    a float within 1e-6 of the distance, relatively. If the time or the memory runs out, it raises
    `GaveUp`.
    """
    mover = Mover(time, memory, threads)
    first, second = _image("a", a), _image("b", b)
    if first.shape != second.shape:
        raise ValueError(f"a has the shape {np.shape(a)}, and b {np.shape(b)}")
    if normalize:
        return _normalized_distance(first, second, mover)
    if "f" in (first.dtype.kind, second.dtype.kind):
        return _scaled_distance(first, second, mover)
    return _exact_distance(first, second, mover)


def _image(name: str, given: ArrayLike) -> NDArray[Any]:
    image = grid(name, given)
    if np.ma.is_masked(given):
        raise ValueError(f"{name} has masked pixels; for walls, use solve('heaps', walls=...)")
    for extreme in image.min(), image.max():
        if not math.isfinite(extreme):
            raise ValueError(f"{name} holds {extreme!s}, which is no amount")
    if image.min() < 0:
        raise ValueError(
            f"{name} holds {image.min()}; add one number to both, until none is negative"
        )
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
    report = mover.solve(a, b)
    if report.status != "solved":
        raise GaveUp(f"{report.reason}; the distance is at least {report.lower_bound}")
    return report.lower_bound


def _scaled_distance(a: NDArray[Any], b: NDArray[Any], mover: Mover) -> float:
    floats = (image.dtype for image in (a, b) if image.dtype.kind == "f")
    rounding = max(_ROUNDING, *(2 * float(np.finfo(dtype).eps) for dtype in floats))
    shift = _shift(max(float(a.max()), float(b.max())))
    a, b = (np.ldexp(image.astype(np.float64), shift) for image in (a, b))
    has, needs = a.sum(), b.sum()
    if not math.isclose(has, needs, rel_tol=rounding):
        raise _unequal_sums(_unshifted(has, shift), _unshifted(needs, shift))
    return _unshifted(float_distance(_surplus(a, b), mover), shift) if has else 0.0


def _normalized_distance(a: NDArray[Any], b: NDArray[Any], mover: Mover) -> float:
    for name, image in ("a", a), ("b", b):
        if not image.any():
            raise ValueError(f"{name} is all 0, so it cannot be scaled to a sum of 1")
    a, b = (np.ldexp(image.astype(np.float64), _shift(float(image.max()))) for image in (a, b))
    b = np.ldexp(b, round(math.log2(a.sum() / b.sum())))
    return float_distance(_surplus(a, b), mover) / float(a.sum())


def _shift(brightest: float) -> int:
    return _TOP_EXPONENT - math.frexp(brightest)[1]


def _unshifted(value: float, shift: int) -> float:
    with np.errstate(over="ignore"):
        return float(np.ldexp(value, -shift))


def _surplus(a: NDArray[np.float64], b: NDArray[np.float64]) -> NDArray[np.float64]:
    """`a` less `b`, with `b` scaled to the sum of `a` as POT does.

    The images are subtracted first, so what they share costs no digits. Multiplying across, and
    dividing last, leaves exactly nothing where whole numbers are in proportion.
    """
    difference = a - b
    if (excess := difference.sum()) == 0:
        return difference
    mantissa, exponent = math.frexp(b.sum())
    surplus: NDArray[np.float64] = difference * mantissa - np.ldexp(b, -exponent) * excess
    return surplus / mantissa
