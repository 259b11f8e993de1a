"""Rounds, weights, and the plugin in a real `transpile`."""

import itertools
import math
import subprocess
import sys

import fewest
import networkx as nx
import numpy as np
import pytest
import rustworkx as rx
from qiskit import QuantumCircuit, transpile
from qiskit.circuit.library import LinearFunction, PermutationGate
from qiskit.synthesis import synth_permutation_depth_lnn_kms
from qiskit.transpiler import CouplingMap
from qiskit.transpiler.passes import HighLevelSynthesis, HLSConfig
from test_peers import assert_routes


def depth(swaps):
    last = {}
    for a, b in swaps:
        last[a] = last[b] = max(last.get(a, 0), last.get(b, 0)) + 1
    return max(last.values(), default=0)


def shuffled(nodes, seed):
    return dict(enumerate(np.random.default_rng(seed).permutation(nodes).tolist()))


@pytest.mark.parametrize("seed", range(20))
def test_by_default_a_path_is_no_deeper_than_odd_even_sorting(seed):
    path, mapping = rx.generators.path_graph(30), shuffled(30, seed)
    swaps = fewest.swap_tokens(path, mapping)
    assert_routes(swaps, set(path.edge_list()), mapping)
    theirs = synth_permutation_depth_lnn_kms(np.argsort(list(mapping.values())))
    assert len(swaps) == theirs.size() and depth(swaps) <= theirs.depth()


def test_by_default_a_complete_graph_takes_two_rounds():
    edges, mapping = set(itertools.combinations(range(50), 2)), shuffled(50, 1)
    swaps = fewest.swap_tokens(edges, mapping)
    assert_routes(swaps, edges, mapping)
    cycles = nx.number_weakly_connected_components(nx.DiGraph(list(mapping.items())))
    assert (len(swaps), depth(swaps)) == (50 - cycles, 2)


def test_rounds_are_fewer_where_they_come_first():
    grid, mapping = rx.generators.grid_graph(5, 6), shuffled(30, 2)
    shallow, few = (fewest.swap_tokens(grid, mapping, minimize=it) for it in ("rounds", "cost"))
    assert_routes(shallow, set(grid.edge_list()), mapping)
    assert depth(shallow) < depth(few)
    with pytest.raises(ValueError, match='"cost" or "rounds"'):
        fewest.swap_tokens(grid, mapping, minimize="depth")


def test_a_report_and_a_verdict_count_rounds():
    lock = fewest.Lock("board", minimize="rounds")
    report = fewest.solve(lock, "abcd", "dcba")
    assert (report.status, report.rounds, report.lower_bound, report.cost) == ("solved", 4, 4, 6)
    assert len(report.layers) == 4 and fewest.verify(lock, "abcd", "dcba", report.plan).optimal
    deep = [("swap", (at, at + 1)) for at in (0, 1, 2, 0, 1, 0)]
    assert fewest.verify(lock, "abcd", "dcba", deep).optimal is False
    assert fewest.solve("board", "abcd", "dcba").rounds is None


@pytest.mark.parametrize("light", [1, 0.25, 1 / 3, 1e-9, math.pi * 1e200])
def test_a_heavy_edge_is_gone_round(light):
    weights = {(0, 1): light * 3.5, (1, 2): light, (2, 0): light}
    triples = [(*ends, weight) for ends, weight in weights.items()]
    named, indexed = nx.Graph(), rx.PyGraph()
    named.add_weighted_edges_from(triples, "error")
    indexed.extend_from_weighted_edge_list(triples)
    mapping = {0: 1, 1: 0, 2: 2}
    for graph, weight in (
        (triples, None),
        (np.array(triples), None),
        (named, "error"),
        (indexed, float),
        (list(weights), weights),
    ):
        swaps = fewest.swap_tokens(graph, mapping, weight=weight, time=math.inf)
        assert_routes(swaps, {(1, 2), (2, 0)}, mapping)
    assert fewest.swap_tokens(named, mapping) == [(0, 1)]


@pytest.mark.parametrize("weight", [0, -1.0, math.nan, math.inf, "1", None])
def test_a_weight_is_a_number_above_zero(weight):
    with pytest.raises(ValueError, match=r"the edge \(1, 2\) needs a weight above 0"):
        fewest.swap_tokens([(0, 1, 2), (1, 2, weight)], {0: 2})


def permuting(pattern, qubits=None, width=None):
    circuit = QuantumCircuit(width or len(pattern))
    circuit.append(PermutationGate(pattern), qubits or range(len(pattern)))
    return circuit


@pytest.mark.parametrize("options", [{}, {"minimize": "cost", "time": 0.05}])
def test_transpile_finds_the_plugin(options):
    device = CouplingMap.from_heavy_hex(3)
    circuit = permuting(list(shuffled(device.size(), 3).values()))
    usual = {
        "coupling_map": device,
        "basis_gates": ["cx", "u"],
        "initial_layout": range(device.size()),
        "optimization_level": 1,
        "seed_transpiler": 1,
    }
    ours = transpile(circuit, hls_config=HLSConfig(permutation=[("fewest", options)]), **usual)
    assert ours.layout.final_index_layout() == list(range(device.size()))
    assert LinearFunction(ours) == LinearFunction(circuit)
    assert ours.depth() < transpile(circuit, **usual).depth()


def test_a_gate_on_some_qubits_keeps_to_their_couplings():
    line, config = CouplingMap.from_line(6), HLSConfig(permutation=["fewest"])
    synthesize = HighLevelSynthesis(config, coupling_map=line, use_qubit_indices=True)
    circuit = permuting([2, 0, 1], [4, 2, 3], 6)
    made = synthesize(circuit)
    assert LinearFunction(made) == LinearFunction(circuit)
    pairs = [[made.find_bit(qubit).index for qubit in gate.qubits] for gate in made.data]
    assert {tuple(sorted(pair)) for pair in pairs} == {(2, 3), (3, 4)}
    assert synthesize(permuting([1, 0], [0, 5], 6)).count_ops() == {"permutation": 1}


def test_the_package_does_not_need_qiskit():
    script = "import sys, fewest; sys.exit('qiskit' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
