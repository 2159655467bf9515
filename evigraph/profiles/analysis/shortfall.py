"""What an analysis, or a part of one, can lack."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from evigraph.profiles.analysis.holes import OWED, holes_in, is_ragged, of_missing_member
from evigraph.profiles.shortfall import Hole, Shortfall
from evigraph_converters.analysis.format import ROLES
from evigraph_converters.analysis.ids import ANALYSTS
from evigraph_converters.bundle import Bundle
from evigraph_schema import Node
from evigraph_shapes import Rule


class AnalysisShortfall(Shortfall):
    @cached_property
    def _unmet(self) -> dict[str, str]:
        return _unmet_needs(self.bundle)

    @cached_property
    def _pins_a_source(self) -> bool:
        return bool(self.bundle.instances("FrozenSource"))

    def unmet_needs(self) -> Mapping[str, str]:
        return self._unmet

    def holes(self) -> Iterator[Hole]:
        yield from super().holes()
        yield from holes_in(self.bundle)
        if self.bundle.focus is None and _lacks_members(self.bundle):
            yield of_missing_member(self.bundle.root)

    def owed_slots(self, node: Node) -> Iterable[str]:
        return OWED.get(node["type"], ())

    def is_consulted(self, hole: Hole, rule: Rule, *, has_subjects: bool) -> bool:
        file = self.bundle.nodes.get(hole.node.get("in_file", ""), hole.node)
        if file["type"] == "Manifest":
            return "manifest" in rule.needs
        role = file.get("role")
        needs = {role, "set", "records" if role in ANALYSTS.values() else None}
        needs.add("source list" if role == "boundary" else None)
        return has_subjects and not needs.isdisjoint(rule.needs) and hole.is_read_by(rule)

    def why_unverified(self, gap: str | None, node: Node) -> str | None:
        if gap in (None, "unplaced"):
            return gap
        if self.bundle.root["type"] == "Standalone":
            return "alone"
        return gap if self._pins_a_source else self._unmet.get("boundary", gap)

    def concerns_focus(self, node: Node) -> bool:
        """The pin of a member, and what is sought in it in vain, belong to its check."""
        if self.bundle.in_focus(node):
            return True
        if _leads_nowhere(self.bundle, node):
            return self.bundle.in_focus(self.bundle.nodes[node["target_report"]])
        pinned = self.bundle.nodes.get(node.get("pinned_file", ""))
        return pinned is not None and self.bears_on_focus(node, pinned)

    def bears_on_focus(self, offender: Node, related: Node) -> bool:
        bundle = self.bundle
        return bundle.in_focus(related) and not _is_pin_of_guest(bundle, offender, related)


def _leads_nowhere(bundle: Bundle, node: Node) -> bool:
    """True for a citation or a link whose member lacks what it names, as after a renaming."""
    if "target_report" not in node:
        return False
    cited = bundle.nodes.get(node.get("refers_to", ""), Node())
    return cited.get("type") == "MentionedRecord" or node.get("heading_found") is False


def _is_pin_of_guest(bundle: Bundle, node: Node, file: Node) -> bool:
    """A report given `--with` a set stands in for a member, but the manifest is not about it."""
    manifest = bundle.root.get("manifest")
    if not manifest or "role" not in file or file["id"] not in bundle.documents:
        return False
    is_of_manifest = node.get("in_file", node["id"]) == manifest["id"]
    member = bundle.documents[manifest["id"]].path.with_name(file["path"])
    return is_of_manifest and bundle.documents[file["id"]].path != member


def _lacks_members(bundle: Bundle) -> bool:
    """True if a published set is without a member that it pins, or that it has to have."""
    if "manifest" not in bundle.root:
        return False
    reports = bundle.instances("AnalysisReport")
    is_complete = any(one.get("result_disposition") == "complete" for one in reports)
    due = {name for name, role in ROLES.items() if is_complete or "always_required" in role}
    return not due <= {one.get("role") for one in reports}


def _unmet_needs(bundle: Bundle) -> dict[str, str]:
    root = bundle.root
    reports = bundle.instances("AnalysisReport")
    read = {report.get("role") for report in reports if report.get("is_read")}
    ended = {report.get("result_disposition") for report in reports}
    due = set(ROLES)
    if ended & {"blocked", "out-of-scope"}:
        # An analysis that stopped early rightly lacks most members.
        due = {name for name, role in ROLES.items() if "always_required" in role}
    lacking = due - read
    is_alone = root["type"] == "Standalone"
    gaps = dict.fromkeys(lacking, "alone" if is_alone else "member")
    if lacking & set(ANALYSTS.values()):
        gaps["records"] = "alone" if is_alone else "member"
    if lacking or is_alone:
        gaps["set"] = "alone" if is_alone else "member"
    if "manifest" not in root:
        gaps["manifest"] = "alone" if is_alone else "draft"
    if any(report["type"] == "Page" for report in reports):
        gaps["markdown"] = "page"
    if any(report["type"] == "Page" and report.get("role") == "boundary" for report in reports):
        gaps["boundary"] = "page"
    if "boundary" in gaps:
        gaps["source list"] = gaps["boundary"]
    if any(map(is_ragged, bundle.instances("RegisteredSource"))):
        gaps["register"] = "register"
    return gaps
