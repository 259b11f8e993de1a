"""Each search here would run for hours, so only an interrupt or its time limit ends it."""

import _thread
import signal
import threading
import time

import fewest
import numpy as np
import pytest

LIMIT = 120
HARD = np.random.default_rng(4).permutation(49).reshape(7, 7)
LADDER = [(a, a + step) for a in range(49) for step in (1, 7) if a + step < 49]


@pytest.mark.parametrize(
    "call",
    [
        lambda: fewest.solve("board", HARD, "all:sorted", time=LIMIT),
        lambda: fewest.swap_tokens(LADDER, dict(enumerate(HARD.ravel())), time=LIMIT),
    ],
)
def test_another_thread_runs_meanwhile_and_can_interrupt(call):
    # A shell's background job starts with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, _thread.interrupt_main).start()
    began = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        call()
    assert time.monotonic() - began < LIMIT
    assert fewest.solve("dial", "1234", "2144").cost == 2
