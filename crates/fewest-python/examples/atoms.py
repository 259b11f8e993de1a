"""Fills the middle of a half-loaded array of optical tweezers."""

import fewest
import matplotlib.pyplot as plt
import numpy as np

loaded = np.random.default_rng(1).random((16, 16)) < 0.5
target = np.zeros_like(loaded)
target[3:13, 3:13] = True

# Masked cells may end either way, so spare atoms stay where they are.
report = fewest.solve("board", loaded, np.ma.masked_equal(target, False))
assert report.paths is not None
print(f"{len(report.paths)} moves of the tweezer, over {report.cost} sites")

figure, axes = plt.subplots(figsize=(4, 4), layout="constrained")
axes.imshow(target, cmap="Blues", vmax=5)
axes.plot(*np.nonzero(loaded)[::-1], "o", color="0.3", markersize=5)
for path in report.paths:
    rows, columns = np.divmod(path, 16)
    axes.plot(columns, rows, marker="x", markevery=[-1], linewidth=1.5)
axes.set_axis_off()
figure.savefig("atoms.png", dpi=90)
