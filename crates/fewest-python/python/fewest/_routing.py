"""Token swapping, as for qubits."""

from collections.abc import Hashable, Mapping
from typing import Any

import numpy as np

from . import _core
from ._arguments import budget, whole
from ._plan import table


def swap_tokens(
    edges: Any,
    mapping: Mapping[Any, Any],
    *,
    time: float | None = None,
    memory: int | None = None,
    threads: int | None = None,
) -> list[tuple[Any, Any]]:
    """Swaps along edges that bring the token on each key of `mapping` to that key's value.

    `edges` is pairs of nodes from 0, or a graph of networkx or rustworkx, or a Qiskit coupling map.
    Directions and weights are ignored. Tokens that `mapping` leaves out may end anywhere.

    The swaps need not be the fewest. With no `time` they come at once, and are the same each time;
    otherwise they are the best that so many seconds find. With `math.inf` they are proved fewest.
    `time` takes the place of rustworkx's `trials`, and there is no `seed`.
    """
    limits = budget(time, memory, threads, quick=time is None)
    nodes, pairs = _graph(edges)
    if not hasattr(mapping, "items"):
        raise TypeError(f"mapping must be a dict from node to node, not {type(mapping).__name__}")
    index = {node: at for at, node in enumerate(nodes)}
    trips = []
    sources: dict[Hashable, Hashable] = {}
    for source, target in mapping.items():
        if source == target and source not in index:
            continue
        for node in source, target:
            if node not in index:
                raise ValueError(f"mapping names {node!r}, which is not a node of the graph")
        if target in sources:
            raise ValueError(f"mapping sends both {sources[target]!r} and {source!r} to {target!r}")
        sources[target] = source
        trips.append((index[source], index[target]))
    if all(source == target for source, target in trips):
        return []
    lock = _core.tokens(len(nodes), [(index[a], index[b]) for a, b in pairs if a != b], trips)
    report = lock.solve(limits)
    if report.status == "impossible":
        raise ValueError("mapping sends a token to a node that no edges lead to from its own")
    if report.plan is None:
        report = lock.solve(budget(None, memory, threads, quick=True))
    if report.plan is None or (time == np.inf and report.status != "solved"):
        raise _core.GaveUp(report.reason)
    return [(nodes[a], nodes[b]) for a, b, _ in table(report.plan).tolist()]


def _graph(graph: Any) -> tuple[list[Hashable], list[tuple[Hashable, Hashable]]]:
    if hasattr(graph, "get_edges") and hasattr(graph, "graph"):
        graph = graph.graph
    if hasattr(graph, "edge_list"):
        return list(graph.node_indices()), list(graph.edge_list())
    if hasattr(graph, "adj") and hasattr(graph, "nodes"):
        return list(graph.nodes), list(graph.edges())
    pairs: list[tuple[Hashable, Hashable]] = []
    for edge in graph:
        if not hasattr(edge, "__len__") or len(edge) != 2:
            raise ValueError(f"an edge is a pair of nodes, not {edge!r}")
        pairs.append((whole("a node", edge[0]), whole("a node", edge[1])))
    return sorted({node for pair in pairs for node in pair}, key=hash), pairs
