"""The published ontology, and the part of it that evigraph reasons with."""

from itertools import combinations
from typing import Any

from rdflib import DCTERMS, OWL, RDF, RDFS, SKOS, VANN, XSD, Graph, Literal, Namespace, URIRef

from evigraph_generator import EG, SCHEMA_FOLDER
from evigraph_generator.modules import Schema
from evigraph_generator.ontology import declare_what_is_used, owl_terms

TERM = Namespace(EG)


def ontology(schema: Schema) -> Graph:
    graph = owl_terms(schema, set(schema.homes.values()), TERM[""]) + axioms(schema)
    graph += _wording_terms()
    for predicate, value in _header(schema.view.schema):
        graph.add((TERM[""], predicate, value))
    declare_what_is_used(graph)
    return graph


def _wording_terms() -> Graph:
    graph = Graph().parse(SCHEMA_FOLDER / "check/meta.ttl")
    for term, definition in list(graph.subject_objects(SKOS.definition)):
        graph.add((term, RDFS.label, Literal(str(term).rpartition("/")[2])))
        graph.add((term, RDFS.comment, definition))
        graph.add((term, RDFS.isDefinedBy, TERM[""]))
    return graph


def _header(schema: Any) -> list[tuple[URIRef, URIRef | Literal]]:
    """gen-owl's own header has no version IRI or description, and its licence is a string."""
    created = Literal(f"{str(schema.created_on)[:10]}T00:00:00Z", datatype=XSD.dateTime)
    return [
        (RDF.type, OWL.Ontology),
        (DCTERMS.title, Literal(schema.title)),
        (DCTERMS.description, Literal(schema.description)),
        (DCTERMS.license, URIRef(schema.license)),
        (DCTERMS.creator, Literal("The evigraph project")),
        (DCTERMS.publisher, Literal("The evigraph project")),
        (DCTERMS.created, created),
        (DCTERMS.bibliographicCitation, Literal(f"{schema.title}, version {schema.version}.")),
        (OWL.versionIRI, TERM[f"{schema.version}/"]),
        (OWL.versionInfo, Literal(schema.version)),
        (VANN.preferredNamespacePrefix, Literal(schema.default_prefix)),
        (VANN.preferredNamespaceUri, Literal(EG)),
    ]


def axioms(schema: Schema) -> Graph:
    """The curated axioms, with the hierarchy and disjointness of the classes of records."""
    graph, view = Graph(), schema.view
    for path in sorted(SCHEMA_FOLDER.glob("*/axioms.ttl")):
        if path.parent.name != "generated":
            graph.parse(path)
    for name in view.class_descendants("Referent"):
        graph.add((TERM[name], RDF.type, OWL.Class))
        children = sorted(view.class_children(name))
        for child in children:
            graph.add((TERM[child], RDFS.subClassOf, TERM[name]))
        if view.get_class(name).children_are_mutually_disjoint:
            for one, other in combinations(children, 2):
                graph.add((TERM[one], OWL.disjointWith, TERM[other]))
    return graph
