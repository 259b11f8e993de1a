"""Locks go to other processes, and results come back whole."""

import itertools
import multiprocessing
import pickle
from functools import partial

import fewest
import numpy as np
import pytest

SCRAMBLED = np.random.default_rng(0).permutation(64).reshape(8, 8)
HOP = {"name": "hop", "before": "x.", "after": ".x", "rotate": True}
FACTS = "status", "cost", "moves", "steps", "engine", "lower_bound", "reason", "layers"
# Together, these make every kind of move and every status.
CASES = [
    (("dial", "1534", "5114"), {}),
    (("dial", "12", "12"), {}),
    (("lights", "111/111/111"), {}),
    (("blocks", "AAB./AAC./D.EE", "??AA/??AA/????"), {}),
    (("pancakes", "35142"), {}),
    (("words", "hit", "cog"), {"allowed": ["hot", "dot", "dog", "cog"]}),
    (("jugs", "0 0", "0 4"), {"capacities": [3, 5]}),
    (("heaps", [[5, 0], [0, 300]], [[0, 302], [0, 3]]), {}),
    ((fewest.Lock(move=[{"name": "roll", "cycles": [[0, 1, 2]]}]), "abc", "bca"), {}),
    ((fewest.Lock(move=[HOP]), "../.x", "x./.."), {}),
    (("board", "100", "001"), {"edges": [(0, 1, 5), (1, 2, 2)]}),
    (("board", "11/10", "10/01"), {}),
    (("lights", "10000/00000/00000/00000/00000"), {}),
    (("board", SCRAMBLED, "all:sorted"), {"quick": True}),
    (("board", "1100", "0011"), {"memory": 1}),
]


@pytest.fixture(scope="module")
def pool():
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        yield pool


def in_worker(pool, call, *arguments, **keys):
    # A result that cannot be unpickled would make a pool wait for ever.
    return pool.apply_async(call, arguments, keys).get(timeout=300)


def copied(value):
    return pickle.loads(pickle.dumps(value))


def everything(report):
    facts = {name: getattr(report, name) for name in FACTS}
    if report.plan is not None:
        facts["plan"] = len(report.plan), list(report.plan), np.asarray(report.plan).tolist()
    return facts, report.certificate, repr(report), report.to_html()


@pytest.mark.parametrize(("arguments", "keys"), CASES)
def test_a_pool_returns_a_whole_report(pool, arguments, keys):
    here = fewest.solve(*arguments, **keys)
    returned = in_worker(pool, fewest.solve, *arguments, **keys)
    unused_copy = copied(returned)
    assert everything(returned) == everything(here)
    for again in unused_copy, copied(returned), copied(here):
        assert everything(again) == everything(here)
    if here.plan is not None:
        assert list(copied(here.plan)) == list(here.plan)
        rules = {key: it for key, it in keys.items() if key not in ("quick", "memory")}
        verdict = in_worker(pool, fewest.verify, *arguments, plan=returned.plan, time=0, **rules)
        assert verdict.valid and verdict.cost == here.cost


def test_paths_and_the_certificate_come_back(pool):
    start, walls = np.random.default_rng(1).random((2, 20, 30)) < [[[0.5]], [[0.02]]]
    zone = np.zeros_like(start)
    zone[5:15, 10:20] = True
    puzzle = "board", start, np.ma.masked_equal(zone, False)
    here = fewest.solve(*puzzle, walls=walls)
    report = in_worker(pool, fewest.solve, *puzzle, walls=walls)
    for paths in report.paths, copied(report.paths):
        assert [it.tolist() for it in paths] == [it.tolist() for it in here.paths] != []
    assert fewest.verify(*puzzle, report.plan, certificate=report.certificate, walls=walls).optimal


def test_a_report_keeps_its_states_as_they_were():
    start = np.array([1, 0, 0])
    report = fewest.solve("board", start, [0, 0, 1])
    start[:] = 0, 1, 0
    assert copied(report).to_html() == report.to_html()


def test_a_plan_that_time_cut_short_is_not_searched_for_again():
    report = fewest.solve("board", SCRAMBLED, "all:sorted", time=2)
    assert report.status == "gave_up" and everything(copied(report)) == everything(report)


def test_a_plan_of_billions_of_steps_stays_small(pool):
    puzzle = "heaps", [10**9, 0, 0], [0, 0, 10**9]
    report = in_worker(pool, fewest.solve, *puzzle, capacities=[10**9, 1, 10**9])
    assert len(pickle.dumps(report)) < 10_000 and len(report.plan) == 2 * 10**9
    assert [step.cells for step in itertools.islice(report.plan, 3)] == [(0, 1), (1, 2), (0, 1)]


def test_a_lock_outlives_its_file(pool, tmp_path):
    path = tmp_path / "star.toml"
    path.write_text('rules = ["swap"]\nedges = [[1, 2], [1, 3]]\ngoal = "白白黑"', "utf-16")
    lock = fewest.Lock(fewest.Lock(path, costs={"swap": 3}), name="Star")
    report = fewest.solve(path, "白黑白")
    path.unlink()
    solved = pool.map_async(partial(fewest.solve, lock), ["白黑白", "黑白白"]).get(timeout=300)
    assert [it.cost for it in solved] == [6, 3] and "Star" in solved[0].to_html()
    assert fewest.solve(in_worker(pool, fewest.Lock, lock), "黑白白").cost == 3
    assert everything(copied(report)) == everything(report)


def test_the_whole_space_comes_back(pool):
    assert in_worker(pool, fewest.analyze, "dial", "123") == fewest.analyze("dial", "123")
    table = in_worker(pool, fewest.Table, "tiles", "123/450")
    assert (table.distance("450/123"), table.distance("213/450")) == (21, None)
    assert everything(in_worker(pool, table.solve, "450/123")) == everything(table.solve("450/123"))


def test_errors_come_back(pool, tmp_path):
    with pytest.raises(fewest.GaveUp, match="memory"):
        in_worker(pool, fewest.analyze, "dial", "1" * 30)
    with pytest.raises(ValueError, match="column 3"):
        in_worker(pool, fewest.solve, "dial", "12x4", "2144")
    with pytest.raises(OSError, match="missing.toml"):
        in_worker(pool, fewest.Lock, tmp_path / "missing.toml")


def test_another_version_does_not_misread_a_plan(monkeypatch):
    report = copied(fewest.solve("dial", "1234", "2144"))
    monkeypatch.setattr(fewest._core, "VERSION", "99.0.0")
    with pytest.raises(ValueError, match=f"only fewest {fewest.__version__}"):
        list(report.plan)
