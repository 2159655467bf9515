"""Finds what there is to read under the paths that a user names."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from evigraph_converters.analysis.files import MANIFEST, ROLE_OF_FILE, stated_type
from evigraph_converters.errors import RequestError
from evigraph_converters.spelling import nearest
from evigraph_converters.text.document import ReadError, decode, read_bytes, read_text
from evigraph_converters.text.yaml_tree import parse_json, parse_yaml

REPORT_SUFFIXES = (".md", ".markdown", ".txt")
INSTANCE_SUFFIXES = (".yaml", ".yml", ".json")
RDF_SUFFIXES = (".ttl", ".nt", ".nq", ".trig", ".jsonld")
OURS = re.compile(rb"schema_version|EvidenceRec")
OF_AN_ANALYSIS = re.compile(rb"urn:evigraph:AAS-")
HEAD_BYTES = 2**16
NOT_SEARCHED = ("node_modules", "__pycache__")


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
    skipped: list[Path] = field(default_factory=list)
    """Text files in a folder tree that are no reports, and links to folders."""
    skip_reasons: dict[Path, str] = field(default_factory=dict)
    """Why each of those was skipped."""
    unread: list[tuple[Path, str]] = field(default_factory=list)
    """Files that look like ours and were not checked, each with the reason."""
    failures: list[str] = field(default_factory=list)


def discover(paths: Iterable[Path], against: Path | None = None) -> Discovery:
    """`against` is a set in which the single reports among the paths are to be resolved."""
    if against and not is_set(against):
        raise RequestError(f"--with needs the folder of an analysis, and {against} is none")
    found = Discovery()
    for path in paths:
        try:
            before = len(found.targets) + len(found.failures)
            if path.is_dir():
                _search(path, found)
            else:
                found.targets.append(_file_target(path))
            if len(found.targets) + len(found.failures) == before:
                raise RequestError(f"{path} holds no analysis and no report")
        except RequestError as error:
            found.failures.append(str(error))
        except OSError as error:
            found.failures.append(f"cannot read {path}: {error.strerror}")
    found.targets = _merged(found.targets)
    if against:
        found.targets = [guest for one in found.targets for guest in _as_guests(one, against)]
    return found


def is_set(folder: Path) -> bool:
    """True for a folder with a member that says it is one, or a manifest and any member."""
    members = [folder / name for name in ROLE_OF_FILE if os.path.lexists(folder / name)]
    if os.path.lexists(folder / MANIFEST):
        return bool(members) or "agentic-system" in _text_of(folder / MANIFEST)
    return any(stated_type(_text_of(member)) for member in members)


def _text_of(path: Path) -> str:
    """As much of a file as can be read, which may be enough to tell what it is."""
    try:
        return decode(read_bytes(path))
    except ReadError as fault:
        return fault.text


def _search(top: Path, found: Discovery) -> None:
    def fail(error: OSError) -> None:
        found.failures.append(f"cannot read {error.filename}: {error.strerror}")

    before = len(found.targets)
    exports: list[Path] = []
    for parent, folders, names in os.walk(top, onerror=fail):
        folder = Path(parent)
        folders[:] = sorted(one for one in folders if one[0] != "." and one not in NOT_SEARCHED)
        found.skipped += [folder / name for name in folders if (folder / name).is_symlink()]
        if is_set(folder):
            found.targets.append(Target("set", folder))
            names = [] if MANIFEST in names else [one for one in names if one not in ROLE_OF_FILE]
        for path in (folder / name for name in sorted(names)):
            if path.suffix.lower() in REPORT_SUFFIXES:
                if stated_type(_text_of(path)):
                    found.targets.append(Target("report", path))
                else:
                    found.skipped.append(path)
            elif path.suffix.lower() in INSTANCE_SUFFIXES + RDF_SUFFIXES and path.is_file():
                _sort_data(path, found, exports)
    # Beside the reports that they were made from, exported analyses would only repeat them.
    if len(found.targets) == before:
        found.targets += [Target("data", path) for path in exports]
    else:
        found.skipped += exports


def _sort_data(path: Path, found: Discovery, exports: list[Path]) -> None:
    """Most data files in a tree are not ours. One that looks like ours is read, sound or not."""
    with path.open("rb") as stream:
        head = stream.read(HEAD_BYTES)
    if path.suffix.lower() in RDF_SUFFIXES:
        is_ours = bool(re.search(rb'[:/"]reports\b[>"]?[\s:]+[<\[]|urn:evigraph:', head))
    elif b"\0" in head:
        found.skipped.append(path)
        return
    else:
        is_ours = bool(OF_AN_ANALYSIS.search(head)) or _is_of_our_schema(path)
    if is_ours and OF_AN_ANALYSIS.search(head):
        exports.append(path)
    elif is_ours:
        found.targets.append(Target("data", path))


def _is_of_our_schema(path: Path) -> bool:
    text = _text_of(path)
    if not OURS.search(text.encode()):
        return False
    try:
        top = (parse_json if path.suffix.lower() == ".json" else parse_yaml)(text)[0].data
    except ReadError:
        return "EvidenceRec" in text
    stated = top["type"].data if "type" in top else None
    if not isinstance(stated, str):
        return "schema_version" in top and bool({"claims", "observations"} & top.keys())
    is_bundle = stated in ("Analysis", "Standalone", "Collection") and "schema_version" in top
    return is_bundle or nearest(stated, ["EvidenceRecord"]) is not None


def _file_target(path: Path) -> Target:
    if not os.path.lexists(path):
        raise RequestError(f"{path} does not exist")
    folder = path.parent
    if path.name == MANIFEST and is_set(folder):
        return Target("set", folder)
    is_stray = path.suffix.lower() == ".md" and (folder / MANIFEST).exists()
    if (path.name in ROLE_OF_FILE or is_stray) and is_set(folder):
        return Target("set", folder, frozenset([path.name]))
    if path.suffix.lower() in INSTANCE_SUFFIXES + RDF_SUFFIXES:
        return Target("data", path)
    text = read_text(path)
    if not text.strip():
        raise RequestError(f"{path} is empty")
    return Target("report" if stated_type(text) else "prose", path)


def _merged(targets: list[Target]) -> list[Target]:
    """Read a set once, however many of its members are named."""
    merged: dict[Path, Target] = {}
    for target in targets:
        earlier = merged.setdefault(target.path.resolve(), target)
        only = earlier.only | target.only if earlier.only and target.only else None
        merged[target.path.resolve()] = replace(earlier, only=only)
    return list(merged.values())


def _as_guests(target: Target, against: Path) -> list[Target]:
    if target.kind == "report":
        return [Target("set", against, guest=target.path)]
    if target.only:
        return [Target("set", against, guest=target.path / name) for name in sorted(target.only)]
    raise RequestError(f"--with resolves single reports of an analysis, and {target.path} is none")
