"""The version in which some words of a report were written.

Blame goes by lines, so it would take a reference for new whenever its paragraph is wrapped again
or its neighbour is renumbered. This follows the words themselves.
"""

import re
from collections import Counter
from collections.abc import Callable
from difflib import SequenceMatcher
from functools import cache, cached_property
from typing import NamedTuple

from evigraph.sources.alignment import Alignment
from evigraph.sources.history import History
from evigraph.sources.snapshot import OutOfReachError
from evigraph.sources.versions import Commit, Version
from evigraph_converters.text.document import Span, flatten

WORD = re.compile(r"\w+")
NUMBER = re.compile(r"\d+")
PATH_OR_NUMBER = re.compile(r"[\w.%/-]*[./]\w+|\d+")
MOST_WORDS_ALIGNED = 4_000


class Words(NamedTuple):
    """A run of the words of one line. Both count from 0."""

    line: int
    start: int
    stop: int


class Draft:
    """The report as one version left it."""

    def __init__(self, version: Version, path: str, lines: list[str]) -> None:
        self.version, self.path, self.lines = version, path, lines

    @cached_property
    def outline(self) -> list[str]:
        """Without numbers, lest a renumbered reference be taken for the one that had its number."""
        return NUMBER.sub("0", "\n".join(self.lines)).split("\n")

    def words(self, line: int) -> list[str]:
        return WORD.findall(self.lines[line])


class Revision:
    """The step from a draft back to the one before it."""

    def __init__(self, new: Draft, old: Draft) -> None:
        self.new, self.old = new, old
        self._alignment = Alignment(new.outline, old.outline)
        self._word_places = cache(self._align_words)

    def words_before(self, words: Words) -> Words | None:
        wanted = self.new.words(words.line)[words.start : words.stop]
        line = self._alignment.counterpart(words.line)
        if line is None:
            line = self._moved_lines.get(self.new.lines[words.line])
        found = self._in_hunk(words, wanted) if line is None else words._replace(line=line)
        is_same = found and self.old.words(found.line)[found.start : found.stop] == wanted
        return found if is_same else None

    def line_before(self, words: Words) -> Words | None:
        """The same line, but for what `--fix` may have changed in it."""
        line = self._alignment.counterpart(words.line)
        if line is None:
            prose = PATH_OR_NUMBER.sub("", self.new.lines[words.line])
            others = self._alignment.hunk(words.line)[1]
            alike = (one for one in others if PATH_OR_NUMBER.sub("", self.old.lines[one]) == prose)
            line = next(alike, None)
        return None if line is None else words._replace(line=line)

    @cached_property
    def _moved_lines(self) -> dict[str, int]:
        old, new = Counter(self.old.outline), Counter(self.new.outline)
        unique = (n for n, line in enumerate(self.old.outline) if old[line] == new[line] == 1)
        return {self.old.lines[number]: number for number in unique}

    def _in_hunk(self, words: Words, wanted: list[str]) -> Words | None:
        here, there = self._alignment.hunk(words.line)
        if not wanted or not any(wanted[-1] in self.old.lines[line] for line in there):
            return None
        place = self._word_places(here, there).get((words.line, words.start))
        return Words(*place, place[1] + len(wanted)) if place else None

    def _align_words(self, here: range, there: range) -> dict[tuple[int, int], tuple[int, int]]:
        new, old = _placed_words(self.new, here), _placed_words(self.old, there)
        is_long = len(new) + len(old) > MOST_WORDS_ALIGNED
        matcher = SequenceMatcher(None, [*new.values()], [*old.values()], autojunk=is_long)
        ours, theirs = list(new), list(old)
        return {
            ours[a + step]: theirs[b + step]
            for a, b, size in matcher.get_matching_blocks()
            for step in range(size)
        }


def _placed_words(draft: Draft, lines: range) -> dict[tuple[int, int], str]:
    return {
        (line, index): word
        for line in lines
        for index, word in enumerate(WORD.findall(draft.outline[line]))
    }


class Authorship:
    """Its methods raise `OutOfReachError` where a clone lacks the history that they need."""

    def __init__(self, history: History, present: Version, path: str, text: str) -> None:
        self._history = history
        self._written = text.removesuffix("\n").split("\n")
        self._present = Draft(present, path, [flatten(line) for line in self._written])
        self._revisions = cache(self._read_revisions)

    def of_words(self, span: Span) -> Version:
        """Of those on the last line of the span, which is where a reference has its numbers."""
        line = self._written[span.end_line - 1]
        column = span.column if span.line == span.end_line else 1
        start = len(WORD.findall(line[: column - 1]))
        stop = len(WORD.findall(line[: span.end_column - 1]))
        return self._trace(Words(span.end_line - 1, start, stop), Revision.words_before)

    def of_wording(self, line: int) -> Version:
        """When more than the numbers and paths of a line last changed."""
        return self._trace(Words(line - 1, 0, 0), Revision.line_before)

    def of_lines(self, span: Span) -> list[Version]:
        lines = range(span.line, min(span.end_line, len(self._written)) + 1)
        return list({one.words: one for one in map(self.of_wording, lines)}.values())

    def beginning(self) -> Version:
        """The version that added the report."""
        draft = self._present
        while revisions := self._revisions(draft):
            draft = revisions[0].old
        return draft.version

    def _trace(self, words: Words, back: Callable[[Revision, Words], Words | None]) -> Version:
        draft = self._present
        while True:
            for revision in self._revisions(draft):
                if earlier := back(revision, words):
                    draft, words = revision.old, earlier
                    break
            else:
                return draft.version

    def _read_revisions(self, draft: Draft) -> list[Revision]:
        if isinstance(draft.version, Commit) and draft.version.is_cut_off:
            raise OutOfReachError("shallow")
        revisions = []
        for parent in draft.version.parents():
            path = draft.path
            if parent.kind(path) != "file":
                twin = self._history.former_name(parent, draft.version, path)
                if twin is None:
                    continue
                path = twin.path
            # A link has a history of its own, which is not that of the text.
            if found := parent.locate(path):
                lines = parent.repository.text(found[1].name).lines
                old = Draft(self._history.last_change(parent, found[0]), found[0], lines)
                revisions.append(Revision(draft, old))
        return revisions
