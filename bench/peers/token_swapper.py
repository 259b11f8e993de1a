"""The swaps that rustworkx makes for a lock file with `edges`, and the seconds that its call takes.

Usage: token_swapper.py LOCK TRIALS
"""

import sys
import time
from pathlib import Path

import rustworkx
import tomllib


def main(path: str, trials: int) -> None:
    lock = tomllib.loads(Path(path).read_text())
    graph: rustworkx.PyGraph[None, None] = rustworkx.PyGraph()
    graph.extend_from_edge_list([(a - 1, b - 1) for a, b in lock["edges"]])
    cells = {token: cell for cell, token in enumerate(lock["start"].split())}
    goal = enumerate(lock["goal"].split())
    homes = {cells[token]: home for home, token in goal if token != "?"}
    began = time.perf_counter()
    swaps = rustworkx.graph_token_swapper(
        graph, homes, trials=trials, seed=1, parallel_threshold=sys.maxsize
    )
    print(len(swaps), time.perf_counter() - began)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
