"""Packs of levels, moves and states, the importers, and the command."""

import pickle
import subprocess
import sys

import fewest
import pytest

PACK = "; One\n#####\n#@$.#\n#####\n\n; Bad\n#####\n#@$@#\n#####\n\n; Turn\n#####\n#@  #\n# $ #\n#  .#\n#####\n"
ROBOTS = {"legend": {"t": ". on t"}, "goal": {"some": "A on t"}}


def test_a_pack_is_solved_in_order_past_a_bad_level(tmp_path):
    (path := tmp_path / "pack.txt").write_bytes(PACK.replace("\n", "\r\n").encode("utf-16"))
    levels = fewest.read_levels("sokoban", path)
    assert [(it.title, it.line) for it in levels] == [("One", 2), ("Bad", 7), ("Turn", 12)]
    one, bad, turn = pickle.loads(pickle.dumps(list(fewest.solve_many("sokoban", levels))))
    assert (one.notation, turn.cost, bad.status, bad.plan) == ("R", 5, "error", None)
    assert "'Bad' at line 7" in bad.reason and "2 players" in bad.reason
    assert fewest.solve("sokoban", levels[2], free="walk").cost == 2
    with pytest.raises(ValueError, match="'Bad'"):
        fewest.solve("sokoban", levels[1])


def test_many_starts_agree_with_single_solves():
    starts = [*fewest.generate("tiles", "123/456/780", cost=(5, 25), number=30), [[1, 2], [0, 3]]]
    costs = [fewest.solve("tiles", start).cost for start in starts]
    assert [it.cost for it in fewest.solve_many("tiles", iter(starts), threads=2)] == costs
    assert [it.cost for it in fewest.solve_many("dial", ["1234", "12x4"], "2144")] == [2, None]


def test_the_legal_moves_lead_to_the_states_of_a_plan():
    lock, state = fewest.Lock("robots", **ROBOTS), "..B/..t/A.C"
    report = fewest.solve(lock, state)
    assert report.states[0] == state and " on " in report.states[-1]
    for done, (step, before) in enumerate(zip(report.plan, report.states, strict=False)):
        assert step in lock.moves(before)
        assert lock.apply(before, step) == report.states[done + 1]
        assert fewest.solve(lock, report.states[done + 1]).cost == report.cost - done - 1
    assert len(lock.moves("A../.../..t")) == 2 and len(fewest.Lock("dial").moves("1134")) == 10
    with pytest.raises(ValueError, match="illegal"):
        lock.apply(state, "A left")


def test_a_verdict_has_the_state_where_the_plan_ended_or_failed():
    level = "######/#@-$.#/######"
    assert fewest.verify("sokoban", level, plan="rR").state == "######/#--@*#/######"
    failed = fewest.verify("sokoban", level, plan="ruR")
    assert (failed.step, failed.state) == (1, "######/#-@$.#/######")


def test_a_table_of_a_game_looks_its_states_up():
    level = fewest.read_levels("sokoban", PACK)[2]
    table, states = fewest.Table("sokoban", start=level), fewest.solve("sokoban", level).states
    assert [table.distance(state) for state in states] == [5, 4, 3, 2, 1, 0]
    assert table.solve(states[1]).engine == "sweep"
    assert table.distance("#####/#@$.#/#####") == 1


def test_every_importer_gives_a_lock():
    cycle = "Set P 3 1\nSolved\nP\n1 2 3\nEnd\nMove A\nP\n2 3 1\nEnd\n"
    locks = [
        fewest.import_sokoban(PACK, level=3),
        fewest.import_rush_hour("BCDDE.BCF.EGB.FAAGHHHI.G..JIKKLLJMM."),
        fewest.import_gothic("040615 A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-"),
        fewest.import_twsearch(cycle, "A"),
    ]
    assert [fewest.solve(lock).status for lock in locks] == ["solved"] * 4
    assert fewest.solve("cube", scramble="R U").notation == "U' R'"


def test_a_game_is_generated_from_a_level():
    levels = fewest.generate("balls", "AAA/BBB/...", cost=(3, 6), number=3)
    assert [fewest.solve("balls", level).cost for level in levels] == [3, 5, 6]


def test_the_package_brings_the_command():
    def run(*words):
        ran = subprocess.run(
            [sys.executable, "-m", "fewest", *words], check=False, capture_output=True
        )
        return ran.returncode, ran.stdout

    assert run("solve", "dial", "1234", "2144", "--no-plan") == (0, b"2\n")
    assert run("solve", "dial", "12x4", "2144") == (2, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no /dev/zero")
def test_a_pack_that_never_ends_is_refused_and_not_cut_short():
    with pytest.raises(ValueError, match="over the limit of 256 MiB"):
        fewest.read_levels("water", "/dev/zero")
