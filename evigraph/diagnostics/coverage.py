"""What each rule had to look at, and what it could not judge for lack of something."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from evigraph.diagnostics.facts import Facts
from evigraph.diagnostics.focus import concerns_focus
from evigraph.diagnostics.holes import Hole, holes_in, is_ragged, of_missing_member
from evigraph_converters.analysis.ids import ANALYSTS
from evigraph_converters.bundle import Bundle
from evigraph_schema import CLASSES, ROLES, Node
from evigraph_shapes import Rule

SUPPORT_RULE = "claim-outruns-its-sources"

# Why something was not checked, and what would let it be. `{paths}` are the user's own.
GAPS = {
    "page": (
        "page text has lost the front matter and markup that these rules judge",
        "Check the report's Markdown file.",
    ),
    "alone": (
        "the other members of the report's analysis were not given",
        "Name the folder of the analysis with --with.",
    ),
    "draft": ("a draft has no manifest yet", "Check it again when ARTIFACT.yaml is written."),
    "member": (
        "a member that these rules consult is missing or cannot be read",
        "Add or mend that member.",
    ),
    "git": (
        "the analysed repository is not at hand",
        "Run `evigraph sources fetch {paths}`, or name a clone with --source.",
    ),
    "unpinned": (
        "the quoted source is not pinned to a commit or a digest",
        "Give the source a full commit as its `revision`, or the `sha256` of a saved copy.",
    ),
    "capture": ("the captured source is not at hand", "Name the captured file with --source."),
    "lfs": (
        "the file is kept in Git LFS, so the repository holds only a pointer to it",
        "Compare it by hand with the file that `git lfs pull` brings, or quote a saved copy.",
    ),
    "submodule": (
        "the file lies in a submodule, whose content the repository does not hold",
        "Compare it by hand with the submodule, or analyse that repository at its own commit.",
    ),
    "objects": (
        "the clone lacks objects of the pinned commit",
        "Name a full clone with --source, or run `evigraph sources fetch {paths}`.",
    ),
    "unplaced": (
        "the quotation is empty, or does not name a place in a pinned source",
        "Give its words, and attribute them to a file of the source that the report pins.",
    ),
    "unread": (
        "a file, or its YAML, cannot be read",
        "Mend that file. `--select files` shows what is wrong with it.",
    ),
    "register": (
        "a row of the source register has too few or too many cells",
        "Mend that row. `--select malformed-register-row` shows it.",
    ),
    "value": (
        "a value that these rules read is missing, or is not one that the format knows",
        "Mend that value. A check with all rules and no baseline shows it.",
    ),
    "section": (
        "a section that these rules read is missing",
        "Add that section. `--select missing-section` names it.",
    ),
    "construct": (
        "text that looks like a record or an amendment could not be read as one",
        "Mend that text. `--select records,supersession` shows it.",
    ),
    "undeclared": (
        "a record that these rules consult is cited, but not declared",
        "Declare that record, or correct its ID. `--select dangling-citation` shows it.",
    ),
    "self-quoting": (
        "the record is a draft whose claims quote only the document that makes them",
        "Add the runs or sources that bear the claims out, and give each claim its status.",
    ),
}


def explain_gap(gap: str, paths: Sequence[Path]) -> tuple[str, str]:
    reason, advice = GAPS[gap]
    return reason, advice.format(paths=shlex.join(map(as_argument, paths)))


def as_argument(path: Path) -> str:
    """A path as a command takes it: one that begins with a hyphen would pass for an option."""
    return f"./{path}" if str(path).startswith("-") else str(path)


def coverage(
    bundle: Bundle,
    rules: Iterable[Rule],
    missing_sources: Mapping[str, str] | None = None,
    reported: Collection[tuple[str, str]] = (),
) -> tuple[Counter[str], Counter[tuple[str, str]]]:
    """How many things each rule judged, and by rule and gap, how many it could not.

    `missing_sources` has a gap for each source that is not at hand, by its IRI. `reported` pairs
    rules with the nodes that they reported, and so did judge.
    """
    survey = _Survey(Facts(bundle), missing_sources or {})
    judged: Counter[str] = Counter()
    unjudged: Counter[tuple[str, str]] = Counter()
    for rule in rules:
        subjects = survey.subjects(rule)
        left = {
            node["id"]: gap
            for node, gap in [*survey.holes(rule, subjects), *survey.unmet(rule, subjects)]
            if (rule.name, node["id"]) not in reported
        }
        judged[rule.name] = sum(node["id"] not in left for node in subjects)
        unjudged.update((rule.name, gap) for gap in left.values())
    if claims := _claims_of_draft(bundle):
        unjudged[SUPPORT_RULE, "self-quoting"] = len(claims)
    return judged, unjudged


class _Survey:
    def __init__(self, facts: Facts, missing_sources: Mapping[str, str]) -> None:
        self._facts = facts
        self._bundle = bundle = facts.bundle
        self._missing_sources = missing_sources
        self._by_class: defaultdict[str, list[Node]] = defaultdict(list)
        for node in bundle.nodes.values():
            if concerns_focus(bundle, node) or node is bundle.root:
                for name in CLASSES[node["type"]].lineage:
                    self._by_class[name].append(node)
        self._gaps = _gaps(bundle, is_page=bool(self._by_class["Page"]))
        self._frozen = next(iter(bundle.instances("FrozenSource")), None)
        self._holes = list(holes_in(bundle))
        if bundle.focus is None and _lacks_members(bundle):
            self._holes.append(of_missing_member(bundle.root))

    def subjects(self, rule: Rule) -> list[Node]:
        nodes = [node for name in rule.looks_at for node in self._by_class[name]]
        return [node for node in nodes if self._has(node, rule.having)] if rule.having else nodes

    def holes(self, rule: Rule, subjects: list[Node]) -> Iterator[tuple[Node, str]]:
        has_subjects = any(self._by_class[name] for name in rule.looks_at)
        for hole in self._holes:
            if hole.hinders(rule, has_subjects=has_subjects) and (
                concerns_focus(self._bundle, hole.node) or self._is_consulted(hole, rule, subjects)
            ):
                yield hole.node, hole.gap

    def unmet(self, rule: Rule, subjects: list[Node]) -> Iterator[tuple[Node, str]]:
        lacking = next((self._gaps[need] for need in rule.needs if need in self._gaps), None)
        if not (lacking or rule.consults or "source" in rule.needs):
            return
        for node in subjects:
            if "source" in rule.needs and "source_gap" in node:
                yield node, node["source_gap"]
            elif not self._has(node, rule.unless) and (gap := lacking or self._gap(rule, node)):
                yield node, gap

    def _gap(self, rule: Rule, node: Node) -> str | None:
        consulted = (one for path in rule.consults for one in self._facts.follow(path, _at(node)))
        if any(type(one) is dict and one["type"] == "MentionedRecord" for one in consulted):
            return "undeclared"
        return self._source_gap(node) if "source" in rule.needs else None

    def _source_gap(self, node: Node) -> str | None:
        if "path_found" in node:
            return None
        unplaced = "unplaced" if node["type"] == "Quotation" else None
        quoted = self._bundle.nodes.get(node.get("quoted_source", ""))
        if quoted and quoted["type"] == "ExternalSource":
            return self._missing_sources.get(quoted["id"], unplaced)
        if self._frozen:
            gap = self._missing_sources.get(self._frozen["id"], unplaced)
        elif self._bundle.instances("EvidenceRecord"):
            return unplaced
        else:
            gap = self._gaps.get("boundary", "unpinned")
        return "alone" if gap != unplaced and self._bundle.root["type"] == "Standalone" else gap

    def _has(self, node: Node, path: str | None) -> bool:
        return bool(path and (path in node or self._facts.follow(path, _at(node))))

    def _is_consulted(self, hole: Hole, rule: Rule, subjects: list[Node]) -> bool:
        """Whether the rule reads what is lost from a file other than those asked about."""
        file = self._bundle.nodes.get(hole.node.get("in_file", ""), hole.node)
        if file["type"] == "Manifest":
            return "manifest" in rule.needs
        role = file.get("role")
        needs = {role, "set", "analysts" if role in ANALYSTS.values() else None}
        return bool(subjects and needs.intersection(rule.needs)) and hole.is_read_by(rule)


def _at(node: Node) -> dict[str, list[Node]]:
    return {".": [node], "this": [node]}


def _lacks_members(bundle: Bundle) -> bool:
    """True if a published set is without a member that it pins, or that it has to have."""
    if "manifest" not in bundle.root:
        return False
    reports = bundle.instances("AnalysisReport")
    is_complete = any(one.get("result_disposition") == "complete" for one in reports)
    due = {name for name, role in ROLES.items() if is_complete or "always_required" in role}
    return not due <= {one.get("role") for one in reports}


def _claims_of_draft(bundle: Bundle) -> list[Node]:
    """The claims of an evidence record that shows only that its document makes them."""
    claims, quotations = bundle.instances("EvidenceClaim"), bundle.instances("Quotation")
    quoted = [bundle.nodes.get(one.get("quoted_source", ""), {}) for one in quotations]
    is_draft = (
        quoted
        and all(one.get("medium") == "document" and "sha256" in one for one in quoted)
        and all(claim.get("status", "claimed") == "claimed" for claim in claims)
        and not bundle.instances("Observation")
    )
    return claims if is_draft else []


def _gaps(bundle: Bundle, *, is_page: bool) -> dict[str, str]:
    """For each need of rules that the bundle does not meet, the gap that explains it."""
    root = bundle.root
    reports = bundle.instances("AnalysisReport")
    if bundle.instances("EvidenceRecord") and not reports:
        return {}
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
        gaps["analysts"] = "alone" if is_alone else "member"
    if lacking or is_alone:
        gaps["set"] = "alone" if is_alone else "member"
    if "manifest" not in root:
        gaps["manifest"] = "alone" if is_alone else "draft"
    if is_page:
        gaps["markdown"] = "page"
    if any(report["type"] == "Page" and report.get("role") == "boundary" for report in reports):
        gaps["boundary"] = "page"
    if any(map(is_ragged, bundle.instances("RegisteredSource"))):
        gaps["register"] = "register"
    return gaps
