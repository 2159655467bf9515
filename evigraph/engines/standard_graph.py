"""Adds to a data graph the standard terms that `convert --infer` writes beside ours."""

from collections import defaultdict

from rdflib import RDF, Graph, Literal, URIRef

from evigraph_converters.standard_terms import MAPPED, standard_triples
from evigraph_schema import CLASSES, EG, SLOTS, Node

CLASS_NAMES = {URIRef(EG + name): name for name in CLASSES}


def add_standard_terms(graph: Graph) -> None:
    classes = defaultdict(list)
    for subject, kind in graph.subject_objects(RDF.type):
        if kind in CLASS_NAMES:
            classes[subject].append(CLASS_NAMES[URIRef(str(kind))])
    nodes: dict[object, Node] = {
        subject: {"id": str(subject), "type": max(names, key=_depth)}
        for subject, names in classes.items()
    }
    for name in MAPPED:
        fitting = Literal if SLOTS[name].kind == "string" else URIRef
        for subject, value in graph.subject_objects(URIRef(EG + name)):
            if subject in nodes and isinstance(value, fitting):
                nodes[subject].setdefault(name, []).append(str(value))
    for subject, text in graph.subject_objects(URIRef(EG + "text")):
        if subject in nodes:
            nodes[subject]["text"] = str(text)
    graph.parse(data="".join(standard_triples(nodes.values())), format="turtle")


def _depth(class_name: str) -> int:
    return len(CLASSES[class_name].lineage)
