"""Tells what a file or a folder is, by asking the profiles."""

import mmap
import re
from pathlib import Path

from evigraph.profiles import blaming, profiles
from evigraph.profiles.candidates import INSTANCE_SUFFIXES, RDF_SUFFIXES, Candidate, Nature
from evigraph.profiles.interface import Folder, Profile
from evigraph_converters import limits
from evigraph_converters.errors import RequestError
from evigraph_schema import CLASSES, tops

TEXT_SUFFIXES = (".md", ".markdown", ".txt")
DATA_SUFFIXES = INSTANCE_SUFFIXES + RDF_SUFFIXES
OUR_RDF = rb"""urn:evigraph:\w|[:/"]schema_version[>"]?[\s:]+["']"""
REPORTS_TRIPLE = rb'[:/"]reports\b[>"]?[\s:]+[<\[]'
HEAD_BYTES = 2**16
NOT_OUR_DATA = Nature("other", "it is data of another kind")


def may_be_ours(path: Path) -> bool:
    suffix = path.suffix.lower()
    is_usual = suffix in TEXT_SUFFIXES + DATA_SUFFIXES
    return is_usual or any(suffix in profile.suffixes for profile in profiles())


def set_at(path: Path) -> tuple[Profile, Folder] | None:
    """For a folder that is one bundle: its profile, and its files."""
    for profile in profiles():
        with blaming(profile, path):
            if folder := profile.folder(path):
                return profile, folder
    return None


def recognise(path: Path) -> Nature:
    try:
        path.stat()
        if not path.is_file():
            return Nature("other", "it is not an ordinary file")
        if path.suffix.lower() not in DATA_SUFFIXES:
            candidate = Candidate(path)
            nature = _ask_profiles(candidate) if candidate.text else None
            return nature or Nature("other", "it is prose with no report type")
        with path.open("rb") as stream:
            start = stream.read(HEAD_BYTES)
            # Without its null bytes, UTF-16 shows the same keys. Reading it will name the fault.
            if b"\0" in start or len(start) < HEAD_BYTES:
                data = (start + stream.read(limits.FILE_BYTES)).replace(b"\0", b"")
                return _of_data(Candidate(path, data))
            with mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
                return _of_data(Candidate(path, mapped))
    except OSError as error:
        return Nature("unreadable", f"it cannot be opened ({str(error.strerror).lower()})")


def _ask_profiles(candidate: Candidate) -> Nature | None:
    """A profile that knows the file comes before one that is in doubt."""
    doubt = None
    for profile in profiles():
        try:
            with blaming(profile, "it"):
                nature = profile.recognise(candidate)
                if nature and nature.kind in ("report", "authored"):
                    return nature._replace(profile=profile.name)
        except RequestError as error:
            nature = Nature("unreadable", str(error))
        doubt = doubt or nature
    return doubt


def _of_data(candidate: Candidate) -> Nature:
    data, suffix = candidate.data, candidate.path.suffix.lower()
    if suffix in RDF_SUFFIXES or (suffix == ".json" and re.search(rb'"@(?:context|id)"\s*:', data)):
        is_ours = re.search(REPORTS_TRIPLE, data[:HEAD_BYTES]) or re.search(OUR_RDF, data)
        return _export(candidate) if is_ours else NOT_OUR_DATA
    has_version = candidate.mentions("schema_version") and candidate.has_key("schema_version")
    if has_version and candidate.stated_type in tops():
        is_report = "Report" in CLASSES[candidate.stated_type].lineage
        return Nature("authored") if is_report else _export(candidate)
    if nature := _ask_profiles(candidate):
        return nature
    is_export = has_version and candidate.mentions("urn:evigraph:")
    return _export(candidate) if is_export else NOT_OUR_DATA


def _export(candidate: Candidate) -> Nature:
    runs: set[str] = set()
    for profile in profiles():
        with blaming(profile, candidate.path):
            runs.update(profile.runs_in(candidate))
    return Nature("export", runs=frozenset(runs))
