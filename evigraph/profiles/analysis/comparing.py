"""What a comparison has to know of analyses."""

from collections.abc import Iterable

from evigraph.common.facts import Facts
from evigraph.common.results import Diagnostic
from evigraph.profiles.analysis.replies import check_replies
from evigraph.profiles.comparing import Comparing
from evigraph_converters.analysis.recognition import ROLE_OF_FILE
from evigraph_schema import ClassName, Node, by_name, is_a

MARKUP = (
    "fields run generated_by folder_name expected_folder_name is_retained sha256_other_line_ends "
    "has_table row_defect unfilled pinned_file citations_in_heading amendment_index is_field "
    "opens_line fills follows"
)
# These repeat a part of a statement's text, or follow from other slots.
REPEATS = (
    "assesses other_labels stated_form stated_storage consumer channel stated_force horizon "
    "record_kind analyst addresses names_status takes_up mentions_conflict"
)
UNSAID: dict[ClassName, Iterable[str]] = {
    "Node": f"{MARKUP} {REPEATS}".split(),
    # A pin changes with any byte of its member, whose words are compared by themselves.
    "Pin": ["sha256"],
}
FIELDS_WITH_SLOTS = ("type", "source", "members", "worker", "memory-comparison")
KEYS = ("role", "axis", "axis_value", "scope", "limitation", "superseded", "route", "candidate")
LADDERS = {"ArchitecturalStatus": {"implemented": 1, "observed, implementation uninspected": 1}}


class AnalysisComparing(Comparing):
    def __init__(self) -> None:
        super().__init__(UNSAID, KEYS, ("text", "limitation", "heading", *KEYS, "claim"), LADDERS)

    def run_ids(self, facts: Facts) -> set[str]:
        stated = facts.follow("reports/run_id", {".": [facts.bundle.root]})
        return super().run_ids(facts).union(stated)

    def missing_files(self, facts: Facts) -> list[str]:
        pins = (one for one in facts.bundle.instances("Pin") if "pinned_file" not in one)
        return [one["path"] for one in pins if one["path"] in ROLE_OF_FILE]

    def beyond_slots(self, facts: Facts, file: Node, *, with_text: bool) -> list[tuple[str, str]]:
        fields = ((one.get("name", ""), one.get("text", "")) for one in file.get("fields", ()))
        return [
            (name, text)
            for name, text in fields
            if name.replace("-", "_") not in by_name(file)
            and name.split(".")[0] not in FIELDS_WITH_SLOTS
        ] + super().beyond_slots(facts, file, with_text=with_text and is_a(file, "Member"))

    def check_replies(self, written: str, old: Facts, new: Facts) -> Iterable[Diagnostic]:
        return check_replies(written, old, new)

    def concludes(self, facts: Facts, statement: Node) -> bool:
        role = facts.bundle.nodes.get(statement.get("in_file", ""), statement).get("role")
        return is_a(statement, "Finding") or role in (None, "synthesis")

    def finding_name(self, facts: Facts, statement: Node) -> str | None:
        if not is_a(statement, "Finding"):
            return None
        return facts.fill("{^findings/^units/axis}: {axis_value}", {".": [statement]})
