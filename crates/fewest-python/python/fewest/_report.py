"""What solving a lock comes to."""

import html
from functools import cached_property
from typing import Literal

from . import _core
from ._plan import Paths, Plan


class Report:
    """The best plan that was found, and what is proved of it. A notebook shows it as a player.

    Where there is no plan, all that describes one is None.
    """

    def __init__(self, report: _core.Report) -> None:
        self._report = report
        self._totals = report.totals or (None, None, None, None)

    @property
    def status(self) -> Literal["solved", "impossible", "near", "gave_up"]:
        """Only "solved" says that the plan is best. "near" is a quick plan that is not proved."""
        return self._report.status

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
    def engine(self) -> str | None:
        return self._totals[3]

    @property
    def lower_bound(self) -> int:
        """No best plan costs less."""
        return self._report.lower_bound

    @property
    def reason(self) -> str | None:
        """Why the lock is not solved. A sentence numbers cells from 1, as lock files do."""
        return self._report.reason

    @cached_property
    def plan(self) -> Plan | None:
        return None if self.steps is None else Plan(self._report, self.steps)

    @cached_property
    def paths(self) -> Paths | None:
        """For a board of two symbols, of which the token is the later. Others raise ValueError."""
        return None if self.cost is None else Paths(self._report)

    @cached_property
    def layers(self) -> list[list[int]] | None:
        """The plan's steps, by index, in rounds that touch no cell twice."""
        return None if self.cost is None else self._report.layers()

    @property
    def certificate(self) -> str | None:
        """For a board of two symbols or for heaps, the proof that `verify` checks with no solver."""
        return None if self.cost is None else self._report.certificate()

    def to_html(self) -> str:
        """A page that plays the plan, and fetches nothing."""
        return self._report.html()

    def _repr_html_(self) -> str:
        return (
            '<iframe title="fewest" sandbox="allow-scripts" style="width:100%;height:640px;border:0" '
            f'srcdoc="{html.escape(self.to_html())}"></iframe>'
        )

    def __repr__(self) -> str:
        names = ("status", "cost", "lower_bound", "reason")
        return f"Report({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"
