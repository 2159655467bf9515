"""What a bundle says, once more in the standard vocabularies that the schema is aligned with."""

from collections.abc import Iterable, Iterator

from pyoxigraph import Literal

from evigraph_converters.triples import values_of
from evigraph_schema import CLASSES, OUTSIDE_PREFIXES, SLOTS, Node, Slot, by_name, from_tables

RDF_TYPE = OUTSIDE_PREFIXES["rdf"] + "type"
OA = OUTSIDE_PREFIXES["oa"]


@from_tables
def mapped_slots() -> dict[str, Slot]:
    return {name: slot for name, slot in SLOTS.items() if slot.broader}


def standard_triples(nodes: Iterable[Node]) -> Iterator[str]:
    """As lines of N-Triples, each once."""
    mapped = mapped_slots()
    for node in nodes:
        said = [(RDF_TYPE, f"<{iri}>") for iri in CLASSES[node["type"]].broader]
        for name in (name for name in node if name in mapped):
            for value in values_of(by_name(node)[name]):
                iri = value["id"] if type(value) is Node else value
                written = str(Literal(value)) if mapped[name].kind == "string" else f"<{iri}>"
                said += [(broader, written) for broader in mapped[name].broader]
        yield from (f"<{node['id']}> <{one}> {value} .\n" for one, value in dict.fromkeys(said))
        if node["type"] == "Quotation" and "text" in node:
            yield from _selector(node)


def _selector(quotation: Node) -> Iterator[str]:
    """Web Annotation keeps the words on a node of their own, which no axiom could make."""
    selector = f"<{quotation['id']}-selector>"
    yield f"<{quotation['id']}> <{OA}hasSelector> {selector} .\n"
    yield f"{selector} <{RDF_TYPE}> <{OA}TextQuoteSelector> .\n"
    yield f"{selector} <{OA}exact> {Literal(quotation['text'])} .\n"
