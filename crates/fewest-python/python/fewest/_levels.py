"""Many levels of one lock, and puzzles in the forms that their players share."""

import os
from collections.abc import Iterable, Iterator
from typing import Any

from . import _core
from ._arguments import Level, State, budget, read_file, state, whole
from ._lock import Lock, LockLike
from ._question import Question
from ._report import Report

_MOST_FILE_BYTES = 256 << 20


def _text(given: str | os.PathLike[str], is_text: bool) -> tuple[str, str]:
    """A name for errors, and the text. A string that `is_text` may still name a file."""
    if isinstance(given, str) and is_text and not os.path.isfile(given):
        return "text", given
    name, contents = read_file(given, _MOST_FILE_BYTES)
    return name, _core.decode(name, contents)


def _has_lines(given: str | os.PathLike[str]) -> bool:
    return isinstance(given, str) and "\n" in given


def read_levels(lock: LockLike, pack: str | os.PathLike[str], **keys: Any) -> list[Level]:
    """The levels of a pack, which is a path or text of several lines.

    Blank lines part levels, and a line that begins with `;` is a title. For `sokoban` it also reads
    collections as they are shared. A level that cannot be read is kept, with its `error`.
    """
    found = _core.read_levels(Lock(lock, **keys)._file.native, *_text(pack, _has_lines(pack)))
    return [Level(title, start or "", line, error) for title, line, start, error in found]


def solve_many(
    lock: LockLike,
    starts: Iterable[State],
    goal: State | None = None,
    *,
    time: float | None = None,
    memory: int | None = None,
    threads: int | None = None,
    engine: str | None = None,
    quick: bool = False,
    max_cost: int | None = None,
    **keys: Any,
) -> Iterator[Report]:
    """A report for each start, in order, as they come. All cores work, and each start has the `time`.

    A start that cannot be read gets the status "error", and does not stop the rest.
    """
    if isinstance(starts, (str, Level)):
        raise TypeError("solve_many takes many starts; read_levels gives those of a file")
    limits = budget(time, memory, threads, engine, quick, max_cost)
    file, end, given = Lock(lock, **keys)._file, state("goal", goal), list(starts)
    faults: dict[int, str] = {}
    packed = []
    for index, start in enumerate(given):
        try:
            packed.append(state("start", start) or "")
        except (TypeError, ValueError) as error:
            faults[index] = str(error)
            packed.append("")
    native = _core.Reports(file.native, packed, end, limits)

    def reports() -> Iterator[Report]:
        for index, start in enumerate(given):
            solved, cause = native.take()
            question = Question(file, (packed[index], end), "both", None, solved and solved[0])
            if index in faults or solved is None:
                named = start.named(cause) if isinstance(start, Level) else cause
                yield Report(question, faults.get(index) or str(named))
            else:
                yield Report(question, solved[1])

    return reports()


def import_sokoban(levels: str | os.PathLike[str], level: int | None = None) -> Lock:
    """A level, or one of a collection by its number from 1: a path, or XSB text."""
    text = _text(levels, _has_lines(levels) or "#" in str(levels))
    number = None if level is None else whole("level", level, least=1)
    return Lock.parse(_core.imported("sokoban", text, None, number))


def import_rush_hour(board: str | os.PathLike[str]) -> Lock:
    """A board of Rush Hour: its letters, a link to it, or a path."""
    return Lock.parse(_core.imported("rush-hour", _text(board, True), None, None))


def import_gothic(code: str) -> Lock:
    """A lock of Gothic 1 Remake: its holes and links, or a solver's code or link."""
    return Lock.parse(_core.imported("gothic", ("code", code), None, None))


def import_twsearch(
    puzzle: str | os.PathLike[str], scramble: str | os.PathLike[str] | None = None
) -> Lock:
    """A twsearch definition and a scramble, each a path or text."""
    moves = None if scramble is None else _text(scramble, True)[1]
    return Lock.parse(_core.imported("twsearch", _text(puzzle, _has_lines(puzzle)), moves, None))
