"""Schema instances as YAML, JSON and JSON-LD documents."""

import re
from typing import Any

import pyoxigraph
import yaml
from pyoxigraph import RdfFormat

from evigraph_converters.bundle import Bundle
from evigraph_converters.errors import RequestError
from evigraph_converters.triples import is_date, term, values_of
from evigraph_schema import CLASSES, SLOTS, VERSION, VOCABULARIES, iri_of

# Commits such as 12e4567 are numbers in YAML 1.2, and these characters end a line in YAML 1.1.
NEEDS_QUOTES = re.compile(r"\A[0-9]+(?:e[0-9]+)?\Z|[\x85\u2028\u2029]")
Instance = dict[str, Any]
"""A node as plain data, ready to be written."""


def instance_document(bundles: list[Bundle]) -> Instance:
    """One bundle stands by itself. Several are wrapped in a collection."""
    for bundle in bundles:
        if beyond := [*bundle.misfits, *bundle.foreign]:
            raise RequestError(
                f"{bundle.where} says more than the schema has room for, which YAML and JSON would "
                f"lose; convert it to RDF instead: {beyond[0].strip()[:200]}"
            )
    if len(bundles) == 1:
        return bundles[0].draft or _asserted(bundles[0].root)
    roots = [_asserted(bundle.root) for bundle in bundles]
    return {"id": "collection", "type": "Collection", "schema_version": VERSION, "bundles": roots}


def _asserted(node: Instance) -> Instance:
    plain: Instance = {}
    for name, value in node.items():
        slot = SLOTS.get(name)
        if value == [] or (slot and slot.derived):
            continue
        if slot and slot.kind == "child":
            inner = [_asserted(one) if type(one) is dict else one for one in values_of(value)]
            value = inner if type(value) is list else inner[0]
        plain[name] = list(value) if type(value) is list else value
    return plain


class _Dumper(yaml.CSafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = "|" if "\n" in text else None
        if NEEDS_QUOTES.search(text):
            style = '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def yaml_text(document: Instance) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def jsonld_node(node: Instance) -> Instance:
    """A node for the generated context, which alone would misread values that are not valid."""
    converted: Instance = {"id": node["id"], "type": list(map(_key, CLASSES[node["type"]].lineage))}
    for name, value in node.items():
        if name in SLOTS and not SLOTS[name].derived and value != []:
            values = [_jsonld_value(name, one) for one in values_of(value)]
            converted[_key(name)] = values if type(value) is list else values[0]
    return converted


def _key(name: str) -> str:
    """The context knows no term of a plugin."""
    return iri_of(name) if ":" in name else name


def _jsonld_value(name: str, value: Any) -> Any:
    slot = SLOTS[name]
    if ":" in name and type(value) is not dict:
        parsed = next(pyoxigraph.parse(f"<a:> <a:> {term(name, value)} .", RdfFormat.N_TRIPLES))
        if isinstance(literal := parsed.object, pyoxigraph.Literal):
            return {"@value": literal.value, "@type": literal.datatype.value}
        return {"@id": str(parsed.object)[1:-1]}
    if slot.kind == "enum" and value in VOCABULARIES[slot.range].iris:
        return VOCABULARIES[slot.range].iris[value]
    if type(value) is dict:
        return jsonld_node(value)
    is_as_expected = {
        "reference": True,
        "string": True,
        "integer": type(value) is int,
        "boolean": type(value) is bool,
        "date": is_date(value),
    }
    return value if is_as_expected.get(slot.kind) else {"@value": value}
