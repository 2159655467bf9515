"""Finds what there is to read under the paths that a user names."""

import os
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from evigraph_converters.analysis.files import MANIFEST, ROLE_OF_FILE, head_of, manifest_in
from evigraph_converters.errors import RequestError
from evigraph_converters.recognition import INSTANCE_SUFFIXES, SUFFIXES, Nature, recognise, run_of
from evigraph_converters.recognition import RDF_SUFFIXES as RDF_SUFFIXES
from evigraph_converters.text.document import read_text

TOOL_FOLDERS = (
    *(".git", ".hg", ".jj", ".svn", ".history", ".ipynb_checkpoints"),
    *(".cache", ".nox", ".tox", ".venv", "__pycache__", "node_modules"),
)


@dataclass(frozen=True)
class Target:
    """One bundle to read."""

    kind: Literal["set", "report", "data", "prose"]
    path: Path
    only: frozenset[str] | None = None
    """For a set: the files that were named, if the whole of it was not."""
    guest: Path | None = None
    """For a set: a report from elsewhere that is to be resolved against it."""


@dataclass
class Discovery:
    targets: list[Target] = field(default_factory=list)
    skip_reasons: dict[Path, str] = field(default_factory=dict)
    """The text files, data files and folders in a tree that are not ours, each with the reason."""
    unread: list[tuple[Path, str]] = field(default_factory=list)
    """Files that look like ours and were not checked, each with the reason."""
    failures: list[str] = field(default_factory=list)

    @property
    def skipped(self) -> list[Path]:
        return list(self.skip_reasons)

    def unread_lines(self) -> list[str]:
        return [f"{path} was not read: {reason}" for path, reason in self.unread]


def discover(paths: Iterable[Path], against: Path | None = None) -> Discovery:
    """`against` is a set in which the single reports among the paths are to be resolved."""
    if against and not is_set(against):
        raise RequestError(f"--with needs the folder of an analysis, and {against} is none")
    found = Discovery()
    for path in paths:
        try:
            if path.is_dir():
                _add_tree(path, found)
            else:
                found.targets.append(_file_target(path))
        except RequestError as error:
            found.failures.append(str(error))
        except OSError as error:
            found.failures.append(f"cannot read {path}: {error.strerror}")
    found.targets = _merged(found.targets)
    # What one path passes over, another may name.
    read = {real_path(target.path) for target in found.targets}
    found.unread = [one for one in dict(found.unread).items() if real_path(one[0]) not in read]
    if against:
        found.targets = [guest for one in found.targets for guest in _as_guests(one, against)]
    return found


def real_path(path: Path) -> Path:
    """As `Path.resolve`, which raises on a loop of links."""
    return Path(os.path.realpath(path))


def is_set(folder: Path) -> bool:
    """True for a folder with a member that says it is one, or a manifest and any member."""
    members = [folder / name for name in ROLE_OF_FILE if os.path.lexists(folder / name)]
    if not os.path.lexists(folder / MANIFEST):
        return any(recognise(member).kind == "report" for member in members)
    try:
        return bool(members) or "agentic-system" in head_of(folder / MANIFEST)
    except OSError:
        return False


def belongs_to_set(path: Path) -> bool:
    """True for a file that the check of its folder's set speaks of, whether or not it exists."""
    folder = path.parent
    if not is_set(folder):
        return False
    manifest = manifest_in(folder)
    is_stray = manifest is not None and path.suffix.lower() == ".md"
    return is_stray or path.name in (MANIFEST, manifest, *ROLE_OF_FILE)


def _add_tree(top: Path, found: Discovery) -> None:
    tree = _Search(top).run()
    found.targets += tree.targets
    found.skip_reasons |= tree.skip_reasons
    found.unread += tree.unread
    found.failures += tree.failures
    if not (tree.targets or tree.failures):
        found.failures += tree.unread_lines() or [holds_nothing(top)]


def holds_nothing(folder: Path) -> str:
    return f"{folder} holds no analysis and no report"


class _Search:
    """A walk through one tree that enters each folder once, however many links lead to it."""

    def __init__(self, top: Path) -> None:
        self._found = Discovery()
        self._waiting = deque([top])
        self._entered: set[Path] = set()
        self._hidden: list[Path] = []
        self._exports: dict[Path, frozenset[str]] = {}

    def run(self) -> Discovery:
        self._walk()
        self._settle_exports()
        while self._hidden:
            self._look_into_hidden(self._hidden.pop(0))
        return self._found

    def _walk(self) -> None:
        while self._waiting:
            folder = self._waiting.popleft()
            try:
                self._enter(folder)
            except OSError as error:
                self._found.failures.append(f"cannot read {folder}: {error.strerror}")

    def _enter(self, folder: Path) -> None:
        if real_path(folder) in self._entered:
            self._found.skip_reasons[folder] = "it is a link to a folder that is searched already"
            return
        self._entered.add(real_path(folder))
        paths = sorted(folder.iterdir())
        if paths:
            # A folder may let its names be listed, and yet not be entered.
            paths[0].lstat()
        in_set, manifest = is_set(folder), None
        if in_set:
            self._found.targets.append(Target("set", folder))
            manifest = manifest_in(folder)
        inner = []
        for path in paths:
            if in_set and (path.name in ROLE_OF_FILE or path.name == manifest):
                continue
            if os.path.isdir(path):  # noqa: PTH112 (never raises, unlike Path.is_dir)
                inner += self._meet_folder(path)
            elif path.suffix.lower() in SUFFIXES:
                self._meet_file(path, is_stray=bool(manifest) and path.suffix.lower() == ".md")
            else:
                self._meet_other(path)
        self._waiting.extendleft(reversed(inner))

    def _meet_folder(self, path: Path) -> list[Path]:
        """Return the folder, if it is to be entered next."""
        if path.name in TOOL_FOLDERS:
            self._found.skip_reasons[path] = "it is the folder of a tool"
        elif path.name.startswith("."):
            self._hidden.append(path)
        elif not path.is_symlink():
            return [path]
        elif real_path(path.parent).is_relative_to(real_path(path)):
            self._found.skip_reasons[path] = "it is a link to a folder that holds it"
        else:
            # Links wait until the end, so that a folder in the tree goes by its own name.
            self._waiting.append(path)
        return []

    def _meet_file(self, path: Path, *, is_stray: bool) -> None:
        nature = recognise(path)
        if nature.kind == "export" and nature.runs:
            self._exports[path] = nature.runs
        elif nature.kind in ("report", "record", "export"):
            self._found.targets.append(
                Target("report" if nature.kind == "report" else "data", path)
            )
        elif not is_stray:
            self._pass_over(path, nature)

    def _meet_other(self, path: Path) -> None:
        """What cannot be looked at, such as a broken link, may be a folder of sets."""
        try:
            path.stat()
        except OSError:
            if not path.suffix[1:].isalpha():
                self._pass_over(path, recognise(path))

    def _pass_over(self, path: Path, nature: Nature) -> None:
        # Editors mark an open file with a hidden link that leads nowhere.
        if nature.kind == "other" or path.name.startswith(".#"):
            self._found.skip_reasons[path] = nature.reason
        else:
            self._found.unread.append((path, nature.reason))

    def _settle_exports(self) -> None:
        """Beside the reports that they were made from, exported analyses would only repeat them."""
        found = self._found
        reports = [target for target in found.targets if target.kind != "data"]
        runs = {run for one in reports for run in _runs_of(one)} if self._exports else set()
        for path, exported in self._exports.items():
            if not reports:
                found.targets.append(Target("data", path))
            elif exported <= runs:
                found.skip_reasons[path] = "it is an export of analyses that are in the tree"
            else:
                other = min(exported - runs)
                reason = f"it is an export of {other}, which is not here; name it to read it"
                found.unread.append((path, reason))

    def _look_into_hidden(self, folder: Path) -> None:
        """Nothing in a hidden folder is checked, but what is ours there does not go unmentioned."""
        shown, self._found = self._found, Discovery()
        self._waiting.append(folder)
        self._walk()
        reason = "it lies in a hidden folder; name it to read it"
        shown.unread += [(target.path, reason) for target in self._found.targets]
        if not self._found.targets:
            shown.skip_reasons[folder] = "it is a hidden folder"
        self._found = shown


def _runs_of(target: Target) -> list[str | None]:
    if target.kind == "set":
        return [run_of(target.path / name) for name in ROLE_OF_FILE]
    return [run_of(target.path)]


def _file_target(path: Path) -> Target:
    if os.path.lexists(path) and belongs_to_set(path):
        is_manifest = path.name == manifest_in(path.parent)
        return Target("set", path.parent, None if is_manifest else frozenset([path.name]))
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError) as error:
        raise RequestError(f"{path} does not exist") from error
    if path.suffix.lower() in INSTANCE_SUFFIXES + RDF_SUFFIXES:
        return Target("data", path)
    if not read_text(path).strip():
        raise RequestError(f"{path} is empty")
    return Target("report" if recognise(path).kind == "report" else "prose", path)


def _merged(targets: list[Target]) -> list[Target]:
    """Read a set once, however many of its members are named."""
    merged: dict[Path, Target] = {}
    for target in targets:
        earlier = merged.setdefault(real_path(target.path), target)
        only = earlier.only | target.only if earlier.only and target.only else None
        merged[real_path(target.path)] = replace(earlier, only=only)
    return list(merged.values())


def _as_guests(target: Target, against: Path) -> list[Target]:
    if target.kind == "report":
        return [Target("set", against, guest=target.path)]
    if target.only:
        return [Target("set", against, guest=target.path / name) for name in sorted(target.only)]
    raise RequestError(f"--with resolves single reports of an analysis, and {target.path} is none")
