"""From the files that a commit changes to the paths that have to be checked for it."""

import os
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from evigraph.profiles.candidates import Nature
from evigraph.reading.discovery import belongs_to_set
from evigraph.reading.recognition import may_be_ours, recognise
from evigraph_converters.errors import RequestError


@dataclass
class Changed:
    paths: list[Path]
    unread: list[str] = field(default_factory=list)
    others: int = 0
    """How many of the files no rule applies to."""


def sort_out(files: Iterable[Path]) -> Changed:
    changed = Changed([path.parent for path in _deleted_files() if belongs_to_set(path)])
    for path in files:
        nature = recognise(path) if may_be_ours(path) else Nature("other")
        if belongs_to_set(path):
            changed.paths.append(path.parent)
        elif nature.kind in ("doubtful", "unreadable"):
            changed.unread.append(f"{path} was not checked: {nature.reason}")
        elif nature.kind != "other" or path.is_dir():
            changed.paths.append(path)
        else:
            changed.others += 1
    changed.paths = list(dict.fromkeys(changed.paths))
    return changed


def _deleted_files() -> list[Path]:
    """A hook is not given the files that a commit deletes, yet their sets have changed."""
    command = ["git", "diff", "--cached", "--name-only", "--relative", "--no-renames", "-z"]
    try:
        done = subprocess.run([*command, "--diff-filter=D"], capture_output=True)
    except FileNotFoundError as error:
        raise RequestError("the hook needs git, which is not installed") from error
    # Outside a repository git fails and lists nothing, and nothing is being committed.
    return [Path(os.fsdecode(name)) for name in done.stdout.split(b"\0") if name]
