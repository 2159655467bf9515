"""What each rule had to look at, and what it could not judge for lack of something."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from evigraph_converters.analysis.ids import ANALYSTS
from evigraph_converters.bundle import Bundle
from evigraph_schema import CLASSES, ROLES, Node
from evigraph_shapes import Rule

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
}


def explain_gap(gap: str, paths: Sequence[Path]) -> tuple[str, str]:
    reason, advice = GAPS[gap]
    return reason, advice.format(paths=shlex.join(map(as_argument, paths)))


def as_argument(path: Path) -> str:
    """A path as a command takes it: one that begins with a hyphen would pass for an option."""
    return f"./{path}" if str(path).startswith("-") else str(path)


def coverage(
    bundle: Bundle, rules: Iterable[Rule], source_gap: str | None
) -> tuple[Counter[str], Counter[tuple[str, str]]]:
    """How many things each rule judged, and by rule and gap, how many it could not."""
    by_class: defaultdict[str, list[Node]] = defaultdict(list)
    for node in bundle.nodes.values():
        if bundle.in_focus(node) or node is bundle.root:
            by_class[node["type"]].append(node)
    for name, nodes in [(name, list(nodes)) for name, nodes in by_class.items()]:
        for above in CLASSES[name].lineage[1:]:
            by_class[above] += nodes
    gaps = _gaps(bundle, by_class, source_gap)
    judged: Counter[str] = Counter()
    unjudged: Counter[tuple[str, str]] = Counter()
    for rule in rules:
        subjects = [node for name in rule.looks_at for node in by_class[name]]
        if rule.having:
            subjects = [node for node in subjects if rule.having in node]
        gap = next((gaps[need] for need in rule.needs if need in gaps), None)
        left = sum(rule.unless not in node for node in subjects) if gap else 0
        judged[rule.name] = len(subjects) - left
        if gap and left:
            unjudged[rule.name, gap] = left
    return judged, unjudged


def _gaps(
    bundle: Bundle, by_class: dict[str, list[Node]], source_gap: str | None
) -> dict[str, str]:
    """For each need of rules that the bundle does not meet, the gap that explains it."""
    root = bundle.root
    reports = bundle.instances("AnalysisReport")
    if bundle.instances("EvidenceRecord") and not reports:
        return {"source": source_gap} if source_gap else {}
    read = {report.get("role") for report in reports if report.get("is_read")}
    ended = {report.get("result_disposition") for report in reports}
    # An analysis that stopped early rightly lacks most members.
    lacking = set() if ended & {"blocked", "out-of-scope"} else set(ROLES) - read
    is_alone = root["type"] == "Standalone"
    gaps = dict.fromkeys(lacking, "alone" if is_alone else "member")
    if lacking & set(ANALYSTS.values()):
        gaps["analysts"] = "alone" if is_alone else "member"
    if lacking or is_alone:
        gaps["set"] = "alone" if is_alone else "member"
    if "manifest" not in root:
        gaps["manifest"] = "alone" if is_alone else "draft"
    if by_class["Page"]:
        gaps["markdown"] = "page"
    if any(report["type"] == "Page" and report.get("role") == "boundary" for report in reports):
        gaps["boundary"] = "page"
    if source_gap:
        gaps["source"] = "alone" if is_alone else source_gap
    return gaps
