"""Programs that follow the manual of the release at 4d1e184. They must keep running as they are.

Where several plans are best, any of them will do.
"""

import math

import fewest
import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.transpiler import CouplingMap


def test_atoms():
    loaded = np.random.default_rng(1).random((100, 100)) < 0.5
    target = np.zeros_like(loaded)
    target[20:80, 20:80] = True
    report = fewest.solve("board", loaded, np.ma.masked_equal(target, False))
    assert (report.status, report.cost) == ("solved", 38301)
    length = 0
    for path in report.paths:
        rows, columns = np.divmod(path, 100)
        assert loaded[rows, columns].tolist() == [True] + [False] * (len(path) - 1)
        loaded[rows[0], columns[0]], loaded[rows[-1], columns[-1]] = False, True
        length += (abs(np.diff(rows)) + abs(np.diff(columns))).sum()
    assert loaded[target].all() and length == report.cost


def test_walls():
    start, goal, walls = [[1, 0, 0], [0, 0, 0]], [[0, 0, 1], [0, 0, 0]], [[0, 1, 0], [0, 0, 0]]
    paths = fewest.solve("board", start, goal, walls=walls).paths
    assert [path.tolist() for path in paths] == [[0, 3, 4, 5, 2]]


def test_qubits():
    device = CouplingMap.from_heavy_hex(3)
    mapping = {0: 7, 7: 12, 12: 0}
    circuit, holds = QuantumCircuit(device.size()), list(range(device.size()))
    for a, b in fewest.swap_tokens(device, mapping, time=0.1):
        circuit.swap(a, b)
        assert device.distance(a, b) == 1
        holds[a], holds[b] = holds[b], holds[a]
    assert all(holds[target] == source for source, target in mapping.items())
    assert fewest.swap_tokens([(0, 1), (1, 2)], {0: 2}) == [(0, 1), (1, 2)]
    assert len(fewest.swap_tokens([(0, 1), (1, 2)], {0: 2, 1: 1, 2: 0}, time=math.inf)) == 3


def test_images():
    a, b = [[5, 0], [0, 0]], [[0, 2], [0, 3]]
    distance = fewest.earth_movers_distance(a, b)
    assert distance == 8 and type(distance) is int
    assert sum(step.times for step in fewest.solve("heaps", a, b).plan) == 8
    most = 1_999_999_999
    assert fewest.earth_movers_distance([most, 0, 0], [0, 0, most]) == 2 * most


def test_the_rest():
    ring = fewest.Lock("board", join_ends=True)
    report = fewest.solve(ring, "1100", "0011", time=5)
    assert (report.status, report.cost, report.lower_bound, report.reason) == ("solved", 2, 2, None)
    assert fewest.verify(ring, "1100", "0011", report.plan, certificate=report.certificate).optimal
    assert sorted(np.asarray(report.plan).tolist()) == [[0, 3, 1], [1, 2, 1]]
    assert report.to_html().lower().startswith("<!doctype html>") and report._repr_html_()

    assert fewest.analyze("dial", "1234").depth == 15
    table = fewest.Table("dial", "1234")
    assert [table.distance(start) for start in fewest.generate("dial", "1234", cost=9)] == [9]
    assert fewest.generate("dial", "1234", cost=9, number=3, seed=7) == ["9828", "5991", "5554"]


def test_statuses_and_errors(tmp_path):
    never = fewest.solve("board", "11/10", "10/01")
    assert (never.status, never.cost, never.plan) == ("impossible", None, None)
    assert fewest.solve("board", "1100", "0011", memory=1).status == "gave_up"
    with pytest.raises(fewest.GaveUp):
        fewest.analyze("dial", "1" * 30)
    with pytest.raises(ValueError):
        fewest.solve("dial", "12x4", "2144")
    with pytest.raises(TypeError):
        fewest.solve(7)
    with pytest.raises(OSError):
        fewest.Lock(tmp_path / "missing.toml")
