"""What solving a lock comes to."""

import html
from functools import cached_property
from typing import Any, Literal

from . import _core
from ._plan import Paths, Plan
from ._question import Question

Status = Literal["solved", "impossible", "near", "gave_up", "error"]
_Totals = tuple[int, int, int, str] | tuple[None, None, None, None]


class Report:
    """The best plan that was found, and what is proved of it. A notebook shows it as a player.

    Where there is no plan, all that describes one is None.
    """

    def __init__(self, question: Question, native: _core.Report | str) -> None:
        """Text in place of the native report says why the start could not be read."""
        self._question = question
        self._status: Status = "error"
        self._lower_bound = 0
        self._totals: _Totals = (None, None, None, None)
        self._rounds = None if isinstance(native, str) else native.rounds
        self._plan = None
        if isinstance(native, str):
            self._reason: str | None = native
            vars(self).update(certificate=None, _verdict="{}")
            return
        self._native = native
        self._status = native.status
        self._lower_bound = native.lower_bound
        self._reason = native.reason
        self._totals = native.totals or self._totals
        if (plan := native.plan) is not None:
            proved_by = self.engine if self.status == "solved" else None
            self._plan = Plan(question, plan, self.steps or 0, proved_by)

    def __getstate__(self) -> dict[str, Any]:
        """What only the native report knows goes along, and what the plan tells stays behind."""
        state = {**vars(self), "certificate": self.certificate, "_verdict": self._verdict}
        told = ("_native", "paths", "layers", "states")
        return {key: it for key, it in state.items() if key not in told}

    @property
    def status(self) -> Status:
        """Only "solved" says that the plan is best. "near" is a quick plan that is not proved.

        "error" comes from `solve_many` alone.
        """
        return self._status

    @property
    def cost(self) -> int | None:
        return self._totals[0]

    @property
    def moves(self) -> int | None:
        return self._totals[1]

    @property
    def steps(self) -> int | None:
        return self._totals[2]

    @property
    def rounds(self) -> int | None:
        """The number of `layers`, if the lock has `minimize="rounds"`."""
        return self._rounds

    @property
    def engine(self) -> str | None:
        return self._totals[3]

    @property
    def lower_bound(self) -> int:
        """No best plan costs less; or with `minimize="rounds"`, none has fewer rounds."""
        return self._lower_bound

    @property
    def reason(self) -> str | None:
        """Why the lock is not solved. A sentence numbers cells from 1, as lock files do."""
        return self._reason

    @property
    def plan(self) -> Plan | None:
        return self._plan

    @cached_property
    def states(self) -> list[str] | None:
        """The start, and the state after each step of the plan. Each serves as a start."""
        return None if self._plan is None else self._plan._native.states()

    @cached_property
    def notation(self) -> str | None:
        """The plan as its players write it, such as "dRR" or "R U R'", if the lock has a way."""
        return None if self._plan is None else self._plan._native.notation()

    @cached_property
    def paths(self) -> Paths | None:
        """For a board of two symbols, of which the token is the later. Others raise ValueError."""
        return None if self._plan is None else Paths(self._plan._native)

    @cached_property
    def layers(self) -> list[list[int]] | None:
        """The plan's steps, by index, in rounds that touch no cell twice."""
        return None if self._plan is None else self._plan._native.layers()

    @cached_property
    def certificate(self) -> str | None:
        """For a board of two symbols or for heaps, the proof that `verify` checks with no solver."""
        return self._native.certificate()

    @cached_property
    def _verdict(self) -> str:
        return self._native.verdict()

    def to_html(self) -> str:
        """A page that plays the plan, and fetches nothing."""
        plan = None if self._plan is None else self._plan._native
        return _core.page(self._question.lock, self._verdict, plan)

    def _repr_html_(self) -> str:
        return (
            '<iframe title="fewest" sandbox="allow-scripts" style="width:100%;height:640px;border:0" '
            f'srcdoc="{html.escape(self.to_html())}"></iframe>'
        )

    def __repr__(self) -> str:
        names = ("status", "cost", "lower_bound", "reason")
        return f"Report({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"
