"""What a report is called in a graph: its repository, and its path there."""

import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygit2

from evigraph.common.files import is_checkout
from evigraph.common.git import FAULTS, open_repository
from evigraph_converters.code_report.reports import Home
from evigraph_converters.identities import repository_of

# A remote that is a folder would tell of the author's disk.
ADDRESS = re.compile(
    r"(?:(?:https?|ssh|git)://(?:[^/]*@)?|[\w.-]+@)(?P<host>[\w.-]+)(?::[0-9]+(?=/))?[:/]"
    r"(?P<path>[^?#]+?)(?:\.git)?/?(?:[?#].*)?"
)


def home_of(path: Path) -> Home | None:
    """None for a file that lies in no repository."""
    folder = Path(os.path.realpath(path.parent))
    top = next(filter(is_checkout, (folder, *folder.parents)), None)
    if top is None:
        return None
    return Home(_repository_name(top), (folder / path.name).relative_to(top).as_posix())


def _repository_name(top: Path) -> str:
    """Its origin, or else its first commit, or else its folder."""
    try:
        git = open_repository(top)
        return _origin(git) or _first_commit(git.path, git.head.target)
    except FAULTS:
        return top.name


def _origin(git: pygit2.Repository) -> str | None:
    with suppress(KeyError):
        if found := ADDRESS.fullmatch(git.config["remote.origin.url"] or ""):
            return repository_of(f"https://{found['host']}/{found['path']}").removeprefix(
                "https://"
            )
    return None


@lru_cache(maxsize=16)
def _first_commit(folder: str, head: pygit2.Oid | str) -> str:
    walk = open_repository(folder).walk(head)
    walk.simplify_first_parent()
    return str(next(commit.id for commit in walk if not commit.parent_ids))[:16]
