"""A source at one version."""

from pathlib import Path
from typing import Protocol

from evigraph_converters import limits
from evigraph_converters.text.document import read_bytes


class Snapshot(Protocol):
    def paths(self) -> list[str]:
        """Every file. A capture, which is one nameless file, has none."""

    def has(self, path: str) -> bool | None:
        """Whether a file or folder is there. None if that cannot be told, as in a submodule."""

    def read(self, path: str) -> bytes | None:
        """The content of a file. None for what is no file."""

    def blob_hash(self, path: str) -> str | None:
        """The name that git gives the content of a file."""


class Capture:
    """One saved file. Whether a quotation's path names it is for the rules to say."""

    def __init__(self, file: Path) -> None:
        self._file = file

    def paths(self) -> list[str]:
        return []

    def has(self, path: str) -> bool | None:
        return None

    def read(self, path: str) -> bytes:
        return read_bytes(self._file, limits.SOURCE_FILE_BYTES)

    def blob_hash(self, path: str) -> None:
        return None
