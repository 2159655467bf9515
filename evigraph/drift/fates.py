"""What became of one quotation, or one cited path, between two commits."""

from difflib import SequenceMatcher
from functools import cache, cached_property
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from evigraph.sources.git import GitCommit
from evigraph.sources.matching import SourceText, merged_ranges
from evigraph.sources.observe import search
from evigraph_converters.text.document import flatten
from evigraph_schema import Node


class Fate(NamedTuple):
    state: Literal["unchanged", "moved", "changed", "gone"]
    path: str
    line: int | None = None
    new_path: str | None = None
    new_line: int | None = None
    detail: str | None = None


class Tracker:
    def __init__(self, old: GitCommit, new: GitCommit) -> None:
        self._old, self._new = old, new
        self._text = cache(_text)
        self._file = cache(self._follow_file)

    @cached_property
    def _added(self) -> list[str]:
        """The new files, and the new folders that hold them."""
        files = set(self._new.paths()) - set(self._old.paths())
        folders = {f"{folder}/" for one in files for folder in PurePosixPath(one).parents[:-1]}
        return sorted(files | {one for one in folders if self._old.object_name(one) is None})

    @cached_property
    def _touched(self) -> list[str]:
        """The files that are new or differ."""
        paths = self._new.paths()
        return [one for one in paths if self._new.object_name(one) != self._old.object_name(one)]

    def anchor(self, anchor: Node) -> Fate | None:
        """None for text that was no path of the source to begin with."""
        path = anchor["source_path"]
        if self._old.object_name(path) is None and "plainly_cited" in anchor:
            longer = [one for one in self._old.paths() if one.endswith("/" + path)]
            path = longer[0] if len(longer) == 1 else path
        return self._file(path)

    def _follow_file(self, path: str) -> Fate | None:
        before, after = self._old.object_name(path), self._new.object_name(path)
        if before is None:
            return None
        if after is not None:
            return Fate("unchanged" if before == after else "changed", path, new_path=path)
        for added in self._added:
            if self._new.object_name(added) == before:
                return Fate("moved", path, new_path=added)
        renamed = self._most_alike(path)
        return Fate("changed", path, new_path=renamed) if renamed else Fate("gone", path)

    def _most_alike(self, path: str) -> str | None:
        """The new file that shares the most lines with an old one, if that is over half."""
        old = self._text(self._old, path)
        if not old:
            return None
        lines, likeness = set(old.lines), {}
        for added in self._added:
            is_of_its_kind = PurePosixPath(added).suffix == PurePosixPath(path).suffix
            if is_of_its_kind and (new := self._text(self._new, added)):
                likeness[added] = len(lines.intersection(new.lines)) / len(lines.union(new.lines))
        best = max(likeness, key=likeness.__getitem__, default=None)
        return best if best and likeness[best] > 0.5 else None

    def quotation(self, quotation: Node) -> Fate | None:
        """None for words that were not there to begin with."""
        quote, path = flatten(quotation.get("text", "")), quotation["source_path"]
        old, file = self._text(self._old, path), self._file(path)
        if not (quote and old and file):
            return None
        ranges = merged_ranges(quotation.get("line_ranges", f"1-{old.line_count}"))
        lines = [line for first, last in ranges for line in old.find(quote, first, last)]
        line = next(iter(lines or old.find(quote)), None)
        if line is None:
            return None
        new = self._text(self._new, file.new_path) if file.new_path else None
        if new and (now := _surviving(quote, line, old, new)):
            is_in_place = (file.new_path, now) == (path, line)
            return Fate("unchanged" if is_in_place else "moved", path, line, file.new_path, now)
        elsewhere = next(
            search(self._new, quote, [one for one in self._touched if one != file.new_path]), None
        )
        # A file that held the same words before is a twin, and not where these went.
        was_there = self._text(self._old, elsewhere) if elsewhere else None
        there = self._text(self._new, elsewhere) if elsewhere else None
        if there and len(there.find(quote)) > len(was_there.find(quote) if was_there else ()):
            return Fate("moved", path, line, elsewhere, there.find(quote)[0])
        if new and (near := new.nearest(quote)):
            return Fate("changed", path, line, file.new_path, detail=near[0])
        return Fate("gone", path, line)


def _text(commit: GitCommit, path: str) -> SourceText | None:
    data = commit.read(path)
    return None if data is None else SourceText(data)


def _surviving(quote: str, line: int, old: SourceText, new: SourceText) -> int | None:
    """The line that the occurrence on `line` is on now. Another of the same words is not it."""
    before, after = old.find(quote), new.find(quote)
    if len(after) == len(before):
        return after[before.index(line)]
    for start, new_start, size in SequenceMatcher(None, old.lines, new.lines).get_matching_blocks():
        if start < line <= start + size and line - start + new_start in after:
            return line - start + new_start
    return after[0] if len(after) > len(before) else None
