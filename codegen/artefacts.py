"""The artefacts that LinkML generates, corrected where its defaults do not fit our data."""

import json
from typing import Any

from linkml.generators.jsonldcontextgen import ContextGenerator
from linkml.generators.jsonschemagen import JsonSchemaGenerator

from codegen.alignments import alignment_axioms, sssom_table
from codegen.derivations import derivations
from codegen.ontology import axioms, ontology
from codegen.roles import role_facts
from evigraph_generator import SCHEMA_FOLDER
from evigraph_generator.files import as_json, as_turtle
from evigraph_generator.modules import Schema, built_in_schema, read_module
from evigraph_generator.python_types import node_stub
from evigraph_generator.structure import structural_shapes
from evigraph_generator.tables import Facts, split_prefixes, tables


def schema_artefacts() -> dict[str, str]:
    """By their paths in the schema's package."""
    schema = built_in_schema()
    facts = _tables(schema)
    reasoning = axioms(schema)
    prefixes = facts["prefixes"] | facts["outside_prefixes"]
    del prefixes["sdo"]
    generated = {
        "evigraph.yaml": f"# Generated from the modules of the schema.\n{schema.text}",
        "tables.json": as_json(facts),
        "ontology.ttl": as_turtle(ontology(schema), prefixes | {"meta": prefixes["eg"] + "meta/"}),
        "alignments.ttl": as_turtle(alignment_axioms(schema.view, prefixes), prefixes),
        "alignments.sssom.tsv": sssom_table(schema.view, prefixes),
        "axioms.ttl": as_turtle(reasoning, prefixes),
        "derivations.json": as_json(derivations(reasoning)),
        "context.jsonld": as_json(_context(schema, facts)),
        "schema.json": as_json(_json_schema(schema, facts)),
    }
    for module, shapes in structural_shapes(schema).items():
        generated[f"structure-{module}.ttl"] = as_turtle(shapes, prefixes)
    in_folder = {f"generated/{name}": text for name, text in generated.items()}
    return in_folder | {"nodes.pyi": node_stub(facts)}


def _tables(schema: Schema) -> Facts:
    ours, others = split_prefixes(schema)

    def of_each_module(name: str) -> Facts:
        return {
            one.parent.name: read_module(one) for one in sorted(SCHEMA_FOLDER.glob(f"*/{name}"))
        }

    return tables(schema, set(schema.homes.values()), role_facts(schema)) | {
        "prefixes": ours,
        "outside_prefixes": others,
        "layouts": of_each_module("layout.yaml"),
        "migrations": read_module(SCHEMA_FOLDER / "migrations.yaml"),
    }


def _context(schema: Schema, facts: Facts) -> dict[str, Any]:
    generated = ContextGenerator(schema.text, xsd_anyuri_as_iri=True, metadata=False).serialize()
    context = json.loads(generated)["@context"]
    for name, slot in facts["slots"].items():
        # A value such as `causally supported` is no local name, so data gives the whole IRI.
        if slot["kind"] == "enum":
            context[name] = {"@id": name, "@type": "@id"}
    return {"@context": context | {"id": "@id", "type": "@type"}}


def _json_schema(linkml: Schema, facts: Facts) -> Any:
    """For editors and validators. The top of a document is any of several classes."""
    generator = JsonSchemaGenerator(
        linkml.text, include_range_class_descendants=True, include_null=False
    )
    schema = json.loads(generator.serialize())
    # A report that states the schema's version can be a file's top, as a bundle can.
    tops = [
        name
        for name, one in facts["classes"].items()
        if "schema_version" in one["slots"] and not one["abstract"]
    ]
    for name, definition in schema["$defs"].items():
        # evigraph names whatever nothing refers to, and takes a record's ID from its `id`.
        is_named = {"Record", "Source"} & set(facts["classes"].get(name, {}).get("lineage", ()))
        optional = {"record_id", "path", "type"} | (set() if is_named else {"id"})
        if "required" in definition:
            definition["required"] = [one for one in definition["required"] if one not in optional]
    for name in tops:
        schema["$defs"][name]["properties"]["$schema"] = {"type": "string"}
    return {
        **{key: schema[key] for key in ("$schema", "$id", "title", "version")},
        "type": "object",
        "required": ["type", "schema_version"],
        "properties": {"type": {"enum": tops}},
        "allOf": [
            {"if": {"properties": {"type": {"const": name}}}, "then": {"$ref": f"#/$defs/{name}"}}
            for name in tops
        ],
        "$defs": schema["$defs"],
    }
