"""The OWL ontology, and the part of it that evigraph reasons with."""

from itertools import combinations
from typing import Any

from linkml.generators.owlgen import OwlSchemaGenerator
from linkml_runtime import SchemaView
from rdflib import (
    DCTERMS,
    OWL,
    RDF,
    RDFS,
    SKOS,
    VANN,
    XSD,
    BNode,
    Graph,
    Literal,
    Namespace,
    URIRef,
)

from codegen import EG, SCHEMA, SCHEMA_FOLDER

TERM = Namespace(EG)
# Matches are published apart, since they make both their ends concepts.
MATCHES = (SKOS.broadMatch, SKOS.closeMatch, SKOS.relatedMatch, SKOS.exactMatch)


def ontology(view: SchemaView) -> Graph:
    """Names, definitions, hierarchy and ranges.

    Cardinalities and other restrictions are left to the shapes. An OWL reasoner does not report
    two values of a single-valued slot: it concludes that they are one and the same record.
    """
    generated = OwlSchemaGenerator(
        str(SCHEMA),
        ontology_uri_suffix="",
        metaclasses=False,
        type_objects=False,
        add_ols_annotations=False,
        xsd_anyuri_as_iri=True,
        skip_abstract_class_as_unionof_subclasses=True,
        default_permissible_value_type=str(OWL.NamedIndividual),
        skip_vacuous_min_zero_cardinality_axioms=True,
        skip_vacuous_local_range_axioms=True,
        consolidate_cardinality_axioms=True,
    ).as_graph()
    graph = Graph()
    for subject, predicate, value in generated:
        restricts = isinstance(subject, BNode) or isinstance(value, BNode)
        # Annotations of controlled values are published as typed facts, with the data.
        is_syntax = subject in (TERM.id, TERM.type) or predicate.startswith(EG)
        is_elsewhere = subject == TERM[""] or predicate in (SKOS.inScheme, *MATCHES)
        if not (restricts or is_syntax or is_elsewhere or value == OWL.FunctionalProperty):
            graph.add((subject, predicate, value))
    for term, definition in list(graph.subject_objects(SKOS.definition)):
        graph.add((term, RDFS.comment, definition))
        graph.add((term, RDFS.isDefinedBy, TERM[""]))
    for predicate, value in _header(view.schema):
        graph.add((TERM[""], predicate, value))
    return graph


def _header(schema: Any) -> list[tuple[URIRef, URIRef | Literal]]:
    """gen-owl's own header has no version IRI or description, and its licence is a string."""
    day = Literal(str(schema.created_on)[:10], datatype=XSD.date)
    return [
        (RDF.type, OWL.Ontology),
        (DCTERMS.title, Literal(schema.title)),
        (DCTERMS.description, Literal(schema.description)),
        (DCTERMS.license, URIRef(schema.license)),
        (DCTERMS.creator, Literal("The evigraph project")),
        (DCTERMS.publisher, Literal("The evigraph project")),
        (DCTERMS.created, day),
        (DCTERMS.bibliographicCitation, Literal(f"{schema.title}, version {schema.version}.")),
        (OWL.versionIRI, TERM[f"{schema.version}/"]),
        (OWL.versionInfo, Literal(schema.version)),
        (VANN.preferredNamespacePrefix, Literal(schema.default_prefix)),
        (VANN.preferredNamespaceUri, Literal(EG)),
    ]


def axioms(view: SchemaView) -> Graph:
    """The curated axioms, with the hierarchy and disjointness of the classes of records."""
    graph = Graph().parse(SCHEMA_FOLDER / "axioms.ttl")
    for name in view.class_descendants("Referent"):
        graph.add((TERM[name], RDF.type, OWL.Class))
        children = sorted(view.class_children(name))
        for child in children:
            graph.add((TERM[child], RDFS.subClassOf, TERM[name]))
        if view.get_class(name).children_are_mutually_disjoint:
            for one, other in combinations(children, 2):
                graph.add((TERM[one], OWL.disjointWith, TERM[other]))
    return graph
