"""A git repository, with its work tree and its history.

Libgit2 reads the files itself, and is asked only for objects, references, the index and the rules
for ignoring. So no hook, filter, monitor or lazy fetch that a repository configures can run.
"""

import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path

import pygit2

from evigraph.common.git import FAULTS, open_repository
from evigraph.sources.matching import SourceText
from evigraph.sources.snapshot import OutOfReachError
from evigraph.sources.versions import Commit, Entry, Version, WorkTree, as_text, entry_of
from evigraph_converters.identities import repository_of

"""What pygit2 raises for a name or an object that is not there, or is damaged."""
COMMIT_NAME = re.compile(r"[0-9a-fA-F]{7,64}")


class Repository:
    def __init__(self, folder: Path, git: pygit2.Repository) -> None:
        self.folder = folder
        self.git = git
        self.commit = lru_cache(64)(self._commit)
        self.listing = lru_cache(20_000)(self._listing)
        self.names_under = lru_cache(20_000)(self._names_under)
        self.text = lru_cache(256)(self._text)
        self.ignores = cache(self._ignores)
        self.commit_named = lru_cache(64)(self._commit_named)

    @classmethod
    def open(cls, folder: Path) -> "Repository | None":
        try:
            return cls(folder, open_repository(folder))
        except FAULTS:
            return None

    @cached_property
    def head(self) -> Commit | None:
        return self.revision("HEAD")

    @cached_property
    def work_tree(self) -> WorkTree | None:
        """None too if the configuration puts it anywhere else, which is then not read."""
        is_here = self.git.workdir and Path(self.git.workdir).resolve() == self.folder
        return WorkTree(self) if is_here else None

    @property
    def present(self) -> Version | None:
        return self.work_tree or self.head

    @cached_property
    def is_sparse(self) -> bool:
        with suppress(*FAULTS):
            return self.git.config.get_bool("core.sparseCheckout")
        return False

    @cached_property
    def addresses(self) -> set[str]:
        """Those of its remotes."""
        written = (one.value or "" for one in self.git.config if _is_remote_address(one.name))
        return set(map(plain_address, written))

    @cached_property
    def names(self) -> set[str]:
        """What the folder of a clone is likely to be called, in lowercase."""
        return {self.folder.name.lower(), *(one.rpartition("/")[2] for one in self.addresses)}

    @cached_property
    def main_branches(self) -> set[str]:
        names = {"HEAD", "main", "master"}
        for reference in ("HEAD", "refs/remotes/origin/HEAD"):
            with suppress(*FAULTS):
                target = str(self.git.references[reference].target)
                names.add(target.removeprefix("refs/heads/").removeprefix("refs/remotes/origin/"))
        return names

    @cached_property
    def tracked(self) -> Mapping[str, Entry]:
        try:
            return {one.path: entry_of(one.mode, one.id) for one in self.git.index}
        except FAULTS:
            # Libgit2 cannot read an index that is split or sparse.
            found = self.head.walk() if self.head else ()
            return {posixpath.join(folder, name): entry for folder, name, entry in found}

    @cached_property
    def _tracked_folders(self) -> set[str]:
        folders: set[str] = set()
        for path in self.tracked:
            while (path := posixpath.dirname(path)) and path not in folders:
                folders.add(path)
        return folders

    def _ignores(self, path: str, is_folder: bool = False) -> bool:
        if not self.work_tree or path in self.tracked or path in self._tracked_folders:
            return False
        try:
            return self.git.path_is_ignored(path + "/" if is_folder else path)
        except FAULTS:
            return True

    def revision(self, written: str) -> Commit | None:
        """The commit that a branch, a tag, an abbreviated name or `HEAD~2` stands for."""
        try:
            return self.commit(self.git.revparse_single(written).peel(pygit2.Commit).id)
        except (*FAULTS, OutOfReachError):
            return None

    def _commit_named(self, name: str) -> Commit | None:
        """Unlike `revision`, this takes no branch for a commit."""
        found = self.revision(name.lower()) if COMMIT_NAME.fullmatch(name) else None
        return found if found and str(found.id).startswith(name.lower()) else None

    def object(self, name: pygit2.Oid | None) -> pygit2.Object:
        try:
            return self.git[name or ""]
        except FAULTS as error:
            raise OutOfReachError("partial") from error

    def lacks(self, entry: Entry) -> bool:
        return entry.name is not None and entry.name not in self.git

    def blob(self, name: pygit2.Oid | None) -> bytes:
        return self.object(name).read_raw()

    def _commit(self, name: pygit2.Oid) -> Commit:
        return Commit(self, self.object(name).peel(pygit2.Commit))

    def _listing(self, name: pygit2.Oid | None) -> Mapping[str, Entry]:
        tree = self.object(name).peel(pygit2.Tree)
        return {
            (one.raw_name or b"").decode(errors="replace"): entry_of(one.filemode, one.id)
            for one in tree
        }

    def _names_under(self, tree: pygit2.Oid | None) -> frozenset[str]:
        """Commits share most of their trees, so this is far less work than to list each."""
        listing = self.listing(tree)
        folders = (entry.name for entry in listing.values() if entry.kind == "folder")
        return frozenset(listing).union(*map(self.names_under, folders))

    def _text(self, place: pygit2.Oid | str | None) -> SourceText:
        """That of an object, or of a path on the disk."""
        if isinstance(place, str):
            assert self.work_tree
            return as_text(self.work_tree.read(place))
        return as_text(self.blob(place))


def _is_remote_address(key: str) -> bool:
    return key.startswith("remote.") and key.endswith(".url")


def plain_address(address: str) -> str:
    """One spelling for the web address of a repository and those that git clones it by."""
    found = re.fullmatch(r"(?:\w+://)?(?:.*@)?([^/:]+)(?::\d+)?[:/](.+?)(?:\.git)?/?", address)
    return repository_of(f"https://{found[1]}/{found[2]}").lower() if found else address
