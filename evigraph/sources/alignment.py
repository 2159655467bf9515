"""Which lines of one text are which lines of another."""

from bisect import bisect_right
from collections.abc import Sequence

import pygit2
from pygit2.enums import DiffOption


class Alignment:
    """Lines count from 0."""

    def __init__(self, these: Sequence[str], those: Sequence[str]) -> None:
        # Numbers stand for the lines, so that no content can be taken for binary.
        numbers: dict[str, int] = {}
        old, new = (
            "".join(f"{numbers.setdefault(line, len(numbers))}\n" for line in lines).encode()
            for lines in (these, those)
        )
        patch = pygit2.Patch.create_from(old, new, flag=DiffOption.PATIENCE, context_lines=0)
        self._hunks = [
            (_range(one.old_start, one.old_lines), _range(one.new_start, one.new_lines))
            for one in patch.hunks
        ]
        self._starts = [here.start for here, _ in self._hunks]

    def counterpart(self, line: int) -> int | None:
        """None for a line that was changed or removed."""
        if not (before := bisect_right(self._starts, line)):
            return line
        here, there = self._hunks[before - 1]
        return None if line in here else line - here.stop + there.stop

    def hunk(self, line: int) -> tuple[range, range]:
        """For a line with no counterpart: the lines replaced with it, and those in their place."""
        return self._hunks[bisect_right(self._starts, line) - 1]


def _range(start: int, count: int) -> range:
    """A diff names an empty range by the line before it."""
    first = start - 1 if count else start
    return range(first, first + count)
