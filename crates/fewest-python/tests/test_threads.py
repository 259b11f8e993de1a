"""Each search here would run for hours, so a test that ends has shown its point."""

import _thread
import threading

import fewest
import numpy as np
import pytest

HARD = np.random.default_rng(4).permutation(49).reshape(7, 7)
LADDER = [(a, a + step) for a in range(49) for step in (1, 7) if a + step < 49]


@pytest.mark.parametrize(
    "call",
    [
        lambda: fewest.solve("board", HARD, "all:sorted"),
        lambda: fewest.swap_tokens(LADDER, dict(enumerate(HARD.ravel())), time=1e6),
    ],
)
def test_another_thread_runs_meanwhile_and_can_interrupt(call):
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    assert fewest.solve("dial", "1234", "2144").cost == 2
