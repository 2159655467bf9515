"""Where repositories lie on the disk."""

import os
from pathlib import Path

from evigraph.common.settings import cache_folder


def cached_repository(commit: str) -> Path:
    return cache_folder() / "sources" / f"{commit}.git"


def is_repository(path: Path) -> bool:
    return os.path.exists(path / ".git") or all(  # noqa: PTH110 (never raises, unlike Path.exists)
        os.path.exists(path / name)  # noqa: PTH110
        for name in ("HEAD", "objects")
    )
