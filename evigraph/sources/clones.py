"""The repositories that one check may read: those named, those fetched, and a report's own."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from evigraph.sources.history import History
from evigraph.sources.places import cached_repository, is_repository
from evigraph.sources.repository import Repository, plain_address
from evigraph.sources.snapshot import OutOfReachError
from evigraph.sources.versions import Commit, Version
from evigraph_converters.errors import RequestError

WORK_TREE = "worktree"
"""What `--at` calls the files on the disk."""


class Named(NamedTuple):
    folder: Path
    identity: str | None


class Clones:
    def __init__(self, named: Sequence[Named], at: str | None) -> None:
        self.at = at
        self.history = cache(History)
        self._open = cache(Repository.open)
        self._named = [Named(one.folder.resolve(), one.identity) for one in named]
        self.commit = cache(self._commit)

    def named(self) -> list[Repository]:
        return list(filter(None, (self._open(one.folder) for one in self._named)))

    def around(self, file: Path) -> Repository:
        folder = next(filter(is_repository, file.parents), None)
        if folder is None:
            raise OutOfReachError("no-repository")
        if (repository := self._open(folder)) is None:
            raise OutOfReachError("unknown-format")
        return repository

    def has_address(self, repository: Repository, address: str) -> bool:
        given = {one.identity for one in self._named if one.folder == repository.folder}
        known = {*repository.addresses, *map(plain_address, filter(None, given))}
        return plain_address(address) in known

    def _commit(self, name: str, own: Repository | None) -> Commit | None:
        """A commit's name proves its content, so whichever repository holds it will do."""
        fetched = cached_repository(name.lower()) if name.isalnum() else None
        copy = self._open(fetched) if fetched and is_repository(fetched) else None
        holders = filter(None, [*self.named(), own, copy])
        return next(filter(None, (one.commit_named(name) for one in holders)), None)

    def chosen_version(self, repository: Repository) -> Version | None:
        """The one that the user asks for, if any."""
        if self.at is None:
            return None
        found = repository.work_tree if self.at == WORK_TREE else repository.revision(self.at)
        if found is None:
            raise RequestError(f"the repository {repository.folder} has no revision `{self.at}`")
        return found
