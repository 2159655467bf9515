"""The schema's mappings to other vocabularies, as OWL axioms and as an SSSOM table."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml
from linkml_runtime import SchemaView
from rdflib import DCTERMS, OWL, RDF, RDFS, Graph, Literal, URIRef

from evigraph_generator import EG

NOTE = (
    "These mappings are model-labelled: a language model proposed them, and no "
    "person has checked them."
)


class Mapping(NamedTuple):
    ours: str
    label: str
    strength: str
    theirs: str


def _mappings(view: SchemaView) -> Iterator[Mapping]:
    named = view.all_classes() | view.all_slots() | view.all_enums()
    elements: dict[str, tuple[str, Any]] = {
        f"eg:{name}": (name, one) for name, one in named.items()
    }
    for enum in view.all_enums().values():
        elements |= {one.meaning: (text, one) for text, one in enum.permissible_values.items()}
    for ours, (label, element) in sorted(elements.items()):
        for strength in ("broad", "close", "related"):
            for theirs in getattr(element, f"{strength}_mappings"):
                yield Mapping(ours, label, strength, theirs.replace("sdo:", "schema:"))


def alignment_axioms(view: SchemaView, prefixes: dict[str, str]) -> Graph:
    """Only a broad match licenses an inference, and only from our term to theirs."""
    graph = Graph()
    header = URIRef(EG + "alignments")
    graph.add((header, RDF.type, OWL.Ontology))
    graph.add((header, DCTERMS.description, Literal(NOTE)))
    graph.add((header, DCTERMS.license, URIRef(view.schema.license)))
    for mapping in _mappings(view):
        if mapping.strength == "broad":
            is_class = mapping.label in view.all_classes()
            prefix, _, name = mapping.theirs.partition(":")
            relation = RDFS.subClassOf if is_class else RDFS.subPropertyOf
            graph.add((URIRef(EG + mapping.label), relation, URIRef(prefixes[prefix] + name)))
    return graph


def sssom_table(view: SchemaView, prefixes: dict[str, str]) -> str:
    mappings = list(_mappings(view))
    used = {curie.partition(":")[0] for one in mappings for curie in (one.ours, one.theirs)}
    metadata = {
        "curie_map": {prefix: prefixes[prefix] for prefix in sorted(used)},
        "mapping_set_id": EG + "alignments.sssom.tsv",
        "mapping_set_version": view.schema.version,
        "license": str(view.schema.license),
        "comment": NOTE,
    }
    # The vocabulary of justifications has none for a model's judgement, and `manual` would mislead.
    rows = [
        [
            "subject_id",
            "subject_label",
            "predicate_id",
            "object_id",
            "mapping_justification",
            "comment",
        ],
        *(
            [
                one.ours,
                one.label,
                f"skos:{one.strength}Match",
                one.theirs,
                "semapv:UnspecifiedMatching",
                "model-labelled",
            ]
            for one in mappings
        ),
    ]
    header = yaml.safe_dump(metadata, sort_keys=False, width=200).splitlines()
    return "".join(f"{line}\n" for line in [*(f"# {one}" for one in header), *map("\t".join, rows)])
