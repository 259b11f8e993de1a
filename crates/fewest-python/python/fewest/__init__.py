"""Finds the provably fewest moves that open a lock.

>>> import fewest
>>> fewest.solve("dial", "1234", "2144").cost
2

Cells count from 0, in reading order. Work releases the GIL, and Ctrl-C stops it.
"""

from ._arguments import Level
from ._core import VERSION, GaveUp
from ._images import earth_movers_distance, earth_movers_distances
from ._levels import (
    import_gothic,
    import_rush_hour,
    import_sokoban,
    import_twsearch,
    read_levels,
    solve_many,
)
from ._lock import Lock
from ._plan import Paths, Plan, Step
from ._report import Report
from ._routing import swap_tokens
from ._solve import Verdict, solve, verify
from ._space import Analysis, Table, analyze, generate

__version__ = VERSION
__all__ = [
    "Analysis",
    "GaveUp",
    "Level",
    "Lock",
    "Paths",
    "Plan",
    "Report",
    "Step",
    "Table",
    "Verdict",
    "analyze",
    "earth_movers_distance",
    "earth_movers_distances",
    "generate",
    "import_gothic",
    "import_rush_hour",
    "import_sokoban",
    "import_twsearch",
    "read_levels",
    "solve",
    "solve_many",
    "swap_tokens",
    "verify",
]
