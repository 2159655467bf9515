"""From evidence that has changed to the statements that rest on it, the most exposed first."""

from collections import defaultdict

from evigraph.compare.drift.model import Drift, Evidence, Exposure
from evigraph_schema import Node, is_a

# From the gravest down, each with its rank.
CAUSES = {
    "a quotation is commented out": 1,
    "a quotation changed": 1,
    "a quotation is gone": 1,
    "a path that was missing exists": 1,
    "a cited path is gone": 1,
    "a cited path changed": 2,
    "a quoted file changed elsewhere": 2,
    "only comments or blank lines changed in its file": 2,
}
GRAVITY = list(CAUSES)
SLIGHTEST = GRAVITY[-1]
DEPENDANT = 3


def _cause(one: Evidence) -> str | None:
    is_quotation = is_a(one.node, "Quotation")
    what = "a quotation" if is_quotation else "a cited path"
    if one.fate.is_commented_out:
        return "a quotation is commented out"
    if one.fate.state == "appeared":
        return "a path that was missing exists"
    if one.fate.state == "gone":
        return f"{what} is gone"
    if one.is_disturbed and (is_quotation or one.extent == "content"):
        return f"{what} changed"
    return {"comments": SLIGHTEST, "content": "a quoted file changed elsewhere"}.get(one.extent)


def follow_dependencies(drift: Drift) -> None:
    facts = drift.facts
    own: defaultdict[str, set[str]] = defaultdict(set)
    for one in drift.evidence:
        if cause := _cause(one):
            own[one.holder["id"]].add(cause)
    disturbed = [one for one in drift.evidence if one.is_disturbed]
    changed = {one.holder["id"]: one.holder for one in disturbed if is_a(one.holder, "Record")}
    drift.changed_records = sorted(changed.values(), key=facts.name)

    # A change of comments is passed on to nobody.
    gravity = {
        one.holder["id"]: min(map(GRAVITY.index, own[one.holder["id"]]))
        for one in disturbed
        if _cause(one) != SLIGHTEST
    }
    ranked = []
    affected = dict(gravity)
    for record in facts.bundle.instances("Record"):
        reached = [
            *(
                iri
                for slot in ("depends_on", "replaces", "supported_by")
                for iri in record.get(slot, ())
            ),
            *(one["id"] for one in facts.follow("^annotates", {".": [record]})),
        ]
        through = {iri: gravity[iri] for iri in reached if iri in gravity and iri != record["id"]}
        names = _names(drift, through)
        if through:
            affected.setdefault(record["id"], min(through.values()))
            if record["id"] not in changed:
                drift.exposed.append((record, names))
        if causes := sorted(own.get(record["id"], ()), key=GRAVITY.index):
            order = (CAUSES[causes[0]], GRAVITY.index(causes[0]))
            ranked.append((order, Exposure(record, order[0], causes)))
        elif through:
            ranked.append(((DEPENDANT, min(through.values())), Exposure(record, DEPENDANT, names)))
    drift.ranked = [exposure for _, exposure in sorted(ranked, key=lambda one: one[0])]
    _expose_statements(drift, gravity, affected)


def _expose_statements(drift: Drift, gravity: dict[str, int], affected: dict[str, int]) -> None:
    """`gravity` is of statements whose own evidence is hit. `affected` adds their dependants."""
    for statement in drift.facts.bundle.instances("Statement"):
        if is_a(statement, "Record") or is_a(statement, "Annotation"):
            continue
        concludes = drift.comparing.concludes(drift.facts, statement)
        cited = statement.get("cites", ()) if concludes else ()
        causes = _names(drift, {iri: affected[iri] for iri in cited if iri in affected})
        if statement["id"] in gravity:
            is_hit = CAUSES[GRAVITY[gravity[statement["id"]]]] == 1
            if is_hit or concludes:
                causes.insert(0, "its own evidence")
        if causes:
            drift.exposed.append((statement, causes))


def _names(drift: Drift, gravities: dict[str, int]) -> list[str]:
    def name(node: Node) -> str:
        return drift.facts.name(node) if is_a(node, "Record") else "an annotation's evidence"

    names = sorted((grave, name(drift.facts.bundle.nodes[iri])) for iri, grave in gravities.items())
    return list(dict.fromkeys(one for _, one in names))
