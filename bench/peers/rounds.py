"""Rounds of swaps beside Qiskit, rustworkx and routing in three phases, as Markdown tables."""

from collections.abc import Callable, Iterable
from itertools import combinations
from typing import Any

import fewest
import numpy as np
import rustworkx
from qiskit import QuantumCircuit, synthesis, transpile  # type: ignore[import-untyped]
from qiskit.circuit.library import PermutationGate  # type: ignore[import-untyped]
from qiskit.transpiler import CouplingMap  # type: ignore[import-untyped]
from qiskit.transpiler.passes import HLSConfig  # type: ignore[import-untyped]
from scipy.optimize import linear_sum_assignment  # type: ignore[import-untyped]

Swaps = list[tuple[int, int]]
Peer = Callable[[list[int]], float]
TRIALS = 5


def depth(swaps: Iterable[tuple[int, int]], edges: Swaps, homes: list[int]) -> int:
    """Of a plan, which is replayed."""
    tokens, last, joined = list(homes), [0] * len(homes), set(map(frozenset, edges))
    for a, b in swaps:
        assert frozenset((a, b)) in joined
        tokens[a], tokens[b] = tokens[b], tokens[a]
        last[a] = last[b] = max(last[a], last[b]) + 1
    assert tokens == sorted(tokens)
    return max(last)


def grid(rows: int, columns: int) -> Swaps:
    return list(rustworkx.generators.grid_graph(rows, columns).edge_list())


def heavy_hex_127() -> Swaps:
    """Seven rows of 15 less two corners, and four bridges between each two."""
    sites = [(2 * row, column) for row in range(7) for column in range(15)]
    sites += [
        (2 * row + 1, 4 * at + row % 2 * 2) for row in range(6) for at in range(4)
    ]
    number = {
        site: at for at, site in enumerate(sorted(set(sites) - {(0, 14), (12, 0)}))
    }
    pairs = (((y, x), (y + down, x + 1 - down)) for y, x in number for down in (0, 1))
    return [(number[a], number[b]) for a, b in pairs if b in number]


def three_phases(rows: int, columns: int) -> Peer:
    """Odd-even sorting within columns, rows and columns (Alon, Chung and Graham)."""

    def route(homes: list[int]) -> int:
        tokens, swaps = list(homes), []
        cells = np.arange(rows * columns).reshape(rows, columns)
        row_for: dict[int, int] = {}
        for row in range(rows):
            # Each row takes a token from every column, and one for every column.
            options = np.full((columns, columns), -1)
            for token, column in zip(homes, cells.ravel() % columns, strict=True):
                if token not in row_for and options[column, token % columns] < 0:
                    options[column, token % columns] = token
            row_for.update(
                dict.fromkeys(options[linear_sum_assignment(options < 0)], row)
            )
        keys: list[Callable[[int], int]] = [
            row_for.__getitem__,
            lambda it: it % columns,
            int,
        ]
        for lines, key in zip((cells.T, cells, cells.T), keys, strict=True):
            for line in lines.tolist():
                for turn in range(len(line)):
                    for a, b in zip(
                        line[turn % 2 :: 2], line[turn % 2 + 1 :: 2], strict=False
                    ):
                        if key(tokens[a]) > key(tokens[b]):
                            tokens[a], tokens[b] = tokens[b], tokens[a]
                            swaps.append((a, b))
        return depth(swaps, grid(rows, columns), homes)

    return route


def by_qiskit(synthesize: Callable[[Any], Any]) -> Peer:
    return lambda homes: int(synthesize(np.argsort(homes)).depth())


def by_rustworkx(homes: list[int]) -> int:
    graph: rustworkx.PyGraph[None, None] = rustworkx.PyGraph()
    graph.extend_from_edge_list(heavy_hex_127())
    swaps = rustworkx.graph_token_swapper(
        graph, dict(enumerate(homes)), trials=64, seed=1
    )
    return depth(swaps, heavy_hex_127(), homes)


def compare(name: str, edges: Swaps, peer: tuple[str, Peer]) -> None:
    nodes, figures = np.max(edges) + 1, []
    for seed in range(TRIALS):
        homes = np.random.default_rng(seed).permutation(nodes).tolist()
        mapping = dict(enumerate(homes))
        usual = fewest.swap_tokens(edges, mapping)
        shallow = fewest.swap_tokens(edges, mapping, minimize="rounds", time=1)
        keys: dict[str, Any] = {"edges": edges, "minimize": "rounds", "quick": True}
        bound = fewest.solve("board", homes, sorted(homes), **keys).lower_bound
        depths = (depth(swaps, edges, homes) for swaps in (usual, shallow))
        figures.append([peer[1](homes), *depths, bound, len(usual), len(shallow)])
    means = (f"{mean:.1f}".removesuffix(".0") for mean in np.mean(figures, axis=0))
    print("|", " | ".join([name, peer[0], *means]), "|", flush=True)


def transpiled(**options: Any) -> int:
    device = CouplingMap(heavy_hex_127())
    device.make_symmetric()
    circuit = QuantumCircuit(127)
    circuit.append(
        PermutationGate(np.random.default_rng(0).permutation(127)), range(127)
    )
    options.update(
        basis_gates=["cx", "u"], initial_layout=range(127), seed_transpiler=1
    )
    made = transpile(circuit, coupling_map=device, optimization_level=1, **options)
    return int(made.depth(lambda gate: len(gate.qubits) == 2))


def main() -> None:
    print(
        "| Graph | Peer | Its rounds | By default | By `rounds` | Bound | Swaps by default | By `rounds` |"
    )
    print("|---" * 8 + "|")
    kms, acg = (
        synthesis.synth_permutation_depth_lnn_kms,
        synthesis.synth_permutation_acg,
    )
    compare("A path of 100", grid(1, 100), ("Qiskit's KMS", by_qiskit(kms)))
    compare(
        "A complete graph of 50",
        list(combinations(range(50), 2)),
        ("Qiskit's ACG", by_qiskit(acg)),
    )
    for shape in (10, 12), (20, 20):
        compare(
            f"A {shape[0]}x{shape[1]} grid",
            grid(*shape),
            ("Three phases", three_phases(*shape)),
        )
    compare("Heavy-hex 127", heavy_hex_127(), ("rustworkx, 64 trials", by_rustworkx))
    print("\n| `transpile` on heavy-hex 127 | Depth in CX |\n|---|---|")
    for name in "default", "token_swapper", "fewest":
        print(
            f"| `{name}` | {transpiled(hls_config=HLSConfig(permutation=[name]))} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
