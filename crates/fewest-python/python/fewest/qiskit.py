"""Qiskit's `PermutationGate` as swaps along a device's couplings. `transpile` finds it as "fewest"."""

from itertools import combinations
from typing import Any

from qiskit import QuantumCircuit  # type: ignore[import-untyped]
from qiskit.transpiler.passes.synthesis.plugin import (  # type: ignore[import-untyped]
    HighLevelSynthesisPlugin,
)

from ._routing import swap_tokens


class PermutationSynthesis(HighLevelSynthesisPlugin):  # type: ignore[misc]
    """Its options are `minimize`, which here is "rounds" by default, `weight` and `time`.

    They are those of `swap_tokens`. A `weight` is a dict by the two qubits of the device.
    """

    def run(
        self,
        high_level_object: Any,
        coupling_map: Any = None,
        target: Any = None,
        qubits: Any = None,
        **options: Any,
    ) -> Any:
        """The circuit, or None if the couplings among the gate's qubits cannot make it."""
        if not hasattr(high_level_object, "pattern"):
            return None
        pattern = [int(source) for source in high_level_object.pattern]
        if coupling_map is None and target is not None:
            coupling_map = target.build_coupling_map()
        # Before the layout is chosen, only a gate over the whole device has a known place.
        if qubits is None and coupling_map is not None and coupling_map.size() == len(pattern):
            qubits = range(len(pattern))
        if coupling_map is None or qubits is None:
            qubits, weight = range(len(pattern)), None
            edges, parts = list(combinations(qubits, 2)), [set(qubits)]
        else:
            own, weight = set(qubits), options.get("weight")
            edges = [edge for edge in coupling_map.get_edges() if own.issuperset(edge)]
            parts = _connected_parts(own, edges)
        # The pattern says where each qubit comes from, and a mapping where each goes.
        mapping = {qubits[source]: qubits[at] for at, source in enumerate(pattern)}
        if any(mapping[qubit] not in part for part in parts for qubit in part):
            return None
        minimize, time = options.get("minimize", "rounds"), options.get("time")
        circuit, place = QuantumCircuit(len(pattern)), {it: at for at, it in enumerate(qubits)}
        for a, b in swap_tokens(edges, mapping, minimize=minimize, weight=weight, time=time):
            circuit.swap(place[a], place[b])
        return circuit


def _connected_parts(qubits: set[int], edges: list[tuple[int, int]]) -> list[set[int]]:
    part_of = {qubit: {qubit} for qubit in qubits}
    for a, b in edges:
        if part_of[a] is not part_of[b]:
            joined = part_of[a] | part_of[b]
            part_of.update(dict.fromkeys(joined, joined))
    return [part for qubit, part in part_of.items() if qubit == min(part)]
