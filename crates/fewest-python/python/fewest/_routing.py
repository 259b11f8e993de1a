"""Token swapping, as for qubits."""

import math
from collections.abc import Callable, Hashable, Mapping
from numbers import Integral, Real
from typing import Any, Literal, TypeAlias

import numpy as np

from . import _core
from ._arguments import budget, whole
from ._plan import table

_Edge: TypeAlias = tuple[Hashable, Hashable, Any]
_Weight: TypeAlias = str | Callable[[Any], float] | Mapping[Any, float] | None

# Weights that are no short decimals are rounded to whole costs, of which the least is this
# large, unless the greatest would then pass the other.
_LEAST_COST, _GREATEST_COST = 10**6, 10**15


def swap_tokens(
    edges: Any,
    mapping: Mapping[Any, Any],
    *,
    minimize: Literal["cost", "rounds"] = "cost",
    weight: _Weight = None,
    time: float | None = None,
    memory: int | None = None,
    threads: int | None = None,
) -> list[tuple[Any, Any]]:
    """Swaps along edges that bring the token on each key of `mapping` to that key's value.

    `edges` is pairs of nodes from 0, or a graph of networkx or rustworkx, or a Qiskit coupling map.
    Directions are ignored. Tokens that `mapping` leaves out may end anywhere.

    An edge such as `(0, 1, 2.5)` has a weight, which is what a swap along it costs. A graph's edges
    cost the same, unless `weight` is the name of their attribute, a function of their data, or a dict
    by their two nodes. `minimize="rounds"` puts the depth first, and lists the swaps round by round.

    The swaps need not be the fewest. With no `time` they come at once, and are the same each time;
    otherwise they are the best that so many seconds find. With `math.inf` they are proved fewest.
    `time` takes the place of rustworkx's `trials`, and there is no `seed`.
    """
    limits = budget(time, memory, threads, quick=time is None)
    if minimize not in ("cost", "rounds"):
        raise ValueError(f'minimize must be "cost" or "rounds", not {minimize!r}')
    nodes, weighted = _graph(edges, weight)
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
    weights: dict[tuple[int, int], float] = {}
    for a, b, own in weighted:
        if a != b:
            ends = min(index[a], index[b]), max(index[a], index[b])
            weights[ends] = min(_checked(a, b, own), weights.get(ends, math.inf))
    costs = _whole_costs(list(weights.values()))
    lock = _core.tokens(len(nodes), list(weights), costs, trips, minimize == "rounds")
    report = lock.solve(limits)
    if report.status == "impossible":
        raise ValueError("mapping sends a token to a node that no edges lead to from its own")
    if report.plan is None:
        report = lock.solve(budget(None, memory, threads, quick=True))
    if report.plan is None or (time == np.inf and report.status != "solved"):
        raise _core.GaveUp(report.reason)
    return [(nodes[a], nodes[b]) for a, b, _ in table(report.plan).tolist()]


def _graph(graph: Any, weight: _Weight) -> tuple[list[Hashable], list[_Edge]]:
    if hasattr(graph, "get_edges") and hasattr(graph, "graph"):
        graph = graph.graph
    if hasattr(graph, "edge_list"):
        nodes, edges = list(graph.node_indices()), graph.weighted_edge_list()
    elif hasattr(graph, "adj") and hasattr(graph, "nodes"):
        nodes, edges = list(graph.nodes), graph.edges(data=True)
    else:
        edges = [_listed(edge) for edge in graph]
        nodes = sorted({node for edge in edges for node in edge[:2]}, key=hash)
        if weight is None:
            return nodes, edges
    return nodes, [(a, b, _weight_of(a, b, data, weight)) for a, b, data in edges]


def _listed(edge: Any) -> _Edge:
    if not hasattr(edge, "__len__") or len(edge) not in (2, 3):
        raise ValueError(f"an edge is a pair of nodes, and perhaps a weight, not {edge!r}")
    # An array that holds weights holds its nodes as floats too.
    is_cast = isinstance(edge, np.ndarray) and len(edge) == 3 and (edge[:2] % 1 == 0).all()
    a, b = (whole("a node", int(node) if is_cast else node) for node in (edge[0], edge[1]))
    return a, b, edge[2] if len(edge) == 3 else 1


def _weight_of(a: Hashable, b: Hashable, data: Any, weight: _Weight) -> Any:
    if weight is None:
        return 1
    if isinstance(weight, str):
        return data.get(weight) if isinstance(data, Mapping) else None
    return weight.get((a, b), weight.get((b, a))) if isinstance(weight, Mapping) else weight(data)


def _checked(a: Hashable, b: Hashable, weight: Any) -> float:
    if not isinstance(weight, Real) or not 0 < float(weight) < math.inf:
        raise ValueError(f"the edge {(a, b)!r} needs a weight above 0, not {weight!r}")
    return int(weight) if isinstance(weight, Integral) else float(weight)


def _whole_costs(weights: list[float]) -> list[int]:
    """In proportion. None at all, if the weights are equal."""
    least, greatest = min(weights, default=1), max(weights, default=1)
    if least == greatest:
        return []
    # Small costs are soonest proved.
    for scale in (10**digits for digits in range(7) if greatest * 10**digits <= _GREATEST_COST):
        if all(math.isclose(it * scale, round(it * scale), rel_tol=1e-14) for it in weights):
            return [round(it * scale) for it in weights]
    top = min(_LEAST_COST * (greatest / least), _GREATEST_COST)
    return [max(round(it / greatest * top), 1) for it in weights]
