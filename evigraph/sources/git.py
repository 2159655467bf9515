"""A commit of a git repository, read as objects.

Dulwich reads the object files itself. No git process is started, so nothing that a repository
configures (hooks, filters, a promisor remote) can run, and the work tree is never looked at.
"""

import re
import stat
from functools import cached_property
from pathlib import Path

from dulwich.objects import S_ISGITLINK, Blob, Commit, ObjectID, ShaFile, Tree
from dulwich.objectspec import parse_commit, parse_object
from dulwich.repo import Repo

from evigraph_converters.errors import RequestError


class GitCommit:
    def __init__(self, repository: Repo, commit: Commit) -> None:
        self._repository = repository
        self._root = commit.tree
        self._trees: dict[ObjectID, Tree] = {}
        self.name = commit.id.decode()

    def __del__(self) -> None:
        self._repository.close()

    def _object(self, name: ObjectID) -> ShaFile:
        try:
            return self._repository.object_store[name]
        # Dulwich has no common class for what a damaged repository makes it raise.
        except Exception as error:
            raise RequestError(
                f"the repository {self._repository.path} lacks objects of the commit {self.name}: "
                "it is a partial clone, or damaged"
            ) from error

    def _tree(self, name: ObjectID) -> Tree:
        if name not in self._trees:
            tree = self._object(name)
            self._trees[name] = tree if isinstance(tree, Tree) else Tree()
        return self._trees[name]

    def _entry(self, path: str) -> tuple[int, ObjectID] | None:
        """The mode and name at a path, or those of the link or submodule on the way to it."""
        mode, name = stat.S_IFDIR, self._root
        for part in path.strip("/").encode().split(b"/"):
            if stat.S_ISLNK(mode) or S_ISGITLINK(mode):
                break
            if not stat.S_ISDIR(mode) or part not in self._tree(name):
                return None
            mode, name = self._tree(name)[part]
        return mode, name

    @cached_property
    def _paths(self) -> list[str]:
        found, waiting = [], [("", self._root)]
        while waiting:
            folder, name = waiting.pop()
            for entry in self._tree(name).iteritems():
                path = folder + entry.path.decode(errors="replace")
                if stat.S_ISDIR(entry.mode):
                    waiting.append((path + "/", entry.sha))
                else:
                    found.append(path)
        return sorted(found)

    def paths(self) -> list[str]:
        return self._paths

    def has(self, path: str) -> bool | None:
        entry = self._entry(path)
        is_opaque = entry and (stat.S_ISLNK(entry[0]) or S_ISGITLINK(entry[0]))
        return None if is_opaque else entry is not None

    def object_name(self, path: str) -> str | None:
        """The name of a file's or a folder's content, which is equal where that is."""
        entry = self._entry(path)
        return entry[1].decode() if entry else None

    def blob_hash(self, path: str) -> str | None:
        entry = self._entry(path)
        return entry[1].decode() if entry and stat.S_ISREG(entry[0]) else None

    def read(self, path: str) -> bytes | None:
        name = self.blob_hash(path)
        blob = self._object(ObjectID(name.encode())) if name else None
        return blob.data if isinstance(blob, Blob) else None


def open_commit(path: Path, commit: str) -> GitCommit | None:
    """The commit with this full name, if the repository at `path` holds it."""
    try:
        repository = Repo(path)
        found = repository.object_store[ObjectID(commit.encode())]
    except Exception:
        return None
    return GitCommit(repository, found) if isinstance(found, Commit) else None


def open_revision(path: Path, revision: str) -> GitCommit | None:
    """The commit that a branch, a tag, an abbreviated name or `HEAD~2` stands for."""
    try:
        repository = Repo(path)
        # One function of Dulwich's knows abbreviations, and the other knows ancestors.
        name = re.split("[~^]", revision)[0]
        start = parse_commit(repository, name).id.decode()
        found = parse_object(repository, start + revision.removeprefix(name))
        return GitCommit(repository, found) if isinstance(found, Commit) else None
    except Exception:
        return None
