"""Games with stacks, runs, floors and automatic pictures."""

import pickle
from pathlib import Path

import fewest
import pytest

GAMES = sorted((Path(__file__).parents[3] / "examples" / "games").glob("*.toml"))


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.stem)
def test_a_plan_of_each_game_verifies_and_pickles(game):
    report = fewest.solve(game)
    assert report.status == "solved"
    assert fewest.verify(game, plan=report.plan).optimal
    assert list(pickle.loads(pickle.dumps(report)).plan) == list(report.plan)


def test_a_step_between_stacks_has_rows_from_0():
    assert list(fewest.solve("hanoi", "1/./.", "././1").plan) == [fewest.Step("stack", (0, 2))]


def test_a_slide_names_its_piece_and_fences_count_from_0():
    (step,) = fewest.solve("robots", "A../...", ".A./...", fences=[(1, 2)]).plan
    assert (step.piece, step.direction, step.cells) == ("A", "right", (0, 1))


def test_pictures_that_never_rest_are_bad_input():
    with pytest.raises(ValueError, match="does not come to rest"):
        fewest.solve(
            fewest.Lock(settle=[{"before": "a.", "after": ".a", "rotate": True}], rules=["swap"]),
            "a..",
            "..a",
        )
