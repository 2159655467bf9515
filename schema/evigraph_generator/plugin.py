"""All that is generated for a profile in another package."""

from pathlib import Path

from rdflib import OWL, RDF, URIRef

from evigraph_generator.files import Files, as_json, as_turtle
from evigraph_generator.modules import plugin_schema, read_module
from evigraph_generator.ontology import declare_what_is_used, owl_terms
from evigraph_generator.python_types import own_terms
from evigraph_generator.structure import structural_shapes
from evigraph_generator.tables import split_prefixes, tables


def plugin_files(path: Path) -> Files:
    """They go in `generated`, beside the module."""
    module = read_module(path)
    schema, name = plugin_schema(module), module["name"]
    namespace = module["prefixes"][module["default_prefix"]]
    own = {prefix: iri for prefix, iri in module["prefixes"].items() if iri.startswith(namespace)}
    facts = tables(schema, [name], {}) | {"prefixes": own}
    ontology = owl_terms(schema, [name], URIRef(namespace))
    ontology.add((URIRef(namespace), RDF.type, OWL.Ontology))
    declare_what_is_used(ontology)
    prefixes = split_prefixes(schema)[0] | own
    texts = {
        "tables.json": as_json(facts),
        "structure.ttl": as_turtle(structural_shapes(schema)[name], prefixes),
        "ontology.ttl": as_turtle(ontology, prefixes),
        "terms.py": own_terms(facts),
    }
    return {path.parent / "generated" / file: text for file, text in texts.items()}
