"""Moves qubits from one layout to another on a heavy-hex device."""

import fewest
import numpy as np
from qiskit import QuantumCircuit
from qiskit.circuit.library import LinearFunction
from qiskit.transpiler import CouplingMap

device = CouplingMap.from_heavy_hex(3)
places = np.random.default_rng(1).permutation(device.size())
mapping = dict(enumerate(places.tolist()))  # where each qubit is, and where it must go

circuit = QuantumCircuit(device.size())
for a, b in fewest.swap_tokens(device, mapping, time=0.1):
    circuit.swap(a, b)

assert (LinearFunction(circuit).permutation_pattern() == np.argsort(places)).all()
print(f"{circuit.size()} swaps, at a depth of {circuit.depth()}")
circuit.draw("mpl", filename="qubits.png", fold=-1, scale=0.25)
