"""Against solvers and graphs that share no code with ours."""

import math

import fewest
import networkx as nx
import numpy as np
import pytest
import rustworkx as rx
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist


@pytest.mark.parametrize(
    "shape", [(40,), (1, 9), (6, 1), (5, 7), (11, 12), (3, 4, 5), (4, 1, 3), (2, 5, 2)]
)
def test_the_distance_is_that_of_a_best_assignment(shape):
    rng = np.random.default_rng(2)
    a = rng.integers(0, 6, shape)
    b = rng.permutation(a.ravel()).reshape(shape)
    units = [np.repeat(np.argwhere(np.ones(shape)), image.ravel(), axis=0) for image in (a, b)]
    costs = cdist(*units, "cityblock")
    least = int(costs[linear_sum_assignment(costs)].sum())
    assert fewest.earth_movers_distance(a, b) == least
    assert fewest.earth_movers_distance(a * 300_000_000, b * 300_000_000) == least * 300_000_000
    assert fewest.earth_movers_distance(a / 7, b / 7) == pytest.approx(least / 7, rel=1e-6)
    normalized = fewest.earth_movers_distance(a.T, b.T * 0.3, normalize=True)
    assert normalized == pytest.approx(least / a.sum(), rel=1e-6)


def test_a_long_line_is_exact_past_64_bits():
    a = np.repeat(np.array([1_999_999_999, 0], np.uint32), 200_000)
    assert fewest.earth_movers_distance(a, a[::-1]) == 1_999_999_999 * 200_000**2


@pytest.mark.parametrize("shape", [(9,), (4, 5), (2, 3, 4)])
def test_all_pairs_are_the_single_distances(shape):
    rng = np.random.default_rng(4)
    stack = np.array([rng.permutation(math.prod(shape)).reshape(shape) for _ in range(6)])
    for images, normalize in (stack, False), (list(stack / 3), False), (stack + stack[0], True):
        distances = fewest.earth_movers_distances(images, normalize=normalize)
        single = [
            [fewest.earth_movers_distance(a, b, normalize=normalize) for b in images]
            for a in images
        ]
        assert distances.dtype == np.array(single).dtype
        assert distances == pytest.approx(np.array(single), rel=2e-6)
    with pytest.raises(ValueError, match=r"a = images\[0\] and b = images\[2\]: a sums to"):
        fewest.earth_movers_distances([stack[0], stack[1], stack[2] + 1])
    assert fewest.earth_movers_distances([]).shape == (0, 0)


def test_a_colour_image_is_not_taken_for_a_volume():
    image = np.ones((16, 20, 3))
    with pytest.raises(ValueError, match="take one channel"):
        fewest.earth_movers_distance(image, image)
    assert fewest.earth_movers_distance(image.T, image.T) == 0


def assert_routes(swaps, edges, mapping):
    tokens = {node: node for edge in edges for node in edge}
    for a, b in swaps:
        assert (a, b) in edges or (b, a) in edges
        tokens[a], tokens[b] = tokens[b], tokens[a]
    assert all(tokens[target] == source for source, target in mapping.items())


@pytest.mark.parametrize("time", [None, 0, 0.05])
def test_each_kind_of_graph_is_routed(time):
    rng = np.random.default_rng(3)
    holed = rx.generators.grid_graph(5, 5)
    holed.remove_node(7)
    named = nx.grid_2d_graph(4, 5)
    pairs = np.array(holed.edge_list())
    for graph, edges in (
        (holed, holed.edge_list()),
        (pairs, holed.edge_list()),
        (named, named.edges),
    ):
        nodes = sorted({node for edge in edges for node in edge})
        whole = {
            node: nodes[at] for node, at in zip(nodes, rng.permutation(len(nodes)), strict=True)
        }
        for mapping in whole, dict(list(whole.items())[:6]), {}:
            assert_routes(fewest.swap_tokens(graph, mapping, time=time), set(edges), mapping)


def test_mapping_means_what_it_does_in_rustworkx():
    path, mapping = rx.generators.path_graph(4), {0: 1, 1: 2, 2: 3, 3: 0}
    assert_routes(rx.graph_token_swapper(path, mapping), set(path.edge_list()), mapping)
    assert fewest.swap_tokens(path, mapping, time=math.inf) == [(2, 3), (1, 2), (0, 1)]


@pytest.mark.parametrize("rest", [(10,), (10, 42), (None, 42, 50)])
def test_the_trials_and_seed_of_rustworkx_are_not_taken_for_seconds(rest):
    path, mapping = rx.generators.path_graph(4), {0: 3}
    assert len(rx.graph_token_swapper(path, mapping, *rest)) == 3
    with pytest.raises(TypeError, match="positional"):
        fewest.swap_tokens(path, mapping, *rest)
