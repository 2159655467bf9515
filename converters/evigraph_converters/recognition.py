"""Tells what a file is from its content, even where it is too broken or too large to be read."""

import mmap
import re
from collections.abc import Collection
from pathlib import Path
from typing import Literal, NamedTuple

from evigraph_converters import limits
from evigraph_converters.analysis.files import OPENING_FENCE, head_of, stated_type, states_set_type
from evigraph_converters.spelling import nearest
from evigraph_converters.text.document import ReadError, decode
from evigraph_converters.text.yaml_tree import FRONT_MATTER, parse_json, parse_yaml

REPORT_SUFFIXES = (".md", ".markdown", ".txt")
INSTANCE_SUFFIXES = (".yaml", ".yml", ".json")
RDF_SUFFIXES = (".ttl", ".nt", ".nq", ".trig", ".jsonld")
SUFFIXES = REPORT_SUFFIXES + INSTANCE_SUFFIXES + RDF_SUFFIXES
BUNDLE_TYPES = ("Analysis", "Standalone", "Collection")
FINDINGS = {"claims", "observations"}

RUN_FIELD = r"""(?m)(?:^|[{,]\s*)["']?run-id["']?\s*:\s*["']?(AAS-[\w-]+)"""
RUN_IRI = rb"urn:evigraph:(AAS-[\w-]+)"
HINTS = (b"schema_version", b"vidence", b"observations", b"analysis-set")
OUR_RDF = rb"""urn:evigraph:\w|[:/"]schema_version[>"]?[\s:]+["']"""
REPORTS_TRIPLE = rb'[:/"]reports\b[>"]?[\s:]+[<\[]'
HEAD_BYTES = 2**16
Bytes = bytes | mmap.mmap


class Nature(NamedTuple):
    kind: Literal["report", "record", "export", "doubtful", "unreadable", "other"]
    """`record` is an evidence record, and `export` any other data in our schema."""
    reason: str = ""
    """For the last three kinds: why the file is not checked."""
    runs: frozenset[str] = frozenset()
    """For an export: the analyses that it speaks of."""


NOT_OUR_DATA = Nature("other", "it is data of another kind")


def recognise(path: Path) -> Nature:
    suffix = path.suffix.lower()
    try:
        path.stat()
        if not path.is_file():
            return Nature("other", "it is not an ordinary file")
        if suffix not in INSTANCE_SUFFIXES + RDF_SUFFIXES:
            return _of_text(head_of(path))
        with path.open("rb") as stream:
            start = stream.read(HEAD_BYTES)
            # Without its null bytes, UTF-16 shows the same keys. Reading it will name the fault.
            if b"\0" in start or len(start) < HEAD_BYTES:
                return _of_data(
                    (start + stream.read(limits.FILE_BYTES)).replace(b"\0", b""), suffix
                )
            with mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
                return _of_data(data, suffix)
    except OSError as error:
        return Nature("unreadable", f"it cannot be opened ({str(error.strerror).lower()})")


def run_of(path: Path) -> str | None:
    """The run ID that a report states."""
    try:
        found = re.search(RUN_FIELD, head_of(path))
    except OSError:
        return None
    return found[1] if found else None


def _of_text(text: str) -> Nature:
    if stated_type(text):
        return Nature("report")
    front = FRONT_MATTER.match(text) if OPENING_FENCE.match(text) else None
    if front and re.search(RUN_FIELD, front[1]):
        return Nature("doubtful", "it has the run ID of an analysis, but no report's `type`")
    if re.match(r"(?:(?:#.*|---|\w+:.*|)\n){0,9}type: EvidenceRecord\n", text):
        return Nature("doubtful", "it is an evidence record, but its name does not end in .yaml")
    return Nature("other", "it is prose with no report type")


def _of_data(data: Bytes, suffix: str) -> Nature:
    is_json = suffix == ".json"
    if suffix in RDF_SUFFIXES or (is_json and re.search(rb'"@(?:context|id)"\s*:', data)):
        is_ours = re.search(REPORTS_TRIPLE, data[:HEAD_BYTES]) or re.search(OUR_RDF, data)
        return _export(data) if is_ours else NOT_OUR_DATA
    if all(data.find(hint) < 0 for hint in HINTS):
        return NOT_OUR_DATA
    keys, stated = _outline(data, is_json=is_json)
    has_version, findings = "schema_version" in keys, FINDINGS.intersection(keys)
    if stated in BUNDLE_TYPES and has_version:
        return _export(data)
    if nearest(stated, ["EvidenceRecord"]):
        return Nature("record")
    if findings and has_version and (not stated or "evidence" in stated.lower()):
        return Nature("record")
    has_parts = findings and "sources" in keys and ("evidence" in stated.lower() or "id" in keys)
    if (findings and has_version) or has_parts:
        return Nature("doubtful", "it has the keys of an evidence record, but not its `type`")
    if has_version and data.find(b"urn:evigraph:") >= 0:
        return _export(data)
    if states_set_type(f"type: {stated}"):
        return Nature("doubtful", "it is a manifest, but not that of the files beside it")
    return NOT_OUR_DATA


def _export(data: Bytes) -> Nature:
    runs = frozenset(found[1].decode() for found in re.finditer(RUN_IRI, data))
    return Nature("export", runs=runs)


def _outline(data: Bytes, *, is_json: bool) -> tuple[Collection[str], str]:
    """The keys at the top of YAML or JSON, and its `type`."""
    if len(data) > limits.FILE_BYTES:
        return _rough_outline(data, is_json=is_json)
    try:
        top = (parse_json if is_json else parse_yaml)(decode(data[:]))[0].data
    except ReadError:
        return _rough_outline(data, is_json=is_json)
    stated = top["type"].data if "type" in top else None
    return top.keys(), stated if isinstance(stated, str) else ""


def _rough_outline(data: Bytes, *, is_json: bool) -> tuple[Collection[str], str]:
    """The same without a parser. In JSON, keys at any depth count."""
    lead = rb'"' if is_json else rb"""(?m)^[\x80-\xff]{0,3}["']?"""
    field = lead + rb"""(type|id|schema_version|sources|claims|observations)["']?\s*:"""
    keys = {found[1].decode() for found in re.finditer(field, data)}
    value = rb"""type["']?\s*:[ \t]*["']?"""
    for pattern in (
        value + b"(" + "|".join([*BUNDLE_TYPES, r"EvidenceRec\w*"]).encode() + rb")\b",
        lead + value + rb"([\w./ -]*)",
    ):
        if found := re.search(pattern, data):
            return keys, found[1].decode().strip()
    return keys, ""
