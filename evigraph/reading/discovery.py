"""Finds what there is to read under the paths that a user names."""

import os
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from evigraph.profiles import profile_named, profiles
from evigraph.profiles.candidates import Nature
from evigraph.profiles.interface import Folder, Target
from evigraph.reading.recognition import DATA_SUFFIXES, may_be_ours, recognise, set_at
from evigraph_converters.errors import RequestError
from evigraph_converters.text.document import read_text

TOOL_FOLDERS = (
    *(".git", ".hg", ".jj", ".svn", ".history", ".ipynb_checkpoints"),
    *(".cache", ".nox", ".tox", ".venv", "__pycache__", "node_modules"),
)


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
    host = set_at(against) if against else None
    if against and not host:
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
    if against and host:
        whole = Target("set", against, profile=host[0].name)
        found.targets = [guest for one in found.targets for guest in _as_guests(one, whole)]
    return found


def real_path(path: Path) -> Path:
    """As `Path.resolve`, which raises on a loop of links."""
    return Path(os.path.realpath(path))


def belongs_to_set(path: Path) -> bool:
    """True for a file that the check of its folder's set speaks of, whether or not it exists."""
    found = set_at(path.parent)
    return found is not None and found[1].holds(path.name)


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
            except RequestError as error:
                self._found.failures.append(str(error))

    def _enter(self, folder: Path) -> None:
        if real_path(folder) in self._entered:
            self._found.skip_reasons[folder] = "it is a link to a folder that is searched already"
            return
        self._entered.add(real_path(folder))
        paths = sorted(folder.iterdir())
        if paths:
            # A folder may let its names be listed, and yet not be entered.
            paths[0].lstat()
        own = Folder(frozenset())
        if found := set_at(folder):
            self._found.targets.append(Target("set", folder, profile=found[0].name))
            own = found[1]
        inner = []
        for path in paths:
            if path.name in own.members:
                continue
            if os.path.isdir(path):  # noqa: PTH112 (never raises, unlike Path.is_dir)
                inner += self._meet_folder(path)
            elif may_be_ours(path):
                self._meet_file(path, is_stray=own.holds(path.name))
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
        elif nature.kind == "report":
            self._found.targets.append(Target("report", path, profile=nature.profile))
        elif nature.kind in ("authored", "export"):
            self._found.targets.append(Target("data", path))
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
        asked = reports if self._exports else []
        runs = {run for one in asked for run in profile_named(one.profile).runs_of(one)}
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


def _file_target(path: Path) -> Target:
    found = set_at(path.parent) if os.path.lexists(path) else None
    if found and found[1].holds(path.name):
        only = None if path.name == found[1].whole else frozenset([path.name])
        return Target("set", path.parent, only, profile=found[0].name)
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError) as error:
        raise RequestError(f"{path} does not exist") from error
    is_data = path.suffix.lower() in DATA_SUFFIXES
    if not (is_data or read_text(path).strip()):
        raise RequestError(f"{path} is empty")
    nature = recognise(path)
    if nature.kind == "report":
        return Target("report", path, profile=nature.profile)
    if nature.kind == "unreadable" and not is_data:
        raise RequestError(f"{path} was not read: {nature.reason}")
    if is_data:
        return Target("data", path)
    return Target("prose", path, profile=next(one.name for one in profiles() if one.takes_prose))


def _merged(targets: list[Target]) -> list[Target]:
    """Read a set once, however many of its members are named."""
    merged: dict[Path, Target] = {}
    for target in targets:
        earlier = merged.setdefault(real_path(target.path), target)
        only = earlier.only | target.only if earlier.only and target.only else None
        merged[real_path(target.path)] = replace(earlier, only=only)
    return list(merged.values())


def _as_guests(target: Target, host: Target) -> list[Target]:
    if target.profile == host.profile and target.kind == "report":
        return [replace(host, guest=target.path)]
    if target.profile == host.profile and target.only:
        return [replace(host, guest=target.path / name) for name in sorted(target.only)]
    raise RequestError(f"--with resolves single reports of an analysis, and {target.path} is none")
