"""The distance between images of floats, against POT and against exact fractions."""

import itertools
from fractions import Fraction

import fewest
import numpy as np
import ot
import pytest
from fewest import earth_movers_distance as distance
from scipy.spatial.distance import cdist


def by_pot(a, b):
    """Takes only the pixels that hold something, so a large image may be sparse."""
    a, b = (np.atleast_2d(it).astype(float) for it in (a, b))
    costs = cdist(np.argwhere(a), np.argwhere(b), "cityblock")
    return a.sum() * ot.emd2(a[a > 0] / a.sum(), b[b > 0] / b.sum(), costs, numItermax=10**8)


def by_fractions(a, b):
    """In one dimension, what passes each edge is the surplus before it."""
    a, b = ([Fraction(it) for it in image] for image in (a, b))
    scale = sum(a) / sum(b)
    return float(
        sum(map(abs, itertools.accumulate(x - y * scale for x, y in zip(a, b, strict=True))))
    )


def close_to(expected):
    return pytest.approx(expected, rel=1e-6, abs=0)


def random_pair(shape, power=1, seed=0):
    a, b = np.random.default_rng(seed).random((2, *shape)) ** power
    return a / a.sum(), b / b.sum()


@pytest.mark.parametrize("shape", [(40,), (30, 1), (5, 7), (24, 25)])
@pytest.mark.parametrize("power", [1, 60])
@pytest.mark.parametrize("dtype", ["f2", "f4", ">f8", "g"])
def test_random_images(shape, power, dtype):
    a, b = (it.astype(dtype) for it in random_pair(shape, power))
    found = distance(a, b)
    assert type(found) is float and found == close_to(by_pot(a, b))


@pytest.mark.parametrize("scale", [1e-310, 1e-300, 1e-12, 1e12, 1e300])
def test_tiny_and_huge_values(scale):
    a, b = random_pair((9, 8))
    assert distance(a * scale, b * scale) == close_to(by_pot(a, b) * scale)
    assert distance(a * scale, b / 7, normalize=True) == close_to(by_pot(a, b))


def test_sums_past_the_largest_float():
    assert distance([1e308, 1e308, 0], [1e308, 0, 1e308]) == close_to(1e308)
    assert distance([1e308, 0, 0], [0, 0, 1e308]) == np.inf
    assert distance([1e300, 1e-300, 0], [1e300, 0, 1e-300]) == close_to(1e-300)


def test_a_faint_even_image_moves_as_a_whole():
    a, b = np.zeros((2, 64, 64))
    a[:, :32], b[:, 32:] = 1 / 2048, 1 / 2048
    assert distance(a, b) == 32
    assert distance(a.astype("f4") / 3, b / 3) == close_to(32 / 3)


@pytest.mark.parametrize("change", [1e-4, 1e-7])
@pytest.mark.parametrize("dtype", ["f4", "f8"])
def test_nearly_equal_images(change, dtype):
    a, other = random_pair((12, 13))
    a, b = a.astype(dtype), (a + change * (other - a)).astype(dtype)
    assert distance(a, b) == close_to(by_pot(a, b))


@pytest.mark.parametrize("change", [1e-10, 1e-13, 1e-16])
def test_images_too_near_for_pot(change):
    a, other = random_pair((300,))
    b = a + change * (other - a)
    assert distance(a, b) == close_to(by_fractions(a, b))
    assert distance(a, b * 4, normalize=True) == close_to(by_fractions(a, b))


def test_a_difference_in_faint_pixels_alone():
    a, b = [1, 1e-40], [1, 4e-23]
    assert distance(a, b) == close_to(by_fractions(a, b))


@pytest.mark.parametrize("faintness", [1e-7, 1e-9, 1e-11])
def test_a_faint_haze_that_goes_far_beside_a_bright_spot_that_does_not(faintness):
    a, b = np.zeros((2, 600, 700))
    rng = np.random.default_rng(5)
    a[:20, :20] = rng.random((20, 20)) * faintness
    b[-20:, -20:] = rng.permutation(a[:20, :20])
    a[300, 300], b[300, 301] = 1, 1
    assert distance(a, b) == close_to(by_pot(a, b))


@pytest.mark.parametrize("seed", range(4))
def test_a_long_row_needs_more_digits_than_one_rounding_keeps(seed):
    a, b = (it * 1e-6 for it in random_pair((30_000,), seed=seed))
    a[seed * 1000] += 1
    b[seed * 1000 + 1] += 1
    assert distance(a, b) == close_to(by_fractions(a, b))


def test_a_large_image():
    """Between products of a row and a column, rows and columns are levelled apart."""
    rows, columns = random_pair((300,), seed=1), random_pair((200,), seed=2)
    a, b = map(np.outer, rows, columns)
    assert distance(a, b) == close_to(by_pot(*rows) + by_pot(*columns))


def test_integers_beside_floats_and_normalized():
    a, b = np.random.default_rng(3).integers(0, 256, (2, 6, 6), dtype="u1")
    assert distance(a, b * (a.sum() / b.sum())) == close_to(by_pot(a, b))
    assert distance(a, b, normalize=True) == close_to(by_pot(a, b) / a.sum())
    assert distance(a > 99, b.astype(int) << 40, normalize=True) == close_to(
        by_pot(a > 99, b) / (a > 99).sum()
    )
    assert distance([[5.0, 0], [0, 0]], [[0, 2], [0, 3]]) == 8


def test_equal_images():
    a, _ = random_pair((7, 7))
    assert distance(a, a) == distance(a * 0, a * 0) == distance([0.3], [0.1 + 0.2]) == 0
    assert distance(a, a * 8, normalize=True) == 0
    assert distance([1, 2, 30, 7], [7, 14, 210, 49], normalize=True) == 0
    assert 0 <= distance(a, a * 3, normalize=True) < 1e-14


@pytest.mark.parametrize(
    ("a", "b", "cause"),
    [
        ([1.0, 0], [0, 1.00001], "a sums to 1.0 and b to 1.00001.*normalize=True"),
        ([1e-20, 0], [0, 2e-20], "normalize=True"),
        ([0.0, 0], [0, 1e-300], "normalize=True"),
        ([np.nan, 1], [0, 1], "a holds nan"),
        ([0, 1], [1, np.inf], "b holds inf"),
        ([1.5, -0.5], [0, 1], "negative"),
        (np.ma.masked_invalid([np.nan, 1]), [0, 1], "masked"),
    ],
)
def test_bad_images(a, b, cause):
    with pytest.raises(ValueError, match=cause):
        distance(a, b)


def test_an_empty_image_is_not_normalized():
    with pytest.raises(ValueError, match="b is all 0"):
        distance([1, 0], [0, 0], normalize=True)


def test_the_budget_holds():
    with pytest.raises(fewest.GaveUp, match="memory"):
        distance(*random_pair((50, 50)), memory=1)
