"""Each claim and each status as a nanopublication, in TriG. They are unsigned, and go nowhere."""

import hashlib
from collections.abc import Iterable, Iterator

from evigraph.profiles import profile_of
from evigraph.profiles.presenting import Presenting
from evigraph_converters.bundle import Bundle
from evigraph_converters.errors import RequestError
from evigraph_converters.triples import HEADER, describe
from evigraph_schema import EG, OUTSIDE_PREFIXES, VERSION, Node, is_a

# The namespace that nanopublication tools replace when they sign.
UNSIGNED = "http://purl.org/nanopub/temp/"
PREFIXES = ("cito", "dcterms", "np", "prov")
OF_RECORD = ("record_id", "label", "superseded_by")
OF_CLAIM = (*OF_RECORD, "text", "status", "scope")
OF_STATUS = ("status", "status_layer", "written")
OF_SUPPORT = (
    *("source_id", "identity", "revision", "layers", "origin", "version_id"),
    *("text", "source_path", "line_ranges", "quoted_source", "content_id"),
    *("record_id", "superseded_by"),
)


def nanopublications(bundles: Iterable[Bundle]) -> Iterator[str]:
    yield HEADER + "".join(f"@prefix {one}: <{OUTSIDE_PREFIXES[one]}> .\n" for one in PREFIXES)
    count = 0
    for bundle in bundles:
        presenting = profile_of(bundle).presenting()
        for statement in bundle.instances("Statement"):
            for subject, assertion in _assertions(statement, presenting):
                count += 1
                yield _nanopublication(bundle, statement, subject, assertion)
    if not count:
        raise RequestError("there is no claim and no status to make a nanopublication of")


def _assertions(statement: Node, presenting: Presenting) -> Iterator[tuple[Node, str]]:
    if is_a(statement, "Claim"):
        yield statement, describe(statement, (*OF_CLAIM, *presenting.details(statement)))
    for status in statement.get("statuses", ()):
        # Outside a record, only the words around a status say what it is the status of.
        about = OF_RECORD if is_a(statement, "Record") else ("text", "annotates")
        holder = describe(statement | {"statuses": [status]}, (*about, "statuses"))
        yield status, holder + describe(status, OF_STATUS)


def _nanopublication(bundle: Bundle, statement: Node, subject: Node, assertion: str) -> str:
    base = f"{UNSIGNED}{hashlib.sha256(subject['id'].encode()).hexdigest()[:32]}/"
    return f"""
<{base}Head> {{
<{base}> a np:Nanopublication ;
    np:hasAssertion <{base}assertion> ;
    np:hasProvenance <{base}provenance> ;
    np:hasPublicationInfo <{base}pubinfo> .
}}
<{base}assertion> {{
{assertion}}}
<{base}provenance> {{
{"".join(_provenance(bundle, statement, subject, f"<{base}assertion>"))}}}
<{base}pubinfo> {{
<{base}> dcterms:conformsTo <{EG}{VERSION}/> .
}}
"""


def _provenance(bundle: Bundle, statement: Node, subject: Node, assertion: str) -> Iterator[str]:
    nodes, presenting = bundle.nodes, profile_of(bundle).presenting()
    report = nodes.get(statement.get("in_file", ""), bundle.root)
    yield f"{assertion} prov:wasDerivedFrom <{report['id']}> .\n"
    yield describe(report, ("path", "title", "sha256"))
    yield describe(subject, ("in_file", "line"))
    cited = (iri for slot in ("cites_source", "supported_by") for iri in statement.get(slot, ()))
    evidence = [*statement.get("quotations", ()), *(nodes[iri] for iri in cited if iri in nodes)]
    for node in (*evidence, *statement.get("anchors", ())):
        yield f"{assertion} cito:citesAsEvidence <{node['id']}> .\n"
        yield describe(node, (*OF_SUPPORT, *presenting.details(node)))
    for iri in dict.fromkeys(one.get("refers_to") for one in statement.get("citations", ())):
        if iri in nodes:
            yield f"{assertion} cito:cites <{iri}> .\n"
            yield describe(nodes[iri], OF_RECORD)
    # A finding that travels alone must take its corrections and its limits with it.
    concerned = {report["id"], statement["id"], *(node["id"] for node in evidence)}
    yield from presenting.companions(bundle, concerned, assertion)
    for limit in bundle.instances("Limit"):
        if statement["id"] in limit.get("restricts", ()):
            yield describe(limit | {"restricts": [statement["id"]]}, ("text", "restricts"))
