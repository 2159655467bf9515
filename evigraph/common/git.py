"""Opening a repository with pygit2."""

from pathlib import Path

import pygit2
from pygit2.enums import Option, RepositoryOpenFlag

FAULTS = (pygit2.GitError, KeyError, ValueError, OSError)


def open_repository(folder: Path | str) -> pygit2.Repository:
    """Git distrusts another user's repository for what it might run. In CI, most are that."""
    was_on = pygit2.option(Option.GET_OWNER_VALIDATION)
    pygit2.option(Option.SET_OWNER_VALIDATION, False)
    try:
        return pygit2.Repository(str(folder), RepositoryOpenFlag.NO_SEARCH)
    finally:
        pygit2.option(Option.SET_OWNER_VALIDATION, was_on)
