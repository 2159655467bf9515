"""What differs between two analyses, and which of that a correction of one run may not do."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from evigraph.diagnostics.facts import Facts
from evigraph.diagnostics.model import Diagnostic
from evigraph.revisions import diagnostic
from evigraph_schema import Node, terms_of

# An absence is a finding too, so it needs more than not having looked.
RANKS = {name: term.get("strength", 0) for name, term in terms_of("ConclusionStatus").items()} | {
    "absent": 1
}
ASPECTS = {
    "label": "label",
    "text": "text",
    "container": "part_of",
    "quotations": "quotations/text",
    "outcome": "outcome",
    "execution": "execution",
    "annotations": "^annotates/text",
}
EVIDENCE = ("cites_source", "anchors/source_path", "quotations/text", "builds_on", "supported_by")
LISTS = {"supersessions": "Supersession", "limits": "Limit", "conflicts": "Conflict"}


@dataclass(frozen=True)
class StatusChange:
    record: str
    layer: str
    old: str | None
    new: str | None
    direction: str


@dataclass
class Comparison:
    same_run: bool
    added: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    changed: dict[str, list[str]] = field(default_factory=dict)
    """For each record that differs: in which respects."""
    statuses: list[StatusChange] = field(default_factory=list)
    gained: dict[str, list[str]] = field(default_factory=dict)
    lost: dict[str, list[str]] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)


def compare(old: Facts, new: Facts) -> Comparison:
    before, after = _records(old), _records(new)
    comparison = Comparison(
        same_run=bool(_run_id(old)) and _run_id(old) == _run_id(new),
        added=sorted(after.keys() - before.keys()),
        dropped=sorted(before.keys() - after.keys()),
    )
    faults = [
        diagnostic("record-dropped", old.place(before[one]), record=one)
        for one in comparison.dropped
    ]
    for record_id in sorted(before.keys() & after.keys()):
        was, now = before[record_id], after[record_id]
        aspects = [
            name for name, path in ASPECTS.items() if _said(old, was, path) != _said(new, now, path)
        ]
        if aspects:
            comparison.changed[record_id] = aspects
        gained = _evidence(new, now) - _evidence(old, was)
        for change, earlier, later in _status_changes(old, was, new, now):
            comparison.statuses.append(change)
            if later and change.direction == "raised" and not _supports(gained, later):
                faults.append(
                    diagnostic(
                        "status-raised-without-evidence",
                        new.place(later),
                        [old.place(earlier or was, None, "the earlier version")],
                        record=record_id,
                        layer=change.layer,
                        old=change.old or "none",
                        new=change.new or "",
                    )
                )
    for name, class_name in LISTS.items():
        had, has = _entries(old, class_name), _entries(new, class_name)
        comparison.gained[name], comparison.lost[name] = sorted(has - had), sorted(had - has)
    if comparison.same_run:
        comparison.diagnostics = faults
    return comparison


def _run_id(facts: Facts) -> str | None:
    records = [record["id"] for record in facts.bundle.instances("EvidenceRecord")]
    return next(iter(facts.follow("reports/run_id", {".": [facts.bundle.root]}) or records), None)


def _records(facts: Facts) -> dict[str, Node]:
    records = reversed(facts.bundle.instances("Record"))
    return {record["record_id"]: record for record in records if "record_id" in record}


def _said(facts: Facts, node: Node, path: str) -> set[str]:
    return set(map(facts.name, facts.follow(path, {".": [node]})))


def _evidence(facts: Facts, record: Node) -> set[str]:
    """What a record and its annotations cite, as far as it resolves, and their sources' layers."""
    holders = {".": [record, *facts.follow("^annotates", {".": [record]})]}
    cited = (
        one for path in (*EVIDENCE, "cites_source/layers") for one in facts.follow(path, holders)
    )
    return {
        facts.name(one)
        for one in cited
        if type(one) is not dict or one["type"] != "MentionedRecord"
    }


def _supports(gained: set[str], status: Node) -> bool:
    """A layer that a source has gained counts only for a status that needs it."""
    needed = terms_of("ConclusionStatus")[status["status"]].get("needs_layer")
    return needed in gained or bool(gained - terms_of("EvidenceLayer").keys())


def _strongest(facts: Facts, record: Node) -> dict[str, Node]:
    """For each layer, the strongest status that the record or an annotation of it gives."""
    statuses = [
        record,
        *record.get("statuses", ()),
        *facts.follow("^annotates/statuses", {".": [record]}),
    ]
    known = sorted((one for one in statuses if one.get("status") in RANKS), key=_rank)
    return {layer: status for status in known for layer in status.get("status_layer", ["overall"])}


def _rank(status: Node | None) -> int:
    return int(RANKS[status["status"]]) if status else 0


def _status_changes(
    old: Facts, was: Node, new: Facts, now: Node
) -> Iterator[tuple[StatusChange, Node | None, Node | None]]:
    before, after = _strongest(old, was), _strongest(new, now)
    for layer in sorted(before.keys() | after.keys()):
        earlier, later = before.get(layer), after.get(layer)
        values = (earlier["status"] if earlier else None, later["status"] if later else None)
        if values[0] == values[1]:
            continue
        # A layer that is only renamed has not risen, so a new one is held against those that went.
        renamed = (status for name, status in before.items() if name not in after)
        rise = _rank(later) - (_rank(earlier) if earlier else max(map(_rank, renamed), default=0))
        direction = "raised" if rise > 0 else "lowered" if rise < 0 and later else "changed"
        yield StatusChange(now["record_id"], layer, *values, direction), earlier, later


def _entries(facts: Facts, class_name: str) -> set[str]:
    is_supersession = class_name == "Supersession"
    return {
        f"{_joined(facts, node, 'superseded')} by {_joined(facts, node, 'successors')}"
        if is_supersession
        else f"{_joined(facts, node, 'in_file/path')}: {node.get('text', '')}"
        for node in facts.bundle.instances(class_name)
    }


def _joined(facts: Facts, node: Node, path: str) -> str:
    return ", ".join(sorted(_said(facts, node, path)))
