import doctest
import itertools
import re
import runpy
from pathlib import Path

import fewest
import numpy as np
import pytest

HERE = Path(__file__).parent
START = np.array([[1, 1, 1, 1], [0, 0, 0, 0], [1, 1, 1, 0], [0, 0, 1, 0]])
GOAL = np.indices((4, 4)).sum(axis=0) % 2 == 0


def test_a_report_has_the_plan_with_cells_from_0():
    report = fewest.solve("dial", "1534", "5114")
    assert (report.status, report.cost, report.lower_bound, report.reason) == ("solved", 3, 3, None)
    assert list(report.plan) == [fewest.Step("swap", (0, 1)), fewest.Step("turn", (2,), -2)]
    assert np.asarray(report.plan).tolist() == [[0, 1, 1], [2, -1, -2]]
    assert (len(report.plan), report.plan[-1].times, report.layers) == (2, -2, [[0, 1]])


def test_what_is_not_solved_says_so():
    never = fewest.solve("board", "11/10", "10/01")
    assert (never.status, never.cost, never.plan, never.paths) == ("impossible", None, None, None)
    assert "3 of '1'" in never.reason
    hard = "board", np.random.default_rng(0).permutation(64).reshape(8, 8), "all:sorted"
    for report, status in (
        (fewest.solve(*hard, quick=True), "near"),
        (fewest.solve(*hard, time=2), "gave_up"),
    ):
        assert report.status == status and 0 < report.lower_bound < report.cost
        assert fewest.verify(*hard, report.plan, time=0).cost == report.cost
    with pytest.raises(fewest.GaveUp):
        fewest.analyze("dial", "1" * 30)


@pytest.mark.parametrize("dtype", ["?", "i1", "u1", ">i2", "u2", "i4", "u4", "i8", ">u8"])
def test_any_integers_in_any_strides(dtype):
    start = START.astype(dtype)
    spaced = np.repeat(start, 3, axis=1)[:, ::3]
    for same in start, np.asfortranarray(start), spaced, start[::-1].copy()[::-1], start.tolist():
        assert fewest.solve("board", same, GOAL).cost == 4
        assert fewest.earth_movers_distance(same, GOAL) == 4


def test_floats_that_are_whole_are_a_state():
    assert fewest.solve("board", START.astype(float), GOAL.astype("f4")).cost == 4
    assert fewest.solve("board", [1.0, 0, 0], np.ma.masked_invalid([np.nan, np.nan, 1])).cost == 2


def test_numbers_are_symbols_whatever_their_width():
    assert fewest.solve("dial", [1, 2, 3, 4], "2144").cost == 2
    assert fewest.solve("board", [[10], [-200]], [[-200], [10]]).cost == 1
    assert fewest.solve("heaps", [1, 2], [3, 0]).cost == 2


def test_paths_carry_each_atom_once_around_walls():
    rng = np.random.default_rng(1)
    start, zone, walls = (
        rng.random((40, 50)) < 0.5,
        np.zeros((40, 50), bool),
        np.zeros((40, 50), bool),
    )
    zone[10:30, 15:35], walls[5, 10:40] = True, True
    goal = np.ma.masked_equal(zone, False)
    report = fewest.solve("board", start, goal, walls=walls)
    full, moved = (start | walls).ravel(), set()
    for path in report.paths:
        assert full[path[0]] and path[0] not in moved and not full[path[1:]].any()
        assert set(np.abs(np.diff(path))) <= {1, 50}
        full[path[0]], full[path[-1]] = False, True
        moved.add(path[-1])
    assert full[zone.ravel()].all()
    assert len(report.paths.cells) - len(report.paths) == report.cost
    assert report.paths[-1].tolist() == report.paths[-1:][0].tolist() == path.tolist()
    verdict = fewest.verify(
        "board", start, goal, report.plan, certificate=report.certificate, walls=walls
    )
    assert verdict.optimal


def test_a_long_plan_is_lazy():
    report = fewest.solve("heaps", [10**9, 0, 0], [0, 0, 10**9], capacities=[10**9, 1, 10**9])
    assert len(report.plan) == 2 * 10**9
    assert [step.cells for step in itertools.islice(report.plan, 3)] == [(0, 1), (1, 2), (0, 1)]


def test_lock_files_and_keys(tmp_path):
    text = 'rules = ["swap"]\nedges = [[1, 2], [1, 3]]\nstart = "010"\ngoal = "001"'
    (tmp_path / "star.toml").write_text(text)
    star = fewest.Lock("board", edges=np.array([[0, 1], [0, 2]]))
    for lock in tmp_path / "star.toml", str(tmp_path / "star.toml"), fewest.Lock.parse(text), star:
        assert [step.cells for step in fewest.solve(lock, "010", "001").plan] == [(0, 1), (0, 2)]
    assert fewest.solve(star, "010", "001", costs={"swap": 3}).cost == 6
    assert fewest.solve(star, "010", "001", edges=[(0, 1, 5), (0, 2)]).cost == 6
    rolled = fewest.solve(fewest.Lock(move=[{"name": "roll", "cycles": [[0, 1, 2]]}]), "abc", "cab")
    assert list(rolled.plan) == [fewest.Step("roll")]


def test_a_lock_file_past_the_limit_is_refused(tmp_path):
    with open(tmp_path / "large.toml", "wb") as file:
        file.truncate((64 << 20) + 1)
    with pytest.raises(ValueError, match="large.toml: the file is over the limit of 64 MiB"):
        fewest.Lock(tmp_path / "large.toml")


def test_verify_names_the_step_and_measures_the_plan():
    by_hand = [("turn", (0,)), ("turn", (1,), -1), ("turn", (2,))]
    assert fewest.verify("dial", "1234", "2144", by_hand) == fewest.Verdict(True, 3, False, 2)
    assert fewest.verify("dial", "1234", "2144", by_hand, one_way=True).step == 1
    klotski = "blocks", "ABBC/ABBC/DEEF/DGHF/I..J", "????/????/????/?BB?/?BB?"
    plan = fewest.solve(*klotski).plan
    assert len(plan) == len(list(plan)) > 81 and fewest.verify(*klotski, plan).optimal


def test_the_whole_space():
    analysis = fewest.analyze("dial", "1234")
    assert (analysis.reachable, analysis.depth, analysis.counts[:3]) == (6561, 15, [1, 11, 52])
    table = fewest.Table("dial", "1234")
    starts = fewest.generate("dial", "1234", cost=9, number=3, seed=5)
    assert [table.distance(start) for start in starts] == [9, 9, 9]
    assert table.solve(starts[0]).engine == "sweep"
    assert fewest.Table("tiles", "123/456/780").distance("213/456/780") is None


def test_a_notebook_gets_the_player_with_names_as_text():
    page = fewest.solve("board", "10", "01", name='"><script>')._repr_html_()
    assert page.count("<") == 2 and "sandbox" in page and "srcdoc" in page


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: fewest.solve("dail", "1", "2"), ValueError, "dial"),
        (lambda: fewest.solve("no/such.toml"), OSError, "such.toml"),
        (lambda: fewest.solve(7), TypeError, "a lock is"),
        (lambda: fewest.solve("dial", "12x4", "2144"), ValueError, "column 3"),
        (lambda: fewest.solve("dial", "1", "2", wrapp=False), ValueError, "wrap"),
        (lambda: fewest.solve("dial", "1", "2", time=float("nan")), ValueError, "time"),
        (lambda: fewest.solve("dial", "1", "2", threads=0), ValueError, "threads"),
        (lambda: fewest.solve("dial", "1", "2", engine="flow"), ValueError, "does not"),
        (lambda: fewest.solve("dial", "1", "2").paths, ValueError, "two symbols"),
        (lambda: fewest.solve("board", START / 2, GOAL), TypeError, "holds 0.5"),
        (lambda: fewest.solve("board", [np.inf, 0], [0, 1]), TypeError, "holds inf"),
        (lambda: fewest.solve("heaps", [1e300, 0], [0, 1]), ValueError, "18 digits"),
        (lambda: fewest.solve("board", START, GOAL[:3]), ValueError, "goal"),
        (lambda: fewest.solve("board", [], []), ValueError, "no cells"),
        (
            lambda: fewest.solve("board", np.broadcast_to(0, (10**6, 10**6)), GOAL),
            ValueError,
            "limit",
        ),
        (lambda: fewest.solve("board", "10", "01", edges=[(-1, 0)]), ValueError, "from 0"),
        (lambda: fewest.generate("dial", "1234", cost=99), ValueError, "15"),
        (lambda: fewest.earth_movers_distance([1, 2], [2, 2]), ValueError, "normalize=True"),
        (lambda: fewest.earth_movers_distance([-1, 2], [1, 0]), ValueError, "negative"),
        (lambda: fewest.earth_movers_distance([2**40], [2**40]), ValueError, "limit"),
        (lambda: fewest.earth_movers_distance(np.ones((2, 2, 3), int), [1]), ValueError, "channel"),
        (lambda: fewest.swap_tokens([(0, 1)], {0: 1, 1: 1}), ValueError, "both"),
        (lambda: fewest.swap_tokens([(0, 1)], {0: 5}), ValueError, "not a node"),
        (lambda: fewest.swap_tokens([(0, 1), (2, 3)], {0: 3}), ValueError, "no edges lead"),
        (lambda: fewest.swap_tokens([(0, 1, 2, 3)], {}), ValueError, "pair"),
        (lambda: fewest.swap_tokens([(0, 1)], [1, 0]), TypeError, "dict"),
    ],
)
def test_bad_input_raises_with_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


@pytest.mark.parametrize(
    "page", ["../README.md", "../../../docs/python.md", "../../../docs/levels.md"]
)
def test_the_manual_runs(page):
    blocks = re.findall(r"```python\n(.*?)```", (HERE / page).read_text("utf-8"), re.DOTALL)
    assert blocks
    for block in blocks:
        exec(block, {})  # noqa: S102


@pytest.mark.parametrize("module", [fewest, fewest._lock, fewest._space])
def test_the_docstrings_run(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed


@pytest.mark.parametrize("name", ["atoms", "qubits", "images"])
def test_an_example_draws_its_picture(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(HERE.parent / "examples" / f"{name}.py"))
    assert (tmp_path / f"{name}.png").stat().st_size > 1000


def test_states_are_held_to_what_their_lock_expects() -> None:
    for start in ([1, 2, 3, 4, 0, 5, 7, 8, 6], "1 2 3 4 _ 5 7 8 6"):
        assert fewest.solve("tiles", start).cost == 2
        assert fewest.Table("tiles", "123456780").distance(start) == 2
    with pytest.raises(ValueError, match="stands twice"):
        fewest.solve("tiles", np.array([[1, 2, 3], [4, 0, 5], [7, 8, 8]]))
    assert fewest.solve("tiles", [0, 1, 2, 3], expect={}).cost == 3
    assert fewest.solve("words", "cat", "dog", allowed=["COT", "COG", "DOG"]).cost == 3
