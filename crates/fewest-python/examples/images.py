"""The distance between two images, and where their grey goes."""

import fewest
import matplotlib.pyplot as plt
import numpy as np

y, x = np.indices((64, 64))
disc = np.exp(-((np.hypot(x - 22, y - 24) / 12) ** 2))
ring = np.exp(-(((np.hypot(x - 38, y - 36) - 16) / 4) ** 2))

distance = fewest.earth_movers_distance(disc, ring, normalize=True)
print(f"A unit of grey moves {distance:.3f} pixels on average")

# A plan moves whole units. Rounding the running total gives both images the same number of them.
total = 100_000
a, b = (np.diff(np.rint(it.cumsum() / it.sum() * total), prepend=0) for it in (disc, ring))
a, b = a.astype(int).reshape(64, 64), b.astype(int).reshape(64, 64)

sources, _, amounts = np.asarray(fewest.solve("heaps", a, b).plan).T
traffic = np.bincount(sources, amounts, a.size).reshape(64, 64)
figure, panels = plt.subplots(1, 3, figsize=(7.5, 2.8), layout="constrained")
for axes, image, title in zip(panels, (a, traffic, b), ("a", "What passes", "b"), strict=True):
    axes.imshow(image, cmap="Greys")
    axes.set(title=title, xticks=[], yticks=[])
figure.savefig("images.png", dpi=90)
