"""What follows from an evidence record as written, and its author need not spell out."""

from urllib.parse import unquote

from evigraph_converters.analysis.anchors import repository_of
from evigraph_converters.bundle import Bundle, append_once
from evigraph_converters.identities import identify
from evigraph_schema import Node


def complete_record(bundle: Bundle, record: Node) -> None:
    bundle.root["subject_name"] = record.get("title", record["path"])
    for source in record.get("sources", ()):
        if "identity" in source:
            source.setdefault("repository", repository_of(source["identity"]))
            identify(source, is_code=source.get("medium") == "commit", digest=source.get("sha256"))
    for claim in record.get("claims", ()):
        for limit in claim.get("limits", ()):
            append_once(limit, "restricts", claim["id"])
    for supersession in record.get("supersessions", ()):
        successors = [_referent(bundle, iri) for iri in supersession.get("successors", ())]
        if "superseded" in supersession:
            old = _referent(bundle, supersession["superseded"])
            for successor in successors:
                append_once(old, "superseded_by", successor["id"])


def _referent(bundle: Bundle, iri: str) -> Node:
    if iri not in bundle.nodes:
        name = unquote(iri.rpartition("/")[2])
        mention = {"id": iri, "type": "MentionedRecord", "record_id": name}
        bundle.add(bundle.root, "mentioned_records", mention)
    return bundle.nodes[iri]
