"""Links the record IDs in a report that stands by itself to the records that they name."""

from urllib.parse import quote, unquote

from evigraph_converters import limits
from evigraph_converters.bundle import Bundle, append_once
from evigraph_converters.errors import RequestError
from evigraph_converters.triples import IRI, values_of
from evigraph_schema import SLOTS, Node, by_name, is_a


def link_records(bundle: Bundle) -> None:
    """A reader leaves IDs in `cited_id`, and in slots that refer to records."""
    (report,) = bundle.root["reports"]
    referents = _Referents(bundle)
    for statement in bundle.instances("Statement"):
        for citation in statement.get("citations", ()):
            iri = citation["refers_to"] = referents.named(citation["cited_id"])["id"]
            citation["target_report"] = report["id"]
            append_once(statement, "cites", iri)
            if is_a(statement, "Record") and iri != statement["id"]:
                append_once(statement, "builds_on", iri)
            elif is_a(statement, "Limit"):
                append_once(statement, "restricts", iri)
    for node in list(bundle.nodes.values()):
        for slot in [name for name in node if name in SLOTS and SLOTS[name].kind == "reference"]:
            iris = [referents.iri_for(one) for one in values_of(by_name(node)[slot])]
            by_name(node)[slot] = iris if SLOTS[slot].many else iris[0]
    link_supersessions(bundle)


class _Referents:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        self._by_id: dict[str, Node] = {}
        records = bundle.instances("Record")
        if len(records) > limits.RECORDS:
            raise RequestError(f"{bundle.where} has more than {limits.RECORDS:,} records")
        # A record is named after its ID, so that its IRI outlasts edits to the others.
        iris = {
            record["id"]: self._iri("record", record["record_id"])
            for record in records
            if self._by_id.setdefault(record["record_id"], record) is record
        }
        bundle.rewrite(lambda node, slot, text: iris.get(text, text))

    def _iri(self, folder: str, record_id: str) -> str:
        return f"{self._bundle.root['id']}/{folder}/{quote(record_id, safe='')}"

    def iri_for(self, written: str) -> str:
        return written if IRI.fullmatch(written) else self.named(written)["id"]

    def named(self, record_id: str) -> Node:
        declared = self._by_id.get(record_id)
        return declared or _referent(self._bundle, self._iri("mentioned", record_id))


def link_supersessions(bundle: Bundle) -> None:
    """For data, whose references are IRIs already."""
    for supersession in bundle.instances("Supersession"):
        successors = [_referent(bundle, iri) for iri in supersession.get("successors", ())]
        if "superseded" in supersession:
            old = _referent(bundle, supersession["superseded"])
            for successor in successors:
                append_once(old, "superseded_by", successor["id"])


def _referent(bundle: Bundle, iri: str) -> Node:
    if iri not in bundle.nodes:
        name = unquote(iri.rpartition("/")[2])
        mention = Node(id=iri, type="MentionedRecord", record_id=name)
        bundle.add(bundle.root, "mentioned_records", mention)
    return bundle.nodes[iri]
