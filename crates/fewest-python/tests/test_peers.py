"""Against solvers and graphs that share no code with ours."""

import math

import fewest
import networkx as nx
import numpy as np
import pytest
import rustworkx as rx
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist


@pytest.mark.parametrize("shape", [(1, 9), (6, 1), (5, 7), (11, 12)])
def test_the_distance_is_that_of_a_best_assignment(shape):
    rng = np.random.default_rng(2)
    a = rng.integers(0, 6, shape)
    b = rng.permutation(a.ravel()).reshape(shape)
    units = [np.repeat(np.argwhere(np.ones(shape)), image.ravel(), axis=0) for image in (a, b)]
    costs = cdist(*units, "cityblock")
    least = int(costs[linear_sum_assignment(costs)].sum())
    assert fewest.earth_movers_distance(a, b) == least
    assert fewest.earth_movers_distance(a * 300_000_000, b * 300_000_000) == least * 300_000_000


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
