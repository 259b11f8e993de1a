"""The Python package beside scipy, POT and LEMON, as Markdown tables.

Usage: from_python.py LEMON, which is the program that `install` builds.
"""

import statistics
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from time import perf_counter

import fewest
import numpy as np
import ot  # type: ignore[import-untyped]
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter  # type: ignore[import-untyped]
from scipy.optimize import linear_sum_assignment  # type: ignore[import-untyped]
from scipy.spatial.distance import cdist  # type: ignore[import-untyped]
from scipy.stats import wasserstein_distance  # type: ignore[import-untyped]

Image = NDArray[np.int64]
Solver = Callable[[Image, Image], float]
RNG = np.random.default_rng(1)


def shuffled(image: Image) -> Image:
    return RNG.permutation(image.ravel()).reshape(image.shape)


def clouds(side: int) -> Image:
    """Smooth, with each of 256 levels equally often."""
    field = sum(
        gaussian_filter(RNG.normal(size=(side, side)), side / n) / n for n in (16, 64)
    )
    ranks = np.argsort(np.argsort(np.ravel(field))).reshape(side, side)
    return ranks * 256 // side**2


def with_paths(start: Image, goal: Image) -> float:
    return sum(len(path) - 1 for path in fewest.solve("board", start, goal).paths or [])


def assignment(start: Image, goal: Image) -> float:
    costs = cdist(np.argwhere(start), np.argwhere(goal), "cityblock")
    return float(costs[linear_sum_assignment(costs)].sum())


def emd2(a: Image, b: Image) -> float:
    pixels = np.argwhere(np.ones(a.shape))
    costs = cdist(pixels, pixels, "cityblock")
    return float(
        ot.emd2(
            a.ravel().astype(float), b.ravel().astype(float), costs, numItermax=10**9
        )
    )


def scipy_on_a_line(a: Image, b: Image) -> float:
    bins = np.arange(len(a))
    return float(wasserstein_distance(bins, bins, a, b) * a.sum())


def as_floats(a: Image, b: Image) -> float:
    return fewest.earth_movers_distance(a, b, normalize=True) * float(a.sum())


def all_pairs(a: Image, _: Image) -> float:
    return float(fewest.earth_movers_distances(a).sum() / 2)


def emd2_for_each_pair(a: Image, _: Image) -> float:
    pixels = np.argwhere(np.ones(a.shape[1:]))
    costs, flat = (
        cdist(pixels, pixels, "cityblock"),
        a.reshape(len(a), -1).astype(float),
    )
    return sum(
        float(ot.emd2(x, y, costs, numItermax=10**9)) for x, y in combinations(flat, 2)
    )


def lemon(a: Image, b: Image) -> float:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in "ab"]
        for path, image in zip(paths, (a, b), strict=True):
            np.savetxt(path, image, fmt="%d")
        return int(subprocess.check_output([sys.argv[1], *paths]))


def timed(solve: Solver, a: Image, b: Image) -> tuple[float, int]:
    """The median of as many runs as two seconds begin."""
    times: list[float] = []
    while sum(times) < 2:
        began, cost = perf_counter(), solve(a, b)
        times.append(perf_counter() - began)
    return statistics.median(times), round(cost)


def compare(work: str, ours: Solver, peer: Solver, a: Image, b: Image) -> None:
    (own, cost), (other, theirs) = timed(ours, a, b), timed(peer, a, b)
    if cost != theirs:
        sys.exit(f"{work}: we give {cost}, and {peer.__name__} {theirs}")
    cells = (
        work,
        f"{1000 * own:.1f} ms",
        peer.__name__,
        f"{other:.3f} s",
        f"{other / own:.0f}",
    )
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    print("| Work | fewest | Peer | Its time | Ratio |\n|---|---|---|---|---|")
    rows, columns = np.indices((100, 100))
    square = ((abs(rows - 49.5) < 35) & (abs(columns - 49.5) < 35)).astype(np.int64)
    compare(
        "100x100 atoms into a square", with_paths, assignment, shuffled(square), square
    )
    compare(
        "100x100 atoms, random",
        with_paths,
        assignment,
        shuffled(square),
        shuffled(square),
    )
    for side, peer in (64, emd2), (256, lemon):
        a, b = clouds(side), clouds(side)
        compare(f"{side}x{side} clouds", fewest.earth_movers_distance, peer, a, b)
        compare(
            f"{side}x{side} noise",
            fewest.earth_movers_distance,
            peer,
            shuffled(a),
            shuffled(b),
        )
    bins, volume = RNG.integers(0, 256, 1_000_000), RNG.integers(0, 256, (16, 16, 16))
    distance = fewest.earth_movers_distance
    compare("A million bins", distance, scipy_on_a_line, bins, shuffled(bins))
    compare("The same, normalized", as_floats, scipy_on_a_line, bins, shuffled(bins))
    compare("16x16x16 noise", distance, emd2, volume, shuffled(volume))
    stack = np.array([clouds(32) for _ in range(12)])
    compare(
        "All pairs of twelve 32x32 clouds", all_pairs, emd2_for_each_pair, stack, stack
    )
    calls = timeit.repeat(
        lambda: fewest.solve("dial", "1234", "2144").cost, number=1000, repeat=21
    )
    print(f"\nA call on a four-wheel dial: {1000 * statistics.median(calls):.1f} µs")


if __name__ == "__main__":
    main()
