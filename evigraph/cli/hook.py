"""`evigraph hook`"""

import os
import subprocess
from argparse import Namespace
from pathlib import Path

from evigraph.cli import check
from evigraph.cli.terminal import tell
from evigraph.output import counted
from evigraph_converters.discovery import belongs_to_set
from evigraph_converters.errors import RequestError
from evigraph_converters.recognition import SUFFIXES, Nature, recognise


def run(options: Namespace) -> int:
    paths = [path.parent for path in _deleted_files() if belongs_to_set(path)]
    others, unread = 0, []
    for path in options.paths:
        nature = recognise(path) if path.suffix.lower() in SUFFIXES else Nature("other")
        if belongs_to_set(path):
            paths.append(path.parent)
        elif nature.kind in ("doubtful", "unreadable"):
            unread.append(f"{path} was not checked: {nature.reason}")
        elif nature.kind != "other" or path.is_dir():
            paths.append(path)
        else:
            others += 1
    if others:
        tell(f"passed over {counted(others, 'file')} that no rule applies to")
    options.paths = list(dict.fromkeys(paths))
    status = check.run(options) if paths else 0
    for line in unread:
        tell(line)
    if not (paths or unread):
        tell("no report has changed, so nothing was checked")
    return max(status, 1) if unread and options.require_complete else status


def _deleted_files() -> list[Path]:
    """A hook is not given the files that a commit deletes, yet their sets have changed."""
    command = ["git", "diff", "--cached", "--name-only", "--relative", "--no-renames", "-z"]
    try:
        done = subprocess.run([*command, "--diff-filter=D"], capture_output=True)
    except FileNotFoundError as error:
        raise RequestError("the hook needs git, which is not installed") from error
    # Outside a repository git fails and lists nothing, and nothing is being committed.
    return [Path(os.fsdecode(name)) for name in done.stdout.split(b"\0") if name]
