"""The page of one analysis, its share of the data dump, and its row of the comparison."""

import gzip
import hashlib
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from evigraph.diagnostics.coverage import GAPS
from evigraph.diagnostics.facts import Facts, words
from evigraph.export import asserted_turtle, derived_graph, derived_turtle, quads
from evigraph.judge import Judge, Outcome
from evigraph.site import render
from evigraph.site.picture import STRENGTH, cards
from evigraph.sources import Wanted
from evigraph_converters.analysis.anchors import GITHUB
from evigraph_converters.analysis.ids import RECORD_ID
from evigraph_converters.bundle import Bundle
from evigraph_converters.discovery import Target
from evigraph_converters.errors import RequestError
from evigraph_converters.identities import WEB_ADDRESS
from evigraph_converters.reading import read
from evigraph_schema import Node
from evigraph_shapes import catalogue

HEADER_FACTS = {
    "Evidence tier": "reports/evidence_tier",
    "Boundary": "reports/boundary_kind",
    "Target class": "reports/target_class",
    "Disposition": "reports/result_disposition",
    "Revision": "reports/reviewed_boundary",
    "Run": "reports/run_id",
    "Written by": "manifest/worker/model",
}


class Cell(NamedTuple):
    assessment: str
    values: dict[str, str]
    """Each value, with its strongest basis."""
    basis: str | None
    """The strongest that any finding on the axis has."""


@dataclass
class Published:
    iri: str
    where: str
    slug: str
    name: str
    facts: dict[str, str]
    counts: dict[str, int]
    is_complete: bool
    cells: dict[str, Cell]
    triples: int = 0
    html: str = ""
    dump: bytes = b""
    wanted: list[Wanted] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


@dataclass
class Publisher:
    judge: Judge

    def publish(self, target: Target) -> list[Published] | str:
        """What a target gives the site, or why it cannot be read."""
        try:
            return [self._publish(one) for one in read(target, only_what_is_named=True)]
        except RequestError as error:
            return str(error)

    def _publish(self, bundle: Bundle) -> Published:
        outcome = self.judge.prepare_for_readers(bundle)
        facts, root = Facts(bundle), bundle.root
        name = root.get("subject_name", "report")
        stem = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:60] or "report"
        severities = [one.severity for one in outcome.diagnostics]
        published = Published(
            iri=root["id"],
            where=bundle.where,
            slug=f"{stem}-{hashlib.sha256(root['id'].encode()).hexdigest()[:8]}",
            name=name,
            facts={
                title: facts.name(found[0])
                for title, path in HEADER_FACTS.items()
                if (found := facts.follow(path, {".": [root]}))
            },
            counts=outcome.checked
            | Counter(errors=severities.count("error"), warnings=severities.count("warning")),
            is_complete=not outcome.unjudged,
            cells={
                axis["axis"]: _cell(axis)
                for axis in bundle.instances("AxisAssessment")
                if "axis" in axis
            },
            wanted=list(outcome.wanted),
            unread=bundle.unread_parts(),
        )
        published.html = render("analysis.html", top="../", one=published, **_page(facts, outcome))
        lines = [
            f"{quad} .\n"
            for graph, text in (
                (root["id"], asserted_turtle),
                (derived_graph(root["id"]), derived_turtle),
            )
            for quad in quads(graph, text(bundle))
        ]
        published.triples = len(lines)
        published.dump = gzip.compress("".join(lines).encode(), compresslevel=6, mtime=0)
        return published


def _cell(axis: Node) -> Cell:
    findings = [one for unit in axis.get("units", ()) for one in unit.get("findings", ())]
    known = [one for one in findings if "axis_value" in one and one.get("basis") in STRENGTH]
    known.sort(key=lambda one: STRENGTH[one["basis"]])
    values = {one["axis_value"]: one["basis"] for one in known}
    strongest = known[-1]["basis"] if known else None
    return Cell(axis.get("assessment", "missing"), dict(sorted(values.items())), strongest)


def _page(facts: Facts, outcome: Outcome) -> dict[str, Any]:
    bundle = facts.bundle
    records = bundle.instances("Record")
    frozen = next(iter(bundle.instances("FrozenSource")), {})
    unchecked: dict[str, list[str]] = {}
    for (rule, gap), _ in sorted(outcome.unjudged.items()):
        unchecked.setdefault(GAPS[gap][0], []).append(rule)
    summaries = facts.follow(
        "reports[role='overview']/description|reports/description", {".": [bundle.root]}
    )
    return {
        "at": lambda node, path: [
            one for one in facts.follow(path, {".": [node]}) if type(one) is dict
        ],
        "name": facts.name,
        "words": words,
        "file_link": lambda node: _file_link(frozen, node),
        "anchors": _anchors(records),
        "rules": catalogue(),
        "file_name": lambda path: Path(path).name,
        "summary": summaries[0] if summaries else None,
        "identity": frozen.get("identity"),
        "is_address": bool(WEB_ADDRESS.fullmatch(frozen.get("identity", ""))),
        "problems": [one for one in outcome.diagnostics if one.severity != "info"],
        "unchecked": unchecked,
        "bounds": [*bundle.instances("Limit"), *bundle.instances("Conflict")],
        "limitations": [one for one in bundle.instances("Limitation") if "limitation" in one],
        "cards": cards(records),
        "records": records,
        "axes": [axis for axis in bundle.instances("AxisAssessment") if "axis" in axis],
    }


def _anchors(records: list[Node]) -> dict[str, str]:
    """A record's ID is its fragment, unless it is repeated or, in structured input, any text."""
    anchors: dict[str, str] = {}
    for number, record in enumerate(records, 1):
        name = record.get("record_id", "")
        is_fit = RECORD_ID.fullmatch(name) and name not in anchors
        anchors[name if is_fit else f"record-{number}"] = record["id"]
    return {iri: anchor for anchor, iri in anchors.items()}


def _file_link(frozen: Node, node: Node) -> str | None:
    """The address of a cited file, built from the pin. No address is taken from a report's text."""
    repository, commit = frozen.get("repository", ""), frozen.get("revision", "")
    path = node.get("source_path", "")
    is_pinned = repository.startswith(GITHUB) and WEB_ADDRESS.fullmatch(f"{repository}/{commit}")
    is_file = node.get("path_found", node["type"] == "Quotation" or "plainly_cited" in node)
    if (
        not (is_pinned and is_file and path)
        or ".." in path
        or node.get("repository", repository) != repository
    ):
        return None
    lines = node.get("found_at_line", ())
    return f"{repository}/blob/{commit}/{quote(path)}" + (f"#L{lines[0]}" if lines else "")
