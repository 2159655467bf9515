"""What a walk leaves out: what git ignores, and what the settings exclude.

Only files of patterns are read. No git process starts, and no configuration is opened.
"""

import codecs
import io
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from evigraph.common.files import is_checkout
from evigraph.common.settings import Settings
from evigraph_converters.errors import RequestError
from evigraph_converters.text.document import ReadError, read_bytes

if TYPE_CHECKING:
    from dulwich.ignore import Pattern


class _Layer(NamedTuple):
    prefix: bytes
    """The real path of the folder that the patterns speak of, with a closing slash."""
    patterns: "list[Pattern]"


@dataclass(frozen=True)
class Patterns:
    """Patterns as in `.gitignore`, the outermost first. They are asked about real paths."""

    layers: tuple[_Layer, ...] = ()

    @classmethod
    def excluded_by(cls, settings: Settings) -> Self:
        lines = [
            os.fsencode(one.removeprefix(".") if one[:2] == "./" else one)
            for one in settings.exclude
        ]
        patterns = _compiled(lines)
        if len(patterns) < len(lines):
            raise RequestError("a pattern under `exclude` in the settings is malformed")
        return cls((_Layer(_prefix(Path(os.path.realpath(settings.folder))), patterns),))

    @classmethod
    def ignored_above(cls, folder: Path) -> "Patterns":
        """Those that reach a folder from its repository. None do if it is itself ignored."""
        found = cls.above(folder)
        return cls() if found.cover(folder) else found

    @classmethod
    def above(cls, path: Path) -> "Patterns":
        root = next((one for one in path.parents if is_checkout(one)), None)
        found = Patterns()
        for parent in reversed(path.parents):
            if root and parent.is_relative_to(root):
                found = found.within(parent)
        return found

    def within(self, folder: Path) -> "Patterns":
        """With those of the folder itself. A repository takes none from around it."""
        files, layers = [folder / ".gitignore"], self.layers
        if is_checkout(folder):
            files, layers = [folder / ".git/info/exclude", *files], ()
        patterns = [pattern for file in files for pattern in _patterns_in(file)]
        return Patterns((*layers, _Layer(_prefix(folder), patterns)) if patterns else layers)

    def match(self, path: Path, *, is_folder: bool) -> bool:
        """For a path whose folder is not matched. The last pattern that fits it decides."""
        name = os.fsencode(path.as_posix())
        for prefix, patterns in reversed(self.layers):
            for pattern in reversed(patterns) if name.startswith(prefix) else ():
                if pattern.matches(name[len(prefix) :], is_folder):
                    return pattern.is_exclude
        return False

    def cover(self, path: Path) -> bool:
        """Whether the path is matched, or any folder that it lies in."""
        return self.match(path, is_folder=os.path.isdir(path)) or any(  # noqa: PTH112 (never raises)
            self.match(parent, is_folder=True) for parent in path.parents
        )


def leads_to_ignored(link: Path) -> bool:
    """Whether a path is a link to what git ignores. The link may be committed, and its end not."""
    if not os.path.islink(link):  # noqa: PTH114 (never raises)
        return False
    end = Path(os.path.realpath(link))
    return Patterns.above(end).cover(end)


def _prefix(folder: Path) -> bytes:
    return os.fsencode(folder.as_posix()).rstrip(b"/") + b"/"


def _patterns_in(file: Path) -> "list[Pattern]":
    """As git does, pass over a file that is a link or cannot be read."""
    try:
        data = b"" if os.path.islink(file) else read_bytes(file)  # noqa: PTH114 (never raises)
    except ReadError:
        return []
    from dulwich.ignore import read_ignore_patterns

    return _compiled(read_ignore_patterns(io.BytesIO(data.removeprefix(codecs.BOM_UTF8))))


def _compiled(lines: Iterable[bytes]) -> "list[Pattern]":
    patterns = []
    for line in lines:
        # Imported late, since most checks of one set meet no pattern.
        from dulwich.ignore import Pattern
        from dulwich.wildmatch import MalformedPattern

        with suppress(MalformedPattern):
            patterns.append(Pattern(line))
    return patterns
