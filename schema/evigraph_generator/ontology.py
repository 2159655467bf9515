"""The terms of a schema as OWL 2 DL."""

from collections.abc import Collection
from typing import Any

from linkml.generators.owlgen import OwlSchemaGenerator
from rdflib import OWL, RDF, RDFS, SKOS, XSD, BNode, Graph, Literal, URIRef

from evigraph_generator.modules import Schema

KEPT = (RDF.type, RDFS.subClassOf, RDFS.range, SKOS.definition)


def owl_terms(schema: Schema, homes: Collection[str], ontology: URIRef) -> Graph:
    """Names, definitions, hierarchy and ranges of the terms that `homes` define.

    Cardinalities and other restrictions are left to the shapes. An OWL reasoner does not report
    two values of a single-valued slot: it concludes that they are one and the same record.
    """
    generated = OwlSchemaGenerator(
        schema.text,
        metaclasses=False,
        type_objects=False,
        add_ols_annotations=False,
        use_native_uris=False,
        xsd_anyuri_as_iri=True,
        skip_abstract_class_as_unionof_subclasses=True,
        default_permissible_value_type=str(OWL.NamedIndividual),
        skip_vacuous_min_zero_cardinality_axioms=True,
        skip_vacuous_local_range_axioms=True,
        consolidate_cardinality_axioms=True,
    ).as_graph()
    graph = Graph()
    for term, (label, definition) in _definitions(schema, homes).items():
        for predicate, value in generated.predicate_objects(term):
            is_restriction = isinstance(value, BNode) or value == OWL.FunctionalProperty
            if predicate in KEPT and not is_restriction:
                graph.add((term, predicate, value))
        # OWL 2 has no datatype for days, and a reasoner refuses one anywhere but in an annotation.
        if (term, RDFS.range, XSD.date) in graph:
            graph.remove((term, RDFS.range, None))
            graph.set((term, RDF.type, OWL.AnnotationProperty))
        graph.add((term, RDFS.label, Literal(label)))
        graph.add((term, RDFS.isDefinedBy, ontology))
        if definition.description:
            graph.add((term, RDFS.comment, Literal(definition.description)))
        if definition.title and definition.title != label:
            graph.add((term, SKOS.prefLabel, Literal(definition.title)))
        if definition.deprecated:
            graph.add((term, OWL.deprecated, Literal(True)))
            graph.add((term, SKOS.changeNote, Literal(definition.deprecated)))
    return graph


def _definitions(schema: Schema, homes: Collection[str]) -> dict[URIRef, tuple[str, Any]]:
    view = schema.view
    definitions = {}
    for name, definition in (view.all_classes() | view.all_slots() | view.all_enums()).items():
        if schema.homes[name] in homes and name not in ("id", "type"):
            definitions[URIRef(schema.iri(name))] = (name, definition)
            for text, value in getattr(definition, "permissible_values", {}).items():
                definitions[URIRef(view.expand_curie(value.meaning))] = (text, value)
    return definitions


def declare_what_is_used(graph: Graph) -> None:
    """OWL 2 DL wants each class and annotation property declared, whoever defines it."""
    for predicate in set(graph.predicates()):
        is_built_in = str(predicate).startswith((str(RDF), str(RDFS), str(OWL)))
        if not is_built_in and (predicate, RDF.type, None) not in graph:
            graph.add((predicate, RDF.type, OWL.AnnotationProperty))
    for value in [*graph.objects(None, RDFS.subClassOf), *graph.objects(None, RDFS.range)]:
        if not str(value).startswith(str(XSD)):
            graph.add((value, RDF.type, OWL.Class))
