"""What a later revision of a source does to the evidence of a frozen analysis.

This reports exposure. That evidence has changed does not make a finding false.
"""

from dataclasses import dataclass, field
from pathlib import Path

from evigraph.diagnostics.facts import Facts
from evigraph.drift.fates import Fate, Tracker
from evigraph.engines.reasoning import add_derived, derive_with_sparql
from evigraph.settings import Settings
from evigraph.sources import SourceFinder, is_repository, pins_of
from evigraph.sources.git import GitCommit, open_revision
from evigraph.sources.observe import is_from
from evigraph_converters.errors import RequestError
from evigraph_converters.reading import read_one
from evigraph_schema import Node, is_a


@dataclass(frozen=True)
class Evidence:
    node: Node
    holder: Node
    fate: Fate

    @property
    def is_disturbed(self) -> bool:
        return self.fate.state in ("changed", "gone")


@dataclass
class Drift:
    facts: Facts
    old: str
    new: str
    evidence: list[Evidence] = field(default_factory=list)
    untraceable: list[Node] = field(default_factory=list)
    """Quotations that are not in the source even at the pinned commit."""
    changed_records: list[Node] = field(default_factory=list)
    exposed: list[tuple[Node, list[str]]] = field(default_factory=list)
    """Other records, profile findings and passages of the synthesis, with what exposes each."""


def measure_drift(folder: Path, repository: Path, revision: str) -> Drift:
    bundle = read_one(folder)
    pins = [(wanted, node) for wanted, node in pins_of(bundle) if node["type"] == "FrozenSource"]
    if not pins or pins[0][0].kind != "git":
        raise RequestError(f"{folder} pins no commit, so there is no revision to compare with")
    wanted, frozen = pins[0]
    if not is_repository(repository):
        raise RequestError(f"{repository} is not a git repository")
    old = SourceFinder([str(repository)], Settings()).find(wanted)
    if not isinstance(old, GitCommit):
        raise RequestError(f"the source {repository} lacks the pinned commit {wanted.pin}")
    new = open_revision(repository, revision)
    if new is None:
        raise RequestError(f"the source {repository} has no revision `{revision}`")

    add_derived(bundle, derive_with_sparql(bundle, ["depends_on", "replaces"]))
    drift = Drift(Facts(bundle), old.name, new.name)
    tracker = Tracker(old, new)
    for statement in bundle.instances("Statement"):
        for node in (*statement.get("quotations", ()), *statement.get("anchors", ())):
            if is_from(node, frozen):
                is_quotation = node["type"] == "Quotation"
                if fate := tracker.quotation(node) if is_quotation else tracker.anchor(node):
                    drift.evidence.append(Evidence(node, statement, fate))
                elif is_quotation:
                    drift.untraceable.append(node)
    _follow_dependencies(drift)
    return drift


def _follow_dependencies(drift: Drift) -> None:
    facts = drift.facts
    holders = {one.holder["id"]: one.holder for one in drift.evidence if one.is_disturbed}
    changed = {iri: node for iri, node in holders.items() if is_a(node, "Record")}
    drift.changed_records = sorted(changed.values(), key=facts.name)

    affected = set(changed)
    for record in facts.bundle.instances("Record"):
        reached = [*record.get("depends_on", ()), *record.get("replaces", ())]
        causes = sorted({facts.name(changed[iri]) for iri in reached if iri in changed})
        annotations = facts.follow("^annotates", {".": [record]})
        causes += ["an annotation's evidence"] * any(one["id"] in holders for one in annotations)
        if causes and record["id"] not in changed:
            drift.exposed.append((record, causes))
            affected.add(record["id"])

    for statement in facts.bundle.instances("Statement"):
        role = facts.bundle.nodes.get(statement.get("in_file", ""), {}).get("role")
        if statement["type"] == "Finding" or role == "synthesis":
            cited = [iri for iri in statement.get("cites", ()) if iri in affected]
            causes = sorted(facts.name(facts.node(iri)) for iri in cited)
            if causes := causes + ["its own evidence"] * (statement["id"] in holders):
                drift.exposed.append((statement, causes))
