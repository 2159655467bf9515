"""Adds to a data graph the standard terms that `convert --infer` writes beside ours."""

from collections import defaultdict
from typing import Any

from rdflib import RDF, Graph, Literal, URIRef

from evigraph_converters.standard_terms import mapped_slots, standard_triples
from evigraph_schema import CLASSES, EG, SLOTS, as_node, iri_of, name_of


def add_standard_terms(graph: Graph) -> None:
    classes = defaultdict(list)
    for subject, kind in graph.subject_objects(RDF.type):
        if (class_name := name_of(str(kind))) in CLASSES:
            classes[subject].append(class_name)
    nodes: dict[object, dict[str, Any]] = {
        subject: {"id": str(subject), "type": max(names, key=_depth)}
        for subject, names in classes.items()
    }
    for name in mapped_slots():
        fitting = Literal if SLOTS[name].kind == "string" else URIRef
        for subject, value in graph.subject_objects(URIRef(iri_of(name))):
            if subject in nodes and isinstance(value, fitting):
                nodes[subject].setdefault(name, []).append(str(value))
    for subject, text in graph.subject_objects(URIRef(EG + "text")):
        if subject in nodes:
            nodes[subject]["text"] = str(text)
    graph.parse(data="".join(standard_triples(map(as_node, nodes.values()))), format="turtle")


def _depth(class_name: str) -> int:
    return len(CLASSES[class_name].lineage)
