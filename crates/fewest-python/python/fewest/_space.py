"""Work on a lock's whole space. What runs out of time or memory here raises `GaveUp`."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from . import _core
from ._arguments import State, budget, whole
from ._lock import Lock, LockLike, ask
from ._report import Report


@dataclass(frozen=True)
class Analysis:
    """How many states lie at each cost."""

    levels: dict[int, int]
    """For each cost that some state has."""
    farthest: list[str]
    """Up to ten of the states at the highest."""

    @property
    def reachable(self) -> int:
        return sum(self.levels.values())

    @property
    def depth(self) -> int:
        return max(self.levels, default=0)

    @property
    def counts(self) -> list[int]:
        """`counts[d]` is the number of states at cost d."""
        if self.depth > 10**7:
            raise ValueError(f"the costs run to {self.depth}; `levels` has those that occur")
        return [self.levels.get(cost, 0) for cost in range(self.depth + 1)]


def analyze(
    lock: LockLike,
    state: State | None = None,
    *,
    backward: bool = False,
    time: float | None = None,
    memory: int | None = None,
    threads: int | None = None,
    **keys: Any,
) -> Analysis:
    """Counts the states at each cost from `state`, or with `backward` to it."""
    if backward:
        built = ask(lock, keys, None, state, needs="goal").lock
    else:
        built = ask(lock, keys, state, None, needs="start").lock
    levels, farthest = _core.analyze(built, bool(backward), budget(time, memory, threads))
    return Analysis(dict(levels), farthest)


def generate(
    lock: LockLike,
    goal: State | None = None,
    *,
    start: State | None = None,
    cost: int | tuple[int, int] | None = None,
    number: int = 1,
    seed: int = 0,
    unique: bool = False,
    time: float | None = None,
    memory: int | None = None,
    threads: int | None = None,
    **keys: Any,
) -> list[str]:
    """Up to `number` starts whose cheapest plan has this cost, or one from a least to a most.

    With no `cost`, they are the hardest. With `unique`, each has a single best plan. A seed gives the
    starts that it gives the command. If there is no such start, it raises ValueError. A `start` shows
    the board and the pieces; where the lock's goal is pictures or rows, so does the second argument.
    """
    costs = None
    if cost is not None:
        least, most = cost if isinstance(cost, tuple) else (cost, cost)
        costs = whole("cost", least, bits=128), whole("the most cost", most, least, bits=128)
    wish = whole("number", number, least=1), whole("seed", seed, bits=64), bool(unique)
    built = ask(lock, keys, start, goal, needs="model").lock
    return _core.generate(built, costs, wish, budget(time, memory, threads))


class Table:
    """Every state's distance from a goal, at about a byte a state, for solving many starts.

    For a lock with slides or pictures, `start` says which pieces there are. With a goal of pictures,
    the table has the states that `start` leads to, and any other is solved as usual.

    >>> table = Table("tiles", "123/456/780")
    >>> table.distance("867/254/301")
    31
    """

    def __init__(
        self,
        lock: LockLike,
        goal: State | None = None,
        *,
        start: State | None = None,
        time: float | None = None,
        memory: int | None = None,
        threads: int | None = None,
        **keys: Any,
    ) -> None:
        self._lock, self._goal = Lock(lock, **keys), goal
        self._limits = time, memory, threads
        self._first = ask(self._lock, {}, start, goal, needs="goal")
        self._native = self._sweep()

    def _sweep(self) -> _core.Table:
        return _core.Table(self._first.lock, budget(*self._limits))

    def __getstate__(self) -> dict[str, Any]:
        return {key: it for key, it in vars(self).items() if key != "_native"}

    @cached_property
    def _native(self) -> _core.Table:
        """A table that was pickled sweeps again, when it is first used."""
        return self._sweep()

    def solve(self, start: State) -> Report:
        """Looks the plan up. Where steps count, it is searched for as usual."""
        question = ask(self._lock, {}, start, self._goal, like=self._first)
        return Report(question, self._native.solve(question.lock, budget(*self._limits)))

    def distance(self, start: State) -> int | None:
        """The cost of a best plan, or None if there is no plan."""
        report = self.solve(start)
        if report.status == "gave_up":
            raise _core.GaveUp(report.reason)
        return report.cost
