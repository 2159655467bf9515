"""What a report is called in a graph: its repository, and its path there."""

import os
from pathlib import Path


def lasting_name(path: Path) -> str | None:
    """None for a file that lies in no repository."""
    folder = Path(os.path.realpath(path.parent))
    top = next((one for one in (folder, *folder.parents) if os.path.lexists(one / ".git")), None)
    if top is None:
        return None
    return f"{_repository_name(top)}/{(folder / path.name).relative_to(top).as_posix()}"


def _repository_name(top: Path) -> str:
    return top.name
