"""The little that a comparison has to know of analyses and evidence records."""

from collections.abc import Iterator

from evigraph.diagnostics.facts import Facts
from evigraph_converters.analysis.files import ROLE_OF_FILE
from evigraph_converters.text.markdown import body_blocks
from evigraph_schema import Node, is_a

# Markup, and what only repeats a part of a statement's text.
UNSAID = (
    "fields run generated_by folder_name expected_folder_name is_retained is_read is_symlink "
    "sha256_other_line_ends has_table cell_count column_count row_defect unfilled pinned_file "
    "citations_in_heading amendment_index assesses other_labels stated_form stated_storage "
    "consumer channel stated_force horizon"
)
UNSAID_OF_CLASS = {"Pin": {"sha256"}}
"""A pin changes with any byte of its member, whose words are compared by themselves."""
FIELDS_WITH_SLOTS = ("type", "source", "members", "worker", "memory-comparison")

KEYS = ("role", "axis", "axis_value", "scope", "limitation", "superseded", "route", "candidate")
"""Slots that say what an item with no ID is about."""
EVIDENCE = ("builds_on", "supported_by")
LADDERS = {
    # An absence is a finding too, so it needs more than not having looked.
    "ConclusionStatus": {"absent": 1},
    "ArchitecturalStatus": {"implemented": 1, "observed, implementation uninspected": 1},
    "Outcome": {"skipped": 1, "passed": 2},
    "Verdict": {"commented": 1, "approved": 2},
}
"""Ranks beyond the `strength` that the schema gives. Other values have none."""


def run_ids(facts: Facts) -> set[str]:
    return set(facts.follow("reports/run_id", {".": [facts.bundle.root]}))


def missing_members(facts: Facts) -> list[str]:
    """The members that the manifest lists and the folder lacks."""
    pins = facts.bundle.instances("Pin")
    return [one["path"] for one in pins if "pinned_file" not in one and one["path"] in ROLE_OF_FILE]


def folded_into(facts: Facts, node: Node) -> list[Node]:
    """An annotation adds to its record, and is compared as a part of that."""
    return facts.follow("^annotates", {".": [node]}) if is_a(node, "Record") else []


def is_folded(facts: Facts, node: Node) -> bool:
    annotated = facts.follow("annotates", {".": [node]})
    return any(type(one) is dict and is_a(one, "Record") for one in annotated)


def beyond_slots(facts: Facts, file: Node, *, with_text: bool) -> Iterator[tuple[str, str]]:
    """What a file says that fills no slot: further keys, fenced code and web addresses."""
    for field in file.get("fields", ()):
        name = field.get("name", "")
        if name.replace("-", "_") not in file and name.split(".")[0] not in FIELDS_WITH_SLOTS:
            yield name, field.get("text", "")
    document = facts.bundle.documents.get(file["id"])
    if with_text and document and is_a(file, "Member"):
        for block in body_blocks(document):
            if block.kind == "code":
                lines = document.text[slice(*block.extent)].strip().split("\n")
                yield "fenced code", " ".join(lines[1:-1])
            addresses = (link.destination or "" for link in block.links)
            yield from (
                ("web links", one) for one in addresses if "://" in one and "/blob/" not in one
            )
