"""Finding a plan, and checking one."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from numpy.typing import ArrayLike

from ._arguments import State, budget
from ._lock import LockLike, ask
from ._plan import Step, as_text
from ._report import Report


def solve(
    lock: LockLike,
    start: State | None = None,
    goal: State | None = None,
    *,
    walls: ArrayLike | None = None,
    time: float | None = None,
    memory: int | None = None,
    threads: int | None = None,
    engine: str | None = None,
    quick: bool = False,
    max_cost: int | None = None,
    **keys: Any,
) -> Report:
    """Finds a best plan, or says why it has not.

    `lock` is a built-in name, a lock file's path or text, or a `Lock`; `keys` override it as they do
    there. A state is text, or an array of whole numbers or booleans; in a goal, a masked cell matches
    any symbol. `walls` is true at each wall. `time` is in seconds, and `memory` in bytes: 2 GiB by
    default. `quick` settles for a good plan at once.
    """
    limits = budget(time, memory, threads, engine, quick, max_cost)
    question = ask(lock, keys, start, goal, walls)
    return Report(question, question.lock.solve(limits))


@dataclass(frozen=True)
class Verdict:
    """Whether a plan opens its lock. It is true if so."""

    valid: bool
    cost: int | None = None
    optimal: bool | None = None
    """Whether no plan is better, if that is known."""
    lower_bound: int = 0
    step: int | None = None
    """The index of the first illegal step."""
    reason: str | None = None
    state: str | None = field(default=None, compare=False, repr=False)
    """Where the plan ended, or where its illegal step failed."""

    def __bool__(self) -> bool:
        return self.valid


def verify(
    lock: LockLike,
    start: State | None = None,
    goal: State | None = None,
    plan: Iterable[Step | tuple[Any, ...]] | str | None = None,
    *,
    certificate: str | None = None,
    walls: ArrayLike | None = None,
    time: float | None = None,
    memory: int | None = None,
    threads: int | None = None,
    **keys: Any,
) -> Verdict:
    """Replays a plan, and measures it against the certificate or else against the solver.

    The plan is steps, tuples such as `("swap", (0, 1))`, the command's output, or the players' notation.
    """
    if plan is None:
        raise TypeError("verify needs a plan")
    limits = budget(time, memory, threads)
    question = ask(lock, keys, start, goal, walls)
    built = question.lock
    totals, step, reason, last = built.verify(as_text(plan))
    if totals is None:
        return Verdict(False, step=None if step is None else step - 1, reason=reason, state=last)
    cost, rounds, steps = totals
    if certificate is not None:
        bound, reason = built.verify_certificate(certificate)
        if bound is None:
            return Verdict(
                False, cost, reason=f"the certificate is not sound: {reason}", state=last
            )
        return Verdict(True, cost, (cost == bound and rounds is None) or None, bound, state=last)
    best = Report(question, built.solve(limits))
    optimal: bool | None = (cost == best.lower_bound and not built.counts_steps) or None
    if rounds is not None:
        is_beaten = best.rounds is not None and best.rounds < rounds
        optimal = False if is_beaten else rounds == best.lower_bound or None
    elif best.status == "solved":
        optimal = cost == best.cost and (steps == best.steps or not built.counts_steps)
    return Verdict(True, cost, optimal, best.lower_bound, state=last)
